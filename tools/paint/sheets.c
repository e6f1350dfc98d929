/* Images that ignore the hexes: sheets that repeat across the map, and the map's frame. */
#include <stdio.h>

#include "palette.h"
#include "subjects.h"
#include "tile.h"

enum { WAVE_FRAMES = 8, BACKGROUND_PX = 216 };

/* Noise with this many bumps across and down one period of a sheet. */
static double sheet_noise(int pattern, struct vector place, int across, int down)
{
    return noise_repeating((uint32_t)pattern, place.x * across, place.y * down, across, down);
}

static double swell(struct vector place)
{
    return sheet_noise(1, place, 7, 8) + 0.45 * sheet_noise(2, place, 15, 17) +
           0.16 * sheet_noise(3, place, 33, 39);
}

/* The shade of gently rolling ground and of thin cloud. */
static struct color shade_at(struct vector place)
{
    double slope = swell(vector_step(place, vector_of(-0.006, -0.003, 0), 1)) - swell(place);
    return color_of(0x000818,
                    clamp_unit(0.045 + 0.075 * sheet_noise(4, place, 4, 4) + 0.24 * slope));
}

/* Plates of pack ice, and the cracks between them. */
static struct color cracks_at(struct vector place)
{
    enum { ACROSS = 9, DOWN = 10 };
    double x = ACROSS * place.x + 0.12 * sheet_noise(10, place, 23, 23) +
               0.04 * sheet_noise(11, place, 71, 71);
    double y = DOWN * place.y + 0.12 * sheet_noise(12, place, 23, 23) +
               0.04 * sheet_noise(13, place, 71, 71);
    double nearest = 9;
    double second = 9;
    double southward = 0;
    for (int i = 0; i < 9; i++) {
        int column = round_down(x) + i % 3 - 1;
        int row = round_down(y) + i / 3 - 1;
        uint32_t seed = seed_branch(14, wrap(column, ACROSS) + ACROSS * wrap(row, DOWN));
        double away_y = y - row - random_between(seed, 1, 0.1, 0.9);
        double distance = length_of(x - column - random_between(seed, 0, 0.1, 0.9), away_y);
        second = lesser(second, greater(distance, nearest));
        southward = distance < nearest ? away_y : southward;
        nearest = lesser(nearest, distance);
    }
    double margin = second - nearest;
    double openness = ease(-0.35, 0.5, sheet_noise(15, place, 8, 8));
    struct color bevel = southward < 0 ? color_of(0xffffff, 0.55) : color_of(0x6ca4d0, 0.3);
    return color_over(color_of(0x4884b4, 0.6 * openness * ease(0.04, 0.005, margin)),
                      color_faded(bevel, openness * ease(0.2, 0, margin)));
}

/* `place.z` is the share of the loop that has passed. Each ripple swells and fades in its own time.
 */
static struct color waves_at(struct vector place)
{
    place.y += 0.012 * sheet_noise(5, place, 13, 9) + 0.003 * sheet_noise(6, place, 41, 21);
    struct vector phase = heading(place.z);
    double ripple =
        phase.x * sheet_noise(7, place, 19, 59) + phase.y * sheet_noise(8, place, 21, 55);
    double wind = 0.8 + 0.6 * sheet_noise(9, place, 4, 5);
    if (ripple < 0)
        return color_of(0x082c58, 0.16 * ease(0.1, 0.9, -ripple * wind));
    return color_of(0xd8f4fc,
                    0.07 * ease(0.1, 0.5, ripple * wind) + 0.24 * ease(0.5, 0.85, ripple * wind));
}

static struct picture sheet(struct color (*color_at)(struct vector), int columns, int rows,
                            double time)
{
    int period_x = columns * HEX_COLUMN_PX;
    int period_y = rows * HEX_PX;
    struct picture picture = picture_new(period_x + HEX_PX - HEX_COLUMN_PX, period_y + HEX_HALF_PX);
    for (int y = 0; y < picture.height; y++)
        for (int x = 0; x < picture.width; x++)
            *picture_at(&picture, x, y) =
                color_at(vector_of((double)x / period_x, (double)y / period_y, time));
    return picture;
}

static struct picture plain(int size_px, double alpha)
{
    struct picture picture = picture_new(size_px, size_px);
    for (int i = 0; i < size_px * size_px; i++)
        picture.pixels[i] = color_of(VOID_RGB, alpha);
    return picture;
}

/* One side of the frame. The picture ends at column or row `rim_px` of the tile, and the board
 * starts at `board_px`. */
static const struct frame_side {
    const char *name;
    bool upright;
    double rim_px, board_px;
} frame_sides[] = {
    {"off-map/frame-west", true, 27, 54},        {"off-map/frame-east", true, 45, 18},
    {"off-map/frame-north-high", false, 36, 72}, {"off-map/frame-north-low", false, 0, 36},
    {"off-map/frame-south-high", false, 72, 36}, {"off-map/frame-south-low", false, 36, 0},
};

static struct picture frame_picture(const struct frame_side *side)
{
    struct picture picture = picture_new(HEX_PX, HEX_PX);
    for (int y = 0; y < HEX_PX; y++) {
        for (int x = 0; x < HEX_PX; x++) {
            double share = clamp_unit(((side->upright ? x : y) + 0.5 - side->board_px) /
                                      (side->rim_px - side->board_px));
            *picture_at(&picture, x, y) = color_of(VOID_RGB, 0.9 * share * share);
        }
    }
    return picture;
}

void paint_sheets(struct easel *easel)
{
    if (easel_start(easel, "sheets/shade", 1, ""))
        easel_finish(easel, sheet(shade_at, 12, 8, 0), 2);
    if (easel_start(easel, "sheets/cracks", 1, ""))
        easel_finish(easel, sheet(cracks_at, 12, 8, 0), 4);
    for (int frame = 0; frame < WAVE_FRAMES; frame++) {
        char postfix[16];
        (void)snprintf(postfix, sizeof postfix, "-A%02d", frame + 1);
        if (easel_start(easel, "sheets/waves", 1, postfix))
            easel_finish(easel, sheet(waves_at, 6, 4, (double)frame / WAVE_FRAMES), 4);
    }
    for (int i = 0; i < COUNT_OF(frame_sides); i++)
        if (easel_start(easel, frame_sides[i].name, 1, ""))
            easel_finish(easel, frame_picture(&frame_sides[i]), 1);
    if (easel_start(easel, "off-map/background", 1, ""))
        easel_finish(easel, plain(BACKGROUND_PX, 1), 1);
    if (easel_start(easel, "off-map/alpha", 1, ""))
        easel_finish(easel, plain(HEX_PX, 1), 1);
    if (easel_start(easel, "village/unlit", 1, ""))
        easel_finish(easel, plain(HEX_PX, 0), 1);
}
