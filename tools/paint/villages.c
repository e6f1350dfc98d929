/* Hamlets of three buildings, each with a second image that holds only its lit windows. */
#include "palette.h"
#include "subjects.h"
#include "trees.h"

struct style;

struct building {
    const struct style *style;
    struct vector foot;
    double turns, size;
};

struct style {
    const char *stem;
    void (*build)(struct scene *, struct building);
    struct material wall, roof;
    uint32_t yard_rgb;
};

/* By day a window is dark. It is marked as glowing so that the night image can find it. */
static const struct material glass = {{0x282430, 0x302c38, 0x383440}, FINISH_GLOW};
static const struct material door = {{0x301c10, 0x502c18, 0x684024}, FINISH_BOARDS};

/* An opening in a wall that faces `turns`, with `sill` the middle of its lower edge. */
static void opening(struct scene *scene, struct vector sill, double turns, double height_px,
                    struct material material)
{
    struct vector along = vector_step(vector_of(0, 0, 0), heading(turns + 0.25), 2.2);
    struct vector corner = vector_step(vector_step(sill, heading(turns), 0.6), along, -0.5);
    shape_face(scene, corner, along, vector_of(0, 0, height_px), 1, material);
}

static struct block walls(struct scene *scene, struct building house, double height_px)
{
    struct block body = {house.foot, house.turns, 21 * house.size, 13 * house.size,
                         height_px * house.size};
    shape_block(scene, body, house.style->wall);
    struct vector front = vector_step(house.foot, heading(house.turns + 0.25), body.width_px / 2);
    opening(scene, front, house.turns + 0.25, 5.5, door);
    for (int side = -1; side <= 1; side += 2) {
        struct vector sill = vector_above(front, 3.2 * house.size);
        opening(scene, vector_step(sill, heading(house.turns), 6.3 * side * house.size),
                house.turns + 0.25, 2.6, glass);
        sill = vector_step(vector_above(house.foot, 4 * house.size), heading(house.turns),
                           side * body.length_px / 2);
        opening(scene, sill, house.turns + (side < 0 ? 0.5 : 0), 2.8, glass);
    }
    body.center.z += body.height_px;
    return body;
}

static void cottage(struct scene *scene, struct building house)
{
    struct block top = walls(scene, house, 10);
    struct block roof = {top.center, top.turns, top.length_px + 2.5, top.width_px + 2,
                         8.5 * house.size};
    shape_roof(scene, roof, house.style->roof, house.style->wall);
    struct vector hearth =
        vector_step(vector_above(top.center, 5), heading(house.turns), 6 * house.size);
    shape_block(scene, (struct block){hearth, house.turns, 2.6, 2.6, 7 * house.size},
                (struct material){{GREY_ROCK}, FINISH_PLAIN});
}

static void stilt_house(struct scene *scene, struct building house)
{
    struct vector deck = vector_above(house.foot, 4);
    for (int post = 0; post < 8; post++) {
        struct vector foot =
            vector_step(house.foot, heading(house.turns + post / 8.0), 10 * house.size);
        shape_stick(scene, foot, vector_above(foot, 4), 0.8, color_of(0x50341c, 1));
    }
    shape_block(scene, (struct block){deck, house.turns, 23 * house.size, 18 * house.size, 1},
                house.style->wall);
    cottage(scene,
            (struct building){house.style, vector_above(deck, 1), house.turns, 0.85 * house.size});
}

static void flat_house(struct scene *scene, struct building house)
{
    struct block top = walls(scene, house, 11);
    shape_block(scene,
                (struct block){top.center, top.turns, top.length_px - 3, top.width_px - 3, 0.3},
                (struct material){{RED_ROCK}, FINISH_PLAIN});
    if (house.size > 1)
        shape_dome(scene, top.center, 6.5, 8, house.style->roof);
}

static void round_house(struct scene *scene, struct building house, double wall_px, double roof_px)
{
    double radius_px = 7.5 * house.size;
    shape_round(scene, house.foot, radius_px, radius_px, wall_px, house.style->wall);
    shape_round(scene, vector_above(house.foot, wall_px), radius_px + 1.5, 0, roof_px,
                house.style->roof);
    opening(scene, vector_step(house.foot, heading(0.27), radius_px), 0.27, 5, door);
    for (int side = 0; side < 2; side++) {
        double turns = side ? 0.39 : 0.15;
        opening(scene,
                vector_step(vector_above(house.foot, 0.4 * wall_px), heading(turns), radius_px),
                turns, 2.6, glass);
    }
}

