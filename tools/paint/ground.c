/* The tiles under everything. They hold fine grain only, since anything broad would repeat with the
 * hexes; broad light and shade comes from the sheets. */
#include "ground.h"

#include "palette.h"
#include "subjects.h"

/* The masks of edges.c have as many. */
enum { GROUND_VARIATIONS = 4 };

/* How much more light a bumpy surface catches here than a flat one. */
static double bumps(struct spot spot, int pattern, int spacing_x, int spacing_y)
{
    return tile_noise(spot_moved(spot, 1, 0.5), pattern, spacing_x, spacing_y) -
           tile_noise(spot_moved(spot, -1, -0.5), pattern, spacing_x, spacing_y);
}

static struct color with_pebbles(struct color ground, struct spot spot, double share)
{
    struct cell cell = tile_cell(spot, 1, 6, 6);
    if (random_between(cell.seed, 2, 0, 1) > share)
        return ground;
    double radius = random_between(cell.seed, 3, 0.8, 1.9);
    double shadow = ease(radius + 0.6, radius - 0.6, length_of(cell.x - 0.8, cell.y - 0.5));
    double cover = ease(radius + 0.4, radius - 0.4, length_of(cell.x, cell.y * 1.2));
    struct color stone = color_mix(ground, color_of(0xc0b8a8, 1), 0.3);
    return color_mix(color_scaled(ground, 1 - 0.3 * shadow),
                     color_scaled(stone, 1.05 - 0.1 * (cell.x + cell.y)), cover);
}

static struct color ground_turf(struct spot spot, struct ramp ramp)
{
    return ramp_at(ramp, 0.5 * tile_strokes(spot, 2, 0.77, 4.5) + 0.1 * tile_noise(spot, 3, 6, 4) +
                             0.16 * bumps(spot, 4, 6, 4) + 0.1 * tile_noise(spot, 5, 1, 2));
}

static struct color ground_scree(struct spot spot, struct ramp ramp)
{
    return with_pebbles(ground_turf(spot, ramp), spot, 0.25);
}

static struct color ground_litter(struct spot spot, struct ramp ramp)
{
    double leaves = ease(0.1, 0.7, tile_strokes(spot, 6, 0.1, 3));
    return color_mix(ground_turf(spot, ramp), color_of(0xa87c38, 1), 0.6 * leaves);
}

struct color ground_sand(struct spot spot, struct ramp ramp)
{
    double ripple = sine(spot.y / 6 + spot.x / 18 + 0.6 * tile_noise(spot, 7, 9, 9));
    return ramp_at(ramp, 0.17 * ripple * ease(-0.8, 0.8, tile_noise(spot, 8, 9, 6)) +
                             0.13 * tile_noise(spot, 9, 1, 1));
}

struct color ground_snow(struct spot spot, struct ramp ramp)
{
    return ramp_at(ramp, 0.25 * bumps(spot, 10, 9, 4) + 0.1 * tile_strokes(spot, 11, 0.97, 6));
}

struct color ground_ice(struct spot spot, struct ramp ramp)
{
    struct cell plate = tile_cell(spot_moved(spot, 2 * tile_noise(spot, 12, 6, 6), 0), 13, 18, 12);
    double crack = ease(0.8, 0.1, plate.margin) * ease(-0.2, 0.7, tile_noise(spot, 14, 9, 9));
    return ramp_at(ramp, 0.1 + 0.16 * tile_strokes(spot, 15, 0.9, 7) +
                             crack * (plate.x + plate.y > 0 ? -0.2 : 0.3));
}

static struct color ground_dirt(struct spot spot, struct ramp ramp)
{
    double tone = 0.25 * bumps(spot, 16, 6, 4) + 0.2 * tile_strokes(spot, 17, 0, 4) +
                  0.15 * tile_noise(spot, 18, 1, 1);
    return with_pebbles(ramp_at(ramp, tone), spot, 0.2);
}

