/* Two scenes to compare. If their maps share the rules and differ in a few hexes, the second is an
 * edit of the first, and the first is that edition's past. Such scenes can be drawn and walked, but
 * not explained. */
#ifndef TERRAC_WORKSPACE_PAIR_H
#define TERRAC_WORKSPACE_PAIR_H

#include "workspace/workspace.h"

enum { OLD, NEW, SIDES };

/* Start from a zeroed one, and for each side set `workspace` and then call pair_read. */
struct side {
    struct workspace *workspace;
    struct map *map;
    struct loaded_rules *own_rules;
    struct edition *edition; /* NULL for a new side that is an edit of the old */
    struct match match;      /* a view of the edition's, with this side's map */
    struct scene scene;
};

bool pair_read(struct side *side, const char *path, const struct reporter *reporter);
/* Sets both scenes. The sides must then stay where they are. */
bool pair_match(struct side sides[SIDES], const struct reporter *reporter);
void pair_release(struct side sides[SIDES]);

#endif
