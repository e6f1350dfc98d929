/* A sheet of one terrain beside another, in every pattern of edges. */
#ifndef TERRAC_INSPECT_SWATCH_H
#define TERRAC_INSPECT_SWATCH_H

#include "render/scene.h"

enum { SWATCH_MOST_PATTERNS = 63 };

struct swatch {
    struct terrain beside, middle;
    /* A bit for each hex_dir in which `beside` lies. The fewest edges come first. */
    uint8_t patterns[SWATCH_MOST_PATTERNS];
    int count, columns;
};

/* With `is_distinct`, a pattern's rotations are left out. */
struct swatch swatch_plan(struct terrain beside, struct terrain middle, bool is_distinct);

/* All the patterns, far enough apart not to touch. The caller frees it. */
struct map *swatch_map(const struct swatch *swatch, const struct reporter *reporter);

/* `scene` shows that map. The caller releases `sheet`, after a failure too. */
bool swatch_draw(const struct swatch *swatch, const struct scene *scene, unsigned threads,
                 struct bitmap *sheet, const struct reporter *reporter);

#endif
