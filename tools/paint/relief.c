/* Hills and mountains: height fields, draped over a skeleton of ridges or heaped from mounds. */
#include <stdlib.h>

#include "palette.h"
#include "shapes.h"
#include "subjects.h"

enum { MAX_RIDGES = 96, MAX_PEAKS = 4, MOUNDS = 3, HEIGHTS_PER_PX = 2, RIDGE_PX = 36 };

static const double flank_slope = 1.45;

struct landform {
    double (*height_at)(const struct landform *, double x, double y);
    uint32_t seed;
    struct vector mounds[MOUNDS]; /* z is the height */
    struct vector ridges[MAX_RIDGES][2];
    int ridge_count;
    double reach_px; /* of dunes */
};

struct cover {
    const char *stem;
    struct ramp foot, rock;
    double rock_line_px, snow_line_px;
};

static void add_ridge(struct landform *land, struct vector from, struct vector to)
{
    land->ridges[land->ridge_count][0] = from;
    land->ridges[land->ridge_count++][1] = to;
}

/* Five spurs that fall from the summit to a shoulder, and fork there. */
static void add_peak(struct landform *land, struct vector summit, uint32_t seed)
{
    double reach_px = 12 + 0.5 * summit.z;
    for (int spur = 0; spur < 5; spur++) {
        uint32_t spur_seed = seed_branch(seed, spur);
        double turns =
            random_between(seed, -1, 0, 1) + (spur + random_between(spur_seed, 0, -0.25, 0.25)) / 5;
        struct vector shoulder =
            vector_step(summit, heading(turns), reach_px * random_between(spur_seed, 1, 0.4, 0.58));
        shoulder.z *= random_between(spur_seed, 2, 0.5, 0.72);
        add_ridge(land, summit, shoulder);
        for (int fork = -1; fork <= 1; fork += 2) {
            struct vector toe = vector_step(
                summit, heading(turns + fork * random_between(spur_seed, 4 + fork, 0.02, 0.07)),
                reach_px);
            toe.z = 7;
            add_ridge(land, shoulder, toe);
        }
    }
}

static double draped_height(const struct landform *land, struct vector point)
{
    double height = -10;
    for (int i = 0; i < land->ridge_count; i++) {
        const struct vector *ridge = land->ridges[i];
        /* No ridge is longer than RIDGE_PX, so most are too far away to matter. */
        double gap = greater(fabs(point.x - ridge[0].x), fabs(point.y - ridge[0].y)) - RIDGE_PX;
        if (greater(ridge[0].z, ridge[1].z) - flank_slope * gap < height)
            continue;
        double share = 0;
        double distance = distance_to_segment(point, ridge[0], ridge[1], &share);
        height = greater(height, mix(ridge[0].z, ridge[1].z, share) - flank_slope * distance);
    }
    return height;
}

static struct vector warped(uint32_t seed, double x, double y, double amount_px)
{
    return vector_of(x + amount_px * noise_fractal(seed_branch(seed, 1), x / 17, y / 17, 2),
                     y + amount_px * noise_fractal(seed_branch(seed, 2), x / 17, y / 17, 2), 0);
}

static double mountain_height(const struct landform *land, double x, double y)
{
    double height = draped_height(land, warped(land->seed, x, y, 4.5));
    if (height < -9)
        return 0;
    double crags = 1.2 - 3.4 * fabs(noise(land->seed, x / 10, y / 10)) -
                   1.5 * fabs(noise(seed_branch(land->seed, 3), x / 4.3, y / 4.3));
    /* The foot flattens out into the plain. */
    double eased = height > 9 ? height : greater(height + 9, 0) * (height + 9) / 36;
    return greater(eased + crags * ease(-4, 16, height), 0);
}

/* Oblong mounds, each lying its own way, with gullies down their sides. */
static double hill_height(const struct landform *land, double x, double y)
{
    struct vector point = warped(land->seed, x, y, 4.5);
    double blend = 0;
    for (int i = 0; i < MOUNDS; i++) {
        struct vector mound = land->mounds[i];
        struct vector away = vector_of(point.x - mound.x, point.y - mound.y, 0);
        double turns = random_between(land->seed, 50 + i, -0.17, 0.17);
        double distance = length_of(0.85 * vector_dot(away, heading(turns)),
                                    1.3 * vector_dot(away, heading(turns + 0.25)));
        double height = mound.z * ease(1, -0.18, distance / (9 + 1.6 * mound.z));
        blend += height * height * height * height;
    }
    double gullies =
        fabs(noise(land->seed, x / 13, y / 15)) + 0.25 * noise(land->seed, x / 5, y / 5);
    return sqrt(sqrt(blend)) * (1 - 0.15 * gullies);
}

