/* Stands of trees: a full one that overhangs its hex, and a small one that keeps inside it. */
#include "subjects.h"
#include "trees.h"

enum { MAX_TREES = 20, FULL_VARIATIONS = 4, SMALL_VARIATIONS = 2 };

#define SUMMER_LEAVES 0x244c24, 0x4c8030, 0x9cb84c
#define GOLDEN_LEAVES 0x84501c, 0xd09428, 0xf4d458
#define RUSSET_LEAVES 0x70281c, 0xb85424, 0xec9440
#define NEEDLES 0x143c2c, 0x2c6840, 0x6ca454
#define JUNGLE_LEAVES 0x104024, 0x24702c, 0x68b040
#define PALM_LEAVES 0x2c6424, 0x58a030, 0xb0d454
#define TWIGS 0x4c3828, 0x74604c, 0xa8947c

struct species {
    void (*grow)(struct scene *, struct tree);
    struct ramp leaves;
};

static const struct forest {
    const char *stem;
    int trees;
    double size;
    bool snowy;
    struct species species[2]; /* if there is a second, it takes two trees in five */
} forests[] = {
    {"forest/summer", 14, 1.1, false, {{tree_broadleaf, {SUMMER_LEAVES}}}},
    {"forest/autumn",
     14,
     1.05,
     false,
     {{tree_broadleaf, {GOLDEN_LEAVES}}, {tree_broadleaf, {RUSSET_LEAVES}}}},
    {"forest/winter", 13, 1, false, {{tree_bare, {TWIGS}}}},
    {"forest/winter-snow", 13, 1, true, {{tree_bare, {TWIGS}}}},
    {"forest/pine", 19, 1, false, {{tree_pine, {NEEDLES}}}},
    {"forest/pine-snow", 17, 1, true, {{tree_pine, {NEEDLES}}}},
    {"forest/mixed", 16, 1, false, {{tree_broadleaf, {SUMMER_LEAVES}}, {tree_pine, {NEEDLES}}}},
    {"forest/mixed-autumn",
     16,
     1,
     false,
     {{tree_broadleaf, {GOLDEN_LEAVES}}, {tree_pine, {NEEDLES}}}},
    {"forest/mixed-winter", 16, 1, false, {{tree_bare, {TWIGS}}, {tree_pine, {NEEDLES}}}},
    {"forest/rainforest",
     18,
     1.15,
     false,
     {{tree_broadleaf, {JUNGLE_LEAVES}}, {tree_palm, {PALM_LEAVES}}}},
    {"forest/palms", 9, 1, false, {{tree_palm, {PALM_LEAVES}}}},
    {"forest/savanna", 7, 1.1, false, {{tree_acacia, {0x44581c, 0x78902c, 0xb8c050}}}},
    {"forest/mushrooms",
     12,
     1,
     false,
     {{tree_mushroom, {0x943c24, 0xc86c3c, 0xe89c60}},
      {tree_mushroom, {0x58407c, 0x8868a8, 0xb498cc}}}},
};

static void paint_stand(struct easel *easel, const struct forest *forest, int count,
                        double radius_px)
{
    struct scene *scene = scene_new(140, 140);
    struct vector feet[MAX_TREES];
    scatter(feet, count, radius_px, radius_px, easel->seed);
    for (int i = 0; i < count; i++) {
        uint32_t seed = seed_branch(easel->seed, 1000 + i);
        const struct species *species = &forest->species[forest->species[1].grow && i % 5 % 2 == 1];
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
            paint_giant(easel, (struct species){tree_broadleaf, {SUMMER_LEAVES}});
        if (easel_start(easel, "forest/dead-tree", variation, ""))
            paint_giant(easel, (struct species){tree_bare, {TWIGS}});
    }
}
