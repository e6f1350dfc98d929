/* A folder of images that cannot be used makes every rule that needs it drop, and the missing files
 * say nothing of the cause. So the cause gets a warning of its own. */
#include "base/disk/spelling.h"
#include "rules/load/loading.h"

/* `real` as the user would name it. NULL when memory runs out. */
static const char *shown_path(struct layout *layout, const char *real)
{
    const struct addon *addon = addons_holding(&layout->addons, real);
    if (addon) {
        const char *rest = real + strlen(addon->root.real);
        return arena_printf(&layout->arena, "%s%s", addon->root.shown, rest + (*rest == '/'));
    }
    for (size_t i = 0; i < layout->image_folders.count; i++) {
        const char *folder = layout->image_folders.items[i];
        if (!path_is_inside(real, folder))
            continue;
        const char *given = layout->sources->lists[SOURCE_IMAGES].items[i];
        const char *rest = real + strlen(folder);
        return arena_printf(&layout->arena, "%s%s", given,
                            rest + (*rest == '/' && slice_ends_with(slice_of(given), "/")));
    }
    return real;
}

static bool is_for_images(const struct loading *loading, const char *path)
{
    for (size_t i = 0; i < loading->image_roots.count; i++)
        if (path_is_inside(path, loading->image_roots.items[i]))
            return true;
    for (size_t i = 0; i < loading->binary_folders.count; i++) {
        const char *folder = loading->binary_folders.items[i];
        if (path_is_inside(path, folder) && strcmp(path + strlen(folder), "/images") == 0)
            return true;
    }
    return false;
}

static bool warn_if_unreadable(struct loading *loading, const char *path,
                               const struct reporter *reporter)
{
    if (!is_for_images(loading, path))
        return true;
    const struct input *folder = inputs_look(&loading->inputs, path);
    const char *shown = folder ? shown_path(loading->layout, folder->path) : NULL;
    if (!shown)
        return builder_check(&loading->builder, false);
    if (folder->error == FILE_OUTSIDE)
        report_warning(reporter, IN_FILE(shown), CODE_UNREADABLE_FOLDER,
                       "the images in this folder are left out, since it leads outside the folders "
                       "that were named; put them here, or name the folder that holds them with "
                       "--images");
    else
        report_warning(reporter, IN_FILE(shown), CODE_UNREADABLE_FOLDER,
                       "the images in this folder are left out, since it cannot be read: %s",
                       file_error_text(folder->error));
    return true;
}

static bool warn_of_capitals(struct loading *loading, const char *real, const char *shown,
                             struct slice path, const struct reporter *reporter)
{
    const char *whole =
        arena_printf(&loading->layout->arena, "%s/%.*s", real, (int)path.size, path.data);
    const char *spelling = NULL;
    if (!whole || (path_exact_status(whole).error == ENOENT &&
                   !spelling_on_disk(&loading->inputs, real, path, &spelling)))
        return builder_check(&loading->builder, false);
    if (spelling)
        report_warning(reporter, IN_FILE(shown), CODE_CASE_MISMATCH,
                       "%.*s is spelled %s on disk" CAPITALS_COUNT ", so its images are not found",
                       SLICE_ARGS(path), spelling);
    return true;
}

static bool check_binary_folder(struct loading *loading, const char *folder,
                                const struct reporter *reporter)
{
    const char *terrain = arena_printf(&loading->layout->arena, "%s/images/terrain", folder);
    if (!terrain)
        return builder_check(&loading->builder, false);
    const struct addon *addon =
        path_exact_status(terrain).error ? addons_holding(&loading->layout->addons, folder) : NULL;
    return !addon || addon->root.owner != OWNER_USER ||
           warn_of_capitals(loading, addon->root.real, addon->root.shown,
                            slice_of(terrain + strlen(addon->root.real) + 1), reporter);
}

static bool has_unsearched_images(struct loading *loading, const struct addon *addon)
{
    const char *images = arena_printf(&loading->layout->arena, "%s/images", addon->root.real);
    return builder_check(&loading->builder, images) &&
           path_exact_status(images).kind == OS_FOLDER && !is_for_images(loading, images);
}

/* A [binary_path] that misnames its own add-on leads nowhere. */
static void check_addon_name(struct loading *loading, const struct wml_tag *tag,
                             const struct reporter *reporter)
{
    const struct addons *addons = &loading->layout->addons;
    struct slice rest = wml_value(tag, "path");
    struct slice name;
    if (!slice_starts_with(rest, "data/add-ons/"))
        return;
    rest = slice_from(rest, strlen("data/add-ons/"));
    if (!slice_split(&rest, '/', &name) || names_find(&addons->names, name) != NO_NAME)
        return;
    struct slice file = slice_of(origin_outermost(&tag->at)->file);
    for (size_t i = 0; i < addons->all.count; i++) {
        const struct addon *addon = addons->all.items[i];
        if (addon->root.owner != OWNER_USER)
            continue;
        if (slice_is_in_any_case(name, addon->name))
            report_warning(reporter, &tag->at, CODE_CASE_MISMATCH,
                           "the add-on %.*s is spelled %s on disk" CAPITALS_COUNT
                           ", so its images are not found",
                           SLICE_ARGS(name), addon->name);
        else if (slice_starts_with(file, addon->root.shown) &&
                 has_unsearched_images(loading, addon))
            report_warning(
                reporter, &tag->at, CODE_ADDON_NAME,
                "there is no add-on %.*s; if this one is meant, its images are not found "
                "until the path and its folder, %s, have the same name",
                SLICE_ARGS(name), addon->folder_name);
    }
}

bool image_faults_warn(struct loading *loading, const struct reporter *reporter)
{
    const struct layout *layout = loading->layout;
    bool is_done = true;
    /* The base's rules may have been compiled apart, with a record of their own. */
    const struct ruleset *set = loading->builder.set;
    for (size_t i = 0; is_done && i < set->inputs.count; i++)
        if (set->inputs.items[i].fingerprint.kind == INPUT_UNREADABLE)
            is_done = builder_check(
                &loading->builder,
                inputs_look(&loading->inputs,
                            builder_slice(&loading->builder, set->inputs.items[i].path).data));
    for (size_t i = 0; is_done && i < loading->inputs.seen.count; i++)
        if (loading->inputs.seen.items[i]->kind == INPUT_UNREADABLE)
            is_done = warn_if_unreadable(loading, loading->inputs.seen.items[i]->path, reporter);
    for (size_t i = 0; is_done && i < loading->binary_folders.count; i++)
        is_done = check_binary_folder(loading, loading->binary_folders.items[i], reporter);
    for (size_t i = 0; is_done && i < layout->image_folders.count; i++)
        is_done = warn_of_capitals(loading, layout->image_folders.items[i],
                                   layout->sources->lists[SOURCE_IMAGES].items[i], SLICE("terrain"),
                                   reporter);
    for (size_t i = loading->trees.base_count; i < loading->trees.roots.count; i++)
        FOR_EACH_CHILD (tag, loading->trees.roots.items[i], "binary_path")
            check_addon_name(loading, tag, reporter);
    return is_done && !loading->builder.failed;
}
