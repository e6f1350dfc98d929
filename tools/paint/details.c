/* Small things that lie or grow on the ground. Most are one kind of item, strewn over the hex. */
#include "palette.h"
#include "subjects.h"
#include "trees.h"

enum { MAX_ITEMS = 24 };

static const struct vector upward = {0, 0, 1};

static void blades(struct scene *scene, struct vector foot, uint32_t seed, struct ramp ramp,
                   double height_px)
{
    for (int i = 0; i < 8; i++) {
        struct vector tip =
            vector_step(foot, random_direction(seed_branch(seed, i)), 0.45 * height_px);
        tip.z = height_px * random_between(seed, i, 0.55, 1);
        for (int step = 0; step <= 24; step++) {
            double share = step / 24.0;
            struct vector place =
                vector_of(mix(foot.x, tip.x, share * (0.5 + 0.5 * share)), foot.y, tip.z * share);
            scene_dab(scene, place, upward, ramp_at(ramp, 2 * share - 1), 0.34);
        }
    }
}

static void reeds(struct scene *scene, struct vector foot, uint32_t seed)
{
    blades(scene, foot, seed, (struct ramp){0x34502c, 0x789440, 0xd0cc74},
           random_between(seed, -1, 6, 11));
}

static void shrub(struct scene *scene, struct vector foot, uint32_t seed)
{
    if (seed % 4 == 0)
        tree_broadleaf(
            scene, (struct tree){
                       vector_above(foot, -2), 0.36, {0x305c24, 0x588c34, 0x9cc050}, false, seed});
    else
        blades(scene, foot, seed, (struct ramp){0x4c702c, 0x80a040, 0xc0cc6c}, 4.5);
}

/* Translucent, so that it suits any grass. */
static void meadow(struct scene *scene, struct vector foot, uint32_t seed)
{
    bool lush = seed % 2 == 0;
    struct picture *ground = scene_ground(scene);
    for (int row = 0; row < ground->height; row++) {
        for (int column = 0; column < ground->width; column++) {
            double x = column - ground->width / 2.0 - 0.6 * foot.x;
            double y = row - ground->height / 2.0 - 0.6 * foot.y;
            double patch =
                ease(26, 4, length_of(x, 1.3 * y)) + 0.4 * noise(seed, x / 11, y / 8) - 0.4;
            double cover = ease(0, 0.7, patch) * (1 + noise(seed, x / 1.4, y / 3.1)) *
                           ease(26, 18, length_of(x, y));
            struct color *pixel = picture_at(ground, column, row);
            *pixel = color_over(
                lush ? color_of(0x204c28, 0.17 * cover) : color_of(0xe8e488, 0.16 * cover), *pixel);
        }
    }
}

static void flowers(struct scene *scene, struct vector foot, uint32_t seed)
{
    static const uint32_t petals_rgb[] = {0xfcf8e8, 0xfcd840, 0xe86060, 0xa890f0};
    for (int i = 0; i < 6; i++) {
        struct vector place = vector_step(foot, random_direction(seed_branch(seed, i)), 5);
        place.z = 1.8;
        scene_dab(scene, place, upward, color_of(petals_rgb[seed % 4], 1), 0.8);
    }
}

static void stone(struct scene *scene, struct vector foot, uint32_t seed)
{
    shape_boulder(scene, foot, random_between(seed, -99, 1.4, 3.6), (struct ramp){GREY_ROCK}, seed);
}

static void boulder(struct scene *scene, struct vector foot, uint32_t seed)
{
    double size = random_between(seed, -99, 0.2, 1);
    shape_boulder(scene, foot, 2.5 + 8 * size * size, (struct ramp){GREY_ROCK}, seed);
}

static void toadstool(struct scene *scene, struct vector foot, uint32_t seed)
{
    tree_mushroom(scene, (struct tree){foot, 0.4, {MUSHROOM_CAP}, false, seed});
}

static void bone(struct scene *scene, struct vector foot, uint32_t seed)
{
    foot.z = 1.5;
    struct vector end = vector_step(foot, heading(random_between(seed, 0, 0, 1)), 5);
    shape_stick(scene, foot, end, 0.6, color_of(0xe8e0c8, 1));
    scene_dab(scene, end, upward, color_of(0xe8e0c8, 1), 1.1);
}

static void cactus(struct scene *scene, struct vector foot, uint32_t seed)
{
    struct color green = color_of(0x5c9448, 1);
    if (seed % 2 == 0) {
        blades(scene, foot, seed, (struct ramp){DRY_GRASS}, 6);
        return;
    }
    shape_stick(scene, foot, vector_above(foot, 11), 1.4, green);
    for (int side = -1; side <= 1; side += 2) {
        struct vector elbow = vector_of(foot.x + 3.4 * side, foot.y, 5 + side);
        shape_stick(scene, vector_above(foot, 4 + side), elbow, 0.9, green);
        shape_stick(scene, elbow, vector_above(elbow, 3), 0.9, green);
    }
}

