/* Single trees. */
#ifndef PAINT_TREES_H
#define PAINT_TREES_H

#include "shapes.h"

struct tree {
    struct vector foot;
    double size; /* 1 for a grown tree of a forest */
    struct ramp leaves;
    bool snowy;
    uint32_t seed;
};

void tree_broadleaf(struct scene *scene, struct tree tree);
void tree_acacia(struct scene *scene, struct tree tree);
void tree_pine(struct scene *scene, struct tree tree);
void tree_palm(struct scene *scene, struct tree tree);
void tree_bare(struct scene *scene, struct tree tree);
void tree_mushroom(struct scene *scene, struct tree tree);

#endif
