#include "tiled/read/tilesets.h"

#include "base/numbers.h"
#include "tiled/format.h"

/* Unless its tileset says otherwise, a tile hangs from its bottom left. */
static const struct tileset_tile plain_tile = {.anchor_y = 1};

static struct tileset *open_set(const struct tilesets *tilesets)
{
    return &tilesets->sets.items[tilesets->sets.count - 1];
}

static bool read_size(const struct tiled_element *element, const char *width_name,
                      const char *height_name, struct tileset_tile *tile)
{
    int64_t width = tile->width_px;
    int64_t height = tile->height_px;
    if (!element_optional_integer(element, width_name, 0, INT32_MAX, &width) ||
        !element_optional_integer(element, height_name, 0, INT32_MAX, &height))
        return false;
    tile->width_px = (int)width;
    tile->height_px = (int)height;
    return true;
}

static void read_alignment(const struct tiled_element *element, struct tileset_tile *tile)
{
    static const char *const names[3][3] = {{"topleft", "top", "topright"},
                                            {"left", "center", "right"},
                                            {"bottomleft", "bottom", "bottomright"}};
    struct slice name = element_text(element, "objectalignment");
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            if (slice_is(name, names[row][column])) {
                tile->anchor_x = column / 2.0;
                tile->anchor_y = row / 2.0;
            }
        }
    }
}

static bool begin_set(struct tilesets *tilesets, const struct tiled_element *element)
{
    struct tileset set = {.usual = plain_tile};
    tilesets->is_in_tile = false;
    read_alignment(element, &set.usual);
    return read_size(element, "tilewidth", "tileheight", &set.usual) &&
           (ARRAY_PUSH(&tilesets->sets, set) || report_no_memory(element->reporter));
}

/* Keeps the open tile as it is so far, if there is anything to say of it. */
static bool note_tile(struct tilesets *tilesets, const struct tiled_element *element)
{
    struct tileset *set = open_set(tilesets);
    const struct tileset_tile *tile = &tilesets->open_tile;
    if (set->tiles.count && set->tiles.items[set->tiles.count - 1].id == tile->id) {
        set->tiles.items[set->tiles.count - 1] = *tile;
        return true;
    }
    if (tile->coding == TILE_UNCODED && !tile->is_start && tile->width_px == set->usual.width_px &&
        tile->height_px == set->usual.height_px)
        return true;
    if (++tilesets->tile_count > LIMIT_TMX_TILES)
        return element_error(element, CODE_LIMIT,
                             "more than the limit of %d tiles have a terrain code or a size of "
                             "their own",
                             LIMIT_TMX_TILES);
    return ARRAY_PUSH(&set->tiles, *tile) || report_no_memory(element->reporter);
}

static bool begin_tile(struct tilesets *tilesets, const struct tiled_element *element)
{
    struct tileset_tile *tile = &tilesets->open_tile;
    *tile = open_set(tilesets)->usual;
    int64_t id;
    if (!element_require_integer(element, "id", 0, LARGEST_TILE_ID, &id) ||
        !read_size(element, "width", "height", tile))
        return false;
    tile->id = (uint32_t)id;
    tile->is_start = slice_is_in_any_case(element_class(element), OBJECT_START);
    if (terrain_parse(element_class(element), &tile->terrain))
        tile->coding = TILE_CODED_BY_CLASS;
    /* Since Tiled 1.9, a tile may be only a part of its image. */
    tilesets->tile_has_size = element_has(element, "width");
    return note_tile(tilesets, element);
}

static bool read_code(struct tilesets *tilesets, const struct tiled_element *property)
{
    struct slice code = element_text(property, "value");
    if (!code.size)
        return true;
    if (!terrain_parse(code, &tilesets->open_tile.terrain))
        return element_error(property, CODE_BAD_TMX,
                             "'%.*s' is not a terrain code, which is BASE, ^OVERLAY or "
                             "BASE^OVERLAY with up to 4 characters each",
                             SLICE_ARGS(code));
    tilesets->open_tile.coding = TILE_CODED_BY_PROPERTY;
    open_set(tilesets)->has_properties = true;
    return note_tile(tilesets, property);
}

static bool read_inner(struct tilesets *tilesets, const struct tiled_element *element,
                       unsigned tileset_depth)
{
    if (element->depth == tileset_depth + 1) {
        struct pixel_point *offset = &open_set(tilesets)->usual.offset;
        tilesets->is_in_tile = element_is(element, "tile");
        if (element_is(element, "tileoffset"))
            return element_optional_real(element, "x", &offset->x_px) &&
                   element_optional_real(element, "y", &offset->y_px);
        return !tilesets->is_in_tile || begin_tile(tilesets, element);
    }
    if (!tilesets->is_in_tile)
        return true;
    if (element->depth == tileset_depth + 2 && element_is(element, "image"))
        return tilesets->tile_has_size ||
               (read_size(element, "width", "height", &tilesets->open_tile) &&
                note_tile(tilesets, element));
    return !element_is_property(element, tileset_depth + 1, PROPERTY_CODE) ||
           read_code(tilesets, element);
}

