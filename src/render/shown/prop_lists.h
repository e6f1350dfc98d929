/* The inside of `struct props`. */
#ifndef TERRAC_RENDER_SHOWN_PROP_LISTS_H
#define TERRAC_RENDER_SHOWN_PROP_LISTS_H

#include "render/shown/props.h"

/* An image that was found. */
struct prop_image {
    const char *path; /* NULL if there is none */
    int width_px, height_px;
};

struct placed_item {
    const struct scenario_item *item;
    struct prop_image image;
};

struct halo_frame {
    const char *path;
    uint32_t duration_ms;
};

struct halo {
    const struct scenario_item *item;
    struct span frames;
    uint64_t loop_ms;        /* 0 if it stands still */
    int width_px, height_px; /* no frame is larger */
};

struct props {
    const struct scenario *scenario;
    ARRAY(struct placed_item) items; /* row by row, and on a hex in drawing order */
    ARRAY(struct halo) halos;        /* in the same order */
    ARRAY(struct halo_frame) frames;
    size_t listed_frame_count; /* with those whose image is missing */
    int tallest_halo_px;
    uint32_t *area_numbers; /* by cell of the scenario's map: from 1, or 0 for none; may be NULL */
    struct names paths;     /* that were looked for */
    ARRAY(struct prop_image) images; /* beside `paths` */
    struct arena arena;
};

/* Looks for a path that an item names. False only after an error. */
bool props_find_image(struct props *props, const struct scene *scene, struct slice path,
                      const struct origin *at, struct prop_image *image,
                      const struct reporter *reporter);
/* Call it for the items in the order of `items`. */
bool props_add_halo(struct props *props, const struct scene *scene,
                    const struct scenario_item *item, const struct reporter *reporter);
bool props_check_halos(const struct props *props, const struct reporter *reporter);

#endif
