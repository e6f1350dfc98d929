/* The kinds of terrain that `new` can make. */
#ifndef TERRAC_AUTHOR_KINDS_H
#define TERRAC_AUTHOR_KINDS_H

#include <stdbool.h>

enum terrain_kind {
    TERRAIN_GROUND,
    TERRAIN_FOREST,
    TERRAIN_VILLAGE,
    TERRAIN_CASTLE,
    TERRAIN_WALL,
    TERRAIN_BRIDGE,
};
#define TERRAIN_KIND_NAMES "ground|forest|village|castle|wall|bridge"

struct kind_facts {
    const char *name;
    const char *example; /* a code */
    bool is_overlay;
    const char *rules, *map; /* templates */
};

const struct kind_facts *kind_facts(enum terrain_kind kind);

#endif
