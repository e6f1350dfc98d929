/* Tiled draws a tile whole, and the game lets some pieces spill over other hexes. So each piece is
 * cut into one part for each hex that it reaches, and each hex stacks its parts in the game's order
 * of drawing. No tiles then overlap within a layer, and Tiled's own order does not matter. */
#include "render/compose.h"
#include "render/export/atlas_scene.h"
#include "tiled/write/mosaic.h"
#include "tiled/write/tile_art.h"

/* What one image puts on one hex of the current row. */
struct part {
    int column;
    bool is_foreground;
    uint32_t shown;      /* its place in `images`, which is in the order of drawing */
    int left_px, top_px; /* of the piece, from the hex's box */
};

/* What one frame of an image puts on one hex. Equal cuts are made only once. */
struct cut {
    bool is_clear, is_opaque;
    uint32_t still; /* NONE until it is stacked */
};

struct layering {
    struct mosaic *mosaic;
    struct scene scene; /* with room for every frame that spills */
    shown_images images;
    ARRAY(struct part) parts;
    struct names cut_keys;
    ARRAY(struct cut) cuts;
    ARRAY(struct mosaic_frame) frames;
};

static const struct piece *piece_of_frame(const struct layering *layering, uint32_t shown,
                                          uint32_t index)
{
    const struct shown_image *image = &layering->images.items[shown];
    const struct ruleset *set = layering->scene.match->set;
    return scene_piece(&layering->scene, image,
                       &set->frames.items[image->choice->frames.first + index],
                       layering->mosaic->reporter);
}

static uint32_t count_frames(const struct layering *layering, uint32_t shown)
{
    return choice_frames_shown(layering->images.items[shown].choice);
}

/* The box in which any of the image's frames spills; empty if none does. */
static bool measure_spill(const struct layering *layering, uint32_t shown, struct rect *box)
{
    for (uint32_t i = 0; layering->scene.spill_width_px && i < count_frames(layering, shown); i++) {
        const struct piece *piece = piece_of_frame(layering, shown, i);
        if (!piece)
            return false;
        if (size_spills(piece->window.width, piece->window.height)) {
            box->width = int_max(box->width, int_max(piece->window.width, HEX_SIZE_PX));
            box->height = int_max(box->height, int_max(piece->window.height, HEX_SIZE_PX));
        }
    }
    return true;
}

static bool add_parts(struct layering *layering, uint32_t shown, struct hex source, int row)
{
    struct rect spill = {hex_left_px(source), hex_top_px(source), 0, 0};
    if (!measure_spill(layering, shown, &spill))
        return false;
    int first = spill.width ? int_max(source.x - 1, 0) : source.x;
    int last =
        int_min(source.x + spill.width / HEX_COLUMN_PX, layering->scene.match->map->width - 1);
    for (struct hex hex = {first, row}; hex.x <= last; hex.x++) {
        struct rect box = {hex_left_px(hex), hex_top_px(hex), HEX_SIZE_PX, HEX_SIZE_PX};
        if (!hex_equals(hex, source) && !rect_intersect(box, spill).height)
            continue;
        struct part part = {hex.x, image_is_foreground(layering->images.items[shown].image), shown,
                            spill.x - box.x, spill.y - box.y};
        if (!ARRAY_PUSH(&layering->parts, part))
            return report_no_memory(layering->mosaic->reporter);
    }
    return true;
}

static bool gather_hex(struct layering *layering, struct hex source, int row)
{
    size_t first = layering->images.count;
    if (!scene_stack(&layering->scene, source, STACK_WHOLE, &layering->images,
                     layering->mosaic->reporter))
        return false;
    for (size_t shown = first; shown < layering->images.count; shown++)
        if (!add_parts(layering, (uint32_t)shown, source, row))
            return false;
    return true;
}

/* From left to right, and on one hex from the top down. */
static int compare_parts(const void *left, const void *right)
{
    const struct part *a = left;
    const struct part *b = right;
    if (a->column != b->column)
        return order_of(a->column, b->column);
    return a->is_foreground != b->is_foreground ? order_of(b->is_foreground, a->is_foreground)
                                                : order_of(b->shown, a->shown);
}

static bool gather_row(struct layering *layering, int row)
{
    const struct map *map = layering->scene.match->map;
    struct rect sources = {0, row, map->width, 1};
    if (layering->scene.spill_width_px)
        sources = scene_hexes_reaching(&layering->scene,
                                       (struct rect){0, hex_top_px((struct hex){1, row}),
                                                     map_picture_width_px(map), HEX_SIZE_PX * 2});
    layering->images.count = layering->parts.count = 0;
    for (int y = sources.y; y < sources.y + sources.height; y++)
        for (int parity = 1; parity >= 0; parity--)
            for (int x = parity; x < map->width; x += 2)
                if (!gather_hex(layering, (struct hex){x, y}, row))
                    return false;
    array_sort(layering->parts.items, layering->parts.count, sizeof(struct part), compare_parts);
    return true;
}

