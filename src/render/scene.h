/* A matched map as it looks at one time of day and one moment: what each hex shows. */
#ifndef TERRAC_RENDER_SCENE_H
#define TERRAC_RENDER_SCENE_H

#include "match/match.h"
#include "render/art.h"
#include "render/overlay.h"
#include "rules/lookup.h"
#include "scenario/shown.h"

/* The game draws its units between the two halves of the terrain. */
enum half { HALF_BOTH, HALF_BACKGROUND, HALF_FOREGROUND };

/* A zeroed one gives the game's still picture of a plain map. */
struct look {
    struct time_of_day time;
    bool is_animated; /* if not, every image shows its first frame */
    uint64_t at_ms;
    bool is_peeled; /* leave out the images above `top_layer` */
    int32_t top_layer;
    enum half half;
    shown_set shown; /* of the scene's props and marks */
    bool is_lenient; /* an unknown terrain code is marked, and is no error */
};

/* It owns nothing. A copy may change any of `look` but `is_animated` without a new scene_init. */
struct scene {
    const struct match *match;
    struct art *art;
    const struct kernels *kernels;
    const struct bitmap *background;
    uint8_t blank_level; /* of each channel, where the background is empty */
    struct look look;
    /* The largest piece that can cover other hexes than its own; 0 by 0 if none can. */
    int spill_width_px, spill_height_px;
    /* No less than the pixels that spilling images cover: on the whole map, and for any one tile.
     */
    double spilled_px, spilled_by_tile_px;
    struct unknown_codes unknown_codes;
    const struct props *props; /* both are NULL if nothing of a scenario can be shown */
    struct marks *marks;
};

bool scene_init(struct scene *scene, const struct match *match, struct art *art, struct look look,
                const struct reporter *reporter);

/* Call it after an edit of the scene's match, with the rules that never applied before. If it
 * fails, the edit must be undone. */
bool scene_follow_edit(struct scene *scene, const struct past *past, const uint32_t *new_rules,
                       size_t count, const struct reporter *reporter);

/* Matches `map`, and sets `scene` to show it. The caller frees the match once the scene is done
 * with. A NULL map, as after a failure to make one, gives NULL. */
struct match *scene_match(struct scene *scene, const struct ruleset *set, struct art *art,
                          const struct map *map, struct look look, const struct reporter *reporter);

struct shown_image {
    const struct rule_tile *tile; /* which has its rule */
    const struct rule_image *image;
    const struct rule_variant *variant;
    const struct rule_choice *choice;
    const struct rule_frame *frame;
    uint32_t start_ms; /* where its loop stands at the moment 0 */
    const struct piece *piece;
};

typedef ARRAY(struct shown_image) shown_images;

enum stack_depth {
    STACK_WHOLE,
    /* Only what can reach the picture: nothing clear, and nothing under an opaque piece. What is
     * left out is not even decoded. */
    STACK_VISIBLE,
};

/* Appends the images of a hex of the map, in drawing order. */
bool scene_stack(const struct scene *scene, struct hex hex, enum stack_depth depth,
                 shown_images *stack, const struct reporter *reporter);

/* Removes the images from `bottom` up whose piece is NULL. */
void stack_drop_hidden(shown_images *stack, size_t bottom);

/* The game lights terrain in steps of two. */
static inline struct tint tint_of(struct time_of_day time)
{
    return (struct tint){time.red / 2 * 2, time.green / 2 * 2, time.blue / 2 * 2};
}

/* The piece, tinted for the scene, of any frame of an image's choice. */
const struct piece *scene_piece(const struct scene *scene, const struct shown_image *shown,
                                const struct rule_frame *frame, const struct reporter *reporter);

/* The game draws all hexes' backgrounds, then all their foregrounds. */
static inline bool image_is_foreground(const struct rule_image *image)
{
    return image->layer > 0 || (image->layer == 0 && image->base_y >= HEX_COLUMN_PX);
}

/* The frame of a choice at a moment of its loop, and for how much longer it shows. */
const struct rule_frame *choice_frame_at(const struct ruleset *set,
                                         const struct rule_choice *choice, uint64_t at_ms,
                                         uint32_t *left_ms);

#endif
