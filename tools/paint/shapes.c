#include "shapes.h"

/* Close enough that dabs of this radius leave no holes. */
static const double step_px = 0.3;
static const double dab_px = 0.34;

static int steps_in(double length_px)
{
    return 1 + (int)(length_px / step_px);
}

/* The material at a point of a surface, measured along it and up it. */
static struct color surface_color(struct material material, double along_px, double up_px)
{
    double tone = 0.25 * noise(1, along_px / 3, up_px / 3);
    if (material.finish == FINISH_COURSES) {
        int course = round_down(up_px / 2.4);
        double blocks = along_px / 3.8 + 0.5 * course;
        bool joint = up_px - 2.4 * course < 0.55 || blocks - round_down(blocks) < 0.12;
        tone += joint ? -0.7 : random_between((uint32_t)course, round_down(blocks), -0.25, 0.55);
    } else if (material.finish == FINISH_BOARDS) {
        int board = round_down(along_px / 2.4);
        tone += along_px - 2.4 * board < 0.6 ? -0.7 : random_between(2, board, -0.2, 0.6);
    } else if (material.finish == FINISH_LOGS) {
        tone += 0.7 * sine(up_px / 2.4);
    }
    return ramp_at(material.ramp, tone);
}

void shape_face(struct scene *scene, struct vector corner, struct vector along, struct vector up,
                double top_share, struct material material)
{
    struct vector normal =
        vector_of(along.y * up.z - along.z * up.y, along.z * up.x - along.x * up.z,
                  along.x * up.y - along.y * up.x);
    /* Only the side that faces the viewer can be seen. */
    double side = normal.y + normal.z < 0 ? -1 : 1;
    normal = vector_step(vector_of(0, 0, 0), normal, material.finish == FINISH_GLOW ? 0 : side);
    double length_px = vector_length(along);
    double rise_px = vector_length(up);
    int columns = steps_in(length_px);
    int rows = steps_in(rise_px);
    for (int row = 0; row <= rows; row++) {
        double height = (double)row / rows;
        for (int column = 0; column <= columns; column++) {
            double across = (double)column / columns;
            if (fabs(2 * across - 1) <= mix(1, top_share, height))
                scene_dab(scene, vector_step(vector_step(corner, along, across), up, height),
                          normal, surface_color(material, across * length_px, height * rise_px),
                          dab_px);
        }
    }
}

/* A block's first corner, and its two level sides. */
struct plan {
    struct vector corner, length, width;
};

static struct plan plan_of(struct block block)
{
    struct vector length = vector_step(vector_of(0, 0, 0), heading(block.turns), block.length_px);
    struct vector width =
        vector_step(vector_of(0, 0, 0), heading(block.turns + 0.25), block.width_px);
    return (struct plan){vector_step(vector_step(block.center, length, -0.5), width, -0.5), length,
                         width};
}

void shape_block(struct scene *scene, struct block block, struct material material)
{
    struct plan plan = plan_of(block);
    struct vector up = vector_of(0, 0, block.height_px);
    for (int side = 0; side < 2; side++) {
        shape_face(scene, vector_step(plan.corner, plan.width, side), plan.length, up, 1, material);
        shape_face(scene, vector_step(plan.corner, plan.length, side), plan.width, up, 1, material);
    }
    shape_face(scene, vector_above(plan.corner, block.height_px), plan.length, plan.width, 1,
               material);
}

void shape_roof(struct scene *scene, struct block block, struct material roof,
                struct material gable)
{
    struct plan plan = plan_of(block);
    struct vector up = vector_of(0, 0, block.height_px);
    for (int side = 0; side < 2; side++) {
        struct vector gable_corner =
            vector_step(vector_above(plan.corner, -0.4), plan.length, side ? 0.94 : 0.06);
        shape_face(scene, gable_corner, plan.width, up, 0, gable);
        shape_face(scene, vector_step(plan.corner, plan.width, side), plan.length,
                   vector_step(up, plan.width, side ? -0.5 : 0.5), 1, roof);
    }
    struct vector ridge =
        vector_step(vector_above(plan.corner, block.height_px + 0.2), plan.width, 0.5);
    shape_stick(scene, ridge, vector_step(ridge, plan.length, 1), 0.5, ramp_at(roof.ramp, 1));
}