static void lily(struct scene *scene, struct vector foot, uint32_t seed)
{
    scene_dab(scene, foot, upward,
              ramp_at((struct ramp){GREEN_GRASS}, random_between(seed, 0, -0.6, 0.8)),
              random_between(seed, 1, 1.5, 3));
    if (seed % 4 == 0)
        scene_dab(scene, vector_above(foot, 1), upward, color_of(0xfce0e8, 1), 1.1);
}

/* Coral under the surface, and now and then a rock that breaks it. */
static void coral(struct scene *scene, struct vector foot, uint32_t seed)
{
    static const uint32_t coral_rgb[] = {0x1c6474, 0x28787c, 0xf0a090, 0xd8e8a8};
    scene_stain(scene, foot, random_between(seed, 0, 5, 10), color_of(coral_rgb[seed % 2], 0.5),
                seed);
    for (int i = 0; i < 9; i++) {
        struct vector place = vector_step(foot, random_direction(seed_branch(seed, i)), 4.5);
        place.z = 0;
        scene_dab(scene, place, upward, color_of(coral_rgb[2 + seed / 2 % 2], 0.6),
                  random_between(seed, i, 0.6, 1.4));
    }
    if (seed % 7 == 0) {
        scene_stain(scene, foot, 7, color_of(FOAM_RGB, 0.8), seed);
        shape_boulder(scene, foot, random_between(seed, -99, 1.8, 4.6), (struct ramp){BROWN_ROCK},
                      seed);
    }
}

static void oasis(struct scene *scene, struct vector foot, uint32_t seed)
{
    foot.y = 8;
    foot.x = 0;
    scene_stain(scene, foot, 37, color_of(0x84a444, 0.9), seed);
    scene_stain(scene, foot, 23, color_of(SHALLOWS_RGB, 1), seed);
    scene_stain(scene, foot, 19, color_of(0x2c90b4, 1), seed);
    for (int i = 0; i < 5; i++) {
        struct vector way = heading(0.43 + 0.15 * i + random_between(seed, i, -0.03, 0.03));
        struct vector place = vector_of(22 * way.x, 8 + 17 * way.y, 0);
        tree_palm(scene, (struct tree){place,
                                       random_between(seed, 9 + i, 0.75, 1.05),
                                       {PALM_LEAVES},
                                       false,
                                       seed_branch(seed, i)});
        reeds(scene, vector_of(-19 * way.x, 10 - 15 * way.y, 0), seed_branch(seed, i));
    }
}

/* Four plots, ploughed different ways, with a verge between them. */
static void fields(struct scene *scene, struct vector foot, uint32_t seed)
{
    static const struct ramp crops[] = {{0xa07c30, 0xd4b048, 0xf0d878},
                                        {0x486c28, 0x78a438, 0xacc858},
                                        {0x644828, 0x8c7040, 0x98ac4c},
                                        {0x8c8c38, 0xb8bc50, 0xdcdc80}};
    struct picture *ground = scene_ground(scene);
    struct vector way = heading(random_between(seed, 0, -0.5, 0.5));
    scene_stain(scene, vector_of(0, 0, 0), 47, color_of(0x789c40, 0.85), seed);
    for (int row = 0; row < ground->height; row++) {
        for (int column = 0; column < ground->width; column++) {
            double x = column - ground->width / 2.0;
            double y = row - ground->height / 2.0;
            double grain = noise_fractal(seed, x / 5, y / 5, 3);
            double along = x * way.x + y * way.y;
            double across = y * way.x - x * way.y;
            double past_split = across - (along < 0 ? foot.x : foot.y) * 0.7;
            int plot = (along < 0) + 2 * (past_split < 0);
            double furrow = sine((plot % 3 == 0 ? along : across) / 3.6);
            double room = lesser(lesser(fabs(along), fabs(past_split)),
                                 lesser(random_between(seed, 1 + plot, 21, 29) - fabs(along),
                                        random_between(seed, 5 + plot, 21, 29) - fabs(across)));
            struct color crop =
                ramp_at(crops[(seed + (uint32_t)plot) % 4], 0.55 * furrow + 0.3 * grain);
            struct color *pixel = picture_at(ground, column, row);
            *pixel = color_over(color_of(0x405c28, 0.45 * ease(-2, 0, room + 2 * grain)), *pixel);
            *pixel = color_over(color_faded(crop, 0.92 * ease(0.6, 2, room + 0.7 * grain)), *pixel);
        }
    }
}

