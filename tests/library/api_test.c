#include "base/array.h"
#include "base/text/label.h"
#include "base/workers.h"
#include "library/hosting.h"

#include <stdlib.h>

enum { SIDE = 8, WIDTH_PX = 54 * (SIDE - 2) + 72, HEIGHT_PX = 72 * (SIDE - 2) + 108 };

static struct terrac_scene *lake_scene(const struct terrac_rules *rules, const char *time)
{
    struct terrac_map *map = terrac_map_new(SIDE, SIDE, "Gg", NULL);
    bool filled =
        map && terrac_map_set(map, 3, 3, "Ww", NULL) && terrac_map_set(map, 4, 3, "Mm", NULL);
    struct terrac_scene *scene = filled ? terrac_scene_new(rules, map, time, &log_to_record) : NULL;
    terrac_map_free(map);
    return scene;
}

static uint32_t *render_whole(const struct terrac_scene *scene)
{
    uint32_t *pixels = calloc((size_t)WIDTH_PX * HEIGHT_PX, sizeof *pixels);
    ck_assert(terrac_scene_render(scene, 0, 0, WIDTH_PX, HEIGHT_PX, pixels, WIDTH_PX, NULL));
    return pixels;
}

START_TEST(a_region_is_that_part_of_the_whole_and_touches_nothing_else)
{
    enum { X = 101, Y = 77, WIDTH = 133, HEIGHT = 190, STRIDE = 140 };
    struct terrac_rules *rules = terrac_rules_load(NULL, 0, NULL);
    struct terrac_scene *scene = lake_scene(rules, NULL);
    int width_px;
    int height_px;
    terrac_scene_size(scene, &width_px, &height_px);
    ck_assert(width_px == WIDTH_PX && height_px == HEIGHT_PX);
    uint32_t *whole = render_whole(scene);
    static uint32_t part[HEIGHT][STRIDE];
    ck_assert(terrac_scene_render(scene, X, Y, WIDTH, HEIGHT, part[0], STRIDE, NULL));
    for (size_t y = 0; y < HEIGHT; y++) {
        ck_assert_mem_eq(part[y], whole + (Y + y) * WIDTH_PX + X, WIDTH * sizeof(uint32_t));
        ck_assert_uint_eq(part[y][0] >> 24, 255);
        ck_assert_uint_eq(part[y][WIDTH], 0);
    }
    ck_assert(!terrac_scene_render(scene, WIDTH_PX - 1, 0, 2, 1, part[0], STRIDE, &log_to_record));
    assert_contains(recorded(), "inside the picture");
    free(whole);
    terrac_scene_free(scene);
    terrac_rules_free(rules);
}
END_TEST

struct race {
    const struct terrac_rules *rules;
    uint32_t *pictures[8];
};

static bool render_own_scene(void *context, size_t job, unsigned worker)
{
    (void)worker;
    struct race *race = context;
    struct terrac_scene *scene = lake_scene(race->rules, job % 2 ? "dusk" : NULL);
    uint32_t *pixels = race->pictures[job] = calloc((size_t)WIDTH_PX * HEIGHT_PX, sizeof *pixels);
    bool drawn =
        scene && terrac_scene_render(scene, 0, 0, WIDTH_PX, HEIGHT_PX, pixels, WIDTH_PX, NULL);
    terrac_scene_free(scene);
    return drawn;
}

START_TEST(one_rule_set_serves_many_threads)
{
    struct terrac_rules *rules = terrac_rules_load(NULL, 0, NULL);
    struct race race = {.rules = rules};
    ck_assert(workers_run(8, 8, render_own_scene, &race));
    size_t bytes = (size_t)WIDTH_PX * HEIGHT_PX * sizeof(uint32_t);
    ck_assert_mem_ne(race.pictures[0], race.pictures[1], bytes);
    for (size_t i = 2; i < 8; i++)
        ck_assert_mem_eq(race.pictures[i], race.pictures[i % 2], bytes);
    for (size_t i = 0; i < 8; i++)
        free(race.pictures[i]);
    terrac_rules_free(rules);
}
END_TEST

static void list_image(void *context, const char *path, int layer)
{
    buffer_printf(context, "%d %s\n", layer, path);
}

/* Frees the rules and the map. */
static void expect_image(struct terrac_rules *rules, struct terrac_map *map, const char *image)
{
    ck_assert_msg(map != NULL, "%s", recorded());
    struct terrac_scene *scene = terrac_scene_new(rules, map, NULL, &log_to_record);
    struct buffer images = {0};
    ck_assert(terrac_scene_walk(scene, 1, 1, list_image, &images, NULL));
    assert_contains(buffer_text(&images), image);
    int width;
    int height;
    terrac_map_size(map, &width, &height);
    ck_assert(!terrac_scene_walk(scene, width, 0, list_image, &images, NULL));
    buffer_release(&images);
    terrac_scene_free(scene);
    terrac_map_free(map);
    terrac_rules_free(rules);
}

