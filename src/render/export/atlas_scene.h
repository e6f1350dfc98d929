/* Fills an atlas with what a scene can show: every frame of every image that is not always hidden.
 */
#ifndef TERRAC_RENDER_EXPORT_ATLAS_SCENE_H
#define TERRAC_RENDER_EXPORT_ATLAS_SCENE_H

#include "render/export/atlas.h"
#include "render/scene.h"

/* Of a choice whose frames last no time, only the first shows. */
static inline uint32_t choice_frames_shown(const struct rule_choice *choice)
{
    return choice->duration_ms ? choice->frames.count : 1;
}

/* Appends, in drawing order, the images of a hex that show at some moment. The foreground hides
 * nothing of the background, since a game may draw them apart. */
bool scene_lasting_stack(const struct scene *scene, struct hex hex, shown_images *stack,
                         const struct reporter *reporter);

/* atlas_add_piece, for an image's frame. `frame` is below choice_frames_shown. */
bool atlas_add_frame(struct atlas *atlas, const struct scene *scene,
                     const struct shown_image *shown, uint32_t frame, struct atlas_piece *added,
                     const struct reporter *reporter);

/* Adds every frame of each image. */
bool atlas_add_stack(struct atlas *atlas, const struct scene *scene, const shown_images *stack,
                     const struct reporter *reporter);
/* Adds every frame of every hex's lasting stack, in some columns and rows of the map. */
bool atlas_add_hexes(struct atlas *atlas, const struct scene *scene, struct rect hexes,
                     const struct reporter *reporter);

#endif
