/* Before, after and their difference, side by side. */
#ifndef TERRAC_INSPECT_DIFF_PICTURE_H
#define TERRAC_INSPECT_DIFF_PICTURE_H

#include "inspect/diff/hexes.h"
#include "render/framing.h"

struct diff_layout {
    int width, height;
    double scale;
    int panel_width, gap_px, title_px; /* panels that are too narrow for titles have none */
};

/* It needs only the maps, so a size can be refused before they are matched. */
struct diff_layout diff_layout_of(const struct map *old_map, const struct map *new_map,
                                  struct shrinking shrinking);

/* It owns nothing, and must stay where it is. */
struct diff_panels {
    const struct hexes_diff *diff;
    struct diff_layout layout;
    struct scaled_scene scaled[2];
    struct picture before, after;
};

/* `panels` and `diff` must outlive the picture. */
struct picture hexes_diff_picture(struct diff_panels *panels, const struct hexes_diff *diff,
                                  struct shrinking shrinking);

#endif