/* The result lasts until the next call. With `needs_still`, the cut also becomes a still tile. */
static struct cut *find_cut(struct layering *layering, const struct part *part, uint32_t frame,
                            bool needs_still)
{
    const struct piece *piece = piece_of_frame(layering, part->shown, frame);
    if (!piece)
        return NULL;
    int32_t key[] = {(int32_t)piece->number, part->left_px, part->top_px};
    uint32_t number =
        names_intern(&layering->cut_keys, (struct slice){(const char *)key, sizeof key});
    bool is_new = number >= layering->cuts.count;
    if (number == NO_NAME || (is_new && !ARRAY_PUSH(&layering->cuts, (struct cut){0}))) {
        report_no_memory(layering->mosaic->reporter);
        return NULL;
    }
    struct cut *cut = &layering->cuts.items[number];
    if (!is_new && (!needs_still || cut->still != NONE))
        return cut;
    struct tile_image tile = {0};
    unsigned least;
    unsigned most;
    tile_add_piece(&tile, piece, part->left_px, part->top_px);
    tile_alpha_range(&tile, &least, &most);
    *cut = (struct cut){most == 0, least == 255, NONE};
    return !needs_still || mosaic_number_still(layering->mosaic, &tile, &cut->still) ? cut : NULL;
}

/* Neighbouring frames that look alike become one. */
static bool add_frame(struct layering *layering, const struct part *part, uint32_t index,
                      uint32_t duration_ms)
{
    const struct cut *cut = find_cut(layering, part, index, true);
    if (!cut)
        return false;
    size_t count = layering->frames.count;
    if (count && layering->frames.items[count - 1].still == cut->still) {
        layering->frames.items[count - 1].duration_ms += duration_ms;
        return true;
    }
    struct mosaic_frame frame = {mosaic_frame(layering->mosaic, cut->still, 0).image, cut->still,
                                 duration_ms};
    return ARRAY_PUSH(&layering->frames, frame) || report_no_memory(layering->mosaic->reporter);
}

/* Tiled starts each animation at its first frame, so the frames are rotated to put the one that the
 * scene shows first. */
static bool collect_frames(struct layering *layering, const struct part *part)
{
    const struct shown_image *shown = &layering->images.items[part->shown];
    const struct look *look = &layering->mosaic->scene->look;
    const struct ruleset *set = layering->scene.match->set;
    const struct rule_frame *frames = &set->frames.items[shown->choice->frames.first];
    uint32_t count = count_frames(layering, part->shown);
    uint32_t first = 0;
    uint32_t left_ms = frames[0].duration_ms;
    if (look->is_animated && count > 1)
        first = (uint32_t)(choice_frame_at(set, shown->choice, look->at_ms + shown->start_ms,
                                           &left_ms) -
                           frames);
    layering->frames.count = 0;
    /* To Tiled, a frame of no duration lasts for ever. */
    if (!add_frame(layering, part, first, left_ms ? left_ms : 1))
        return false;
    for (uint32_t step = 1; step <= count; step++) {
        uint32_t index = (first + step) % count;
        uint32_t duration_ms = frames[index].duration_ms - (index == first ? left_ms : 0);
        if (duration_ms && !add_frame(layering, part, index, duration_ms))
            return false;
    }
    return true;
}

static bool stack_part(struct layering *layering, const struct part *part, bool *is_opaque)
{
    bool is_clear = true;
    *is_opaque = true;
    for (uint32_t i = 0; i < count_frames(layering, part->shown); i++) {
        const struct cut *cut = find_cut(layering, part, i, false);
        if (!cut)
            return false;
        is_clear = is_clear && cut->is_clear;
        *is_opaque = *is_opaque && cut->is_opaque;
    }
    if (is_clear)
        return true;
    if (!collect_frames(layering, part))
        return false;
    uint32_t tile = layering->frames.items[0].still;
    return (layering->frames.count == 1 ||
            mosaic_number_tile(layering->mosaic, layering->frames.items, layering->frames.count,
                               &tile)) &&
           mosaic_stack(layering->mosaic, tile);
}

static bool stack_background(struct mosaic *mosaic, struct hex hex)
{
    struct tile_image image;
    uint32_t tile;
    tile_set_background(&image, mosaic->scene->background, hex);
    return mosaic_number_still(mosaic, &image, &tile) && mosaic_stack(mosaic, tile);
}

static bool stack_row(struct layering *layering, int row)
{
    size_t next = 0;
    for (struct hex hex = {0, row}; hex.x < layering->scene.match->map->width; hex.x++) {
        bool is_covered = false;
        for (; next < layering->parts.count && layering->parts.items[next].column == hex.x; next++)
            if (!is_covered && !stack_part(layering, &layering->parts.items[next], &is_covered))
                return false;
        if ((!is_covered && !stack_background(layering->mosaic, hex)) ||
            !mosaic_end_hex(layering->mosaic))
            return false;
    }
    return true;
}

bool mosaic_build_layered(struct mosaic *mosaic)
{
    const struct scene *scene = mosaic->scene;
    struct layering layering = {.mosaic = mosaic};
    struct look moving = scene->look;
    moving.is_animated = true;
    bool built = scene_init(&layering.scene, scene->match, scene->art, moving, mosaic->reporter);
    for (int row = 0; built && row < scene->match->map->height; row++)
        built = gather_row(&layering, row) && stack_row(&layering, row);
    free(layering.images.items);
    free(layering.parts.items);
    names_release(&layering.cut_keys);
    free(layering.cuts.items);
    free(layering.frames.items);
    return built;
}
