/* Sets a scenario's starts and labels in type, and finds each a place in a picture of one size. */
#ifndef TERRAC_RENDER_SHOWN_SIGNS_H
#define TERRAC_RENDER_SHOWN_SIGNS_H

#include "image/draw.h"
#include "image/lettering.h"
#include "scenario/scenario.h"

enum { MOST_SIGN_LINES = 8 };

/* Lines of text, centred in a box. */
struct sign {
    bool is_start;
    uint32_t colour;
    struct point anchor; /* the middle of its hex */
    struct rect box;
    const struct stencil *lines;
    int line_count;
};

/* All that a layout depends on, besides the scenario and the map. */
struct sign_plan {
    int width, height; /* of the map's whole picture, at the scale in use */
    double density;    /* enlarges the type, for a fine screen */
    shown_set shown;
};

struct sign_layout {
    struct sign_plan plan;
    ARRAY(struct sign) signs; /* the starts, and then the labels that have room */
    struct arena arena;
};

/* Set the plan, and zero the rest. Release it after a failure too. */
bool sign_layout_fill(struct sign_layout *layout, const struct scenario *scenario,
                      const struct map *map, struct lettering *lettering,
                      const struct reporter *reporter);
void sign_layout_release(struct sign_layout *layout);

#endif
