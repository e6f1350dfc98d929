/* Castles. Three hexes meet at a corner, and a wall runs between each that is castle and each that
 * is not. An image holds the tower on the corner and half of its two walls. */
#include "palette.h"
#include "shapes.h"
#include "subjects.h"

enum build { BUILD_BATTLEMENTS, BUILD_SPIRES, BUILD_RUIN, BUILD_PALISADE };

static const struct style {
    const char *stem;
    enum build build;
    struct ramp wall, roof;
} styles[] = {
    {"castle/stone", BUILD_SPIRES, {PALE_STONE}, {SLATE}},
    {"castle/dark", BUILD_BATTLEMENTS, {DARK_STONE}, {RED_TILES}},
    {"castle/sand", BUILD_BATTLEMENTS, {SANDSTONE}, {RED_TILES}},
    {"castle/spired", BUILD_SPIRES, {PLASTER}, {VERDIGRIS}},
    {"castle/ruined", BUILD_RUIN, {0x687458, 0xb4b4a4, 0xdcd8c8}, {SLATE}},
    {"castle/palisade", BUILD_PALISADE, {TIMBER}, {0xb04030, 0xe0c8a0, 0xfff0d4}},
};

static void stake(struct scene *scene, const struct style *style, struct vector foot,
                  double height_px, double radius_px)
{
    shape_round(scene, foot, radius_px, radius_px, height_px,
                (struct material){style->wall, FINISH_PLAIN});
    shape_round(scene, vector_above(foot, height_px), radius_px, 0, 3,
                (struct material){{THATCH}, FINISH_PLAIN});
}

static void tower(struct scene *scene, const struct style *style, struct vector foot,
                  double radius_px, double height_px)
{
    struct material masonry = {style->wall, FINISH_COURSES};
    struct vector top = vector_above(foot, height_px);
    shape_round(scene, foot, radius_px + 0.6, radius_px, height_px, masonry);
    struct vector slit =
        vector_step(vector_above(foot, 0.45 * height_px), heading(0.27), radius_px + 0.7);
    shape_stick(scene, slit, vector_above(slit, 2.5), 0.6, color_of(0x202028, 1));
    if (style->build == BUILD_SPIRES) {
        shape_round(scene, top, radius_px + 1.2, 0, 1.9 * radius_px,
                    (struct material){style->roof, FINISH_COURSES});
        return;
    }
    shape_round(scene, top, radius_px - 1.2, radius_px - 1.2, 0.3,
                (struct material){{GREY_ROCK}, FINISH_PLAIN});
    int merlons = (int)(1.4 * radius_px);
    for (int i = 0; i < merlons; i++) {
        double turns = (double)i / merlons;
        if (style->build != BUILD_RUIN || random_between((uint32_t)(height_px * 99), i, 0, 1) < 0.5)
            shape_block(scene,
                        (struct block){vector_step(top, heading(turns), radius_px - 0.2), turns,
                                       1.4, 2.2, 2.4},
                        (struct material){style->wall, FINISH_PLAIN});
    }
}

/* From the corner to the middle of an edge. */
static void half_wall(struct scene *scene, const struct style *style, double turns,
                      double length_px, uint32_t seed)
{
    enum { PARTS = 5 };
    struct material masonry = {style->wall, FINISH_COURSES};
    struct vector origin = vector_of(0, 3, 0);
    if (style->build == BUILD_PALISADE) {
        for (int i = 0; i < 7; i++)
            stake(scene, style, vector_step(origin, heading(turns), length_px * (i + 0.5) / 7),
                  random_between(seed, i, 7, 10), 1.4);
        return;
    }
    double height_px = style->build == BUILD_RUIN ? 3 : 9;
    shape_block(scene,
                (struct block){vector_step(origin, heading(turns), length_px / 2), turns, length_px,
                               4.5, height_px},
                masonry);
    for (int i = 0; i < PARTS; i++) {
        struct vector place = vector_step(vector_above(origin, height_px), heading(turns),
                                          length_px * (i + 0.5) / PARTS);
        if (style->build == BUILD_RUIN)
            shape_block(scene,
                        (struct block){place, turns, length_px / PARTS, 4.2,
                                       random_between(seed, i, 0.2, 7 - i)},
                        masonry);
        else
            for (int side = -1; side <= 1; side += 2)
                shape_block(scene,
                            (struct block){vector_step(place, heading(turns + 0.25), 1.8 * side),
                                           turns, 1.8, 0.8, 2},
                            (struct material){style->wall, FINISH_PLAIN});
    }
}

