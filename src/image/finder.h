/* Answers whether image files exist, by listing each folder once instead of trying each name. */
#ifndef TERRAC_IMAGE_FINDER_H
#define TERRAC_IMAGE_FINDER_H

#include "image/folder_index.h"

/* Set up `index`, and zero the rest. */
struct image_finder {
    struct folder_index index;
    struct names folders; /* listed so far, as "terrain/water/" */
    struct names files;   /* in those folders, as "terrain/water/ford.png" */
};

/* False when memory runs out. */
bool image_finder_has(struct image_finder *finder, struct slice file, bool *exists);
void image_finder_release(struct image_finder *finder);

/* The length of the name's ending, such as ".png" in any case, or 0 if it is not an image's. */
size_t image_ending_size(struct slice name);

static inline bool image_has_ending(const char *name)
{
    return image_ending_size(slice_of(name)) != 0;
}

#endif
