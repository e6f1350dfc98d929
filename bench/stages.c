/* stages MAP [OUT.png]: times each stage of a render under the game's rules, on one thread, and
 * prints `name<TAB>milliseconds`. Without OUT it stops after matching. */
#include "map/map_file.h"
#include "render/compose.h"
#include "rules/load/load.h"
#include "rules/load/trees.h"

#include <stdio.h>
#include <time.h>

static double now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

/* The time since the last lap. */
static double lap_ms(double *last_ms)
{
    double start_ms = *last_ms;
    *last_ms = now_ms();
    return *last_ms - start_ms;
}

static void print_diagnostic(void *context, const struct diagnostic *diagnostic)
{
    (void)context;
    fprintf(stderr, "%s\n", diagnostic->message);
}

static const struct reporter reporter = {print_diagnostic, NULL};

static bool read_wml(const struct sources *sources)
{
    struct layout layout;
    struct trees trees = {0};
    bool read = layout_resolve(&layout, sources, &reporter);
    struct inputs inputs = {.within = layout_confinement(&layout)};
    read = read && trees_read(&trees, &layout, &inputs, NULL, &reporter);
    trees_release(&trees);
    inputs_release(&inputs);
    layout_release(&layout);
    return read;
}

static struct ruleset *time_loading(void)
{
    struct sources cached = {.base = BASE_GAME};
    struct sources uncached = {.base = BASE_GAME, .no_cache = true};
    ruleset_free(ruleset_load(&cached, NULL, &reporter));
    double last_ms = now_ms();
    if (!read_wml(&uncached))
        return NULL;
    double wml_ms = lap_ms(&last_ms);
    ruleset_free(ruleset_load(&uncached, NULL, &reporter));
    double compile_ms = lap_ms(&last_ms) - wml_ms;
    struct ruleset *set = ruleset_load(&cached, NULL, &reporter);
    printf("preprocess and parse\t%f\ncompile\t%f\nread and check the cached rules\t%f\n", wml_ms,
           compile_ms, lap_ms(&last_ms));
    return set;
}

static bool draw_in_bands(const struct picture *picture)
{
    struct bitmap band;
    if (!bitmap_create(&band, picture->width, HEX_SIZE_PX, NULL, &reporter))
        return false;
    struct canvas canvas = canvas_of(&band);
    bool drawn = true;
    for (; drawn && canvas.area.y < picture->height; canvas.area.y += HEX_SIZE_PX) {
        canvas.area.height = int_min(HEX_SIZE_PX, picture->height - canvas.area.y);
        drawn = picture->draw(picture->context, &canvas, &reporter);
    }
    bitmap_release(&band);
    return drawn;
}

struct drawing_times {
    double art_ms, blend_ms, encode_ms;
};

/* The first drawing gets the art, and writing draws once more, so those two are differences. */
static bool time_drawing(const struct match *match, struct art *art, const char *out,
                         struct drawing_times *times)
{
    double last_ms = now_ms();
    struct scene scene;
    if (!scene_init(&scene, match, art, (struct look){0}, &reporter))
        return false;
    struct picture picture = scene_picture(&scene);
    bool drawn = draw_in_bands(&picture);
    double first_ms = lap_ms(&last_ms);
    drawn = drawn && draw_in_bands(&picture);
    double blend_ms = lap_ms(&last_ms);
    drawn = drawn && picture_write(&picture, out, (struct encoding){.threads = 1}, &reporter);
    *times = (struct drawing_times){first_ms - blend_ms, blend_ms, lap_ms(&last_ms) - blend_ms};
    remove(out);
    return drawn;
}

static bool time_pictures(const struct ruleset *set, const struct match *match, const char *out)
{
    enum { UNCACHED, FILLING_CACHE, CACHED, PASS_COUNT };
    struct drawing_times times[PASS_COUNT];
    for (int pass = 0; pass < PASS_COUNT; pass++) {
        struct art *art = art_new(set, &reporter);
        if (art && pass != UNCACHED)
            art_use_cache(art);
        bool timed = art && time_drawing(match, art, out, &times[pass]);
        art_free(art);
        if (!timed)
            return false;
    }
    printf("read and decode art\t%f\nread and check the cached art\t%f\n", times[UNCACHED].art_ms,
           times[CACHED].art_ms);
    printf("blend\t%f\nencode and write\t%f\n", times[CACHED].blend_ms, times[CACHED].encode_ms);
    return true;
}

int main(int argc, char **argv)
{
    struct ruleset *set = argc > 1 ? time_loading() : NULL;
    struct map *map = set ? map_read(argv[1], &reporter) : NULL;
    double last_ms = now_ms();
    struct match *match = map ? match_run(set, map, &reporter) : NULL;
    printf("match\t%f\n", lap_ms(&last_ms));
    bool timed = match && (argc < 3 || time_pictures(set, match, argv[2]));
    match_free(match);
    map_free(map);
    ruleset_free(set);
    return timed ? EXIT_SUCCESS : EXIT_FAILURE;
}
