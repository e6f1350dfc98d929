/* Layers combine as they look: a tile with a base hides all that is under it, and an overlay
 * replaces only the overlay. */
#include "tiled/read/painting.h"

#include "base/limits.h"
#include "base/numbers.h"

#define OFF_MAP_CODE "_off^_usr"

/* `frame` is the map's place among Tiled's cells, and `painted` the part that the file gives. */
struct placement {
    struct rect frame, painted;
};

bool painting_stroke_of(struct painting *painting, struct terrain terrain, uint16_t *stroke)
{
    uint32_t number = names_intern(&painting->terrains, terrain_key(&terrain));
    if (number == NO_NAME)
        return report_no_memory(painting->reporter);
    *stroke = (uint16_t)(number + 1);
    return number < LIMIT_MAP_CODES ||
           report_error(painting->reporter, IN_FILE(painting->file), CODE_LIMIT,
                        "the map has more than the limit of %d different codes", LIMIT_MAP_CODES);
}

void painting_release(struct painting *painting)
{
    for (size_t i = 0; i < painting->blocks.count; i++)
        free(painting->blocks.items[i].strokes);
    free(painting->blocks.items);
    free(painting->starts.items);
    names_release(&painting->terrains);
    arena_release(&painting->arena);
}

static struct rect bounds_of_strokes(const struct painting *painting)
{
    struct hex least = {INT32_MAX, INT32_MAX};
    struct hex most = {INT32_MIN, INT32_MIN};
    for (size_t i = 0; i < painting->blocks.count; i++) {
        struct rect area = painting->blocks.items[i].area;
        const uint16_t *stroke = painting->blocks.items[i].strokes;
        for (int y = area.y; y < area.y + area.height; y++) {
            for (int x = area.x; x < area.x + area.width; x++) {
                if (!*stroke++)
                    continue;
                least = (struct hex){int_min(least.x, x), int_min(least.y, y)};
                most = (struct hex){int_max(most.x, x), int_max(most.y, y)};
            }
        }
    }
    return (struct rect){least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
}

/* A Wesnoth map's first column, in its border, is a low one. So a painting whose first column is
 * high has no border, and is given one. */
static struct placement place_map(const struct painting *painting)
{
    struct rect painted =
        painting->grid.cells.width ? painting->grid.cells : bounds_of_strokes(painting);
    int ring = (painted.x & 1) != painting->grid.low_parity;
    return (struct placement){
        {painted.x - ring, painted.y - ring, painted.width + 2 * ring, painted.height + 2 * ring},
        painted};
}

static bool apply_stroke(const struct painting *painting, struct map *map, struct hex hex,
                         uint16_t stroke, struct hex cell, unsigned line)
{
    struct map_code code = {.line = line};
    memcpy(&code.terrain, names_text(&painting->terrains, stroke - 1U), sizeof code.terrain);
    if (terrain_is_overlay(code.terrain)) {
        struct terrain under = map_get(map, hex);
        if (terrain_equals(under, NULL_TERRAIN))
            return report_error(painting->reporter,
                                (&(struct origin){.file = painting->file, .line = line}),
                                CODE_BAD_TMX,
                                "cell %d,%d has the overlay %s with no base under it; paint a base "
                                "there, and the overlay in a layer above",
                                cell.x, cell.y, terrain_format(code.terrain).text);
        code.terrain.base = under.base;
    }
    return map_number_code(map, code, &map->cells[map_index(map, hex)], painting->reporter);
}

static bool apply_block(const struct painting *painting, const struct painted_block *block,
                        struct rect frame, struct map *map)
{
    const uint16_t *stroke = block->strokes;
    for (int y = block->area.y; y < block->area.y + block->area.height; y++)
        for (int x = block->area.x; x < block->area.x + block->area.width; x++, stroke++)
            if (*stroke && !apply_stroke(painting, map, (struct hex){x - frame.x, y - frame.y},
                                         *stroke, (struct hex){x, y}, block->line))
                return false;
    return true;
}

static bool fill_holes(const struct painting *painting, struct placement place, struct map *map)
{
    struct terrain off_map;
    terrain_parse(SLICE(OFF_MAP_CODE), &off_map);
    size_t holes = 0;
    struct hex first = {0};
    for (int y = place.painted.y; y < place.painted.y + place.painted.height; y++) {
        for (int x = place.painted.x; x < place.painted.x + place.painted.width; x++) {
            struct hex hex = {x - place.frame.x, y - place.frame.y};
            struct terrain terrain = map_get(map, hex);
            if (terrain.base != NULL_TERRAIN.base &&
                (terrain.base != NO_LAYER || terrain.overlay != NO_LAYER))
                continue;
            first = holes++ ? first : (struct hex){x, y};
            if (!map_set(map, hex, off_map, painting->reporter))
                return false;
        }
    }
    if (holes)
        report_warning(painting->reporter, IN_FILE(painting->file), CODE_EMPTY_CELL,
                       "cells without terrain are read as off the map (" OFF_MAP_CODE
                       "): %zu, the first at %d,%d",
                       holes, first.x, first.y);
    return true;
}

static void copy_edges_into_ring(struct map *map)
{
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++) {
            struct hex inner = {int_clamp(x, 1, map->width - 2), int_clamp(y, 1, map->height - 2)};
            map->cells[map_index(map, (struct hex){x, y})] = map->cells[map_index(map, inner)];
        }
    }
}

