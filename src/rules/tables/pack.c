/* The new bundle is built in a hidden folder beside its place, and then swapped in. */
#include "rules/tables/pack.h"

#include "base/folders.h"
#include "base/limits.h"
#include "base/xml/reader.h"
#include "os/system.h"
#include "rules/tables/format.h"
#include "rules/tables/write.h"

struct bundling {
    const char *shown, *folder;
    const struct reporter *reporter;
    struct arena arena;
    struct buffer bytes;
    /* What the earlier bundle's tables list: its folders, and its files as "path//crc". */
    struct names own;
    bool has_tables, out_of_memory;
};

static bool fail(const struct bundling *bundling, int error)
{
    return report_error(bundling->reporter, IN_FILE(bundling->shown), CODE_CANNOT_WRITE,
                        "cannot write this folder: %s", strerror(error));
}

static const char *join(struct bundling *bundling, const char *folder, const char *name)
{
    const char *path = folder ? arena_printf(&bundling->arena, "%s/%s", folder, name) : NULL;
    if (folder && !path)
        report_no_memory(bundling->reporter);
    return path;
}

static bool read_bytes(struct bundling *bundling, const char *path,
                       const struct confinement *within)
{
    bundling->bytes.size = 0;
    int error = file_load(path, within, LIMIT_FILE_BYTES, &bundling->bytes);
    return !error || file_report(path, error, bundling->reporter);
}

static bool note_own_file(void *context, const struct xml_element *element)
{
    struct bundling *bundling = context;
    if (!element->depth)
        return bundling->has_tables = strcmp(element->name, TABLES_ELEMENT) == 0;
    if (element->depth == 1)
        return strcmp(element->name, "roots") == 0; /* nothing later matters */
    if (strcmp(element->name, "file") != 0)
        return true;
    struct buffer *key = &bundling->bytes;
    key->size = 0;
    buffer_add_text(key, IMAGES_IN_BUNDLE "/");
    tables_unescape(key, xml_attribute(element, "path"));
    for (size_t i = 0; i < key->size; i++)
        if (key->data[i] == '/')
            key->failed |= names_intern(&bundling->own, (struct slice){key->data, i}) == NO_NAME;
    buffer_add_text(key, "//");
    buffer_add_slice(key, xml_attribute(element, "crc"));
    bundling->out_of_memory |=
        key->failed || names_intern(&bundling->own, buffer_slice(key)) == NO_NAME;
    return !bundling->out_of_memory;
}

static bool check_folder(struct bundling *bundling, const char *path);

static bool check_entry(struct bundling *bundling, const char *path, enum os_kind kind)
{
    const char *name = path + strlen(bundling->folder) + 1;
    if (kind == OS_FOLDER && (strcmp(name, IMAGES_IN_BUNDLE) == 0 ||
                              names_find(&bundling->own, slice_of(name)) != NO_NAME))
        return check_folder(bundling, path);
    if (kind == OS_FILE && bundling->has_tables) {
        if (strcmp(name, TABLES_IN_BUNDLE) == 0)
            return true;
        if (!read_bytes(bundling, path, NULL))
            return false;
        const char *key = arena_printf(&bundling->arena, "%s//%u", name,
                                       tables_crc(0, buffer_slice(&bundling->bytes)));
        if (!key)
            return report_no_memory(bundling->reporter);
        if (names_find(&bundling->own, slice_of(key)) != NO_NAME)
            return true;
    }
    return report_error(bundling->reporter, IN_FILE(bundling->shown), CODE_NOT_A_BUNDLE,
                        "a bundle would replace this folder, and %s in it is not as compile wrote "
                        "it; move that away, or name a new folder",
                        name);
}

static bool check_folder(struct bundling *bundling, const char *path)
{
    struct listing listing;
    int error = folder_list(path, &bundling->arena, &listing);
    for (size_t i = 0; i < listing.count; i++)
        if (!check_entry(bundling, listing.items[i].path, listing.items[i].kind))
            return false;
    return !error || error == ENOENT || fail(bundling, error);
}

static void hear_lack_of_memory(void *context, const struct diagnostic *diagnostic)
{
    struct bundling *bundling = context;
    bundling->out_of_memory |= diagnostic->code == CODE_NO_MEMORY;
}

