/* Knows which image roots have a folder, from listing its parents. So with many add-ons, each with
 * folders of its own, a search visits one root and not all. */
#ifndef TERRAC_IMAGE_FOLDER_INDEX_H
#define TERRAC_IMAGE_FOLDER_INDEX_H

#include "base/disk/inputs.h"

/* The numbers of roots, in the order of the search. */
struct root_numbers {
    const uint32_t *items;
    size_t count;
};

/* Set the first three fields, and zero the rest. */
struct folder_index {
    struct inputs *inputs;
    const char *const *roots;
    size_t root_count;
    struct names folders;                 /* as "terrain/water/", and "" for the roots themselves */
    ARRAY(struct indexed_folder) entries; /* beside `folders` */
};

/* `folder` ends in a slash, or is empty. What `holders` points to lasts as long as the index. False
 * when memory runs out. */
bool folder_index_find(struct folder_index *index, struct slice folder,
                       struct root_numbers *holders);
/* The listing of a folder under one root. NULL when memory runs out. */
const struct input *folder_index_list(struct folder_index *index, uint32_t root,
                                      struct slice folder);
void folder_index_release(struct folder_index *index);

/* What comes before a file's own name, with the slash. */
static inline struct slice folder_of_image(struct slice file)
{
    while (file.size && file.data[file.size - 1] != '/')
        file.size--;
    return file;
}

#endif
