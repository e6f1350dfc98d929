/* A scene at a whole fraction of its size, drawn from miniatures. */
#ifndef TERRAC_RENDER_SCALE_REDUCED_H
#define TERRAC_RENDER_SCALE_REDUCED_H

#include "render/scale/miniatures.h"
#include "render/scene.h"

struct reduced_scene {
    const struct scene *scene;
    int factor; /* it divides 18; with 1, the picture is the scene's own */
};

/* `reduced` must outlive the picture. */
struct picture reduced_picture(const struct reduced_scene *reduced);

#endif
