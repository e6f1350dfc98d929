#include "tiled/read/head.h"

#include "tiled/format.h"

#include <inttypes.h>

struct head {
    struct tiled_grid *grid;
    struct tilesets *tilesets;
    bool is_in_tileset;
};

bool head_read_size(const struct tiled_element *element, struct rect *area)
{
    int64_t width;
    int64_t height;
    if (!element_require_integer(element, "width", 1, INT64_MAX, &width) ||
        !element_require_integer(element, "height", 1, INT64_MAX, &height))
        return false;
    if (width > LIMIT_MAP_SIDE + 2 || height > LIMIT_MAP_SIDE + 2)
        return element_error(element, CODE_LIMIT,
                             "the %s is %" PRId64 " x %" PRId64 ", and the limit is %d x %d",
                             element->name, width, height, LIMIT_MAP_SIDE + 2, LIMIT_MAP_SIDE + 2);
    area->width = (int)width;
    area->height = (int)height;
    return true;
}

static bool read_stagger(const struct tiled_element *map, struct tiled_grid *grid)
{
    struct slice orientation = element_text(map, "orientation");
    if (!slice_is_in_any_case(orientation, "hexagonal"))
        return element_error(map, CODE_BAD_TMX,
                             "the map's orientation is '%.*s'; in Tiled's Map Properties, set "
                             "Orientation to Hexagonal and Stagger Axis to X",
                             SLICE_ARGS(orientation));
    if (!slice_is_in_any_case(element_text(map, "staggeraxis"), "x"))
        return element_error(map, CODE_BAD_TMX,
                             "this map's hexes are pointy-topped and stand in rows, but terrain "
                             "rules are for flat-topped hexes in columns. In Tiled's Map "
                             "Properties, set Stagger Axis to X; each cell keeps its tile but gets "
                             "other neighbours, so look the map over, and move the starting "
                             "positions");
    struct slice index = element_text(map, "staggerindex");
    grid->low_parity = !slice_is_in_any_case(index, "even");
    return !grid->low_parity || !index.size || slice_is_in_any_case(index, "odd") ||
           element_error(map, CODE_BAD_TMX, "staggerindex is '%.*s', but must be even or odd",
                         SLICE_ARGS(index));
}

static bool read_grid(const struct tiled_element *map, struct tiled_grid *grid)
{
    int64_t infinite = 0;
    int64_t width_px;
    int64_t height_px;
    int64_t side_px = 0;
    if (!read_stagger(map, grid) || !element_optional_integer(map, "infinite", 0, 1, &infinite) ||
        !element_require_integer(map, "tilewidth", 2, LIMIT_IMAGE_SIDE_PX, &width_px) ||
        !element_require_integer(map, "tileheight", 2, LIMIT_IMAGE_SIDE_PX, &height_px) ||
        !element_optional_integer(map, "hexsidelength", 0, LIMIT_IMAGE_SIDE_PX, &side_px))
        return false;
    /* Tiled rounds these down to even numbers. */
    grid->tile_width_px = (int)width_px & ~1;
    grid->tile_height_px = (int)height_px & ~1;
    grid->side_px = (int)side_px;
    return infinite || head_read_size(map, &grid->cells);
}

static bool check_version(const struct tiled_element *property)
{
    int64_t version;
    return element_require_integer(property, "value", 1, INT32_MAX, &version) &&
           (version <= TMX_FORMAT_VERSION ||
            element_error(property, CODE_NEWER_VERSION,
                          "this map has " PROPERTY_VERSION " %d, and this terrac reads up to %d; "
                          "use a newer terrac",
                          (int)version, TMX_FORMAT_VERSION));
}

/* 0 for a bad one, which the next pass reports. */
static size_t stated_side(const struct tiled_element *chunk, const char *name)
{
    int64_t side;
    return slice_to_integer(element_text(chunk, name), 1, LIMIT_MAP_SIDE + 2, &side) ? (size_t)side
                                                                                     : 0;
}

static bool on_open(void *context, const struct tiled_element *element)
{
    struct head *head = context;
    if (element->depth == 0)
        return read_grid(element, head->grid);
    if (element->depth == 1) {
        head->is_in_tileset = element_is(element, "tileset");
        return !head->is_in_tileset || tilesets_add(head->tilesets, element);
    }
    if (head->is_in_tileset)
        return tilesets_add_inner(head->tilesets, element);
    struct rect cells = head->grid->cells;
    if (element_is(element, "data"))
        head->grid->most_cells += (size_t)cells.width * (size_t)cells.height;
    else if (element_is(element, "chunk"))
        head->grid->most_cells += stated_side(element, "width") * stated_side(element, "height");
    return !element_is_property(element, 0, PROPERTY_VERSION) || check_version(element);
}

bool head_read(struct tiled_files *files, struct tiled_grid *grid, struct tilesets *tilesets)
{
    struct head head = {grid, tilesets, false};
    bool was_read =
        tiled_files_walk_map(files, &(struct tiled_handlers){on_open, .context = &head});
    tilesets_finish(tilesets);
    return was_read;
}