START_TEST(a_scenario_brings_its_map_and_its_rules)
{
    write_file("s.cfg", "[scenario]\nmap_data=\"Gg,Gg,Gg\nGg,Gg,Gg\"\n"
                        "[terrain_graphics]\nx,y=1,1\n[tile]\nx,y=0,0\n[image]\nlayer=77\n"
                        "name=off-map/background.png\n[/image]\n[/tile]\n[/terrain_graphics]\n"
                        "[/scenario]\n");
    struct terrac_source sources[] = {{TERRAC_SOURCE_SCENARIO_FILE, "s.cfg"},
                                      {TERRAC_SOURCE_NO_CACHE, NULL}};
    struct terrac_rules *rules = terrac_rules_load(sources, 2, &log_to_record);
    struct terrac_map *map = terrac_map_of_scenario(rules, &log_to_record);
    int width;
    int height;
    terrac_map_size(map, &width, &height);
    ck_assert(width == 3 && height == 2);
    expect_image(rules, map, "77 terrain/off-map/background.png\n");
}
END_TEST

START_TEST(a_campaign_and_a_scenario_are_chosen_by_their_ids)
{
    write_file("Needed/_main.cfg", "#define LAYER\n78#enddef\n");
    write_file("Trek/_main.cfg",
               "[campaign]\nid=trek\ndefine=TREK\n[/campaign]\n#ifdef TREK\n"
               "{~add-ons/Needed/_main.cfg}\n[scenario]\nid=one\nmap_data=\"Gg,Gg,Gg\nGg,Gg,Gg\"\n"
               "[terrain_graphics]\n[tile]\nx,y=0,0\n[image]\nlayer={LAYER}\n"
               "name=off-map/background.png\n[/image]\n[/tile]\n[/terrain_graphics]\n"
               "[/scenario]\n#endif\n");
    struct terrac_source sources[] = {{TERRAC_SOURCE_NO_CACHE, NULL},
                                      {TERRAC_SOURCE_ADDON, "Trek"},
                                      {TERRAC_SOURCE_WITH, "Needed"},
                                      {TERRAC_SOURCE_CAMPAIGN, "trek"},
                                      {TERRAC_SOURCE_SCENARIO, "one"}};
    struct terrac_rules *rules = terrac_rules_load(sources, COUNT_OF(sources), &log_to_record);
    ck_assert_msg(rules != NULL, "%s", recorded());
    expect_image(rules, terrac_map_of_scenario(rules, &log_to_record),
                 "78 terrain/off-map/background.png\n");
    sources[3].value = "trip";
    ck_assert_ptr_null(terrac_rules_load(sources, COUNT_OF(sources), &log_to_record));
    assert_contains(recorded(), "trip");
    sources[0] = (struct terrac_source){(enum terrac_source_kind)999, "x"};
    ck_assert_ptr_null(terrac_rules_load(sources, 1, &log_to_record));
    assert_contains(recorded(), "no source of kind 999");
}
END_TEST

START_TEST(a_game_may_be_named_before_tables_or_after_them)
{
    write_file("game/data/_main.cfg", "");
    struct label tables = label_printf("%s/tests/formats/1/bundle", getenv("TERRAC_BUNDLE"));
    struct terrac_source sources[] = {{TERRAC_SOURCE_GAME, "game"},
                                      {TERRAC_SOURCE_TABLES, tables.text},
                                      {TERRAC_SOURCE_GAME, "game"}};
    struct terrac_rules *rules = terrac_rules_load(sources + _i, 2, &log_to_record);
    ck_assert_msg(rules != NULL, "%s", recorded());
    struct terrac_map *map = terrac_map_new(3, 3, "Gg", NULL);
    expect_image(rules, map, "-1000 terrain/b.png");
    ck_assert_ptr_null(terrac_rules_load(sources, 3, &log_to_record));
    assert_contains(recorded(), "more than one base");
}
END_TEST

static void list_hex(void *context, int x, int y)
{
    buffer_printf(context, "%d,%d ", x, y);
}

static struct buffer changes_of(const struct terrac_scene *scene)
{
    struct buffer hexes = {0};
    ck_assert(terrac_scene_changes(scene, list_hex, &hexes, &log_to_record));
    return hexes;
}

static void check_no_changes(const struct terrac_scene *scene)
{
    ck_assert_uint_eq(changes_of(scene).size, 0);
}

static void check_same_picture(const struct terrac_scene *a, const struct terrac_scene *b)
{
    uint32_t *pictures[] = {render_whole(a), render_whole(b)};
    ck_assert(memcmp(pictures[0], pictures[1], sizeof(uint32_t) * WIDTH_PX * HEIGHT_PX) == 0);
    free(pictures[0]);
    free(pictures[1]);
}

