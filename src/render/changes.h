/* What an edit of its match changed in a scene. */
#ifndef TERRAC_RENDER_CHANGES_H
#define TERRAC_RENDER_CHANGES_H

#include "render/scene.h"

typedef ARRAY(struct hex) hex_list;

/* Appends the hexes whose images differ from those of the past, in any frame and hidden or not, and
 * the hexes over which those images spill. Each comes once, column by column. */
bool scene_changes(const struct scene *scene, const struct past *past, hex_list *changed,
                   const struct reporter *reporter);

#endif