/* The same walls serve a corner whether the odd hex of the three is inside the castle or outside
 * it. */
static const struct corner {
    const char *postfix; /* where the odd hex lies */
    double wall_turns[2];
} corners[] = {
    {"-corner-w", {0.3238, 0.6762}}, {"-corner-ne", {0.6762, 0}},   {"-corner-se", {0, 0.3238}},
    {"-corner-e", {0.1762, 0.8238}}, {"-corner-nw", {0.8238, 0.5}}, {"-corner-sw", {0.5, 0.1762}},
};

static void paint_corner(struct easel *easel, const struct style *style,
                         const struct corner *corner)
{
    struct scene *scene = scene_new(90, 80);
    uint32_t seed = seed_of_text(easel->name);
    for (int i = 0; i < 2; i++) {
        bool level = fabs(heading(corner->wall_turns[i]).y) < 0.5;
        half_wall(scene, style, corner->wall_turns[i], level ? 18 : 20.1, seed_branch(seed, i));
    }
    if (style->build == BUILD_PALISADE)
        stake(scene, style, vector_of(0, 3, 0), 13, 2.3);
    else
        tower(scene, style, vector_of(0, 3, 0), 6.2,
              style->build == BUILD_RUIN ? random_between(seed, 2, 10, 19) : 18);
    scene_finish(scene, easel);
}

static void banner(struct scene *scene, struct vector foot)
{
    shape_stick(scene, foot, vector_above(foot, 10), 0.5, color_of(0x403028, 1));
    shape_face(scene, vector_above(foot, 5), vector_of(0, 0, 5), vector_of(9, 2, 1), 0.1,
               (struct material){{0xc02820, 0xf04030, 0xff7050}, FINISH_PLAIN});
}

static void paint_keep(struct easel *easel, const struct style *style)
{
    struct scene *scene = scene_new(130, 120);
    struct vector foot = vector_of(0, 8, 0);
    struct material roof = {style->roof,
                            style->build == BUILD_PALISADE ? FINISH_BOARDS : FINISH_COURSES};
    if (style->build == BUILD_PALISADE) {
        shape_round(scene, foot, 15, 14, 9, roof);
        shape_round(scene, vector_above(foot, 9), 15.5, 0, 16, roof);
        banner(scene, vector_above(foot, 24));
    } else {
        struct style hall = *style;
        hall.build = style->build == BUILD_RUIN ? BUILD_RUIN : BUILD_BATTLEMENTS;
        tower(scene, &hall, foot, 14, 15);
        hall.build = style->build == BUILD_RUIN ? BUILD_RUIN : BUILD_SPIRES;
        tower(scene, &hall, vector_above(foot, 15), 7.5, 13);
        if (style->build != BUILD_RUIN)
            banner(scene, vector_above(foot, 43));
    }
    shape_face(scene, vector_of(-3, 23.6, 0), vector_of(6, 0, 0), vector_of(0, 0, 7), 0.6,
               (struct material){{0x281810, 0x402818, 0x583820}, FINISH_BOARDS});
    scene_finish(scene, easel);
}

void paint_castles(struct easel *easel)
{
    for (int i = 0; i < COUNT_OF(styles); i++) {
        for (int corner = 0; corner < COUNT_OF(corners); corner++)
            if (easel_start(easel, styles[i].stem, 1, corners[corner].postfix))
                paint_corner(easel, &styles[i], &corners[corner]);
        if (easel_start(easel, styles[i].stem, 1, "-keep"))
            paint_keep(easel, &styles[i]);
    }
}
