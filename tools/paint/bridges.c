/* Things that run straight across a hex, from one edge to the opposite one. */
#include "palette.h"
#include "shapes.h"
#include "subjects.h"

static const struct material boards = {{0x684828, 0xa88050, 0xd0ac74}, FINISH_BOARDS};

/* A point `along` the span from its middle, and `across` it. */
static struct vector span_point(struct block span, double along_px, double across_px,
                                double height_px)
{
    struct vector place = vector_step(vector_of(0, 2, height_px), heading(span.turns), along_px);
    return vector_step(place, heading(span.turns + 0.25), across_px);
}

static void railing(struct scene *scene, struct block span, double across_px, double height_px)
{
    struct color wood = color_of(0x886038, 1);
    for (int post = 0; post < 6; post++) {
        double along_px = span.length_px * ((post + 0.5) / 6 - 0.5);
        shape_stick(scene, span_point(span, along_px, across_px, 0),
                    span_point(span, along_px, across_px, height_px + 1.5), 0.9, wood);
    }
    shape_stick(scene, span_point(span, -span.length_px / 2, across_px, height_px),
                span_point(span, span.length_px / 2, across_px, height_px), 0.7,
                color_scaled(wood, 1.3));
}

static void wooden_bridge(struct scene *scene, struct block span)
{
    shape_block(scene,
                (struct block){span_point(span, 0, 0, 2), span.turns, span.length_px, 18, 1.5},
                boards);
    for (int side = -1; side <= 1; side += 2)
        railing(scene, span, 9 * side, 8);
}

static void stone_bridge(struct scene *scene, struct block span)
{
    shape_block(scene, (struct block){span_point(span, 0, 0, 0), span.turns, span.length_px, 20, 3},
                (struct material){{GREY_ROCK}, FINISH_COURSES});
    for (int side = -1; side <= 1; side += 2)
        shape_block(
            scene,
            (struct block){span_point(span, 0, 10 * side, 0), span.turns, span.length_px, 2.5, 7},
            (struct material){{PALE_STONE}, FINISH_COURSES});
}

static void rails(struct scene *scene, struct block span)
{
    for (int sleeper = 0; sleeper < 10; sleeper++) {
        struct vector place = span_point(span, span.length_px * ((sleeper + 0.5) / 10 - 0.5), 0, 0);
        shape_block(scene, (struct block){place, span.turns, 2.6, 15, 1},
                    (struct material){{TIMBER}, FINISH_PLAIN});
    }
    for (int side = -1; side <= 1; side += 2)
        shape_stick(scene, span_point(span, -span.length_px / 2, 4.5 * side, 2),
                    span_point(span, span.length_px / 2, 4.5 * side, 2), 0.7,
                    color_of(0xb0b4bc, 1));
}

static void gate(struct scene *scene, struct block span)
{
    shape_block(scene,
                (struct block){span_point(span, 0, 0, 0), span.turns, span.length_px, 2.5, 14},
                boards);
}

void paint_bridges(struct easel *easel)
{
    static const struct {
        const char *stem;
        void (*build)(struct scene *, struct block);
        double overlap_px;
    } kinds[] = {
        {"bridge/wood", wooden_bridge, 4},
        {"bridge/stone", stone_bridge, 4},
        {"bridge/rails", rails, 0},
        {"bridge/gate", gate, 0},
    };
    static const struct {
        const char *postfix;
        double turns, length_px;
    } ways[] = {{"-n-s", 0.25, 72}, {"-ne-sw", -0.0936, 64.9}, {"-se-nw", 0.0936, 64.9}};
    for (int kind = 0; kind < COUNT_OF(kinds); kind++) {
        for (int way = 0; way < COUNT_OF(ways); way++) {
            if (!easel_start(easel, kinds[kind].stem, 1, ways[way].postfix))
                continue;
            struct scene *scene = scene_new(110, 110);
            double length_px = ways[way].length_px + kinds[kind].overlap_px;
            kinds[kind].build(scene,
                              (struct block){.turns = ways[way].turns, .length_px = length_px});
            scene_finish(scene, easel);
        }
    }
}
