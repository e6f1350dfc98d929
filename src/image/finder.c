#include "image/finder.h"

static bool list_in_root(struct image_finder *finder, const char *root, struct slice folder,
                         struct buffer *path)
{
    path->size = 0;
    buffer_add_text(path, root);
    buffer_add_char(path, '/');
    buffer_add_slice(path, folder);
    if (path->failed)
        return false;
    path->size--; /* the last slash */
    const struct input *listing = inputs_look(finder->inputs, buffer_text(path));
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
    bool listed = names_intern(&finder->folders, folder) != NO_NAME;
    for (size_t i = 0; listed && i < finder->root_count; i++)
        listed = list_in_root(finder, finder->roots[i], folder, &path);
    buffer_release(&path);
    return listed;
}

bool image_finder_has(struct image_finder *finder, struct slice file, bool *exists)
{
    struct slice folder = file;
    while (folder.size && folder.data[folder.size - 1] != '/')
        folder.size--;
    *exists = false;
    if (names_find(&finder->folders, folder) == NO_NAME && !list_folder(finder, folder))
        return false;
    *exists = names_find(&finder->files, file) != NO_NAME;
    return true;
}

void image_finder_release(struct image_finder *finder)
{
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
