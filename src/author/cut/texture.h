/* A user's image, made ready for cutting. */
#ifndef TERRAC_AUTHOR_CUT_TEXTURE_H
#define TERRAC_AUTHOR_CUT_TEXTURE_H

#include "image/bitmap.h"

enum { TEXTURE_LEAST_SIDE_PX = 144, TEXTURE_MOST_SHRINK = 64 };

/* The result is opaque, evenly lit, and at least TEXTURE_LEAST_SIDE_PX each way. `shrink` is how
 * many pixels each way become one; with 0 the file's size decides. The caller releases `texture`,
 * after a failure too. */
bool texture_read(const char *path, int shrink, struct bitmap *texture,
                  const struct reporter *reporter);

/* The mean colour of an area. */
uint32_t texture_mean(const struct bitmap *image, struct rect area);

#endif
