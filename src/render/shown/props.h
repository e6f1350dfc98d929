/* What a scenario adds to a scene: items, halos, and the light of time areas. The functions that
 * take a scene do nothing unless it has props, and its look shows that kind. */
#ifndef TERRAC_RENDER_SHOWN_PROPS_H
#define TERRAC_RENDER_SHOWN_PROPS_H

#include "render/motion.h"
#include "scenario/scenario.h"

/* For the `wanted` kinds. `scenario` must outlive the result, and any number of threads may read
 * it. An image that cannot be found gets a warning, and is left out. */
struct props *props_new(const struct scenario *scenario, shown_set wanted,
                        const struct scene *scene, const struct reporter *reporter);
void props_free(struct props *props);

static inline bool scene_shows(const struct scene *scene, enum shown_kind kind)
{
    return scene->props && is_shown(scene->look.shown, kind);
}

/* NULL if the hex lies in none. */
const struct time_area *scene_area_at(const struct scene *scene, struct hex hex);
struct time_of_day scene_time_at(const struct scene *scene, struct hex hex);

/* Puts a hex's items into its stack, which holds nothing else, between the background and the
 * foreground. They have only an `image` and a `piece`. */
bool scene_add_items(const struct scene *scene, struct hex hex, shown_images *stack,
                     const struct reporter *reporter);

/* Halos lie over all terrain. `area` and the canvas are of the full picture. */
bool scene_draw_halos(const struct scene *scene, const struct canvas *canvas,
                      const struct reporter *reporter);
/* Calls `visit` with the box of each halo that overlaps `area`. */
void scene_visit_halos(const struct scene *scene, struct rect area,
                       void (*visit)(void *context, struct rect box), void *context);
/* Adds the changes of the halos that overlap the motion's reach. */
void scene_add_halo_motion(const struct scene *scene, struct hex_motion *motion);

#endif
