/* Draws any rectangle of a scene. It fills the rectangle with the background, and blends the
 * pieces of each hex that can reach it. Most pieces stay inside their hex, so the order of the
 * hexes does not matter. If some piece spills over its neighbours, the game's order is followed:
 * row by row, with all backgrounds before all foregrounds. */
#include "render/compose.h"

#include "render/shown/props.h"

/* A hex's foreground, kept until all backgrounds are drawn. */
struct waiting_piece {
    const struct piece *piece;
    int x_px, y_px;
};

struct composition {
    const struct scene *scene;
    const struct canvas *canvas;
    const struct reporter *reporter;
    shown_images stack;
    ARRAY(struct waiting_piece) foreground;
};

static void draw_background(const struct scene *scene, const struct canvas *canvas)
{
    const struct bitmap *tile = scene->background;
    struct rect area = canvas->area;
    for (int y = area.y; y < area.y + area.height; y++) {
        if (!tile->width) {
            memset(canvas_at(canvas, area.x, y), scene->blank_level,
                   (size_t)area.width * sizeof(uint32_t));
            continue;
        }
        const uint32_t *row = bitmap_row(tile, y % tile->height);
        for (int x = area.x; x < area.x + area.width;) {
            int start = x % tile->width;
            int count = int_min(tile->width - start, area.x + area.width - x);
            memcpy(canvas_at(canvas, x, y), row + start, (size_t)count * sizeof(uint32_t));
            x += count;
        }
    }
}

bool scene_hex_reaches(const struct scene *scene, struct hex hex, struct rect area)
{
    int gap_x_px = area.x - hex_left_px(hex);
    int gap_y_px = area.y - hex_top_px(hex);
    if (gap_x_px + area.width <= 0 || gap_y_px + area.height <= 0)
        return false;
    if (gap_x_px < HEX_SIZE_PX && gap_y_px < HEX_SIZE_PX)
        return true;
    struct span placed = match_placed(scene->match, hex);
    for (uint32_t i = 0; scene->spill_width_px && i < placed.count; i++) {
        struct spill spill =
            art_tile_spill(scene->art, scene->match->placed.tiles.items[placed.first + i]);
        if (gap_x_px < spill.width_px && gap_y_px < spill.height_px)
            return true;
    }
    return false;
}

static bool draw_hex(struct composition *composition, struct hex hex)
{
    const struct scene *scene = composition->scene;
    struct rect area = composition->canvas->area;
    if (!scene_hex_reaches(scene, hex, area))
        return true;
    int x_px = hex_left_px(hex);
    int y_px = hex_top_px(hex);
    composition->stack.count = 0;
    if (!scene_stack(scene, hex, STACK_VISIBLE, &composition->stack, composition->reporter) ||
        !scene_add_items(scene, hex, &composition->stack, composition->reporter))
        return false;
    for (size_t i = 0; i < composition->stack.count; i++) {
        const struct shown_image *shown = &composition->stack.items[i];
        /* If nothing spills, a foreground need not wait for other hexes' backgrounds. */
        if (!scene->spill_width_px || !image_is_foreground(shown->image))
            piece_blend(shown->piece, composition->canvas, x_px, y_px, scene->kernels);
        else if (!ARRAY_PUSH(&composition->foreground,
                             (struct waiting_piece){shown->piece, x_px, y_px}))
            return report_no_memory(composition->reporter);
    }
    return true;
}

struct rect scene_hexes_reaching(const struct scene *scene, struct rect area)
{
    int reach_x_px = int_max(HEX_SIZE_PX, scene->spill_width_px);
    int reach_y_px = int_max(HEX_SIZE_PX, scene->spill_height_px);
    int left = floor_div(area.x + PICTURE_CROP_X_PX - reach_x_px, HEX_COLUMN_PX) + 1;
    int right = floor_div(area.x + area.width - 1 + PICTURE_CROP_X_PX, HEX_COLUMN_PX) + 1;
    int top = floor_div(area.y - reach_y_px, HEX_SIZE_PX) + 1;
    int bottom = floor_div(area.y + area.height - 1 + PICTURE_CROP_Y_PX, HEX_SIZE_PX) + 1;
    const struct map *map = scene->match->map;
    return rect_intersect((struct rect){left, top, right - left, bottom - top},
                          (struct rect){0, 0, map->width, map->height});
}

/* Row by row, and in each the high columns before the low ones. */
static bool draw_in_order(struct composition *composition, struct rect hexes)
{
    for (int y = hexes.y; y < hexes.y + hexes.height; y++)
        for (int parity = 1; parity >= 0; parity--)
            for (int x = hexes.x + ((hexes.x ^ parity) & 1); x < hexes.x + hexes.width; x += 2)
                if (!draw_hex(composition, (struct hex){x, y}))
                    return false;
    return true;
}

/* Where nothing spills, any order will do. Neighbouring bands share hexes, so they start from
 * opposite ends, and their threads seldom wait for the same image to be decoded. */
static bool draw_by_columns(struct composition *composition, struct rect hexes)
{
    bool from_right = composition->canvas->area.y / HEX_SIZE_PX % 2;
    for (int i = 0; i < hexes.width; i++)
        for (int y = hexes.y; y < hexes.y + hexes.height; y++)
            if (!draw_hex(composition,
                          (struct hex){hexes.x + (from_right ? hexes.width - 1 - i : i), y}))
                return false;
    return true;
}

static bool draw_scene(const void *context, const struct canvas *canvas,
                       const struct reporter *reporter)
{
    struct composition composition = {context, canvas, .reporter = reporter};
    draw_background(composition.scene, canvas);
    struct rect hexes = scene_hexes_reaching(composition.scene, canvas->area);
    bool drawn = composition.scene->spill_width_px ? draw_in_order(&composition, hexes)
                                                   : draw_by_columns(&composition, hexes);
    for (size_t i = 0; drawn && i < composition.foreground.count; i++) {
        struct waiting_piece waiting = composition.foreground.items[i];
        piece_blend(waiting.piece, canvas, waiting.x_px, waiting.y_px, composition.scene->kernels);
    }
    free(composition.stack.items);
    free(composition.foreground.items);
    return drawn && scene_draw_halos(composition.scene, canvas, reporter);
}

struct picture scene_picture(const struct scene *scene)
{
    const struct map *map = scene->match->map;
    return (struct picture){map_picture_width_px(map), map_picture_height_px(map), false,
                            draw_scene, scene};
}
