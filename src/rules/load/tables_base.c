/* Tables as the base of a load. They may come from a stranger, so an image root that they name is
 * used only if the load's confinement reaches it. */
#include "image/functions/path.h"
#include "rules/load/loading.h"
#include "rules/tables/format.h"

/* The release was read ahead of the tables, by a reading that reports no fault. */
static bool check_release(const struct loading *loading)
{
    const struct layout *layout = loading->layout;
    return layout->sources->release || loading->tables.release == layout->version.release ||
           report_error(loading->reporter, IN_FILE(layout->tables_shown), CODE_CANNOT_READ,
                        "cannot read these tables: they changed meanwhile, or memory ran out");
}

bool tables_add(struct loading *loading)
{
    const struct layout *layout = loading->layout;
    const struct input *file = inputs_look(&loading->inputs, layout->tables_file);
    if (!file)
        return builder_check(&loading->builder, false);
    if (file->kind == INPUT_FILE)
        return tables_read(file->text, layout->tables_shown, &loading->builder, &loading->tables) &&
               check_release(loading) && base_rules_set_apart(loading, file);
    return report_error(loading->reporter, IN_FILE(layout->tables_shown),
                        file->error == FILE_TOO_LARGE ? CODE_LIMIT : CODE_CANNOT_READ,
                        "cannot read these tables: %s",
                        file->kind == INPUT_FOLDER ? "it is a folder"
                                                   : file_error_text(file->error));
}

const char *tables_root(struct loading *loading, size_t index)
{
    const char *root = builder_slice(&loading->builder, loading->tables.roots.items[index]).data;
    struct layout *layout = loading->layout;
    /* A stranger's tables must not make Windows sign in to a server of their choice. */
    bool is_absolute = os_names_server(root) ? confinement_holds(&loading->inputs.within, root)
                                             : os_root_bytes(root) > 0;
    return is_absolute ? root : arena_printf(&layout->arena, "%s/%s", layout->base_folder, root);
}

/* Whether the user's own folders stand in for the roots that cannot be used. */
static bool roots_are_replaced(struct loading *loading)
{
    struct builder *builder = &loading->builder;
    bool exists = loading->layout->image_folders.count || loading->binary_folders.count;
    for (size_t i = 0; exists && i < builder->set->frames.count; i++) {
        struct slice functions;
        struct slice file =
            image_path_file(builder_slice(builder, builder->set->frames.items[i].path), &functions);
        struct image_finder *finder = &loading->compiler.finder;
        exists = builder_check(builder, image_finder_has(finder, file, &exists)) && exists &&
                 names_count(&finder->folders) <= LIMIT_IMAGE_FOLDERS + BUILT_IN_IMAGE_FOLDERS;
    }
    return exists;
}

bool tables_warn_of_roots(struct loading *loading, const struct reporter *reporter)
{
    const struct input *first = NULL;
    size_t count = 0;
    for (size_t i = 0; i < loading->tables.roots.count; i++) {
        const char *root = tables_root(loading, i);
        const struct input *folder = root ? inputs_look(&loading->inputs, root) : NULL;
        if (!folder)
            return builder_check(&loading->builder, false);
        if (folder->kind != INPUT_FOLDER && !count++)
            first = folder;
    }
    if (!first || roots_are_replaced(loading) || loading->builder.failed)
        return !loading->builder.failed;
    const char *cause = "is gone or cannot be read; say where its images are";
    if (first->error == FILE_OUTSIDE)
        cause = "is not used, since it lies outside the tables' folder, the game and the folders "
                "that you named; if you trust it, name it";
    struct buffer others = {0};
    if (count > 1)
        buffer_printf(&others, " (%zu of their image folders are left out)", count);
    report_warning(
        reporter, NULL, CODE_UNUSED_IMAGE_ROOT, "the image folder %s of %s %s with --images%s%s",
        first->path, loading->layout->tables_shown, cause,
        first->error == FILE_OUTSIDE ? ", or if it is a game's, name that game with --game=DIR"
                                     : "",
        buffer_text(&others));
    builder_check(&loading->builder, !others.failed);
    buffer_release(&others);
    return !loading->builder.failed;
}

bool tables_add_times(struct loading *loading)
{
    for (size_t i = 0; i < loading->tables.times.count; i++)
        if (!BUILDER_ADD(&loading->builder, times, loading->tables.times.items[i]))
            return false;
    return true;
}
