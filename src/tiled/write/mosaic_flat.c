/* Draws the picture one row of hexes at a time, and cuts the hexes out of it. */
#include "render/compose.h"
#include "tiled/write/mosaic.h"
#include "tiled/write/tile_art.h"

enum { ROW_HEIGHT_PX = HEX_SIZE_PX * 3 / 2 }; /* high and low columns together */

/* The picture shows only half of a border hex, so the rest of its tile is drawn here. */
static bool draw_alone(const struct mosaic *mosaic, struct hex hex, struct tile_image *tile)
{
    const struct scene *scene = mosaic->scene;
    struct canvas canvas = tile_canvas(tile, hex);
    shown_images stack = {0};
    tile_set_background(tile, scene->background, hex);
    bool stacked = scene_stack(scene, hex, STACK_VISIBLE, &stack, mosaic->reporter);
    for (size_t i = 0; stacked && i < stack.count; i++)
        piece_blend(stack.items[i].piece, &canvas, canvas.area.x, canvas.area.y, scene->kernels);
    free(stack.items);
    return stacked;
}

static bool cut_hex(struct mosaic *mosaic, const struct canvas *row, struct hex hex)
{
    struct tile_image tile;
    struct canvas canvas = tile_canvas(&tile, hex);
    struct rect drawn = rect_intersect(canvas.area, row->area);
    if (drawn.width * drawn.height < TILE_PIXELS && !draw_alone(mosaic, hex, &tile))
        return false;
    for (int y = drawn.y; y < drawn.y + drawn.height; y++)
        memcpy(canvas_at(&canvas, drawn.x, y), canvas_at(row, drawn.x, y),
               (size_t)drawn.width * sizeof(uint32_t));
    tile_make_solid(&tile);
    uint32_t number;
    return mosaic_number_still(mosaic, &tile, &number) && mosaic_stack(mosaic, number) &&
           mosaic_end_hex(mosaic);
}

bool mosaic_build_flat(struct mosaic *mosaic, unsigned threads)
{
    const struct map *map = mosaic->scene->match->map;
    struct picture picture = scene_picture(mosaic->scene);
    struct rect whole = {0, 0, picture.width, picture.height};
    struct canvas row = {.pixels = calloc((size_t)picture.width, ROW_HEIGHT_PX * sizeof(uint32_t)),
                         .stride_px = (size_t)picture.width};
    bool built = row.pixels || report_no_memory(mosaic->reporter);
    for (int y = 0; built && y < map->height; y++) {
        int top_px = hex_top_px((struct hex){1, y});
        row.area = rect_intersect(whole, (struct rect){0, top_px, whole.width, ROW_HEIGHT_PX});
        built = picture_draw(&picture, &row, threads, mosaic->reporter);
        for (int x = 0; built && x < map->width; x++)
            built = cut_hex(mosaic, &row, (struct hex){x, y});
    }
    free(row.pixels);
    return built;
}
