/* Writes a terrain that works, as a new add-on or into one. */
#ifndef TERRAC_AUTHOR_NEW_TERRAIN_H
#define TERRAC_AUTHOR_NEW_TERRAIN_H

#include "author/codes.h"
#include "author/cut/cut.h"
#include "base/arena.h"
#include "rules/sources.h"

struct terrain_request {
    const char *folder;
    struct new_codes codes;
    const char *title;      /* NULL to name it after its texture, or its kind and code */
    struct cut_request cut; /* its texture may be NULL */
};

enum main_change { MAIN_UNCHANGED, MAIN_CREATED, MAIN_EXTENDED };

/* The paths are from the add-on's folder. */
struct new_terrain {
    const char *folder, *title;
    const char *rules, *map, *image_stem;
    const char *trial; /* the scenario; NULL if it has none */
    int image_count;
    enum main_change main_change;
};

/* All of its files appear, or none. No file is replaced, and only _main.cfg may grow. The texts of
 * `made` live in `arena`. */
bool new_terrain_write(const struct terrain_request *request, const struct sources *sources,
                       struct new_terrain *made, struct arena *arena,
                       const struct reporter *reporter);

#endif
