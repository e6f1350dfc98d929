/* Takes one image at a time, and writes it or compares it with the file that is there. */
#ifndef PAINT_EASEL_H
#define PAINT_EASEL_H

#include <stdbool.h>

#include "picture.h"

enum { EASEL_NAME_BYTES = 128 };

struct easel {
    const char *folder;
    const char *prefix; /* only names that start with it are painted */
    bool compare;
    int finished, failed;
    char name[EASEL_NAME_BYTES]; /* of the image in hand */
    uint32_t seed; /* from its stem and variation, so that no image depends on another */
};

/* Takes up STEM + variation + POSTFIX. Variations count from 1. Returns false if the image is not
 * wanted. */
bool easel_start(struct easel *easel, const char *stem, int variation, const char *postfix);

/* Frees the picture. `color_step` rounds the channels: 4 makes a textured file a third smaller, 1
 * is exact. */
void easel_finish(struct easel *easel, struct picture picture, int color_step);

#endif
