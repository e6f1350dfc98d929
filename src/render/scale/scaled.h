/* A scene at any scale up to 1, area-filtered. The full picture is never held, and from a third
 * down it is not drawn either. The time then follows the pixels asked for, plus a little for each
 * hex among them. To show a million hexes many times a second, draw them once into a bitmap, and
 * give that to resampled_picture. */
#ifndef TERRAC_RENDER_SCALE_SCALED_H
#define TERRAC_RENDER_SCALE_SCALED_H

#include "render/scale/reduced.h"
#include "render/scale/resample.h"

/* It owns nothing, costs nothing to set up, and must stay where it is. */
struct scaled_scene {
    struct reduced_scene reduced;
    struct resampling resampling;
};

/* A side of the full picture at a scale: the nearest whole number, and at least 1. */
int scaled_side_px(int full_px, double scale);

/* The whole scene, in scaled_side_px of each side; a scale above 1 counts as 1. `scaled` and
 * `scene` must outlive the picture. It follows changes of the scene's `look`. */
struct picture scaled_picture(struct scaled_scene *scaled, const struct scene *scene, double scale);

/* The pixels that can change when an area of the full picture does. */
struct rect scaled_reach(const struct scaled_scene *scaled, struct rect full_area);
/* The area of the full picture that some pixels depend on. */
struct rect scaled_source(const struct scaled_scene *scaled, struct rect area);
/* The columns and rows, of a map this large, whose hexes come within a few pixels of an area. */
struct rect scaled_hexes_near(struct rect area, double scale, int columns, int rows);

#endif