START_TEST(a_scene_is_changed_hex_by_hex)
{
    struct terrac_rules *rules = terrac_rules_load(NULL, 0, NULL);
    struct terrac_scene *lake = lake_scene(rules, "dusk");
    struct terrac_map *map = terrac_map_new(SIDE, SIDE, "Gg", NULL);
    struct terrac_scene *scene = terrac_scene_new(rules, map, "dusk", NULL);
    check_no_changes(scene);
    ck_assert(terrac_scene_set(scene, 3, 3, "Ww", &log_to_record));
    struct buffer hexes = changes_of(scene);
    assert_contains(buffer_text(&hexes), "3,3 ");
    ck_assert_ptr_null(strstr(buffer_text(&hexes), "7,7 "));
    buffer_release(&hexes);
    ck_assert(terrac_scene_set(scene, 3, 3, "Ww", &log_to_record));
    check_no_changes(scene);
    ck_assert(terrac_scene_set(scene, 4, 3, "Mm", &log_to_record));
    check_same_picture(scene, lake);

    ck_assert(!terrac_scene_set(scene, 1, 1, "Grass", &log_to_record));
    assert_contains(recorded(), "'Grass' is not a terrain code");
    check_no_changes(scene);
    ck_assert(!terrac_scene_set(scene, 1, 1, "Zzz", &log_to_record));
    assert_contains(recorded(), "hex 1,1: no [terrain_type] has the code 'Zzz'");
    ck_assert(!terrac_scene_set(scene, SIDE, -1, "Gg", &log_to_record));
    assert_contains(recorded(), "hex 8,-1 is off the map");
    check_same_picture(scene, lake);
    terrac_scene_free(scene);
    terrac_scene_free(lake);
    terrac_map_free(map);
    terrac_rules_free(rules);
}
END_TEST

START_TEST(a_tiled_map_reaches_the_folders_that_are_allowed)
{
    write_file("sets/a.tsj", "{\"tiles\": [{\"id\": 0, \"type\": \"Gg\"}]}");
    write_file("maps/a.tmj",
               "{\"orientation\": \"hexagonal\", \"staggeraxis\": \"x\", \"width\": 1, "
               "\"height\": 1, \"tilewidth\": 2, \"tileheight\": 2, "
               "\"tilesets\": [{\"firstgid\": 1, \"source\": \"../sets/a.tsj\"}], "
               "\"layers\": [{\"type\": \"tilelayer\", \"data\": [1]}]}");
    ck_assert_ptr_null(terrac_map_read("maps/a.tmj", &log_to_record));
    assert_contains(recorded(), "outside the map's folder");
    struct terrac_map *map =
        terrac_map_read_allowing("maps/a.tmj", (const char *[]){"sets"}, 1, NULL);
    ck_assert_ptr_nonnull(map);
    terrac_map_free(map);
}
END_TEST

START_TEST(failures_reach_the_log)
{
    struct terrac_source two_bases[] = {{TERRAC_SOURCE_BARE, NULL}, {TERRAC_SOURCE_GAME, NULL}};
    ck_assert_ptr_null(terrac_rules_load(two_bases, 2, &log_to_record));
    assert_contains(recorded(), "more than one base");
    ck_assert_ptr_null(
        terrac_rules_load(&(struct terrac_source){TERRAC_SOURCE_RULES, NULL}, 1, NULL));
    ck_assert_ptr_null(terrac_map_read("none.map", &log_to_record));
    assert_contains(recorded(), "none.map: error: cannot read");
    ck_assert_ptr_null(terrac_map_read("-", &log_to_record));
    assert_contains(recorded(), "./-: error: cannot read");
    ck_assert_ptr_null(terrac_map_new(5000, 5, "Gg", &log_to_record));
    assert_contains(recorded(), "[limit]");
    ck_assert_ptr_null(terrac_map_new(5, 5, "Grass", &log_to_record));
    assert_contains(recorded(), "'Grass' is not a terrain code");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_region_is_that_part_of_the_whole_and_touches_nothing_else);
    tcase_add_test(tests, one_rule_set_serves_many_threads);
    tcase_add_test(tests, a_scenario_brings_its_map_and_its_rules);
    tcase_add_test(tests, a_campaign_and_a_scenario_are_chosen_by_their_ids);
    tcase_add_loop_test(tests, a_game_may_be_named_before_tables_or_after_them, 0, 2);
    tcase_add_test(tests, a_scene_is_changed_hex_by_hex);
    tcase_add_test(tests, a_tiled_map_reaches_the_folders_that_are_allowed);
    tcase_add_test(tests, failures_reach_the_log);
}