/* Crests that all run one way, with a long windward slope and a short lee, so that neighbours
 * merge. */
static double dune_height(const struct landform *land, double x, double y)
{
    double waves = (0.8 * x + 0.6 * y) / 27 + 0.45 * noise(land->seed, x / 30, y / 24) +
                   random_between(land->seed, 0, 0, 1);
    double share = waves - round_down(waves);
    double profile = share < 0.68 ? share * share / (0.68 * 0.68) : (1 - share) / 0.32;
    return (0.6 + 8 * profile) * ease(land->reach_px, 0.3 * land->reach_px, length_of(x, y - 3));
}

static struct color cover_color(const struct cover *cover, struct vector place,
                                struct vector normal, uint32_t seed)
{
    double patches = noise_fractal(seed, place.x / 9, place.y / 9, 2);
    double grain = noise(seed, place.x / 1.3, (place.y - place.z) / 2.2);
    double strata = noise(seed, place.x / 14, place.z / 2.2 + place.x / 9);
    struct color color =
        ramp_at(cover->foot, 0.4 * grain + 0.2 * patches + lesser(place.z, 14) / 22 - 0.1);
    struct color rock = ramp_at(cover->rock, 0.3 * grain + 0.35 * strata + place.z / 60 - 0.1);
    color =
        color_mix(color, rock,
                  ease(-3, 3, place.z + 6 * patches + 22 * (0.7 - normal.z) - cover->rock_line_px));
    double snow =
        ease(-1.5, 1.5, place.z + 7 * patches + 34 * (normal.z - 0.55) - cover->snow_line_px);
    return color_faded(color_mix(color, color_of(0xf4f8fc, 1), snow), ease(0.1, 3, place.z));
}

static void paint_landform(struct easel *easel, const struct landform *land,
                           const struct cover *cover, int size_px)
{
    struct scene *scene = scene_new(size_px, size_px);
    int side = size_px * HEIGHTS_PER_PX;
    double *heights = allocate(side * side, sizeof *heights);
    for (int row = 0; row < side; row++)
        for (int column = 0; column < side; column++)
            heights[row * side + column] = land->height_at(
                land, (column - side / 2.0) / HEIGHTS_PER_PX, (row - side / 2.0) / HEIGHTS_PER_PX);
    for (int row = 1; row < side - 1; row++) {
        for (int column = 1; column < side - 1; column++) {
            const double *here = &heights[row * side + column];
            if (*here <= 0.1)
                continue;
            struct vector place = vector_of((column - side / 2.0) / HEIGHTS_PER_PX,
                                            (row - side / 2.0) / HEIGHTS_PER_PX, *here);
            struct vector normal = vector_unit(
                vector_of(here[-1] - here[1], here[-side] - here[side], 2.0 / HEIGHTS_PER_PX));
            struct color color = cover_color(cover, place, normal, land->seed);
            /* A steep face takes several dabs, one below the other. */
            for (int i = 0; i <= (int)(2 * greater(*here - here[side], 0)); i++)
                scene_dab(scene, vector_above(place, -0.5 * i), normal, color, 0.48);
        }
    }
    free(heights);
    scene_finish(scene, easel);
}

/* The summits of a mountain that covers one hex or several, from the middle of those hexes. */
static const struct range {
    const char *postfix;
    int variations, size_px, peak_count;
    struct vector peaks[MAX_PEAKS];
} ranges[] = {
    {"", 4, 150, 2, {{-3, 6, 43}, {13, 14, 24}}},
    {"-rising", 2, 220, 3, {{-26, 24, 40}, {2, 8, 54}, {28, -8, 42}}},
    {"-falling", 2, 220, 3, {{-28, -8, 42}, {-2, 8, 54}, {26, 24, 38}}},
    {"-massif", 2, 260, 4, {{-48, 8, 42}, {-2, -14, 70}, {48, 10, 46}, {4, 38, 44}}},
};

