/* A small stage for things that stand up. They are built of round dabs of paint in space, and the
 * scene lights them, casts their shadows and projects them: a point appears as far above its place
 * on the map as it is high. */
#ifndef PAINT_SCENE_H
#define PAINT_SCENE_H

#include "easel.h"

struct scene;

/* The origin is the middle of the picture. */
struct scene *scene_new(int width_px, int height_px);

/* A zero `normal` makes a dab glow: it keeps its colour, and casts no shadow. */
void scene_dab(struct scene *scene, struct vector place, struct vector normal, struct color color,
               double radius_px);

/* Colours the ground in a ragged oval, under everything else. */
void scene_stain(struct scene *scene, struct vector center, double radius_px, struct color color,
                 uint32_t seed);

/* The flat picture that stains go on. */
struct picture *scene_ground(struct scene *scene);

/* Both free the scene, and trim the picture evenly so that its middle stays. The second shows only
 * what glows. */
void scene_finish(struct scene *scene, struct easel *easel);
void scene_finish_lights(struct scene *scene, struct easel *easel);

#endif
