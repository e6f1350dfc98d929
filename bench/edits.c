/* edits MAP COUNT: changes random hexes of a scene under the game's rules, through
 * terrac_scene_set, and prints `name<TAB>value` lines. Half of the codes are the map's own, and
 * half any that the rules know. */
#include "library/handles.h"

#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

enum { FEWEST_EDITS = 2, MOST_EDITS = 20000 };

/* All runs on one thread, and a wait for the scheduler would outweigh an edit. */
static double now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static double peak_megabytes(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss * 1024 / 1e6;
}

static int compare_times(const void *left, const void *right)
{
    return (*(const double *)left > *(const double *)right) -
           (*(const double *)left < *(const double *)right);
}

static void print_message(void *context, bool is_error, const char *code, const char *text)
{
    (void)context, (void)is_error, (void)code;
    fputs(text, stderr);
}

static const struct terrac_log messages = {print_message, NULL};

static size_t random_below(size_t bound)
{
    static unsigned short state[3];
    return (size_t)nrand48(state) % bound;
}

static struct terrain random_terrain(const struct ruleset *set, const struct map *map)
{
    struct terrain terrain = map->codes.items[map->cells[random_below(map_hex_count(map))]].terrain;
    struct terrain type = set->types.items[random_below(set->types.count)].code;
    if (terrain_is_overlay(type))
        type.base = terrain.base;
    return random_below(2) && !strchr(terrain_format(type).text, '*') ? type : terrain;
}

/* Negative if the edit fails. */
static double time_edit(struct terrac_scene *scene)
{
    const struct map *map = scene->edition->map;
    struct hex hex = {.x = (int)random_below((size_t)map->width)};
    hex.y = (int)random_below((size_t)map->height);
    struct terrain terrain;
    do
        terrain = random_terrain(scene->edition->rules->set, map);
    while (terrain_equals(terrain, map_get(map, hex)) ||
           !terrain_is_known(scene->edition->rules->set, terrain));
    struct terrain_text code = terrain_format(terrain);
    double start_ms = now_ms();
    return terrac_scene_set(scene, hex.x, hex.y, code.text, &messages) ? now_ms() - start_ms : -1;
}

static bool time_edits(struct terrac_scene *scene, size_t count)
{
    static double times_ms[MOST_EDITS];
    for (size_t i = 0; i < count; i++) {
        if ((times_ms[i] = time_edit(scene)) < 0)
            return false;
        if (i + 1 == count / 2 || i + 1 == count)
            printf("megabytes after %zu\t%f\n", i + 1, peak_megabytes());
    }
    printf("first\t%f\n", times_ms[0]);
    double *later_ms = times_ms + 1;
    array_sort(later_ms, --count, sizeof *later_ms, compare_times);
    printf("median\t%f\nslowest\t%f\n", later_ms[count / 2], later_ms[count - 1]);
    return true;
}

static bool time_match(const char *name, const struct edition *edition)
{
    double start_ms = now_ms();
    struct match *match = match_run(edition->rules->set, edition->map, NULL);
    bool matched = match && printf("%s\t%f\n", name, now_ms() - start_ms) > 0;
    match_free(match);
    return matched;
}

int main(int argc, char **argv)
{
    size_t count = argc == 3 ? strtoul(argv[2], NULL, 10) : 0;
    if (count < FEWEST_EDITS || count > MOST_EDITS)
        return EXIT_FAILURE;
    struct terrac_source game = {TERRAC_SOURCE_GAME, NULL};
    struct terrac_rules *rules = terrac_rules_load(&game, 1, &messages);
    struct terrac_map *map = rules ? terrac_map_read(argv[1], &messages) : NULL;
    struct terrac_scene *scene = map ? terrac_scene_new(rules, map, NULL, &messages) : NULL;
    bool timed = scene && time_match("match", scene->edition) && time_edits(scene, count) &&
                 time_match("last match", scene->edition);
    terrac_scene_free(scene);
    terrac_map_free(map);
    terrac_rules_free(rules);
    return timed ? EXIT_SUCCESS : EXIT_FAILURE;
}