static struct color stones(struct spot spot, struct ramp ramp, struct cell stone,
                           double joint_depth)
{
    double bevel =
        ease(1.8, 0.3, stone.margin) * (stone.x + stone.y) / (length_of(stone.x, stone.y) + 0.5);
    return ramp_at(ramp, random_between(stone.seed, 2, -0.2, 0.45) - 0.4 * bevel +
                             0.15 * tile_noise(spot, 19, 2, 2) -
                             joint_depth * ease(0.7, 0.1, stone.margin));
}

static struct color ground_cobbles(struct spot spot, struct ramp ramp)
{
    return stones(spot, ramp, tile_cell(spot, 20, 6, 4), 0.9);
}

static struct color ground_flagstones(struct spot spot, struct ramp ramp)
{
    return stones(spot, ramp, tile_cell(spot, 21, 9, 9), 0.9);
}

struct color ground_rock(struct spot spot, struct ramp ramp)
{
    struct cell facet = tile_cell(spot_moved(spot, 2 * tile_noise(spot, 22, 3, 3), 0), 23, 9, 6);
    return ramp_at(ramp, 0.3 * bumps(spot, 24, 3, 3) - 0.06 * (facet.x + facet.y));
}

static struct color ground_planks(struct spot spot, struct ramp ramp)
{
    struct spot middle = {spot.x, 6 * round_down(spot.y / 6), spot.variation_seed};
    double joint = wrap(round_down(spot.y), 6) == 0 ? 0.8 : 0;
    return ramp_at(ramp,
                   0.3 * tile_noise(middle, 25, 27, 6) + 0.25 * tile_noise(spot, 26, 9, 1) - joint);
}

static struct color ground_swamp(struct spot spot, struct ramp ramp)
{
    double level = tile_noise(spot, 27, 9, 6) + 0.45 * tile_noise(spot, 28, 3, 2);
    struct color pool =
        color_mix(color_of(0x34544c, 1), color_of(0x5c8c84, 1), ease(0.1, 0.8, level));
    return color_mix(ground_turf(spot, ramp), pool, ease(0.05, 0.3, level));
}

static struct color ground_water(struct spot spot, struct ramp ramp)
{
    return ramp_at(ramp, 0.3 * tile_strokes(spot, 29, 0, 7));
}

static struct color ground_ford(struct spot spot, struct ramp ramp)
{
    struct color water = ground_water(spot, ramp);
    return color_mix(water, with_pebbles(water, spot, 0.7), 0.7);
}

static struct color ground_lava(struct spot spot, struct ramp ramp)
{
    struct cell crust = tile_cell(spot_moved(spot, 1.5 * tile_noise(spot, 30, 3, 3), 0), 31, 9, 9);
    double heat = 0.7 + 0.7 * tile_noise(spot, 32, 9, 9) - 0.9 * crust.margin;
    return color_mix(ground_rock(spot, (struct ramp){DARK_ROCK}), ramp_at(ramp, 1.4 * heat - 0.2),
                     ease(-1.2, -0.1, heat));
}

