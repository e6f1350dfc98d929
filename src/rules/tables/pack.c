#include "rules/tables/pack.h"

#include "base/file_set/file_set.h"
#include "base/limits.h"
#include "base/xml/reader.h"
#include "rules/tables/format.h"
#include "rules/tables/write.h"

struct packing {
    const char *folder;
    const struct reporter *reporter;
    struct file_set *files;
    struct buffer bytes, name;
    /* What the earlier pack's tables list: its folders, and its files as "path//crc". */
    struct names own;
    bool has_tables, out_of_memory;
};

static bool note_own_file(void *context, const struct xml_element *element)
{
    struct packing *packing = context;
    if (!element->depth)
        return packing->has_tables = strcmp(element->name, TABLES_ELEMENT) == 0;
    if (element->depth == 1)
        return strcmp(element->name, "roots") == 0; /* nothing later matters */
    if (strcmp(element->name, "file") != 0)
        return true;
    struct buffer *key = &packing->name;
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

/* If the tables cannot be read, no file counts as ours, and the folder is refused. */
static bool read_earlier_tables(void *context, const char *folder)
{
    struct packing *packing = context;
    names_release(&packing->own);
    packing->has_tables = false;
    packing->name.size = packing->bytes.size = 0;
    buffer_printf(&packing->name, "%s/" TABLES_IN_PACK, folder);
    struct reporter quiet = quiet_reporter(&packing->out_of_memory);
    struct xml_handlers handlers = {.open = note_own_file, .context = packing};
    if (!file_peek(buffer_text(&packing->name), LIMIT_FILE_BYTES, &packing->bytes))
        xml_read_text(buffer_slice(&packing->bytes), TABLES_IN_PACK, &handlers, &quiet);
    return !(packing->out_of_memory || packing->name.failed || packing->bytes.failed) ||
           report_no_memory(packing->reporter);
}

static bool refuse(const struct packing *packing, const struct set_entry *entry)
{
    return report_error(packing->reporter, IN_FILE(packing->folder), CODE_NOT_A_BUNDLE,
                        "a pack would replace this folder, and %s in it is not as compile wrote "
                        "it; move that away, or name a new folder",
                        entry->name);
}

static bool check_image(struct packing *packing, const struct set_entry *entry)
{
    packing->name.size = packing->bytes.size = 0;
    int error = file_peek(entry->path, LIMIT_FILE_BYTES, &packing->bytes);
    if (error)
        return file_report(entry->path, error, packing->reporter);
    buffer_printf(&packing->name, "%s//%u", entry->name,
                  tables_crc(0, buffer_slice(&packing->bytes)));
    if (packing->name.failed)
        return report_no_memory(packing->reporter);
    return names_find(&packing->own, buffer_slice(&packing->name)) != NO_NAME ||
           refuse(packing, entry);
}

static bool check_entry(struct packing *packing, const struct set_entry *entry)
{
    if (entry->kind == OS_FILE && packing->has_tables)
        return strcmp(entry->name, TABLES_IN_PACK) == 0 || check_image(packing, entry);
    return (entry->kind == OS_FOLDER &&
            (strcmp(entry->name, IMAGES_IN_PACK) == 0 ||
             names_find(&packing->own, slice_of(entry->name)) != NO_NAME)) ||
           refuse(packing, entry);
}

/* A pack is moved as a whole, so it shares its folder with nothing. */
static enum ownership judge(void *packing, const struct set_entry *entry)
{
    return check_entry(packing, entry) ? OWNED_BY_SET : OWNERSHIP_REFUSED;
}

static bool check_images_exist(const struct used_images *used, const struct reporter *reporter)
{
    for (size_t i = 0; i < used->files.count; i++)
        if (!used->files.items[i].path && used->files.items[i].is_needed)
            return report_error(reporter, NULL, CODE_MISSING_IMAGE,
                                "%s is in none of the image folders; name its folder with --images",
                                used->files.items[i].name);
    return true;
}

static bool copy_image(struct packing *packing, const struct ruleset *set,
                       const struct used_image *image, packed_files *copied)
{
    packing->name.size = packing->bytes.size = 0;
    int error =
        file_load(image->path, &set->image_sources.within, LIMIT_FILE_BYTES, &packing->bytes);
    if (error)
        return file_report(image->path, error, packing->reporter);
    buffer_printf(&packing->name, IMAGES_IN_PACK "/%s", image->name);
    struct packed_file file = {image->name, tables_crc(0, buffer_slice(&packing->bytes))};
    if (packing->name.failed || !ARRAY_PUSH(copied, file))
        return report_no_memory(packing->reporter);
    return file_set_save(packing->files, buffer_text(&packing->name),
                         buffer_slice(&packing->bytes));
}

static bool fill(struct packing *packing, const struct ruleset *set, const struct used_images *used)
{
    packed_files copied = {0};
    bool filled = file_set_add_folder(packing->files, IMAGES_IN_PACK);
    for (size_t i = 0; filled && i < used->files.count; i++)
        filled =
            !used->files.items[i].path || copy_image(packing, set, &used->files.items[i], &copied);
    struct output *output = filled ? file_set_add(packing->files, TABLES_IN_PACK) : NULL;
    filled = output_close(output, output && tables_write(set, &copied, output, packing->reporter));
    free(copied.items);
    return filled;
}

bool tables_write_pack(const struct ruleset *set, const struct used_images *used,
                       const char *folder, const struct reporter *reporter)
{
    struct packing packing = {folder, .reporter = reporter};
    struct file_set_spec spec = {folder, read_earlier_tables, judge, .context = &packing};
    packing.files = check_images_exist(used, reporter) ? file_set_open(spec, reporter) : NULL;
    bool written = file_set_close(packing.files, packing.files && fill(&packing, set, used));
    names_release(&packing.own);
    buffer_release(&packing.bytes);
    buffer_release(&packing.name);
    return written;
}