static const struct cover mountain_covers[] = {
    {"mountains/grey", {GREY_FOOT}, {GREY_ROCK}, 9, 43},
    {"mountains/brown", {BROWN_FOOT}, {BROWN_ROCK}, 8, 99},
    {"mountains/red", {RED_FOOT}, {RED_ROCK}, 6, 99},
    {"mountains/snow", {SNOW}, {0x545868, 0x84889c, 0xb0b4c0}, 7, 17},
};

static void paint_mountain(struct easel *easel, const struct range *range,
                           const struct cover *cover)
{
    struct landform land = {.height_at = mountain_height,
                            .seed = seed_branch(easel->seed, range->size_px)};
    land.seed = seed_branch(land.seed, (int)range->peaks[0].x);
    double mirror = range->peak_count == 2 && land.seed % 2 == 0 ? -1 : 1;
    struct vector previous = {0};
    for (int i = 0; i < range->peak_count; i++) {
        uint32_t seed = seed_branch(land.seed, 10 + i);
        struct vector summit = vector_step(range->peaks[i], random_direction(seed), 5);
        summit.x *= mirror;
        add_peak(&land, summit, seed);
        if (i > 0) {
            struct vector saddle = vector_step(previous, vector_step(summit, previous, -1), 0.5);
            saddle.z *= 0.75;
            add_ridge(&land, previous, saddle);
            add_ridge(&land, saddle, summit);
        }
        previous = summit;
    }
    paint_landform(easel, &land, cover, range->size_px);
}

/* `spread` is 1 for hills that overhang their hex. */
static void paint_hill(struct easel *easel, const struct cover *cover, double spread)
{
    struct landform land = {.height_at = hill_height, .seed = easel->seed};
    double turns = random_between(easel->seed, -9, 0, 1);
    for (int i = 0; i < MOUNDS; i++) {
        double out_px = (i == 0 ? 11 : 24) * spread;
        land.mounds[i] = vector_step(vector_of(0, 4, 0), heading(turns + 0.36 * i), out_px);
        land.mounds[i].z =
            mix(0.6, 1, spread) * (random_between(easel->seed, -i, 9, 13) + (i == 0 ? 8 : 0));
    }
    paint_landform(easel, &land, cover, 140);
}

static void paint_dunes(struct easel *easel, const struct cover *cover, double spread)
{
    struct landform land = {
        .height_at = dune_height, .seed = easel->seed, .reach_px = 12 + 42 * spread};
    paint_landform(easel, &land, cover, 140);
}

static const struct hills {
    void (*paint)(struct easel *, const struct cover *, double spread);
    struct cover cover;
} hills[] = {
    {paint_hill,
     {"hills/green", {0x446830, 0x6c943c, 0xb4c464}, {0x747854, 0x9c9c74, 0xc4c098}, 21, 99}},
    {paint_hill, {"hills/dry", {0x707440, 0x9c9c58, 0xc4bc84}, {BROWN_ROCK}, 19, 99}},
    {paint_hill, {"hills/snow", {0xd8e8f8, 0xe4f0fc, 0xe8f4fc}, {SNOW}, 99, 99}},
    {paint_dunes, {"hills/dunes", {0xd8ac6c, 0xe4bc7c, 0xf0d090}, {DESERT_SAND}, 99, 99}},
    {paint_hill, {"cave/rubble", {CAVE_RUBBLE}, {0x50484c, 0x807470, 0xa89c90}, 6, 99}},
};

void paint_relief(struct easel *easel)
{
    for (int i = 0; i < COUNT_OF(mountain_covers); i++)
        for (int shape = 0; shape < COUNT_OF(ranges); shape++)
            for (int variation = 1; variation <= ranges[shape].variations; variation++)
                if (easel_start(easel, mountain_covers[i].stem, variation, ranges[shape].postfix))
                    paint_mountain(easel, &ranges[shape], &mountain_covers[i]);
    for (int i = 0; i < COUNT_OF(hills); i++) {
        for (int variation = 1; variation <= 7; variation++)
            if (easel_start(easel, hills[i].cover.stem, variation, ""))
                hills[i].paint(easel, &hills[i].cover, 1);
        for (int variation = 1; variation <= 3; variation++)
            if (easel_start(easel, hills[i].cover.stem, variation, "-small"))
                hills[i].paint(easel, &hills[i].cover, 0.64);
    }
}
