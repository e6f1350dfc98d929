/* A fringe shows the tile's own pixels, so the pattern runs on across the edge. Their alpha falls
 * with the distance from an outline, which rounds off the neighbours' corners and the notches
 * between them, so that a row of hexes gives a gentle coast. The brighter parts of the texture,
 * such as stones and blades, reach further than the gaps between them.
 *
 * Where a fringe leaves its hex, all this depends only on the neighbour that both hexes touch, and
 * on patterns that are the same in every hex. So any two images join. Between those ends, the
 * outline wanders in each image's own way. */
#include "author/cut/fringe.h"

#include "base/numbers.h"

#include <stdlib.h>

enum {
    CIRCLE_RADIUS = 665,     /* through a hex's corners, once it is stretched to be regular */
    FILLET = 30 * SUBPIXELS, /* with more, a neighbour would be felt across the next hex's edge */
    FULLY_ROUND_PX = 8,      /* a narrower fringe keeps more of the hex's shape */
    FAR_AWAY = 2 * HEX_SIZE_PX * SUBPIXELS,
    SHADOW = 3 * SUBPIXELS,
    SHADOW_ALPHA = 70,
};

static const int usual_widths_px[] = {[EDGE_SOFT] = 15, [EDGE_RAGGED] = 7, [EDGE_HARD] = 4};

struct fringe_job {
    const struct ground_tile *tile;
    struct fringe fringe;
    struct edge_run run;
    int mean_brightness, usual_deviation;
};

static int distance_to_run(struct edge_run run, int x, int y)
{
    int nearest = FAR_AWAY;
    for (int i = 0; i < run.count; i++) {
        struct pixel_offset step = lattice_step(run.first + i);
        nearest = int_min(nearest, distance_to_hex(x - step.x, y - step.y));
    }
    return nearest;
}

static int distance_to_circle(int dir, int x, int y)
{
    struct pixel_offset step = lattice_step(dir);
    int across = (2 * (x - step.x) + 1 - HEX_SIZE_PX) * SUBPIXELS / 2;
    int down = (2 * (y - step.y) + 1 - HEX_SIZE_PX) * SUBPIXELS / 2;
    return square_root(across * across * 4 / 3 + down * down) - CIRCLE_RADIUS;
}

static int distance_to_circles(struct edge_run run, int x, int y)
{
    /* A ring has no end to join, and should leave some of its hex in sight. */
    int fillet = run.count == HEX_DIR_COUNT ? FILLET / 3 : FILLET;
    int previous = distance_to_circle(run.first, x, y);
    int nearest = previous;
    for (int i = 1; i < run.count + (run.count == HEX_DIR_COUNT); i++) {
        int next = distance_to_circle(run.first + i, x, y);
        int overlap = int_max(fillet - abs(next - previous), 0);
        nearest = int_min(nearest, int_min(next, previous) - overlap * overlap / (4 * fillet));
        previous = next;
    }
    return nearest;
}

static int distance_to_outline(const struct fringe_job *job, int x, int y)
{
    struct edge_run run = job->run;
    int straight = distance_to_run(run, x, y);
    struct edge_run open = {run.first + run.count, HEX_DIR_COUNT - run.count};
    int freedom = ease_between(0, 12 * SUBPIXELS, distance_to_run(open, x, y));
    uint32_t seed = scramble(job->fringe.seed, (uint32_t)(run.count * HEX_DIR_COUNT + run.first));
    int wander = (2 * lattice_noise(seed, x, y, 18) + lattice_noise(seed + 1, x, y, 9)) * freedom /
                 (7 * FULL_SHARE);
    int bend = distance_to_circles(run, x, y) + wander - straight;
    bend = bend * int_min(job->fringe.width_px, FULLY_ROUND_PX) / FULLY_ROUND_PX;
    return int_min(straight + bend, straight * 3 / 2);
}

