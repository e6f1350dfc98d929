/* Solids, built of dabs. */
#ifndef PAINT_SHAPES_H
#define PAINT_SHAPES_H

#include "scene.h"

enum finish { FINISH_PLAIN, FINISH_COURSES, FINISH_BOARDS, FINISH_LOGS, FINISH_GLOW };

struct material {
    struct ramp ramp;
    enum finish finish;
};

/* A box standing on `center`, with its length along `turns`. */
struct block {
    struct vector center;
    double turns, length_px, width_px, height_px;
};

/* A flat face that starts at `corner`, runs `along`, and rises by `up` to a top of `top_share` of
 * its length. */
void shape_face(struct scene *scene, struct vector corner, struct vector along, struct vector up,
                double top_share, struct material material);
void shape_block(struct scene *scene, struct block block, struct material material);

/* A gabled roof whose eaves lie at the block's foot. */
void shape_roof(struct scene *scene, struct block block, struct material roof,
                struct material gable);

/* A cylinder or a cone, closed at the top. */
void shape_round(struct scene *scene, struct vector foot, double foot_radius_px,
                 double top_radius_px, double height_px, struct material material);
void shape_dome(struct scene *scene, struct vector foot, double radius_px, double height_px,
                struct material material);
void shape_stick(struct scene *scene, struct vector from, struct vector to, double radius_px,
                 struct color color);
void shape_boulder(struct scene *scene, struct vector foot, double radius_px, struct ramp ramp,
                   uint32_t seed);

/* Fills `places` with points that keep their distance, in an oval. */
void scatter(struct vector *places, int count, double radius_x_px, double radius_y_px,
             uint32_t seed);

#endif