/* One level circle of a round solid. `normal` is given as outward in x and upward in z. */
static void circle(struct scene *scene, struct vector center, double radius_px,
                   struct vector normal, double up_px, struct material material)
{
    int steps = steps_in(6.3 * radius_px);
    for (int i = 0; i < steps; i++) {
        double turns = (double)i / steps;
        struct vector outward = heading(turns);
        scene_dab(scene, vector_step(center, outward, radius_px),
                  vector_step(vector_of(0, 0, normal.z), outward, normal.x),
                  surface_color(material, 45 * turns, up_px), dab_px);
    }
}

void shape_round(struct scene *scene, struct vector foot, double foot_radius_px,
                 double top_radius_px, double height_px, struct material material)
{
    double slant_px = length_of(height_px, foot_radius_px - top_radius_px);
    struct vector normal = vector_of(height_px, 0, foot_radius_px - top_radius_px);
    int steps = steps_in(slant_px);
    for (int i = 0; i <= steps; i++) {
        double share = (double)i / steps;
        circle(scene, vector_above(foot, height_px * share),
               mix(foot_radius_px, top_radius_px, share), normal, slant_px * share, material);
    }
    material.finish = FINISH_PLAIN;
    for (int i = 0; i < steps_in(top_radius_px); i++)
        circle(scene, vector_above(foot, height_px), i * step_px, vector_of(0, 0, 1), i * step_px,
               material);
}

void shape_dome(struct scene *scene, struct vector foot, double radius_px, double height_px,
                struct material material)
{
    int steps = steps_in(1.6 * greater(radius_px, height_px));
    for (int i = 0; i <= steps; i++) {
        struct vector arc = heading(0.25 * i / steps);
        circle(scene, vector_above(foot, height_px * arc.y), radius_px * arc.x,
               vector_of(arc.x * height_px, 0, arc.y * radius_px), i * step_px, material);
    }
}

void shape_stick(struct scene *scene, struct vector from, struct vector to, double radius_px,
                 struct color color)
{
    struct vector run = vector_step(to, from, -1);
    int steps = steps_in(vector_length(run));
    for (int i = 0; i <= steps; i++) {
        struct vector place = vector_step(from, run, (double)i / steps);
        scene_dab(scene, place, vector_of(0.2, 0.6, 0.7), color, radius_px);
        place.x -= 0.45 * radius_px;
        scene_dab(scene, place, vector_of(-0.7, 0.4, 0.6), color, 0.55 * radius_px);
    }
}

/* A ball cut by random planes. */
void shape_boulder(struct scene *scene, struct vector foot, double radius_px, struct ramp ramp,
                   uint32_t seed)
{
    for (int i = 0; i < (int)(110 * radius_px * radius_px); i++) {
        struct vector ray = random_direction(seed_branch(seed, i));
        ray.z = fabs(ray.z);
        struct vector normal = ray;
        double reach = 1.1;
        for (int cut = 1; cut <= 14; cut++) {
            struct vector plane = random_direction(seed_branch(seed, -cut));
            plane.z = fabs(plane.z);
            if (vector_dot(ray, plane) * reach > 0.78) {
                reach = 0.78 / vector_dot(ray, plane);
                normal = plane;
            }
        }
        scene_dab(scene, vector_step(foot, ray, reach * radius_px), normal,
                  ramp_at(ramp, ray.z * 0.7 - 0.3 + random_between(seed, i, -0.3, 0.3)), 0.48);
    }
}

void scatter(struct vector *places, int count, double radius_x_px, double radius_y_px,
             uint32_t seed)
{
    for (int i = 0; i < count; i++) {
        double best_room = -1;
        for (int attempt = 0; attempt < 16; attempt++) {
            uint32_t attempt_seed = seed_branch(seed, 16 * i + attempt);
            struct vector way = heading(random_between(attempt_seed, 0, 0, 1));
            double share = sqrt(random_between(attempt_seed, 1, 0, 1));
            struct vector place =
                vector_of(way.x * share * radius_x_px, way.y * share * radius_y_px, 0);
            /* The rim counts as a neighbour too, or all would flee to it. */
            double room = radius_x_px * (2 * (1 - share) + 1.1 / sqrt(count));
            for (int other = 0; other < i; other++)
                room = lesser(room, vector_length(vector_step(place, places[other], -1)));
            if (room > best_room) {
                best_room = room;
                places[i] = place;
            }
        }
    }
}
