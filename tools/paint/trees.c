#include "trees.h"

static const uint32_t bark_rgb = 0x604428;

static void leaf(struct scene *scene, struct tree tree, struct vector place, struct vector normal,
                 double tone)
{
    bool under_snow = tree.snowy && tone + normal.z > 0.85;
    double tree_tone = random_between(tree.seed, -1, -0.4, 0.3);
    struct color color =
        under_snow ? color_of(0xf0f4fc, 1) : ramp_at(tree.leaves, tone + tree_tone);
    scene_dab(scene, place, normal, color, 0.85);
}

/* Clumps of leaves around `heart`, in a ball squashed to `flatness`. */
static void crown(struct scene *scene, struct tree tree, struct vector heart, double flatness)
{
    double leaves = 80 * tree.size * tree.size + 20;
    for (int clump = 0; clump < 17; clump++) {
        uint32_t clump_seed = seed_branch(tree.seed, clump);
        struct vector outward = clump == 0 ? vector_of(0, 0, 0.9) : random_direction(clump_seed);
        outward.z = (0.75 * outward.z + 0.2) * flatness;
        outward.y *= 0.6;
        struct vector center = vector_step(heart, outward, 7.2 * tree.size);
        double radius_px = tree.size * random_between(clump_seed, -1, 2.8, 4.4);
        for (int i = 0; i < (int)leaves; i++) {
            struct vector way = random_direction(seed_branch(clump_seed, i));
            struct vector normal = vector_unit(vector_step(way, outward, 0.8));
            double tone = 0.4 * outward.z + 0.35 * way.z - 0.25 * normal.x +
                          random_between(clump_seed, i, -0.3, 0.3);
            way.z *= flatness;
            way.y *= 0.8;
            leaf(scene, tree, vector_step(center, way, radius_px), normal, tone);
        }
    }
}

void tree_broadleaf(struct scene *scene, struct tree tree)
{
    struct vector heart = vector_above(tree.foot, 10.5 * tree.size);
    shape_stick(scene, tree.foot, heart, 1.2 * tree.size, color_of(bark_rgb, 1));
    crown(scene, tree, heart, 0.9);
}

void tree_acacia(struct scene *scene, struct tree tree)
{
    struct vector heart = vector_above(tree.foot, 14 * tree.size);
    for (int side = -1; side <= 1; side += 2)
        shape_stick(scene, tree.foot, vector_step(heart, heading(0), 4 * side), 0.7,
                    color_of(bark_rgb, 1));
    crown(scene, tree, heart, 0.3);
}

void tree_pine(struct scene *scene, struct tree tree)
{
    enum { TIERS = 6, BRANCHES = 15, NEEDLES = 7 };
    double height_px = tree.size * random_between(tree.seed, -2, 24, 29);
    shape_stick(scene, tree.foot, vector_above(tree.foot, 0.8 * height_px), tree.size,
                color_of(bark_rgb, 1));
    for (int branch = 0; branch < TIERS * BRANCHES; branch++) {
        uint32_t seed = seed_branch(tree.seed, branch);
        int tier = branch / BRANCHES;
        double level = (double)tier / (TIERS - 1);
        double reach_px = tree.size * mix(7.6, 1.2, level) * random_between(seed, 0, 0.75, 1.1);
        struct vector outward = heading((branch + random_between(seed, 1, 0, 1)) / BRANCHES);
        struct vector normal = vector_unit(vector_above(outward, 0.7));
        outward.y *= 0.6;
        for (int i = 0; i <= NEEDLES; i++) {
            double share = (double)i / NEEDLES;
            struct vector place =
                vector_above(tree.foot, height_px * (mix(0.36, 1, level) - 0.17 * share));
            leaf(scene, tree, vector_step(place, outward, reach_px * share), normal,
                 0.9 * share - 0.7 + 0.4 * level - 0.25 * normal.x +
                     random_between(seed, 2, -0.25, 0.25));
        }
    }
}