static bool check_replaceable(struct bundling *bundling)
{
    const char *tables = join(bundling, bundling->folder, TABLES_IN_BUNDLE);
    if (!tables)
        return false;
    struct confinement within = {&bundling->folder, 1};
    struct xml_handlers handlers = {.open = note_own_file, .context = bundling};
    /* What cannot be read lists nothing, and so nothing counts as ours. */
    xml_read_file(tables, &within, &handlers, &(struct reporter){hear_lack_of_memory, bundling});
    return bundling->out_of_memory ? report_no_memory(bundling->reporter)
                                   : check_folder(bundling, bundling->folder);
}

static bool copy_image(struct bundling *bundling, const struct ruleset *set,
                       const struct used_image *image, const char *root, bundled_files *copied)
{
    const struct reporter *reporter = bundling->reporter;
    if (!image->path)
        return !image->is_needed ||
               report_error(reporter, NULL, CODE_MISSING_IMAGE,
                            "%s is in none of the image folders; name its folder with --images",
                            image->name);
    const char *path = join(bundling, root, image->name);
    if (!path || !read_bytes(bundling, image->path, &set->image_sources.within))
        return false;
    const char *folder = arena_string(&bundling->arena, path_folder(path));
    struct bundled_file file = {image->name, tables_crc(0, buffer_slice(&bundling->bytes))};
    if (!folder || !ARRAY_PUSH(copied, file))
        return report_no_memory(reporter);
    return folder_create(folder, reporter) && output_save(path, &bundling->bytes, reporter);
}

static bool fill(struct bundling *bundling, const struct ruleset *set,
                 const struct used_images *used, const char *folder)
{
    const struct reporter *reporter = bundling->reporter;
    const char *root = join(bundling, folder, IMAGES_IN_BUNDLE);
    const char *tables = root ? join(bundling, folder, TABLES_IN_BUNDLE) : NULL;
    bundled_files copied = {0};
    bool filled = tables && folder_create(root, reporter);
    for (size_t i = 0; filled && i < used->files.count; i++)
        filled = copy_image(bundling, set, &used->files.items[i], root, &copied);
    struct output *output = filled ? output_open(tables, reporter) : NULL;
    filled = output_close(output, output && tables_write(set, &copied, output, reporter));
    free(copied.items);
    return filled;
}

static bool swap_in(struct bundling *bundling, const char *fresh, const char *aside)
{
    const char *folder = bundling->folder;
    int error = os_rename(fresh, folder);
    if (error != ENOTEMPTY && error != EEXIST)
        return !error || fail(bundling, error);
    if (!os_exchange(fresh, folder))
        return true;
    error = os_rename(folder, aside);
    if (!error && (error = os_rename(fresh, folder)))
        os_rename(aside, folder);
    return !error || fail(bundling, error);
}

static bool build_and_swap(struct bundling *bundling, const struct ruleset *set,
                           const struct used_images *used)
{
    struct slice parent = path_folder(bundling->folder);
    const char *scratch = arena_printf(&bundling->arena, "%.*s/.terrac-%08x", (int)parent.size,
                                       parent.data, os_random());
    int error = scratch ? os_create_folder(scratch) : ENOMEM;
    if (error)
        return fail(bundling, error);
    const char *fresh = join(bundling, scratch, "new");
    const char *aside = fresh ? join(bundling, scratch, "old") : NULL;
    /* Copying takes a while, so the folder is checked once more. */
    bool written = aside && fill(bundling, set, used, fresh) &&
                   check_folder(bundling, bundling->folder) && swap_in(bundling, fresh, aside);
    folder_remove(scratch);
    return written;
}

bool tables_write_bundle(const struct ruleset *set, const struct used_images *used,
                         const char *folder, const struct reporter *reporter)
{
    struct bundling bundling = {.shown = folder, .reporter = reporter};
    struct slice name = slice_of(folder);
    while (name.size > 1 && slice_ends_with(name, "/"))
        name.size--;
    bundling.folder = path_resolve(&bundling.arena, folder);
    if (!bundling.folder && errno == ENOENT)
        bundling.folder = arena_string(&bundling.arena, name);
    bool written = bundling.folder
                       ? check_replaceable(&bundling) && build_and_swap(&bundling, set, used)
                       : fail(&bundling, errno);
    names_release(&bundling.own);
    buffer_release(&bundling.bytes);
    arena_release(&bundling.arena);
    return written;
}
