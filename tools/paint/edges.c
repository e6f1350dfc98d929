/* Transitions: one image for each run of edges.
 *
 * An outline follows the circles around the neighbours, with the notches between them filled, so a
 * row of hexes gives a nearly straight coast. Where it leaves the hex it depends only on the one
 * neighbour that both hexes touch, so any two images join. It wanders freely in between. */
#include <stdio.h>

#include "ground.h"
#include "palette.h"
#include "subjects.h"

/* Nothing is painted further from the outline. */
enum { REACH_PX = 28 };

/* Edges `first` to `first + width - 1`, clockwise from north. */
struct run {
    int first, width;
    double fillet_px; /* how far the notches between neighbours are filled; over 31, images would
                         not join */
    uint32_t seed;
};

/* Where a pixel lies, seen from the neighbours. */
struct offshore {
    struct spot spot;
    double distance_px;    /* from the outline; negative behind it */
    struct vector outward; /* the way in which that grows */
};

/* Hex corners, clockwise from the north-west. */
static const struct vector corners[6] = {{-18, -36, 0}, {18, -36, 0}, {36, 0, 0},
                                         {18, 36, 0},   {-18, 36, 0}, {-36, 0, 0}};

static double distance_to_edges(struct spot spot, int first, int width)
{
    double nearest = HEX_PX;
    for (int edge = first; edge < first + width; edge++) {
        double share = 0;
        struct vector point = vector_of(spot.x, spot.y, 0);
        nearest = lesser(nearest, distance_to_segment(point, corners[edge % 6],
                                                      corners[(edge + 1) % 6], &share));
    }
    return nearest;
}

/* Measured on a map stretched so that its hexes are regular. */
static double distance_to_circle(struct spot spot, int edge)
{
    struct vector center = vector_step(corners[edge % 6], corners[(edge + 1) % 6], 1);
    return length_of((spot.x - center.x) * 1.1547, spot.y - center.y) - 41.6;
}

static double rounded_outline(struct spot spot, struct run run)
{
    double fillet_px = run.width == 6 ? run.fillet_px / 2 : run.fillet_px;
    double previous = distance_to_circle(spot, run.first);
    double distance = previous;
    for (int i = 1; i < run.width + (run.width == 6); i++) {
        double next = distance_to_circle(spot, run.first + i);
        double overlap = greater(fillet_px - fabs(next - previous), 0);
        distance = lesser(distance, lesser(next, previous) - overlap * overlap / (4 * fillet_px));
        previous = next;
    }
    return distance;
}

static double wandering_outline(struct spot spot, struct run run, double wander_px)
{
    double freedom = ease(0, 13, distance_to_edges(spot, run.first + run.width, 6 - run.width));
    double wander = wander_px * freedom * noise_fractal(run.seed, spot.x / 24, spot.y / 20, 2);
    return lesser(rounded_outline(spot, run) + wander,
                  1.5 * distance_to_edges(spot, run.first, run.width));
}

/* Without wander, the outline is the hex's own. */
static double outline(struct spot spot, struct run run, double wander_px)
{
    return wander_px > 0 ? wandering_outline(spot, run, wander_px)
                         : distance_to_edges(spot, run.first, run.width);
}

static double roughness(struct spot spot)
{
    return 1.3 * tile_noise(spot, 40, 6, 6) + 0.7 * tile_noise(spot, 41, 3, 3);
}

/* 1 up to `limit_px` from the outline, and 0 from a pixel beyond it. */
static double within(double distance_px, double limit_px)
{
    return ease(limit_px + 0.8, limit_px - 0.8, distance_px);
}

static struct color soft_mask(struct offshore at)
{
    double share = at.distance_px / 21;
    double grain = 0.22 * tile_strokes(at.spot, 42, 0.77, 5) + 0.2 * tile_noise(at.spot, 43, 6, 4);
    return color_of(0, ease(1, 0, share + grain * ease(0, 0.3, share) * ease(1.2, 0.7, share)));
}

static struct color smooth_mask(struct offshore at)
{
    return color_of(
        0, ease(27, -1,
                at.distance_px + ease(0, 8, at.distance_px) * 2 * tile_noise(at.spot, 44, 9, 3)));
}

