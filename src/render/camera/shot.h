/* What a camera sees of a scene, at any zoom and past any edge. */
#ifndef TERRAC_RENDER_CAMERA_SHOT_H
#define TERRAC_RENDER_CAMERA_SHOT_H

#include "render/camera/camera.h"
#include "render/motion.h"

enum { LIMIT_ZOOM = 256, LIMIT_CAMERA_OFFSET_PX = 1000000000 };

/* Refuses a zoom or a view that is past the limits. The other two need a camera that passes. */
bool shot_check(const struct camera *camera, const struct reporter *reporter);

/* Sets every pixel of the camera's view, with straight alpha. The foreground alone is clear where
 * it has nothing, and all is clear beyond the picture. */
bool shot_draw(const struct scene *scene, const struct camera *camera, uint32_t *pixels,
               size_t stride_px, const struct reporter *reporter);

/* The first moment after the scene's at which the view can look different, or NEVER_MS. */
bool shot_next_change(const struct scene *scene, const struct camera *camera, uint64_t *next_ms,
                      const struct reporter *reporter);

#endif
