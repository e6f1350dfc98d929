/* The pieces of one rule set, decoded when they are first drawn and kept for every later map. Any
 * number of threads may use it at once. */
#ifndef TERRAC_RENDER_ART_H
#define TERRAC_RENDER_ART_H

#include "render/piece.h"
#include "rules/ruleset.h"

struct art;

/* What is added to each channel. */
struct tint {
    int32_t red, green, blue;
};

/* `set` must outlive the result. */
struct art *art_new(const struct ruleset *set, const struct reporter *reporter);
void art_free(struct art *art);

/* Before it is shared: how many threads may prepare a scene. At first it is one. */
void art_set_threads(struct art *art, unsigned threads);
/* Before it is shared: lets it take decoded images from the cache, and add to them. */
void art_use_cache(struct art *art);
unsigned art_threads(const struct art *art);
struct miniatures *art_miniatures(const struct art *art);

/* What `tile` shows of one frame of its `image`. It lasts as long as `art`. */
const struct piece *art_piece(struct art *art, const struct rule_tile *tile,
                              const struct rule_image *image, text_id path, struct tint tint,
                              const struct reporter *reporter);

/* An image that no rule names, such as an item's. */
struct loose_image {
    const char *path;
    struct tint tint;
    bool is_fitted; /* its middle is kept, in a hex's box */
    const struct origin *at;
};

const struct piece *art_loose_piece(struct art *art, struct loose_image image,
                                    const struct reporter *reporter);
struct image_loader *art_loader(const struct art *art);

/* The size of a path's image, without decoding it; 0 by 0 if it cannot be read. */
void art_measure(struct art *art, text_id path, int *width, int *height);

/* The box, from the corner of a hex's own, that spilling pieces can cover. 0 by 0 if none spill. */
struct spill {
    int width_px, height_px;
};

static inline struct spill spill_union(struct spill a, struct spill b)
{
    return (struct spill){int_max(a.width_px, b.width_px), int_max(a.height_px, b.height_px)};
}

/* How far the images of a tile spill, at most, in the scenes that were prepared so far. */
struct spill art_tile_spill(const struct art *art, uint32_t tile);
void art_note_tile_spill(struct art *art, uint32_t tile, struct spill spill);

/* What lies under the map. Its width is 0 if that is black. */
const struct bitmap *art_background(struct art *art, const struct reporter *reporter);

#endif
