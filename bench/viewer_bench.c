/* Times the viewer, from a saved file or a drag to the finished frame in memory. It prints
 * "name<TAB>milliseconds" lines, and needs the game. */
#include "base/disk/files.h"
#include "base/disk/folders.h"
#include "base/disk/output.h"
#include "base/workers.h"
#include "cli/console.h"
#include "generate/generate.h"
#include "map/map_file.h"
#include "rules/installs/locate.h"
#include "viewer/headless.h"

#include <stdio.h>
#include <time.h>
#include <unistd.h>

enum { WIDTH_PX = 1280, HEIGHT_PX = 800, SAVES = 15, FRAMES = 200, STEP_PX = 16, LEG_FRAMES = 100 };

#define RULE_FILE "Bench/_main.cfg"
#define MAP_FILE "generated.map"

static double now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int compare_times(const void *left, const void *right)
{
    return (*(const double *)left > *(const double *)right) -
           (*(const double *)left < *(const double *)right);
}

static bool save_rules(int version, const struct reporter *reporter)
{
    struct buffer text = {0};
    buffer_printf(&text, "{TERRAIN_BASE Gg,Gs %s}\n", version % 2 ? "frozen/snow" : "sand/desert");
    bool saved = output_save(RULE_FILE, &text, reporter);
    buffer_release(&text);
    return saved;
}

static bool open_animated(struct headless *headless, struct reloader_setup setup)
{
    bool is_open = headless_open(headless, setup, WIDTH_PX, HEIGHT_PX);
    headless->viewer.choice.is_animated = true;
    return is_open && headless_await_edition(headless);
}

static bool time_saves(struct reloader_setup setup)
{
    struct headless headless;
    double times_ms[SAVES];
    bool is_well = open_animated(&headless, setup);
    for (int i = 0; is_well && i < SAVES; i++) {
        usleep(100000); /* an author's saves do not overlap */
        double start_ms = now_ms();
        is_well = save_rules(i + 1, setup.reporter) && headless_await_edition(&headless);
        times_ms[i] = now_ms() - start_ms;
        is_well = is_well && (headless.viewer.flashing.count ||
                              report_error(setup.reporter, NULL, CODE_USAGE, "no hex changed"));
    }
    headless_close(&headless);
    if (!is_well)
        return false;
    array_sort(times_ms, SAVES, sizeof *times_ms, compare_times);
    return printf("rule file saved to new picture\t%.1f\n", times_ms[SAVES / 2]) > 0;
}

/* The mean, since most frames of a pan draw no new block and the median would hide the others. */
static bool time_panning(struct reloader_setup setup, int width, int height)
{
    struct map *map = generate_map(1, width, height, setup.reporter);
    bool is_well = map && map_write(map, MAP_FILE, setup.reporter);
    map_free(map);
    if (!is_well)
        return false;
    struct headless headless;
    setup.map_path = MAP_FILE;
    is_well = open_animated(&headless, setup);
    double start_ms = now_ms();
    for (int i = 0; is_well && i < FRAMES; i++) {
        camera_pan(&headless.viewer.camera, i < LEG_FRAMES ? STEP_PX : -STEP_PX, STEP_PX / 2);
        headless_draw(&headless);
    }
    if (is_well)
        printf("frame while panning %d x %d\t%.2f\n", width, height,
               (now_ms() - start_ms) / FRAMES);
    headless_close(&headless);
    return is_well;
}

int main(void)
{
    struct console console;
    console_open(&console);
    const struct reporter *reporter = &console.reporter;
    struct arena arena = {0};
    struct workspace workspace = {.sources = {.base = BASE_GAME, .threads = workers_available()}};
    const char *game = locate_game(&arena, NULL, reporter);
    char scratch[] = "/tmp/terrac-bench-XXXXXX";
    bool has_scratch = game && mkdtemp(scratch) && chdir(scratch) == 0;
    struct reloader_setup setup = {
        &workspace,
        game ? arena_printf(&arena, "%s/data/multiplayer/maps/2p_The_Freelands.map", game) : NULL,
        .reporter = reporter};
    bool is_well = has_scratch && folder_create("Bench", reporter) && save_rules(0, reporter) &&
                   ARRAY_PUSH(&workspace.sources.lists[SOURCE_ADDONS], "Bench") &&
                   time_saves(setup) &&
                   time_panning(setup, DEFAULT_WORLD_WIDTH, DEFAULT_WORLD_HEIGHT) &&
                   time_panning(setup, 1000, 1000);
    const char *const made[] = {RULE_FILE, "Bench", MAP_FILE, scratch};
    for (size_t i = 0; has_scratch && i < COUNT_OF(made); i++)
        remove(made[i]);
    sources_release(&workspace.sources);
    arena_release(&arena);
    console_close(&console);
    return is_well ? EXIT_SUCCESS : EXIT_FAILURE;
}
