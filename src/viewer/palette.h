/* What the user paints with, and the search that narrows the choice. */
#ifndef TERRAC_VIEWER_PALETTE_H
#define TERRAC_VIEWER_PALETTE_H

#include "workspace/live/brushes.h"

enum { LARGEST_BRUSH_RADIUS = 3 };

/* A zeroed one has no brushes yet. */
struct palette_panel {
    brush_list brushes;
    struct stamp stamp;
    char search[64];
    bool is_typing; /* into the search box */
};

/* Adds to the search, unless that is full. */
void palette_type(struct palette_panel *palette, const char *text);
/* Takes the last character off the search. */
void palette_erase(struct palette_panel *palette);

/* The number of the first brush from `first` on that the search finds; SIZE_MAX if there is none.
 */
size_t palette_next_found(const struct palette_panel *palette, const struct ruleset *set,
                          size_t first);
/* Paints with the brush whose code was typed, or else with the first that is found. */
void palette_choose_found(struct palette_panel *palette, const struct ruleset *set);

#endif
