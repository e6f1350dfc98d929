/* The new pack is built in a hidden folder beside its place, and then swapped in. */
#include "rules/tables/pack.h"

#include "base/folders.h"
#include "base/limits.h"
#include "base/xml/reader.h"
#include "os/system.h"
#include "rules/tables/format.h"
#include "rules/tables/write.h"

struct packing {
    const char *shown, *folder;
    const struct reporter *reporter;
    struct arena arena;
    struct buffer bytes;
    /* What the earlier pack's tables list: its folders, and its files as "path//crc". */
    struct names own;
    bool has_tables, out_of_memory;
};

static bool fail(const struct packing *packing, int error)
{
    return report_error(packing->reporter, IN_FILE(packing->shown), CODE_CANNOT_WRITE,
                        "cannot write this folder: %s", strerror(error));
}

static const char *join(struct packing *packing, const char *folder, const char *name)
{
    const char *path = folder ? arena_printf(&packing->arena, "%s/%s", folder, name) : NULL;
    if (folder && !path)
        report_no_memory(packing->reporter);
    return path;
}

static bool read_bytes(struct packing *packing, const char *path, const struct confinement *within)
{
    packing->bytes.size = 0;
    int error = file_load(path, within, LIMIT_FILE_BYTES, &packing->bytes);
    return !error || file_report(path, error, packing->reporter);
}

static bool note_own_file(void *context, const struct xml_element *element)
{
    struct packing *packing = context;
    if (!element->depth)
        return packing->has_tables = strcmp(element->name, TABLES_ELEMENT) == 0;
    if (element->depth == 1)
        return strcmp(element->name, "roots") == 0; /* nothing later matters */
    if (strcmp(element->name, "file") != 0)
        return true;
    struct buffer *key = &packing->bytes;
    key->size = 0;
    buffer_add_text(key, IMAGES_IN_PACK "/");
    tables_unescape(key, xml_attribute(element, "path"));
    for (size_t i = 0; i < key->size; i++)
        if (key->data[i] == '/')
            key->failed |= names_intern(&packing->own, (struct slice){key->data, i}) == NO_NAME;
    buffer_add_text(key, "//");
    buffer_add_slice(key, xml_attribute(element, "crc"));
    packing->out_of_memory |=
        key->failed || names_intern(&packing->own, buffer_slice(key)) == NO_NAME;
    return !packing->out_of_memory;
}

static bool check_folder(struct packing *packing, const char *path);

static bool check_entry(struct packing *packing, const char *path, enum os_kind kind)
{
    const char *name = path + strlen(packing->folder) + 1;
    if (kind == OS_FOLDER &&
        (strcmp(name, IMAGES_IN_PACK) == 0 || names_find(&packing->own, slice_of(name)) != NO_NAME))
        return check_folder(packing, path);
    if (kind == OS_FILE && packing->has_tables) {
        if (strcmp(name, TABLES_IN_PACK) == 0)
            return true;
        if (!read_bytes(packing, path, NULL))
            return false;
        const char *key = arena_printf(&packing->arena, "%s//%u", name,
                                       tables_crc(0, buffer_slice(&packing->bytes)));
        if (!key)
            return report_no_memory(packing->reporter);
        if (names_find(&packing->own, slice_of(key)) != NO_NAME)
            return true;
    }
    return report_error(packing->reporter, IN_FILE(packing->shown), CODE_NOT_A_BUNDLE,
                        "a pack would replace this folder, and %s in it is not as compile wrote "
                        "it; move that away, or name a new folder",
                        name);
}

static bool check_folder(struct packing *packing, const char *path)
{
    struct listing listing;
    int error = folder_list(path, &packing->arena, &listing);
    for (size_t i = 0; i < listing.count; i++)
        if (!check_entry(packing, listing.items[i].path, listing.items[i].kind))
            return false;
    return !error || error == ENOENT || fail(packing, error);
}

