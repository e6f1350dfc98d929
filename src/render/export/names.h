/* Names for the pictures of many maps in one folder. */
#ifndef TERRAC_RENDER_EXPORT_NAMES_H
#define TERRAC_RENDER_EXPORT_NAMES_H

#include "base/arena.h"

struct picture_name {
    const char *text; /* without an ending */
    bool is_changed;  /* another map has the same file name */
};

/* A map's name is its file's. Maps that share one, in any case of letters, get as many of their
 * folders before it as set them apart, and failing that a number after it. The result lives in
 * `arena`, and is NULL when memory runs out. */
struct picture_name *names_for_maps(const char *const *paths, size_t count, struct arena *arena);

#endif