static void frond(struct scene *scene, struct tree tree, struct vector top, double turns,
                  double lift)
{
    struct vector outward = heading(turns);
    struct vector sideways = heading(turns + 0.25);
    outward.y *= 0.7;
    for (int i = 1; i <= 24; i++) {
        double share = i / 24.0;
        struct vector spine = vector_step(vector_above(top, tree.size * share * (lift - 9 * share)),
                                          outward, 10.5 * tree.size * share);
        double width_px = 1.7 * tree.size * sine(0.08 + 0.42 * share) * (i % 3 == 0 ? 0.4 : 1);
        for (int rib = -3; rib <= 3; rib++) {
            struct vector place =
                vector_step(vector_above(spine, -0.1 * rib * rib), sideways, width_px * rib / 3);
            scene_dab(
                scene, place,
                vector_step(vector_step(vector_of(0, 0, 1), outward, share), sideways, 0.2 * rib),
                ramp_at(tree.leaves, share - 0.3 + (rib == 0 ? 0.4 : 0)), 0.48);
        }
    }
}

void tree_palm(struct scene *scene, struct tree tree)
{
    double lean_px = random_between(tree.seed, -2, -5, 5);
    struct vector top = tree.foot;
    for (int i = 1; i <= 6; i++) {
        struct vector next =
            vector_step(tree.foot, vector_of(lean_px * i / 36, 0, 3.2 * tree.size), i);
        shape_stick(scene, top, next, 0.95, color_of(i % 2 ? 0x94744c : 0x785838, 1));
        top = next;
    }
    for (int i = 0; i < 9; i++)
        frond(scene, tree, top, (i + random_between(tree.seed, i, 0, 0.7)) / 9,
              random_between(tree.seed, 20 + i, 4, 9));
}

/* Limbs are numbered like a heap: limb n forks into 3n + 1 to 3n + 3. */
void tree_bare(struct scene *scene, struct tree tree)
{
    enum { LIMBS = 1 + 3 + 9 + 27 + 81 };
    struct vector tips[LIMBS] = {vector_above(tree.foot, 7 * tree.size)};
    struct vector ways[LIMBS] = {vector_of(0, 0, 1)};
    double scales[LIMBS] = {tree.size};
    shape_stick(scene, tree.foot, tips[0], 1.3 * tree.size, color_of(tree.leaves.dark, 1));
    for (int limb = 1; limb < LIMBS; limb++) {
        int parent = (limb - 1) / 3;
        ways[limb] = vector_unit(vector_step(vector_above(ways[parent], 0.15),
                                             random_direction(seed_branch(tree.seed, limb)), 0.95));
        scales[limb] = 0.7 * scales[parent];
        tips[limb] = vector_step(tips[parent], ways[limb], 9 * scales[limb]);
        bool twig = limb > 12;
        struct color color = tree.snowy && twig && limb % 3
                                 ? color_of(0xf0f4fc, 1)
                                 : ramp_at(tree.leaves, twig ? 0.5 : -0.5);
        shape_stick(scene, tips[parent], tips[limb], 1.3 * scales[limb], color);
    }
}

void tree_mushroom(struct scene *scene, struct tree tree)
{
    double height_px = tree.size * random_between(tree.seed, 0, 7, 14);
    double radius_px = tree.size * random_between(tree.seed, 1, 4, 7);
    struct vector top = vector_above(tree.foot, height_px);
    shape_stick(scene, tree.foot, top, 0.28 * radius_px, color_of(0xe4d8bc, 1));
    shape_dome(scene, top, radius_px, 0.6 * radius_px,
               (struct material){tree.leaves, FINISH_PLAIN});
    for (int i = 0; i < 7; i++) {
        struct vector way = random_direction(seed_branch(tree.seed, i));
        way.z = 0.6 * fabs(way.z) + 0.1;
        scene_dab(scene, vector_step(top, way, radius_px), way, color_of(0xf8ecd0, 1),
                  0.12 * radius_px);
    }
}