static void hut(struct scene *scene, struct building house)
{
    round_house(scene, house, 8 * house.size, 13 * house.size);
}

static void spired_house(struct scene *scene, struct building house)
{
    round_house(scene, house, 13 * house.size, 20 * house.size);
}

static void tent(struct scene *scene, struct building house)
{
    struct block canvas = {house.foot, house.turns + 0.25, 17 * house.size, 18 * house.size,
                           13 * house.size};
    shape_roof(scene, canvas, house.style->roof, house.style->wall);
    opening(scene, vector_step(house.foot, heading(canvas.turns), canvas.length_px / 2),
            canvas.turns, 6, glass);
}

static const struct style styles[] = {
    {"village/cottages",
     cottage,
     {{PLASTER}, FINISH_PLAIN},
     {{RED_TILES}, FINISH_COURSES},
     0xb09464},
    {"village/snowy", cottage, {{TIMBER}, FINISH_LOGS}, {{SNOW}, FINISH_PLAIN}, 0x9c9ca4},
    {"village/town", cottage, {{PALE_STONE}, FINISH_COURSES}, {{SLATE}, FINISH_COURSES}, 0xa8a090},
    {"village/cabins", cottage, {{TIMBER}, FINISH_LOGS}, {{THATCH}, FINISH_BOARDS}, 0xa48058},
    {"village/stilts", stilt_house, {{TIMBER}, FINISH_BOARDS}, {{THATCH}, FINISH_BOARDS}, 0x48786c},
    {"village/adobe",
     flat_house,
     {{PLASTER}, FINISH_PLAIN},
     {{0x20708c, 0x38a0b8, 0x80d0dc}, FINISH_PLAIN},
     0xb89058},
    {"village/huts", hut, {{EARTH}, FINISH_BOARDS}, {{THATCH}, FINISH_BOARDS}, 0x947448},
    {"village/spires",
     spired_house,
     {{PLASTER}, FINISH_PLAIN},
     {{VERDIGRIS}, FINISH_COURSES},
     0x98a868},
    {"village/stone",
     hut,
     {{PALE_STONE}, FINISH_COURSES},
     {{BROWN_ROCK}, FINISH_COURSES},
     0x645850},
    {"village/tents",
     tent,
     {{PLASTER}, FINISH_PLAIN},
     {{0xb04030, 0xe0c8a0, 0xfff0d4}, FINISH_BOARDS},
     0xa48058},
};

static struct scene *hamlet(const struct style *style, int variation, uint32_t seed)
{
    static const struct building plots[2][3] = {
        {{NULL, {-7, -1, 0}, 0.07, 1.35},
         {NULL, {20, 14, 0}, -0.1, 0.92},
         {NULL, {-11, 27, 0}, -0.06, 0.86}},
        {{NULL, {8, -2, 0}, -0.08, 1.32},
         {NULL, {-20, 13, 0}, 0.1, 0.92},
         {NULL, {9, 27, 0}, 0.06, 0.88}},
    };
    struct scene *scene = scene_new(120, 110);
    scene_stain(scene, vector_of(0, 10, 0), 38, color_of(style->yard_rgb, 0.85), seed);
    for (int i = 0; i < COUNT_OF(plots[0]); i++) {
        struct building house = plots[variation - 1][i];
        house.style = style;
        style->build(scene, house);
    }
    return scene;
}

void paint_villages(struct easel *easel)
{
    for (int i = 0; i < COUNT_OF(styles); i++) {
        for (int variation = 1; variation <= 2; variation++) {
            if (easel_start(easel, styles[i].stem, variation, ""))
                scene_finish(hamlet(&styles[i], variation, easel->seed), easel);
            if (easel_start(easel, styles[i].stem, variation, "-lights"))
                scene_finish_lights(hamlet(&styles[i], variation, easel->seed), easel);
        }
    }
}