static struct color ragged_mask(struct offshore at)
{
    double fray = roughness(at.spot) + 1.8 * tile_strokes(at.spot, 42, 0.77, 5);
    return color_of(0, ease(4, 1.5, at.distance_px + fray * ease(-2, 2, at.distance_px)));
}

/* Shallows, and two broken lines of foam, at `out_px` from the waterline. */
static struct color surf(struct spot spot, double out_px)
{
    double fade = ease(19, -2, out_px + 1.5 * tile_noise(spot, 45, 6, 2));
    double lap = ease(2.2, 0.6, out_px + 0.7 * tile_noise(spot, 46, 2, 2)) *
                 (0.6 + 0.3 * tile_noise(spot, 47, 9, 9));
    double breaker = ease(1.1, 0.2, fabs(out_px - 5 - 1.2 * tile_noise(spot, 48, 9, 9))) *
                     ease(-0.1, 0.7, tile_noise(spot, 49, 6, 6));
    return color_over(color_of(FOAM_RGB, greater(lap, 0.42 * breaker)),
                      color_of(SHALLOWS_RGB, 0.64 * fade * sqrt(fade)));
}

static struct color shore(struct offshore at)
{
    double out_px = at.distance_px + 0.7 * roughness(at.spot) - 5.5;
    struct color sand = ground_sand(at.spot, (struct ramp){BEACH_SAND});
    double bank_shade = clamp_unit(0.35 + 0.5 * (at.outward.x + at.outward.y));
    sand = color_mix(sand, color_of(0x74603c, 1), ease(-3, 0, out_px) * mix(0.25, 0.8, bank_shade));
    return color_over(color_faded(sand, within(out_px, 0)), surf(at.spot, out_px));
}

/* A slab that stands in the water, and shows its side where that faces south. */
static struct color slab(struct offshore at, struct color top, double distance_px)
{
    double side_px = 0.8 + 2.6 * clamp_unit(at.outward.y + 0.2);
    struct color side = ramp_at((struct ramp){0x5c8cb8, 0x90b8d8, 0xd0e8f4},
                                -0.7 * at.outward.x + 0.5 * tile_noise(at.spot, 50, 2, 9));
    struct color color = color_faded(surf(at.spot, distance_px - 4 - side_px + 0.4), 0.9);
    color = color_over(color_faded(side, within(distance_px, 4 + side_px)), color);
    top = color_mix(top, color_of(0xffffff, 1), 0.7 * ease(1, 4, distance_px));
    return color_over(color_faded(top, within(distance_px, 4)), color);
}

static struct color snow_bank(struct offshore at)
{
    return slab(at, ground_snow(at.spot, (struct ramp){SNOW}),
                at.distance_px + 0.7 * roughness(at.spot));
}

static struct color ice_shelf(struct offshore at)
{
    struct cell floe = tile_cell(at.spot, 51, 9, 6);
    double floe_px = at.distance_px - floe.x * at.outward.x - floe.y * at.outward.y;
    struct color color =
        slab(at, ground_ice(at.spot, (struct ramp){ICE}), mix(at.distance_px, floe_px, 0.55));
    bool adrift = floe_px > 10 && floe_px < 18 && random_between(floe.seed, 2, 0, 1) < 0.3;
    struct color floe_color = ramp_at((struct ramp){ICE}, 0.5 - 0.45 * floe.y);
    return color_over(color_faded(floe_color, adrift ? ease(0.7, 1.4, floe.margin) : 0), color);
}

/* A rock face under a lip of `top`. It is tall where it faces south, and darkens downward. */
static struct color rock_face(struct offshore at, struct color top, double foot_brightness)
{
    double down_px = at.distance_px + roughness(at.spot) - 2;
    double height_px = 3.5 + 10 * ease(-0.5, 0.9, at.outward.y);
    double ribs = 0.55 * tile_noise(at.spot, 52, 3, 12) + 0.3 * tile_noise(at.spot, 53, 2, 3);
    struct color face =
        ramp_at((struct ramp){0x403438, 0x7c6858, 0xb49c7c}, ribs - 0.55 * at.outward.x);
    face = color_scaled(face, mix(1.1, foot_brightness, clamp_unit(down_px / height_px)));
    struct color color = color_of(SHADOW_RGB, 0.5 * ease(height_px + 7, height_px - 2, down_px));
    color = color_over(color_faded(face, within(down_px + 2 * ribs, height_px)), color);
    top = color_mix(top, color_of(0x94806c, 1), 0.6 * ease(-3, 0, down_px));
    return color_over(color_faded(top, within(down_px, 0)), color);
}

