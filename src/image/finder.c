#include "image/finder.h"

static bool list_in_root(struct image_finder *finder, uint32_t root, struct slice folder,
                         struct buffer *path)
{
    const struct input *listing = folder_index_list(&finder->index, root, folder);
    for (size_t i = 0; listing && i < listing->entry_count; i++) {
        /* An unreadable file counts as existing, so that drawing it reports the cause. */
        const struct folder_entry *entry = &listing->entries[i];
        if (entry->kind != INPUT_FILE && entry->kind != INPUT_UNREADABLE)
            continue;
        path->size = 0;
        buffer_add_slice(path, folder);
        buffer_add_text(path, entry->name);
        if (path->failed || names_intern(&finder->files, buffer_slice(path)) == NO_NAME)
            return false;
    }
    return listing != NULL;
}

static bool list_folder(struct image_finder *finder, struct slice folder)
{
    struct buffer path = {0};
    struct root_numbers holders;
    bool listed = names_intern(&finder->folders, folder) != NO_NAME &&
                  folder_index_find(&finder->index, folder, &holders);
    for (size_t i = 0; listed && i < holders.count; i++)
        listed = list_in_root(finder, holders.items[i], folder, &path);
    buffer_release(&path);
    return listed;
}

bool image_finder_has(struct image_finder *finder, struct slice file, bool *exists)
{
    struct slice folder = folder_of_image(file);
    *exists = false;
    if (names_find(&finder->folders, folder) == NO_NAME && !list_folder(finder, folder))
        return false;
    *exists = names_find(&finder->files, file) != NO_NAME;
    return true;
}

void image_finder_release(struct image_finder *finder)
{
    folder_index_release(&finder->index);
    names_release(&finder->folders);
    names_release(&finder->files);
}

size_t image_ending_size(struct slice name)
{
    static const char *const endings[] = {".png", ".jpg", ".jpeg", ".webp"};
    const char *dot = slice_find_last(name, '.');
    struct slice ending = dot ? slice_from(name, (size_t)(dot - name.data)) : SLICE("");
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (slice_is_in_any_case(ending, endings[i]))
            return ending.size;
    return 0;
}
