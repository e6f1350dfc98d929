#include "image/folder_index.h"

struct indexed_folder {
    ARRAY(uint32_t) holders;
    bool has_indexed_children;
};

const struct input *folder_index_list(struct folder_index *index, uint32_t root,
                                      struct slice folder)
{
    struct buffer path = {0};
    buffer_add_text(&path, index->roots[root]);
    buffer_add_char(&path, '/');
    buffer_add_slice(&path, folder);
    const struct input *listing = NULL;
    if (!path.failed) {
        path.size--; /* the last slash */
        listing = inputs_look(index->inputs, buffer_text(&path));
    }
    buffer_release(&path);
    return listing;
}

static bool add_holder(struct folder_index *index, struct slice folder, uint32_t root)
{
    uint32_t number =
        ARRAY_RESERVE(&index->entries, 1) ? names_intern(&index->folders, folder) : NO_NAME;
    if (number == NO_NAME)
        return false;
    if (number == index->entries.count)
        index->entries.items[index->entries.count++] = (struct indexed_folder){0};
    return ARRAY_PUSH(&index->entries.items[number].holders, root);
}

/* What cannot be read may be a folder, and looking into it records the cause. */
static bool index_children(struct folder_index *index, struct slice folder, uint32_t root)
{
    const struct input *listing = folder_index_list(index, root, folder);
    struct buffer child = {0};
    bool is_indexed = listing != NULL;
    for (size_t i = 0; is_indexed && i < listing->entry_count; i++) {
        const struct folder_entry *entry = &listing->entries[i];
        if (entry->kind != INPUT_FOLDER && entry->kind != INPUT_UNREADABLE)
            continue;
        child.size = 0;
        buffer_add_slice(&child, folder);
        buffer_add_text(&child, entry->name);
        buffer_add_char(&child, '/');
        is_indexed = !child.failed && add_holder(index, buffer_slice(&child), root);
    }
    buffer_release(&child);
    return is_indexed;
}

static struct root_numbers holders_of(const struct folder_index *index, uint32_t number)
{
    if (number == NO_NAME)
        return (struct root_numbers){0};
    const struct indexed_folder *entry = &index->entries.items[number];
    return (struct root_numbers){entry->holders.items, entry->holders.count};
}

/* No listing has "..", ".", an empty name or a hidden one. So from such a part on, any root that
 * has the folder before it may have the rest. */
bool folder_index_find(struct folder_index *index, struct slice folder,
                       struct root_numbers *holders)
{
    bool is_empty = !index->entries.count;
    for (uint32_t root = 0; is_empty && root < index->root_count; root++)
        if (!add_holder(index, SLICE(""), root))
            return false;
    struct slice reached = {folder.data, 0};
    uint32_t number = names_find(&index->folders, reached);
    struct slice part;
    for (struct slice rest = folder;
         number != NO_NAME && slice_split(&rest, '/', &part) && part.size && part.data[0] != '.';) {
        struct root_numbers parents = holders_of(index, number);
        bool is_new = !index->entries.items[number].has_indexed_children;
        index->entries.items[number].has_indexed_children = true;
        for (size_t i = 0; is_new && i < parents.count; i++)
            if (!index_children(index, reached, parents.items[i]))
                return false;
        reached.size += part.size + 1;
        number = names_find(&index->folders, reached);
    }
    *holders = holders_of(index, number);
    return true;
}

void folder_index_release(struct folder_index *index)
{
    for (size_t i = 0; i < index->entries.count; i++)
        free(index->entries.items[i].holders.items);
    free(index->entries.items);
    names_release(&index->folders);
}