static bool on_open_in_file(void *context, const struct tiled_element *element)
{
    return element->depth ? read_inner(context, element, 0) : begin_set(context, element);
}

static int compare_tiles(const void *left, const void *right)
{
    return order_of(((const struct tileset_tile *)left)->id,
                    ((const struct tileset_tile *)right)->id);
}

static void sort_tiles(struct tileset *set)
{
    array_sort(set->tiles.items, set->tiles.count, sizeof *set->tiles.items, compare_tiles);
}

bool tilesets_load(struct tilesets *tilesets, const struct tiled_element *element,
                   uint32_t *tileset)
{
    struct tiled_source file = {.kind = "tileset"};
    if (!tiled_files_find(tilesets->files, element, "source", &file))
        return false;
    if (file.refusal)
        return element_error(element, CODE_CANNOT_READ, "%s", file.refusal);
    uint32_t number = names_intern(&tilesets->real_paths, slice_of(file.real_path));
    if (number < tilesets->set_of_path.count) {
        *tileset = tilesets->set_of_path.items[number];
        return true;
    }
    *tileset = (uint32_t)tilesets->sets.count;
    if (number == NO_NAME || !ARRAY_PUSH(&tilesets->set_of_path, *tileset))
        return report_no_memory(element->reporter);
    struct tiled_handlers handlers = {on_open_in_file, .context = tilesets};
    if (!tiled_files_walk(tilesets->files, &file, element, &handlers))
        return false;
    sort_tiles(open_set(tilesets));
    return true;
}

bool tilesets_add(struct tilesets *tilesets, const struct tiled_element *element)
{
    int64_t first_id;
    if (!element_require_integer(element, "firstgid", 1, LARGEST_TILE_ID, &first_id))
        return false;
    if (tilesets->entries.count == LIMIT_TMX_TILESETS)
        return element_error(element, CODE_LIMIT, "the map has more than the limit of %d tilesets",
                             LIMIT_TMX_TILESETS);
    for (size_t i = 0; i < tilesets->entries.count; i++)
        if (tilesets->entries.items[i].first_id == first_id)
            return element_error(element, CODE_BAD_TMX,
                                 "this tileset has the same firstgid as the one at line %u",
                                 tilesets->entries.items[i].line);
    struct tileset_entry entry = {(uint32_t)first_id, (uint32_t)tilesets->sets.count,
                                  element->at.line};
    tilesets->is_in_embedded = !element_text(element, "source").size;
    return (tilesets->is_in_embedded ? begin_set(tilesets, element)
                                     : tilesets_load(tilesets, element, &entry.tileset)) &&
           (ARRAY_PUSH(&tilesets->entries, entry) || report_no_memory(element->reporter));
}

bool tilesets_add_inner(struct tilesets *tilesets, const struct tiled_element *element)
{
    return !tilesets->is_in_embedded || read_inner(tilesets, element, 1);
}

static int compare_entries(const void *left, const void *right)
{
    return order_of(((const struct tileset_entry *)left)->first_id,
                    ((const struct tileset_entry *)right)->first_id);
}

void tilesets_finish(struct tilesets *tilesets)
{
    array_sort(tilesets->entries.items, tilesets->entries.count, sizeof(struct tileset_entry),
               compare_entries);
    for (size_t i = 0; i < tilesets->sets.count; i++) {
        sort_tiles(&tilesets->sets.items[i]);
        tilesets->has_properties |= tilesets->sets.items[i].has_properties;
    }
}

void tilesets_release(struct tilesets *tilesets)
{
    for (size_t i = 0; i < tilesets->sets.count; i++)
        free(tilesets->sets.items[i].tiles.items);
    free(tilesets->sets.items);
    free(tilesets->entries.items);
    free(tilesets->set_of_path.items);
    names_release(&tilesets->real_paths);
}

struct tileset_tile tilesets_find_in(const struct tilesets *tilesets, uint32_t tileset, uint32_t id)
{
    const struct tileset *set = &tilesets->sets.items[tileset];
    const struct tileset_tile *found =
        set->tiles.count ? bsearch(&(struct tileset_tile){.id = id}, set->tiles.items,
                                   set->tiles.count, sizeof *found, compare_tiles)
                         : NULL;
    struct tileset_tile tile = found ? *found : set->usual;
    tile.offset = set->usual.offset; /* which a file may give after its tiles */
    return tile;
}

struct tileset_tile tilesets_find(const struct tilesets *tilesets, uint32_t id)
{
    size_t after = 0; /* becomes the first entry that starts past `id` */
    for (size_t end = tilesets->entries.count; after < end;) {
        size_t middle = after + (end - after) / 2;
        if (tilesets->entries.items[middle].first_id <= id)
            after = middle + 1;
        else
            end = middle;
    }
    if (!after)
        return plain_tile;
    const struct tileset_entry *entry = &tilesets->entries.items[after - 1];
    return tilesets_find_in(tilesets, entry->tileset, id - entry->first_id);
}
