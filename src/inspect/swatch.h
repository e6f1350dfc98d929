/* A sheet of one terrain beside another in every pattern of edges, or beside every other. */
#ifndef TERRAC_INSPECT_SWATCH_H
#define TERRAC_INSPECT_SWATCH_H

#include "inspect/rule_names.h"
#include "render/scene.h"

/* A hex of `middle`, in a field of it. */
struct swatch_view {
    struct terrain beside, middle;
    unsigned pattern; /* a bit for each hex_dir in which `beside` lies */
    struct label label;
};

/* A zeroed one is empty. */
struct swatch {
    struct label title;
    ARRAY(struct swatch_view) views;
    int columns;
};

/* The fewest edges come first. With `is_distinct`, a pattern's rotations are left out. */
bool swatch_plan_pair(struct swatch *swatch, struct terrain beside, struct terrain middle,
                      bool is_distinct, const struct reporter *reporter);
/* A view for each base that the editor offers. An overlay alone stands on that base. With
 * `is_distinct`, only the first base with each first letter is shown. */
bool swatch_plan_neighbours(struct swatch *swatch, const struct ruleset *set,
                            struct terrain terrain, bool is_distinct,
                            const struct reporter *reporter);
/* A view without a label for every type, beside grass. An overlay also stands on grass. */
bool swatch_plan_all(struct swatch *swatch, const struct ruleset *set,
                     const struct reporter *reporter);
void swatch_release(struct swatch *swatch);

/* All the views, far enough apart not to touch. The caller frees it. */
struct map *swatch_map(const struct swatch *swatch, const struct reporter *reporter);

/* `scene` shows that map. The caller releases `sheet`, after a failure too. */
bool swatch_draw(const struct swatch *swatch, const struct scene *scene, unsigned threads,
                 struct bitmap *sheet, const struct reporter *reporter);

#endif
