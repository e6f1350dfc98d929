/* Only what makes the terrain map is read, so files with further attributes and elements pass. */
#include "base/xml/root.h"
#include "generate/feature_map_file.h"

struct reading {
    struct origin root;
    int64_t width, height;
    struct map *map; /* made at the first hex, whose code fills it */
    bool *seen;
    bool has_start[MOST_PLAYERS + 1];
};

static bool read_root(struct reading *reading, const struct xml_element *root)
{
    reading->root = root->at;
    return xml_check_root(root, "feature-map", "a feature map", FEATURE_MAP_VERSION) &&
           xml_require_integer(root, "width", 1, INT32_MAX, &reading->width) &&
           xml_require_integer(root, "height", 1, INT32_MAX, &reading->height);
}

static bool create_map(struct reading *reading, struct terrain fill,
                       const struct reporter *reporter)
{
    reading->map =
        map_new((int)reading->width, (int)reading->height, fill, &reading->root, reporter);
    if (!reading->map)
        return false;
    reading->seen = calloc(map_hex_count(reading->map), sizeof *reading->seen);
    return reading->seen || report_no_memory(reporter);
}

static bool read_start(struct reading *reading, const struct xml_element *element, struct hex hex)
{
    int64_t player = 0;
    if (!xml_optional_integer(element, "player", 1, MOST_PLAYERS, &player))
        return false;
    if (!player)
        return true;
    if (reading->has_start[player])
        return xml_error(element, CODE_BAD_MAP, "player %d already has a start", (int)player);
    reading->has_start[player] = true;
    char side = (char)('0' + player);
    return map_add_label(reading->map, hex, (struct slice){&side, 1}, element->reporter);
}

static bool read_hex(struct reading *reading, const struct xml_element *element)
{
    int64_t x;
    int64_t y;
    struct slice text;
    if (!xml_require_integer(element, "x", 0, reading->width - 1, &x) ||
        !xml_require_integer(element, "y", 0, reading->height - 1, &y) ||
        !xml_require(element, "code", &text))
        return false;
    struct hex hex = {(int)x, (int)y};
    struct map_code code = {.line = element->at.line};
    text = slice_trim(text);
    if (!text.size || !terrain_parse(text, &code.terrain))
        return xml_error(element, CODE_BAD_MAP, "'%.*s' is not a terrain code, such as Gg or Gs^Fp",
                         SLICE_ARGS(text));
    if (!reading->map && !create_map(reading, code.terrain, element->reporter))
        return false;
    struct map *map = reading->map;
    size_t index = map_index(map, hex);
    if (reading->seen[index])
        return xml_error(element, CODE_BAD_MAP, "the hex %d,%d is given twice", hex.x, hex.y);
    reading->seen[index] = true;
    return map_number_code(map, code, &map->cells[index], element->reporter) &&
           read_start(reading, element, hex);
}

static bool on_open(void *context, const struct xml_element *element)
{
    if (element->depth == 0)
        return read_root(context, element);
    return element->depth > 1 || strcmp(element->name, "hex") != 0 || read_hex(context, element);
}

static bool check_complete(const struct reading *reading, const struct reporter *reporter)
{
    const struct map *map = reading->map;
    if (!map)
        return report_error(reporter, &reading->root, CODE_BAD_MAP, "the feature map has no <hex>");
    for (struct hex hex = {0, 0}; hex.y < map->height; hex.y++)
        for (hex.x = 0; hex.x < map->width; hex.x++)
            if (!reading->seen[map_index(map, hex)])
                return report_error(reporter, IN_FILE(map->file), CODE_BAD_MAP,
                                    "the hex %d,%d is missing; a %d x %d map needs every one",
                                    hex.x, hex.y, map->width, map->height);
    return true;
}

struct map *feature_map_read_map(const char *path, const struct reporter *reporter)
{
    struct reading reading = {0};
    struct xml_handlers handlers = {.open = on_open, .context = &reading};
    bool read =
        xml_read_file(path, NULL, &handlers, reporter) && check_complete(&reading, reporter);
    free(reading.seen);
    if (read)
        return reading.map;
    map_free(reading.map);
    return NULL;
}
