#include "tiled/tilesets.h"

#include "base/numbers.h"
#include "tiled/tmx_elements.h"
#include "tiled/tmx_format.h"

#include <errno.h>

enum { LARGEST_ID = 0x0FFFFFFF };

static void end_before(struct tileset_entry *entry, uint32_t id)
{
    if (id > entry->first_id && id < entry->end_id)
        entry->end_id = id;
}

bool tilesets_add(struct tilesets *tilesets, const struct xml_element *tileset)
{
    int64_t first_id;
    if (!xml_require_integer(tileset, "firstgid", 1, LARGEST_ID, &first_id))
        return false;
    if (tilesets->entries.count == LIMIT_TMX_TILESETS)
        return xml_error(tileset, CODE_LIMIT, "the map has more than the limit of %d tilesets",
                         LIMIT_TMX_TILESETS);
    struct slice source = element_text(tileset, "source");
    struct tileset_entry entry = {(uint32_t)first_id, UINT32_MAX,
                                  source.size ? arena_string(&tilesets->arena, source) : NULL,
                                  tileset->at};
    for (size_t i = 0; i < tilesets->entries.count; i++) {
        struct tileset_entry *other = &tilesets->entries.items[i];
        if (other->first_id == entry.first_id)
            return xml_error(tileset, CODE_BAD_TMX,
                             "this tileset has the same firstgid as the one at line %u",
                             other->at.line);
        end_before(other, entry.first_id);
        end_before(&entry, other->first_id);
    }
    tilesets->open_tileset = (uint32_t)tilesets->entries.count;
    tilesets->open_id = 0;
    return ((entry.source || !source.size) && ARRAY_PUSH(&tilesets->entries, entry)) ||
           report_no_memory(tileset->reporter);
}

/* A tile's type is read before its property, whose code replaces the type's. */
static bool set_code(struct tilesets *tilesets, struct terrain terrain, bool is_from_type,
                     const struct xml_element *element)
{
    struct coded_tile tile = {tilesets->open_tileset, tilesets->open_id, terrain, is_from_type};
    size_t count = tilesets->tiles.count;
    if (count && tilesets->tiles.items[count - 1].id == tile.id &&
        tilesets->tiles.items[count - 1].tileset == tile.tileset)
        tilesets->tiles.count--;
    if (tilesets->tiles.count == LIMIT_TMX_TILES)
        return xml_error(element, CODE_LIMIT, "more than the limit of %d tiles have a terrain code",
                         LIMIT_TMX_TILES);
    tilesets->has_properties = tilesets->has_properties || !is_from_type;
    return ARRAY_PUSH(&tilesets->tiles, tile) || report_no_memory(element->reporter);
}

static bool open_tile(struct tilesets *tilesets, const struct xml_element *tile)
{
    int64_t id;
    if (!xml_require_integer(tile, "id", 0, LARGEST_ID, &id))
        return false;
    tilesets->open_id = tilesets->entries.items[tilesets->open_tileset].first_id + (uint32_t)id;
    struct terrain terrain;
    return !terrain_parse(element_type(tile), &terrain) || set_code(tilesets, terrain, true, tile);
}

bool tilesets_add_inner(struct tilesets *tilesets, const struct xml_element *element,
                        unsigned tileset_depth)
{
    if (element->depth == tileset_depth + 1) {
        tilesets->open_id = 0;
        return !element_is(element, "tile") || open_tile(tilesets, element);
    }
    if (!tilesets->open_id || !element_is_property(element, tileset_depth + 1, PROPERTY_CODE))
        return true;
    struct slice code = element_text(element, "value");
    struct terrain terrain;
    if (terrain_parse(code, &terrain))
        return set_code(tilesets, terrain, false, element);
    return !code.size || xml_error(element, CODE_BAD_TMX,
                                   "'%.*s' is not a terrain code, which is BASE, ^OVERLAY or "
                                   "BASE^OVERLAY with up to 4 characters each",
                                   SLICE_ARGS(code));
}

static bool on_open_in_file(void *context, const struct xml_element *element)
{
    if (element->depth)
        return tilesets_add_inner(context, element, 0);
    return element_is(element, "tileset") ||
           xml_error(element, CODE_BAD_TMX,
                     "a tileset starts with <tileset>, and this file with <%s>", element->name);
}

static bool read_separate(struct tilesets *tilesets, const struct tileset_entry *entry,
                          const char *map_path, const struct reporter *reporter)
{
    const char *folder = arena_string(&tilesets->arena, path_folder(map_path));
    const char *path = entry->source;
    if (folder && (!os_root_bytes(path) || os_names_server(path)))
        path = arena_printf(&tilesets->arena, "%s/%s", folder, entry->source);
    if (!folder || !path)
        return report_no_memory(reporter);
    const char *resolved = path_resolve(&tilesets->arena, folder);
    struct confinement within = {&resolved, 1};
    struct os_status status;
    int error = resolved ? file_probe(path, &within, &status) : errno;
    if (error)
        return report_error(reporter, &entry->at, CODE_CANNOT_READ,
                            "cannot read the tileset '%s': %s", entry->source,
                            error == FILE_OUTSIDE
                                ? "it lies outside the map's folder; move it there, or embed it"
                                : file_error_text(error));
    if (path_has_ending(path, ".tsj") || path_has_ending(path, ".json"))
        return report_error(reporter, &entry->at, CODE_BAD_TMX,
                            "the tileset '%s' is JSON; save it as .tsx, or embed it",
                            entry->source);
    tilesets->open_tileset = (uint32_t)(entry - tilesets->entries.items);
    return xml_read_file(path, &within,
                         &(struct xml_handlers){.open = on_open_in_file, .context = tilesets},
                         reporter);
}

static int compare_ids(const void *left, const void *right)
{
    return order_of(((const struct coded_tile *)left)->id, ((const struct coded_tile *)right)->id);
}

bool tilesets_finish(struct tilesets *tilesets, const char *map_path,
                     const struct reporter *reporter)
{
    for (size_t i = 0; i < tilesets->entries.count; i++)
        if (tilesets->entries.items[i].source &&
            !read_separate(tilesets, &tilesets->entries.items[i], map_path, reporter))
            return false;
    struct coded_tile *tiles = tilesets->tiles.items;
    size_t kept = 0;
    for (size_t i = 0; i < tilesets->tiles.count; i++)
        if (tiles[i].id < tilesets->entries.items[tiles[i].tileset].end_id)
            tiles[kept++] = tiles[i];
    tilesets->tiles.count = kept;
    array_sort(tiles, kept, sizeof *tiles, compare_ids);
    return true;
}

void tilesets_release(struct tilesets *tilesets)
{
    free(tilesets->entries.items);
    free(tilesets->tiles.items);
    arena_release(&tilesets->arena);
}

const struct coded_tile *tilesets_find(const struct tilesets *tilesets, uint32_t id)
{
    struct coded_tile wanted = {.id = id};
    if (!tilesets->tiles.count)
        return NULL;
    return bsearch(&wanted, tilesets->tiles.items, tilesets->tiles.count, sizeof wanted,
                   compare_ids);
}
