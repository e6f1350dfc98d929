#include "library/handles.h"

static struct terrac_map *wrap(struct map *map, const struct reporter *reporter)
{
    struct terrac_map *handle = map ? handle_new(sizeof *handle, reporter) : NULL;
    if (handle)
        handle->map = map;
    else
        map_free(map);
    return handle;
}

struct terrac_map *terrac_map_read(const char *path, const struct terrac_log *log)
{
    return terrac_map_read_allowing(path, NULL, 0, log);
}

struct terrac_map *terrac_map_read_allowing(const char *path, const char *const *folders,
                                            size_t count, const struct terrac_log *log)
{
    const struct reporter *reporter = REPORTER_FOR(log);
    struct sources sources = {.lists[SOURCE_ALLOWED] = {(const char **)folders, .count = count}};
    char room[OS_PATH_BYTES];
    if (!path_is_scenario(path))
        return wrap(map_open(as_file_name(path, room), &sources, reporter), reporter);
    report_error(reporter, IN_FILE(path), CODE_USAGE,
                 "a scenario is loaded with the rules, as TERRAC_SOURCE_SCENARIO_FILE");
    return NULL;
}

struct terrac_map *terrac_map_of_scenario(const struct terrac_rules *rules,
                                          const struct terrac_log *log)
{
    const struct reporter *reporter = REPORTER_FOR(log);
    return wrap(scenario_map(rules->loaded->set, reporter), reporter);
}

struct terrac_map *terrac_map_new(int width, int height, const char *code,
                                  const struct terrac_log *log)
{
    const struct reporter *reporter = REPORTER_FOR(log);
    struct terrain fill;
    if (!parse_code(code, &fill, reporter))
        return NULL;
    return wrap(map_new(width, height, fill, NULL, reporter), reporter);
}

bool terrac_map_set(struct terrac_map *map, int x, int y, const char *code,
                    const struct terrac_log *log)
{
    const struct reporter *reporter = REPORTER_FOR(log);
    struct hex hex = {x, y};
    struct terrain terrain;
    return map_require_hex(map->map, hex, reporter) && parse_code(code, &terrain, reporter) &&
           map_set(map->map, hex, terrain, reporter);
}

void terrac_map_size(const struct terrac_map *map, int *width, int *height)
{
    *width = map->map->width;
    *height = map->map->height;
}

void terrac_map_free(struct terrac_map *map)
{
    if (map)
        map_free(map->map);
    free(map);
}