static struct color cliff(struct offshore at)
{
    return rock_face(at, ground_rock(at.spot, (struct ramp){BROWN_ROCK}), 0.15);
}

static struct color cave_wall(struct offshore at)
{
    return rock_face(at, ground_rock(at.spot, (struct ramp){DARK_ROCK}), 0.6);
}

static struct color stone_wall(struct offshore at)
{
    double height_px = 4 + 13 * clamp_unit(at.outward.y);
    int course = round_down(at.distance_px / 3.3);
    double joint =
        at.distance_px - 3.3 * course < 0.9 || wrap(round_down(at.spot.x) + 3 * course, 6) == 0
            ? 0.55
            : 0;
    double tone =
        course == 0 ? 0.9 : 0.3 * tile_noise(at.spot, 54, 3, 3) - 0.5 * at.outward.x - joint;
    struct color shadow =
        color_of(SHADOW_RGB, 0.5 * ease(height_px + 7, height_px - 2, at.distance_px));
    return color_over(
        color_faded(ramp_at((struct ramp){DARK_STONE}, tone), within(at.distance_px, height_px)),
        shadow);
}

static const struct edge_set {
    const char *stem;
    struct color (*color_at)(struct offshore);
    double wander_px, fillet_px;
    int variations;
    int ring_rotations; /* of the six-edge image; only the first is ever drawn, so one is enough */
} edge_sets[] = {
    {"masks/soft", soft_mask, 10, 31, 4, 6},
    {"masks/smooth", smooth_mask, 10, 31, 4, 6},
    {"masks/ragged", ragged_mask, 4, 31, 4, 6},
    {"water/shore", shore, 8, 31, 4, 1},
    {"hills/snow-to-water", snow_bank, 8, 31, 8, 6},
    {"frozen/ice-to-water", ice_shelf, 12, 26, 3, 1},
    {"cave/cliff", cliff, 4, 31, 1, 1},
    {"cave/wall", cave_wall, 4, 10, 2, 1},
    {"interior/wall", stone_wall, 0, 31, 1, 1},
};

static struct picture edge_picture(const struct edge_set *set, struct run run)
{
    struct picture picture = picture_new(HEX_PX, HEX_PX);
    for (int y = 0; y < HEX_PX; y++) {
        for (int x = 0; x < HEX_PX; x++) {
            struct offshore at = {.spot = spot_of_pixel(x, y, run.seed)};
            if (!hex_has_pixel(x, y) || rounded_outline(at.spot, run) > REACH_PX + 6)
                continue;
            at.distance_px = outline(at.spot, run, set->wander_px);
            if (at.distance_px > REACH_PX)
                continue;
            double east = outline(spot_moved(at.spot, 0.25, 0), run, set->wander_px);
            double south = outline(spot_moved(at.spot, 0, 0.25), run, set->wander_px);
            at.outward = vector_unit(vector_of(east - at.distance_px, south - at.distance_px, 0));
            *picture_at(&picture, x, y) = set->color_at(at);
        }
    }
    return picture;
}

static void paint_run(struct easel *easel, const struct edge_set *set, struct run run)
{
    static const char *const directions[6] = {"n", "ne", "se", "s", "sw", "nw"};
    char postfix[32] = "";
    size_t used = 0;
    for (int i = 0; i < run.width; i++)
        used += (size_t)snprintf(postfix + used, sizeof postfix - used, "-%s",
                                 directions[(run.first + i) % 6]);
    for (int variation = 1; variation <= set->variations; variation++) {
        if (!easel_start(easel, set->stem, variation, postfix))
            continue;
        run.seed = seed_branch(easel->seed, 6 * run.width + run.first);
        easel_finish(easel, edge_picture(set, run), 4);
    }
}

void paint_edges(struct easel *easel)
{
    for (int i = 0; i < COUNT_OF(edge_sets); i++)
        for (int width = 1; width <= 6; width++)
            for (int first = 0; first < (width == 6 ? edge_sets[i].ring_rotations : 6); first++)
                paint_run(easel, &edge_sets[i],
                          (struct run){first, width, edge_sets[i].fillet_px, 0});
}
