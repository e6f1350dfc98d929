/* What the panel says about a hex, as rows of text. */
#ifndef TERRAC_VIEWER_INSPECTION_H
#define TERRAC_VIEWER_INSPECTION_H

#include "inspect/explain/explain.h"

struct inspection_row {
    bool is_heading;
    const char *title;
    const char *note;          /* to the right of the title */
    const char *detail;        /* may take several lines */
    const struct piece *piece; /* or NULL */
    uint32_t rule;             /* that a click chooses, or NONE */
};

/* A zeroed one is empty. */
struct inspection {
    ARRAY(struct inspection_row) rows;
    struct arena arena;
};

/* Replaces the rows. They last as long as the scene's art. */
bool inspection_fill(struct inspection *inspection, const struct scene *scene, struct hex hex,
                     const struct reporter *reporter);
void inspection_release(struct inspection *inspection);

/* As terrain_name. Empty when memory runs out. */
struct label terrain_name_label(const struct ruleset *set, struct terrain terrain);

#endif