/* The hexes are where the lowest layer draws them. */
static struct pixel_point from_ground(const struct painting *painting, struct pixel_point point)
{
    struct pixel_point ground = painting->blocks.items[0].offset;
    return (struct pixel_point){point.x_px - ground.x_px, point.y_px - ground.y_px};
}

/* A small offset, as to lift trees, is ordinary. */
static void warn_of_shifted_layer(const struct painting *painting)
{
    for (size_t i = 1; i < painting->blocks.count; i++) {
        const struct painted_block *block = &painting->blocks.items[i];
        if (grid_shift_stays_in_cell(&painting->grid, from_ground(painting, block->offset)))
            continue;
        report_warning(
            painting->reporter, (&(struct origin){painting->file, .line = block->line}),
            CODE_UNCLEAR_TMX,
            "an offset draws this layer on other hexes than the terrain under it, but "
            "its cells are read where they are stored; give both layers the same offset");
        return;
    }
}

static bool add_start(const struct painting *painting, const struct painted_start *start,
                      struct rect frame, struct map *map)
{
    const struct origin at = {painting->file, .line = start->line};
    struct pixel_point middle = from_ground(painting, start->middle);
    struct hex cell = grid_cell_drawn_at(&painting->grid, middle);
    struct hex hex = {cell.x - frame.x, cell.y - frame.y};
    if (!map_contains(map, hex))
        return report_error(painting->reporter, &at, CODE_BAD_TMX,
                            "the starting position '%s' is not on a hex of the map", start->name);
    struct hex ruled = grid_cell_ruled_at(&painting->grid, middle);
    if (!hex_equals(cell, ruled))
        report_warning(painting->reporter, &at, CODE_UNCLEAR_TMX,
                       "the starting position '%s' is read as on cell %d,%d, where Tiled draws it, "
                       "but Tiled's grid has it on %d,%d; to make the two agree, set an even Tile "
                       "Width and Tile Side Length in Map Properties",
                       start->name, cell.x, cell.y, ruled.x, ruled.y);
    return map_add_label(map, hex, slice_of(start->name), painting->reporter);
}

struct map *painting_to_map(const struct painting *painting)
{
    struct placement place = place_map(painting);
    struct map *map = map_new(place.frame.width, place.frame.height, NULL_TERRAIN,
                              IN_FILE(painting->file), painting->reporter);
    bool built = map != NULL;
    warn_of_shifted_layer(painting);
    for (size_t i = 0; built && i < painting->blocks.count; i++)
        built = apply_block(painting, &painting->blocks.items[i], place.frame, map);
    built = built && fill_holes(painting, place, map);
    if (built && place.frame.x != place.painted.x)
        copy_edges_into_ring(map);
    for (size_t i = 0; built && i < painting->starts.count; i++)
        built = add_start(painting, &painting->starts.items[i], place.frame, map);
    if (built)
        return map;
    map_free(map);
    return NULL;
}