static void fence(struct scene *scene, struct vector foot, uint32_t seed)
{
    struct vector previous = foot;
    for (int post = -3; post <= 3; post++) {
        struct vector place =
            vector_of(9 * post, 6 + 3 * sine(post / 9.0 + random_between(seed, 0, 0, 1)), 0);
        shape_stick(scene, place, vector_above(place, 8), 0.9, color_of(0x785430, 1));
        for (int rail = 1; rail <= 2 && post > -3; rail++)
            shape_stick(scene, vector_above(previous, 3 * rail), vector_above(place, 3 * rail), 0.6,
                        color_of(0xb08c58, 1));
        previous = place;
    }
}

static void campfire(struct scene *scene, struct vector foot, uint32_t seed)
{
    foot = vector_of(0, 5, 0);
    scene_stain(scene, foot, 22, color_of(0xffa838, 0.35), seed);
    scene_stain(scene, foot, 8, color_of(0x302420, 1), seed);
    for (int i = 0; i < 9; i++)
        shape_boulder(scene, vector_step(foot, heading(i / 9.0), 6.5), 2, (struct ramp){GREY_ROCK},
                      seed_branch(seed, i));
    for (int i = 0; i < 90; i++) {
        double rise = random_between(seed, 100 + i, 0, 1);
        struct vector place =
            vector_of(random_between(seed, 200 + i, -4, 4) * (1 - rise), foot.y, 12 * rise);
        scene_dab(
            scene, place, vector_of(0, 0, 0),
            ramp_at((struct ramp){0xd03010, 0xfc9020, 0xfff090}, 1.2 - rise - 0.45 * fabs(place.x)),
            0.9);
    }
}

static void windmill(struct scene *scene, struct vector foot, uint32_t seed)
{
    foot = vector_of(0, 12, 0);
    struct vector hub = vector_of(0, 21, 27);
    shape_round(scene, foot, 9, 6.5, 22, (struct material){{PLASTER}, FINISH_COURSES});
    shape_round(scene, vector_above(foot, 22), 7.5, 0, 11,
                (struct material){{RED_TILES}, FINISH_COURSES});
    for (int sail = 0; sail < 4; sail++) {
        struct vector way = heading(sail / 4.0 + random_between(seed, 0, 0.08, 0.17));
        struct vector arm = vector_of(19 * way.x, 0, 19 * way.y);
        shape_stick(scene, hub, vector_step(hub, arm, 1), 0.7, color_of(0x50341c, 1));
        shape_face(scene, vector_step(hub, arm, 0.25), vector_step(vector_of(0, 0, 0), arm, 0.75),
                   vector_of(-4.5 * way.y, 0, 4.5 * way.x), 1,
                   (struct material){{THATCH}, FINISH_BOARDS});
    }
}

static void cloud(struct scene *scene, struct vector foot, uint32_t seed)
{
    foot.y *= 0.6;
    scene_stain(scene, foot, random_between(seed, 0, 12, 22), color_of(0xf0f4fc, 0.3), seed);
}

static const struct detail {
    const char *stem;
    void (*place)(struct scene *, struct vector foot, uint32_t seed);
    int count, variations;
} details[] = {
    {"details/reeds", reeds, 15, 4},      {"details/shrubs", shrub, 6, 5},
    {"details/flowers", flowers, 9, 3},   {"details/stones", stone, 7, 3},
    {"details/boulders", boulder, 13, 3}, {"details/toadstools", toadstool, 7, 2},
    {"details/bones", bone, 6, 2},        {"details/cacti", cactus, 5, 3},
    {"details/lilies", lily, 14, 2},      {"details/coral", coral, 13, 4},
    {"details/oasis", oasis, 1, 2},       {"details/fields", fields, 1, 5},
    {"details/fence", fence, 1, 2},       {"details/campfire", campfire, 1, 1},
    {"details/windmill", windmill, 1, 1}, {"details/meadow", meadow, 3, 8},
    {"details/clouds", cloud, 7, 3},
};

static void paint_detail(struct easel *easel, const struct detail *detail)
{
    struct scene *scene = scene_new(110, 110);
    struct vector feet[MAX_ITEMS];
    scatter(feet, detail->count, 29, 29, easel->seed);
    for (int i = 0; i < detail->count; i++)
        detail->place(scene, feet[i], seed_branch(easel->seed, 1000 + i));
    scene_finish(scene, easel);
}

void paint_details(struct easel *easel)
{
    for (int i = 0; i < COUNT_OF(details); i++)
        for (int variation = 1; variation <= details[i].variations; variation++)
            if (easel_start(easel, details[i].stem, variation, ""))
                paint_detail(easel, &details[i]);
}
