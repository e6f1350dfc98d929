/* The terrain is not drawn for this. Each piece's pixels are hashed once, and each hex adds the
 * hashes of its stack. What lies over the terrain is little, and is hashed as it is drawn. */
#include "render/digest.h"

#include "base/hash.h"
#include "render/compose.h"
#include "render/shown/marks.h"
#include "render/shown/props.h"

enum { SAMPLE_OF_MARKS_PX = 512 };

struct digester {
    const struct scene *scene;
    const struct scenario *scenario;
    const struct reporter *reporter;
    uint64_t digest;
    bool failed;
    ARRAY(uint64_t) piece_digests; /* by a piece's number; 0 if not known yet */
};

static void add_bytes(struct digester *digester, const void *data, size_t bytes)
{
    digester->digest = hash_bytes(data, bytes, digester->digest);
}

#define ADD_NUMBERS(digester, ...)                                                                 \
    add_bytes(digester, (const int64_t[]){__VA_ARGS__}, sizeof((const int64_t[]){__VA_ARGS__}))

static uint64_t digest_of_piece(const struct piece *piece)
{
    struct digester own = {0};
    for (int y = piece->first_row; y < piece->end_row; y++) {
        struct piece_row row = piece_row(piece, y);
        ADD_NUMBERS(&own, y, row.start);
        add_bytes(&own, row.pixels, (size_t)(row.end - row.start) * sizeof *row.pixels);
    }
    return own.digest;
}

static bool add_image(struct digester *digester, const struct shown_image *shown)
{
    while (digester->piece_digests.count <= shown->piece->number)
        if (!ARRAY_PUSH(&digester->piece_digests, 0))
            return report_no_memory(digester->reporter);
    uint64_t *known = &digester->piece_digests.items[shown->piece->number];
    if (!*known)
        *known = digest_of_piece(shown->piece);
    ADD_NUMBERS(digester, (int64_t)*known, image_is_foreground(shown->image));
    return true;
}

static bool add_hex(struct digester *digester, struct hex hex, shown_images *stack)
{
    const struct scene *scene = digester->scene;
    const struct map *map = scene->match->map;
    const struct time_area *area = scene_area_at(scene, hex);
    size_t code = map->cells[map_index(map, hex)];
    stack->count = 0;
    bool is_added = scene_stack(scene, hex, STACK_VISIBLE, stack, digester->reporter) &&
                    scene_add_items(scene, hex, stack, digester->reporter);
    ADD_NUMBERS(digester, (int64_t)stack->count, area ? area - digester->scenario->areas.items : -1,
                code < scene->unknown_codes.count && scene->unknown_codes.flags[code]);
    for (size_t i = 0; is_added && i < stack->count; i++)
        is_added = add_image(digester, &stack->items[i]);
    return is_added;
}

static void add_terrain(struct digester *digester)
{
    const struct map *map = digester->scene->match->map;
    const struct bitmap *background = digester->scene->background;
    ADD_NUMBERS(digester, map->width, map->height, background->width);
    add_bytes(digester, background->pixels, bitmap_area(background) * sizeof *background->pixels);
    shown_images stack = {0};
    for (struct hex hex = {0, 0}; hex.y < map->height; hex.y++)
        for (hex.x = 0; !digester->failed && hex.x < map->width; hex.x++)
            digester->failed = !add_hex(digester, hex, &stack);
    free(stack.items);
}

static void add_drawn(struct digester *digester, const struct picture *picture, struct rect area)
{
    area = rect_intersect(area, (struct rect){0, 0, picture->width, picture->height});
    size_t count = (size_t)area.width * (size_t)area.height;
    if (digester->failed || !count)
        return;
    ADD_NUMBERS(digester, area.x, area.y, area.width);
    struct canvas canvas = {area, calloc(count, sizeof *canvas.pixels), (size_t)area.width};
    digester->failed = !(canvas.pixels || report_no_memory(digester->reporter)) ||
                       !picture_draw(picture, &canvas, 1, digester->reporter);
    for (size_t i = 0; !digester->failed && i < count; i++)
        canvas.pixels[i] = pixel_with_alpha(canvas.pixels[i], 0);
    if (!digester->failed)
        add_bytes(digester, canvas.pixels, count * sizeof *canvas.pixels);
    free(canvas.pixels);
}

static void add_halo(void *context, struct rect box)
{
    struct digester *digester = context;
    struct picture picture = scene_picture(digester->scene);
    add_drawn(digester, &picture, box);
}

static bool draw_marks_alone(const void *scene, const struct canvas *canvas,
                             const struct reporter *reporter)
{
    return scene_draw_marks(scene, SAMPLE_OF_MARKS_PX, SAMPLE_OF_MARKS_PX, 1, canvas, reporter);
}

/* Each scale has its own layout of marks. A small drawing of them stands for the font. */
static void add_marks(struct digester *digester)
{
    const struct scenario *scenario = digester->scenario;
    for (size_t i = 0; i < scenario->sides.count; i++) {
        const struct scenario_side *side = &scenario->sides.items[i];
        if (side->has_start)
            ADD_NUMBERS(digester, side->number, side->colour, side->start.x, side->start.y);
    }
    for (size_t i = 0; i < scenario->labels.count; i++) {
        const struct scenario_label *label = &scenario->labels.items[i];
        ADD_NUMBERS(digester, label->colour, label->hex.x, label->hex.y);
        digester->digest = hash_text(label->text, digester->digest);
    }
    struct picture marks = {SAMPLE_OF_MARKS_PX, SAMPLE_OF_MARKS_PX, false, draw_marks_alone,
                            digester->scene};
    add_drawn(digester, &marks, (struct rect){0, 0, marks.width, marks.height});
}

bool scene_digest(const struct scene *scene, const struct scenario *scenario, uint64_t *digest,
                  const struct reporter *reporter)
{
    struct digester digester = {scene, scenario, reporter, .digest = scene->look.shown};
    struct picture whole = scene_picture(scene);
    add_terrain(&digester);
    scene_visit_halos(scene, (struct rect){0, 0, whole.width, whole.height}, add_halo, &digester);
    add_marks(&digester);
    free(digester.piece_digests.items);
    *digest = digester.digest;
    return !digester.failed;
}
