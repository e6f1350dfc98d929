/* The earlier pyramid's page tells which files are that pyramid's. Without one, none are. */
#include "render/export/pyramid_folder.h"

#include "base/disk/files.h"

static bool read_earlier_page(void *context, const char *path)
{
    struct pyramid_folder *folder = context;
    struct buffer page_path = {0};
    struct buffer page = {0};
    buffer_printf(&page_path, "%s/" PYRAMID_PAGE, path);
    folder->has_earlier = !page_path.failed &&
                          !file_peek(buffer_text(&page_path), LIMIT_FILE_BYTES, &page) &&
                          pyramid_shape_of_page(buffer_slice(&page), &folder->earlier);
    bool lacks_memory = page_path.failed || page.failed;
    buffer_release(&page_path);
    buffer_release(&page);
    return !lacks_memory || report_no_memory(folder->reporter);
}

static bool is_of_earlier_pyramid(const struct pyramid_folder *folder,
                                  const struct set_entry *entry)
{
    if (!folder->has_earlier || (entry->kind != OS_FILE && entry->kind != OS_FOLDER))
        return false;
    if (entry->kind == OS_FILE && !strchr(entry->name, '/'))
        return !strcmp(entry->name, PYRAMID_PAGE) || !strcmp(entry->name, LEAFLET_SCRIPT) ||
               !strcmp(entry->name, LEAFLET_STYLE);
    return pyramid_has_name(&folder->earlier, entry->name, entry->kind == OS_FOLDER);
}

static enum ownership judge(void *folder, const struct set_entry *entry)
{
    return is_of_earlier_pyramid(folder, entry) ? OWNED_BY_SET : OWNED_BY_USER;
}

bool pyramid_folder_open(struct pyramid_folder *folder, const char *path, const struct map *map,
                         const struct pyramid_plan *plan, const struct leaflet *leaflet,
                         const struct reporter *reporter)
{
    *folder = (struct pyramid_folder){.reporter = reporter};
    struct file_set_spec spec = {path, read_earlier_page, judge, .context = folder};
    struct file_set *files = folder->files = file_set_open(spec, reporter);
    return files && file_set_check_name(files, PYRAMID_PAGE) && leaflet_add(leaflet, files) &&
           file_set_check_name(files, LEAFLET_SCRIPT) &&
           file_set_check_name(files, LEAFLET_STYLE) &&
           pyramid_each_tile(map, plan, "", file_set_check_name, files);
}