static bool check_replaceable(struct packing *packing)
{
    const char *tables = join(packing, packing->folder, TABLES_IN_PACK);
    if (!tables)
        return false;
    struct confinement within = {&packing->folder, 1};
    struct reporter quiet = quiet_reporter(&packing->out_of_memory);
    struct xml_handlers handlers = {.open = note_own_file, .context = packing};
    /* If the tables cannot be read, no file counts as ours, and the folder is refused. */
    xml_read_file(tables, &within, &handlers, &quiet);
    return packing->out_of_memory ? report_no_memory(packing->reporter)
                                  : check_folder(packing, packing->folder);
}

static bool copy_image(struct packing *packing, const struct ruleset *set,
                       const struct used_image *image, const char *root, packed_files *copied)
{
    const struct reporter *reporter = packing->reporter;
    if (!image->path)
        return !image->is_needed ||
               report_error(reporter, NULL, CODE_MISSING_IMAGE,
                            "%s is in none of the image folders; name its folder with --images",
                            image->name);
    const char *path = join(packing, root, image->name);
    if (!path || !read_bytes(packing, image->path, &set->image_sources.within))
        return false;
    const char *folder = arena_string(&packing->arena, path_folder(path));
    struct packed_file file = {image->name, tables_crc(0, buffer_slice(&packing->bytes))};
    if (!folder || !ARRAY_PUSH(copied, file))
        return report_no_memory(reporter);
    return folder_create(folder, reporter) && output_save(path, &packing->bytes, reporter);
}

static bool fill(struct packing *packing, const struct ruleset *set, const struct used_images *used,
                 const char *folder)
{
    const struct reporter *reporter = packing->reporter;
    const char *root = join(packing, folder, IMAGES_IN_PACK);
    const char *tables = root ? join(packing, folder, TABLES_IN_PACK) : NULL;
    packed_files copied = {0};
    bool filled = tables && folder_create(root, reporter);
    for (size_t i = 0; filled && i < used->files.count; i++)
        filled = copy_image(packing, set, &used->files.items[i], root, &copied);
    struct output *output = filled ? output_open(tables, reporter) : NULL;
    filled = output_close(output, output && tables_write(set, &copied, output, reporter));
    free(copied.items);
    return filled;
}

static bool swap_in(struct packing *packing, const char *fresh, const char *aside)
{
    const char *folder = packing->folder;
    int error = os_rename(fresh, folder);
    if (error != ENOTEMPTY && error != EEXIST)
        return !error || fail(packing, error);
    if (!os_exchange(fresh, folder))
        return true;
    error = os_rename(folder, aside);
    if (!error && (error = os_rename(fresh, folder)))
        os_rename(aside, folder);
    return !error || fail(packing, error);
}

static bool build_and_swap(struct packing *packing, const struct ruleset *set,
                           const struct used_images *used)
{
    struct slice parent = path_folder(packing->folder);
    const char *scratch = arena_printf(&packing->arena, "%.*s/.terrac-%08x", (int)parent.size,
                                       parent.data, os_random());
    int error = scratch ? os_create_folder(scratch) : ENOMEM;
    if (error)
        return fail(packing, error);
    const char *fresh = join(packing, scratch, "new");
    const char *aside = fresh ? join(packing, scratch, "old") : NULL;
    /* Copying takes a while, so the folder is checked once more. */
    bool written = aside && fill(packing, set, used, fresh) &&
                   check_folder(packing, packing->folder) && swap_in(packing, fresh, aside);
    folder_remove(scratch);
    return written;
}

bool tables_write_pack(const struct ruleset *set, const struct used_images *used,
                       const char *folder, const struct reporter *reporter)
{
    struct packing packing = {.shown = folder, .reporter = reporter};
    struct slice name = slice_of(folder);
    while (name.size > 1 && slice_ends_with(name, "/"))
        name.size--;
    packing.folder = path_resolve(&packing.arena, folder);
    if (!packing.folder && errno == ENOENT)
        packing.folder = arena_string(&packing.arena, name);
    bool written = packing.folder
                       ? check_replaceable(&packing) && build_and_swap(&packing, set, used)
                       : fail(&packing, errno);
    names_release(&packing.own);
    buffer_release(&packing.bytes);
    arena_release(&packing.arena);
    return written;
}