static const struct ground {
    const char *stem;
    struct color (*color_at)(struct spot, struct ramp);
    struct ramp ramp;
} grounds[] = {
    {"grass/green", ground_turf, {GREEN_GRASS}},
    {"grass/plains", ground_turf, {PLAINS_GRASS}},
    {"grass/dry", ground_turf, {DRY_GRASS}},
    {"grass/leaf-litter", ground_litter, {0x405028, 0x687438, 0x949c50}},
    {"hills/green-ground", ground_turf, {0x446830, 0x6c943c, 0xa0b858}},
    {"hills/dry-ground", ground_turf, {0x707440, 0x9c9c58, 0xc8c080}},
    {"hills/sand-ground", ground_sand, {0xc4985c, 0xe4bc7c, 0xf8dca4}},
    {"hills/snow-ground", ground_snow, {SNOW}},
    {"mountains/grey-ground", ground_scree, {GREY_FOOT}},
    {"mountains/brown-ground", ground_scree, {BROWN_FOOT}},
    {"mountains/red-ground", ground_dirt, {RED_FOOT}},
    {"mountains/snow-ground", ground_snow, {0xb0c0d8, 0xe0e8f4, 0xffffff}},
    {"frozen/snow", ground_snow, {SNOW}},
    {"frozen/ice", ground_ice, {ICE}},
    {"sand/desert", ground_sand, {DESERT_SAND}},
    {"sand/beach", ground_sand, {BEACH_SAND}},
    {"road/dirt", ground_dirt, {EARTH}},
    {"road/dark-dirt", ground_dirt, {0x4c3828, 0x745840, 0x9c7c58}},
    {"road/dry-dirt", ground_dirt, {0x9c8058, 0xc4a878, 0xe0cca0}},
    {"road/cobbles", ground_cobbles, {0x70685c, 0xaca08c, 0xd4ccb8}},
    {"road/path", ground_flagstones, {0x70704c, 0xa8a084, 0xccc8ac}},
    {"swamp/reeds", ground_swamp, {0x304828, 0x506c38, 0x80944c}},
    {"swamp/mud", ground_swamp, {0x443c28, 0x68603c, 0x908454}},
    {"cave/floor", ground_rock, {0x4c4448, 0x746868, 0x9c9088}},
    {"cave/rubble-ground", ground_rock, {CAVE_RUBBLE}},
    {"cave/mycelium", ground_litter, {0x484050, 0x6c6470, 0x989494}},
    {"cave/rock", ground_rock, {DARK_ROCK}},
    {"cave/chasm", ground_water, {0x080810, 0x0c1018, 0x101420}},
    {"cave/lava", ground_lava, {0x901c10, 0xf06418, 0xffdc60}},
    {"interior/flagstones", ground_flagstones, {DARK_STONE}},
    {"interior/planks", ground_planks, {TIMBER}},
    {"interior/masonry", ground_flagstones, {0x202028, 0x34343c, 0x484850}},
    {"castle/paving", ground_cobbles, {0x6c604c, 0x948468, 0xb4a484}},
    {"castle/yard", ground_dirt, {0x80683c, 0xac9060, 0xccb484}},
    {"castle/keep-paving", ground_flagstones, {GREY_ROCK}},
    {"water/ford", ground_ford, {0x548c94, 0x60a0a4, 0x74b0b0}},
    {"water/reef", ground_water, {0x3894a4, 0x44a4b0, 0x58b4bc}},
    {"water/tropical", ground_water, {0x2c98a8, 0x38a8b8, 0x48b8c4}},
    {"water/coast", ground_water, {0x3480a4, 0x3c90b0, 0x4ca0bc}},
    {"water/ocean", ground_water, {0x245c90, 0x28689c, 0x3074a8}},
    {"water/deep", ground_water, {0x1c4474, 0x205080, 0x285c8c}},
    {"off-map/shroud", ground_snow, {0x242830, 0x343840, 0x484c54}},
    {"off-map/void", ground_water, {VOID_RGB, VOID_RGB, VOID_RGB}},
};

static struct picture ground_picture(const struct ground *ground, uint32_t seed)
{
    struct picture picture = picture_new(HEX_PX, HEX_PX);
    for (int y = 0; y < HEX_PX; y++)
        for (int x = 0; x < HEX_PX; x++)
            if (hex_has_pixel(x, y))
                *picture_at(&picture, x, y) =
                    ground->color_at(spot_of_pixel(x, y, seed), ground->ramp);
    return picture;
}

void paint_grounds(struct easel *easel)
{
    for (int i = 0; i < COUNT_OF(grounds); i++)
        for (int variation = 1; variation <= GROUND_VARIATIONS; variation++)
            if (easel_start(easel, grounds[i].stem, variation, ""))
                easel_finish(easel, ground_picture(&grounds[i], easel->seed), 4);
}
