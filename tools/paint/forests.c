/* Stands of trees: a full one that overhangs its hex, and a small one that keeps inside it. */
#include "palette.h"
#include "subjects.h"
#include "trees.h"

enum { MAX_TREES = 22, FULL_VARIATIONS = 4, SMALL_VARIATIONS = 2 };

struct species {
    void (*grow)(struct scene *, struct tree);
    struct ramp leaves;
};

static const struct species oak = {tree_broadleaf, {0x244c24, 0x4c8030, 0x9cb84c}};
static const struct species birch = {tree_broadleaf, {0x84501c, 0xd09428, 0xf4d458}};
static const struct species maple = {tree_broadleaf, {0x70281c, 0xb85424, 0xec9440}};
static const struct species kapok = {tree_broadleaf, {0x143c24, 0x2c6830, 0x6ca444}};
static const struct species bare = {tree_bare, {0x4c3828, 0x74604c, 0xa8947c}};
static const struct species pine = {tree_pine, {0x143c2c, 0x2c6840, 0x6ca454}};
static const struct species palm = {tree_palm, {PALM_LEAVES}};
static const struct species acacia = {tree_acacia, {0x44581c, 0x78902c, 0xb8c050}};
static const struct species red_cap = {tree_mushroom, {MUSHROOM_CAP}};
static const struct species violet_cap = {tree_mushroom, {0x58407c, 0x8868a8, 0xb498cc}};

static const struct forest {
    const char *stem;
    int trees;
    double size;
    bool snowy;
    const struct species *species[2]; /* the second takes two trees in five */
} forests[] = {
    {"forest/summer", 18, 1.1, false, {&oak, &oak}},
    {"forest/autumn", 18, 1.05, false, {&birch, &maple}},
    {"forest/winter", 13, 1, false, {&bare, &bare}},
    {"forest/winter-snow", 13, 1, true, {&bare, &bare}},
    {"forest/pine", 22, 1, false, {&pine, &pine}},
    {"forest/pine-snow", 19, 1, true, {&pine, &pine}},
    {"forest/mixed", 19, 1, false, {&oak, &pine}},
    {"forest/mixed-autumn", 19, 1, false, {&birch, &pine}},
    {"forest/mixed-winter", 17, 1, false, {&bare, &pine}},
    {"forest/rainforest", 20, 1.15, false, {&kapok, &palm}},
    {"forest/palms", 9, 1, false, {&palm, &palm}},
    {"forest/savanna", 7, 1.1, false, {&acacia, &acacia}},
    {"forest/mushrooms", 12, 1, false, {&red_cap, &violet_cap}},
};

static void paint_stand(struct easel *easel, const struct forest *forest, int count,
                        double radius_px)
{
    struct scene *scene = scene_new(140, 140);
    struct vector feet[MAX_TREES];
    scatter(feet, count, radius_px, radius_px, easel->seed);
    for (int i = 0; i < count; i++) {
        uint32_t seed = seed_branch(easel->seed, 1000 + i);
        const struct species *species = forest->species[i % 5 % 2];
        feet[i].y += 8;
        double size = forest->size * random_between(seed, -9, 0.72, 1.12);
        scene_stain(scene, feet[i], 12, color_of(0x1c3018, forest->snowy ? 0.08 : 0.22), seed);
        species->grow(scene, (struct tree){feet[i], size, species->leaves, forest->snowy, seed});
    }
    scene_finish(scene, easel);
}

static void paint_giant(struct easel *easel, struct species species)
{
    struct scene *scene = scene_new(160, 140);
    struct vector foot = vector_of(-2, 20, 0);
    for (int root = 0; root < 6; root++)
        shape_stick(scene, vector_above(foot, 5), vector_step(foot, heading(root / 6.0), 7), 1.3,
                    color_of(0x604428, 1));
    species.grow(scene, (struct tree){foot, 2.4, species.leaves, false, easel->seed});
    scene_finish(scene, easel);
}

void paint_forests(struct easel *easel)
{
    for (int i = 0; i < COUNT_OF(forests); i++) {
        for (int variation = 1; variation <= FULL_VARIATIONS; variation++)
            if (easel_start(easel, forests[i].stem, variation, ""))
                paint_stand(easel, &forests[i], forests[i].trees, 38);
        for (int variation = 1; variation <= SMALL_VARIATIONS; variation++)
            if (easel_start(easel, forests[i].stem, variation, "-small"))
                paint_stand(easel, &forests[i], forests[i].trees / 2 + 1, 27);
    }
    for (int variation = 1; variation <= 2; variation++) {
        if (easel_start(easel, "forest/great-tree", variation, ""))
            paint_giant(easel, oak);
        if (easel_start(easel, "forest/dead-tree", variation, ""))
            paint_giant(easel, bare);
    }
}
