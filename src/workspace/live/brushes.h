/* The terrains that one can paint with. */
#ifndef TERRAC_WORKSPACE_LIVE_BRUSHES_H
#define TERRAC_WORKSPACE_LIVE_BRUSHES_H

#include "workspace/edition.h"
#include "workspace/live/document.h"

struct brush {
    struct terrain terrain;          /* an overlay has NO_LAYER as its base */
    const struct terrain_type *type; /* NULL if the rules have none */
    bool is_drawn;
    struct bitmap thumbnail;
};

typedef ARRAY(struct brush) brush_list;

/* Replaces the list with the rules' types, those of add-ons and rule files first; where there are
 * none, the map's codes. */
bool brushes_fill(brush_list *brushes, const struct edition *edition,
                  const struct reporter *reporter);
void brushes_release(brush_list *brushes);

/* Whether each word of `search` is a part of its code, name or id, in any case. */
bool brush_answers_to(const struct brush *brush, const struct ruleset *set, const char *search);

/* Drawn when first asked for. Its width is 0 if it cannot be. */
const struct bitmap *brush_thumbnail(struct brush *brush, struct loaded_rules *rules);

#endif
