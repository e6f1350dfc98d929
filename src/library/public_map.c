#include "base/limits.h"
#include "generate/generate.h"
#include "generate/options.h"
#include "library/handles.h"
#include "library/options.h"
#include "map/map_file.h"

#include <stdio.h>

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

struct terrac_map *terrac_map_parse(const char *text, size_t bytes, const struct terrac_log *log)
{
    const struct reporter *reporter = REPORTER_FOR(log);
    if (bytes > LIMIT_FILE_BYTES) {
        report_error(reporter, NULL, CODE_LIMIT, "a map's text is past the limit of %d MiB",
                     LIMIT_FILE_BYTES / MEBIBYTE);
        return NULL;
    }
    struct slice all = {bytes ? text : "", bytes};
    return wrap(map_parse(all, IN_FILE("the map"), reporter), reporter);
}

struct terrac_map *terrac_map_generate(const struct terrac_option *options, size_t count,
                                       const struct terrac_log *log)
{
    static const struct option_spec specs[] = {WORLD_OPTIONS, {.name = "jobs", .value = "N"}, {0}};
    const struct reporter *reporter = REPORTER_FOR(log);
    struct host_options host = {0};
    struct world_options world = world_options_default(0);
    struct generator_settings settings;
    bool understood = host_options_read(&host, specs, options, count, reporter) &&
                      parse_jobs(options_value(&host.given, "jobs"), &world.threads, reporter) &&
                      world_options_read(&world, &host.given, reporter) &&
                      world_settings_read(&settings, &host.given, reporter);
    host_options_release(&host);
    return understood ? wrap(generate_world_map(&world, &settings, reporter), reporter) : NULL;
}

char *terrac_map_text(const struct terrac_map *map, const struct terrac_log *log)
{
    struct buffer text = {0};
    map_format(map->map, &text);
    return text_for_host(&text, REPORTER_FOR(log));
}

bool terrac_map_save(const struct terrac_map *map, const char *path, const struct terrac_log *log)
{
    const struct reporter *reporter = REPORTER_FOR(log);
    char room[OS_PATH_BYTES];
    if (!path_has_ending(path, ".map"))
        return report_error(reporter, IN_FILE(path), CODE_USAGE, "a map's name ends in .map");
    return map_write(map->map, as_file_name(path, room), reporter);
}

bool terrac_map_get(const struct terrac_map *map, int x, int y, char code[TERRAC_CODE_BYTES])
{
    struct hex hex = {x, y};
    bool is_on_map = map_contains(map->map, hex);
    snprintf(code, TERRAC_CODE_BYTES, "%s",
             is_on_map ? terrain_format(map_get(map->map, hex)).text : "");
    return is_on_map;
}

const char *terrac_map_start(const struct terrac_map *map, size_t index, int *x, int *y)
{
    if (index >= map->map->labels.count)
        return NULL;
    const struct map_label *label = &map->map->labels.items[index];
    *x = label->hex.x;
    *y = label->hex.y;
    return label->name;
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
