/* What is drawn over a scenario's picture after it is scaled, so that it can be read at any scale:
 * the starts, the labels and the outlines of time areas. */
#ifndef TERRAC_RENDER_SHOWN_MARKS_H
#define TERRAC_RENDER_SHOWN_MARKS_H

#include "render/scene.h"
#include "scenario/scenario.h"

/* `scenario` must outlive the result, which is NULL when memory runs out. The font is opened when
 * the first text is drawn. Any number of threads may draw at once. */
struct marks *marks_new(const struct scenario *scenario);
void marks_free(struct marks *marks);

/* Draws those that the scene's look shows. `width`, `height` and the canvas are as for
 * overlay_draw. `density` is 1, or more for a fine screen. */
bool scene_draw_marks(const struct scene *scene, int width, int height, double density,
                      const struct canvas *canvas, const struct reporter *reporter);

#endif
