#include "map/map.h"

#include "base/limits.h"

static bool check_size(int width, int height, const struct origin *at,
                       const struct reporter *reporter)
{
    if (width > LIMIT_MAP_SIDE + 2 || height > LIMIT_MAP_SIDE + 2)
        return report_error(reporter, at, CODE_LIMIT,
                            "the map is %d x %d with its border, and the limit is %d x %d", width,
                            height, LIMIT_MAP_SIDE + 2, LIMIT_MAP_SIDE + 2);
    if (width < 2 || height < 2)
        return report_error(reporter, at, CODE_BAD_MAP,
                            "the map is %d x %d, but its border alone takes 2 x 2", width, height);
    return true;
}

struct map *map_new(int width, int height, struct terrain fill, const struct origin *at,
                    const struct reporter *reporter)
{
    if (!check_size(width, height, at, reporter))
        return NULL;
    const char *file = at ? at->file : NULL;
    struct map *map = calloc(1, sizeof *map);
    if (map) {
        map->width = width;
        map->height = height;
        map->cells = calloc(map_hex_count(map), sizeof *map->cells);
        map->file = file ? arena_string(&map->arena, slice_of(file)) : NULL;
    }
    uint16_t number;
    if (!map || !map->cells || (file && !map->file))
        report_no_memory(reporter);
    else if (map_number_code(map, (struct map_code){.terrain = fill}, &number, reporter))
        return map;
    map_free(map);
    return NULL;
}

struct map *map_copy(const struct map *map, const struct reporter *reporter)
{
    struct map *copy =
        map_new(map->width, map->height, map->codes.items[0].terrain, IN_FILE(map->file), reporter);
    bool copied = copy != NULL;
    uint16_t number;
    for (size_t i = 0; copied && i < map->codes.count; i++)
        copied = map_number_code(copy, map->codes.items[i], &number, reporter);
    for (size_t i = 0; copied && i < map->labels.count; i++)
        copied = map_add_label(copy, map->labels.items[i].hex, slice_of(map->labels.items[i].name),
                               reporter);
    if (!copied) {
        map_free(copy);
        return NULL;
    }
    memcpy(copy->cells, map->cells, map_hex_count(map) * sizeof *map->cells);
    return copy;
}

void map_free(struct map *map)
{
    if (!map)
        return;
    free(map->cells);
    free(map->codes.items);
    free(map->labels.items);
    names_release(&map->code_numbers);
    arena_release(&map->arena);
    free(map);
}

bool map_number_code(struct map *map, struct map_code code, uint16_t *number,
                     const struct reporter *reporter)
{
    struct slice key = terrain_key(&code.terrain);
    uint32_t found = names_find(&map->code_numbers, key);
    if (found >= map->codes.count) {
        /* A map that is being read starts as hexes of no terrain, which is not one of its codes. */
        bool has_blank =
            map->codes.count && terrain_equals(map->codes.items[0].terrain, NULL_TERRAIN);
        if (map->codes.count >= (size_t)LIMIT_MAP_CODES + has_blank)
            return report_error(reporter, (&(struct origin){.file = map->file, .line = code.line}),
                                CODE_LIMIT, "the map has more than the limit of %d different codes",
                                LIMIT_MAP_CODES);
        if (ARRAY_RESERVE(&map->codes, 1))
            found = names_intern(&map->code_numbers, key);
        if (found == NO_NAME)
            return report_no_memory(reporter);
        map->codes.items[map->codes.count++] = code;
    } else if (!map->codes.items[found].line) {
        map->codes.items[found] = code;
    }
    *number = (uint16_t)found;
    return true;
}

bool map_set(struct map *map, struct hex hex, struct terrain terrain,
             const struct reporter *reporter)
{
    return map_number_code(map, (struct map_code){.terrain = terrain},
                           &map->cells[map_index(map, hex)], reporter);
}

bool map_add_label(struct map *map, struct hex hex, struct slice name,
                   const struct reporter *reporter)
{
    struct map_label label = {hex, arena_string(&map->arena, name)};
    return (label.name && ARRAY_PUSH(&map->labels, label)) || report_no_memory(reporter);
}

bool map_require_hex(const struct map *map, struct hex hex, const struct reporter *reporter)
{
    return map_contains(map, hex) ||
           report_error(reporter, NULL, CODE_USAGE, "hex %d,%d is off the map, which ends at %d,%d",
                        hex.x, hex.y, map->width - 1, map->height - 1);
}