/* How far a pixel stands out of the ground, within FULL_SHARE either way. */
static int relief_at(const struct fringe_job *job, int x, int y)
{
    int sum = 0;
    for (int near = 0; near < 9; near++)
        sum +=
            pixel_brightness(job->tile->pixels[lattice_cell(x + near % 3 - 1, y + near / 3 - 1)]);
    int own = (sum - 9 * job->mean_brightness) * FULL_SHARE / (9 * 2 * job->usual_deviation);
    uint32_t seed = job->fringe.seed;
    int noise = (lattice_noise(seed, x, y, 2) + lattice_noise(seed, x, y, 3) +
                 lattice_noise(seed, x, y, 6)) /
                4;
    return int_clamp(own + noise, -FULL_SHARE, FULL_SHARE);
}

static int soft_share(const struct fringe_job *job, int x, int y)
{
    int way = distance_to_outline(job, x, y) * FULL_SHARE / (job->fringe.width_px * SUBPIXELS);
    way = int_clamp(way, 0, FULL_SHARE);
    int grain = relief_at(job, x, y) * way * (FULL_SHARE - way) / (FULL_SHARE * FULL_SHARE);
    return ease_between(FULL_SHARE, 0, way - grain * 3 / 2);
}

/* Negative on the ground's side. */
static int distance_to_tear(const struct fringe_job *job, int x, int y)
{
    int width = job->fringe.width_px * SUBPIXELS;
    int reach = width * (FULL_SHARE + relief_at(job, x, y)) / (2 * FULL_SHARE);
    return int_min(distance_to_outline(job, x, y) - reach,
                   3 * (distance_to_run(job->run, x, y) - SUBPIXELS));
}

/* The ground covers `share` of the pixel, and the rest is darkened by `shadow`. */
static uint32_t over_shadow(uint32_t pixel, int share, int shadow)
{
    unsigned ground = (unsigned)share * 255 / FULL_SHARE;
    unsigned alpha = ground + (255 - ground) * (unsigned)shadow / 255;
    if (!alpha)
        return 0;
    return pixel_of(pixel_channel(pixel, CHANNEL_RED) * ground / alpha,
                    pixel_channel(pixel, CHANNEL_GREEN) * ground / alpha,
                    pixel_channel(pixel, CHANNEL_BLUE) * ground / alpha, alpha);
}

static uint32_t fringe_pixel(const struct fringe_job *job, int x, int y)
{
    uint32_t pixel = job->tile->pixels[lattice_cell(x, y)];
    if (job->fringe.style == EDGE_SOFT)
        return over_shadow(pixel, soft_share(job, x, y), 0);
    if (job->fringe.style == EDGE_HARD) {
        int beyond = distance_to_run(job->run, x, y) - job->fringe.width_px * SUBPIXELS;
        return over_shadow(pixel, ease_between(SUBPIXELS / 2, -SUBPIXELS / 2, beyond), 0);
    }
    int beyond = distance_to_tear(job, x, y);
    return over_shadow(pixel, ease_between(SUBPIXELS, -SUBPIXELS, beyond),
                       ease_between(SHADOW, 0, beyond) * SHADOW_ALPHA / FULL_SHARE);
}

static void measure_brightness(struct fringe_job *job)
{
    /* Keeps the faint grain of a plain texture from counting as relief. */
    enum { LEAST_DEVIATION = 3 };
    int sum = 0;
    for (int cell = 0; cell < LATTICE_CELLS; cell++)
        sum += pixel_brightness(job->tile->pixels[cell]);
    job->mean_brightness = sum / LATTICE_CELLS;
    sum = 0;
    for (int cell = 0; cell < LATTICE_CELLS; cell++)
        sum += abs(pixel_brightness(job->tile->pixels[cell]) - job->mean_brightness);
    job->usual_deviation = int_max(sum / LATTICE_CELLS, LEAST_DEVIATION);
}

void fringe_draw(const struct ground_tile *tile, struct fringe fringe, struct edge_run run,
                 struct bitmap *image)
{
    if (!fringe.width_px)
        fringe.width_px = usual_widths_px[fringe.style];
    struct fringe_job job = {tile, fringe, .run = run};
    measure_brightness(&job);
    for (int y = 0; y < HEX_SIZE_PX; y++)
        for (int x = 0; x < HEX_SIZE_PX; x++)
            bitmap_row(image, y)[x] = distance_to_hex(x, y) < 0 ? fringe_pixel(&job, x, y) : 0;
}
