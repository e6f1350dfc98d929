/* Dropping things on the viewer, with a made-up game of one rule. */
#include "support/support.h"
#include "viewer/drop.h"
#include "viewer/headless.h"

#define TYPE(code) "[terrain_type]\nstring=" code "\n[/terrain_type]\n"
#define MAP(code) "Gg, Gg, Gg\nGg, " code ", Gg\nGg, Gg, Gg\n"

static struct workspace workspace;
static struct headless headless;
static struct viewer *const viewer = &headless.viewer;

static void write_files(void)
{
    write_file("game/data/_main.cfg", "{core/}\n");
    write_file("game/data/core/_main.cfg", "{core/terrain.cfg}\n");
    write_file("game/data/core/macros/none.cfg", "");
    write_file("game/data/core/terrain.cfg", TYPE("Gg"));
    write_file("game/data/core/terrain-graphics.cfg", "");
    write_file("game/data/core/terrain-graphics/none.cfg", "");
    write_file("Pond/_main.cfg", TYPE("Gg") TYPE("Pp"));
    write_file("Trek/_main.cfg", TYPE("Tt"));
    write_file("Trek/macros/a.cfg", "#define MAP\nmap_file=a.map\n#enddef\n");
    write_file("Trek/maps/a.map", MAP("Tt"));
    write_file("first.map", MAP("Gg"));
    write_file("loose.map", MAP("Pp"));
    ck_assert_int_eq(setenv("TERRAC_GAME", "game", 1), 0);
}

static void open_viewer(enum base base)
{
    write_files();
    workspace.sources = (struct sources){.base = base, .no_cache = true};
    struct reloader_setup setup = {&workspace, "first.map", .reporter = recorder};
    ck_assert(headless_open(&headless, setup, 480, 300) && headless_await_edition(&headless));
}

static void close_viewer(void)
{
    headless_close(&headless);
}

static void drop(const char *path)
{
    ck_assert(viewer_take_drop(viewer, path));
    ck_assert_msg(!viewer->edition, "it was not opened: %s", viewer->notice);
    while (!viewer->edition && !viewer_problem(viewer))
        ck_assert(headless_await_news(&headless));
    ck_assert_msg(viewer->edition, "%s", viewer_problem(viewer)->text);
}

static void expect_shown(const char *name, const char *middle)
{
    ck_assert_str_eq(viewer_map_name(viewer), name);
    struct terrain terrain;
    ck_assert(terrain_parse(slice_of(middle), &terrain));
    ck_assert(terrain_equals(map_get(viewer->edition->map, (struct hex){1, 1}), terrain));
}

START_TEST(a_map_opens_with_the_game_and_the_addon_around_it)
{
    open_viewer(BASE_BARE);
    workspace.sources.base = BASE_BUNDLE;
    drop("Trek/maps/a.map");
    expect_shown("a.map", "Tt");
    assert_contains(viewer->notice, "Opened a.map with Trek, on the game in ");
    ck_assert_str_eq(viewer->warnings.text, "");
    write_file("Trek/maps/a.map", MAP("Gg"));
    ck_assert(headless_await_edition(&headless));
    expect_shown("a.map", "Gg");
}
END_TEST

START_TEST(a_folder_shows_its_first_scenario_or_else_its_first_map)
{
    open_viewer(BASE_BARE);
    drop("Trek");
    expect_shown("a.map", "Tt");
    ck_assert_int_eq(viewer->dropped->workspace.sources.base, BASE_BARE);
    write_file("Trek/scenarios/10.cfg",
               "[multiplayer]\nmap_data=\"" MAP("Gg") "\"\n[/multiplayer]\n");
    write_file("Trek/scenarios/2.cfg",
               "[multiplayer]\nmap_data=\"" MAP("Tt") "\"\n[/multiplayer]\n");
    drop("Trek/_main.cfg");
    expect_shown("2.cfg", "Tt");
}
END_TEST

START_TEST(a_folder_that_is_named_at_the_start_opens_as_if_it_were_dropped)
{
    write_files();
    workspace.sources = (struct sources){.no_cache = true};
    struct reloader_setup setup = {&workspace, "Trek", .reporter = recorder};
    ck_assert(headless_open(&headless, setup, 480, 300) && headless_await_edition(&headless));
    expect_shown("a.map", "Tt");
}
END_TEST

START_TEST(an_addon_without_maps_and_a_loose_map_go_together)
{
    open_viewer(BASE_BARE);
    drop("Pond");
    expect_shown("first.map", "Gg");
    drop("loose.map");
    expect_shown("loose.map", "Pp");
    assert_contains(viewer->notice, "with Pond");
    ck_assert_str_eq(viewer->warnings.text, "");
}
END_TEST

static const char *const refusals[][2] = {
    {"absent.map", "No such file"},
    {"photo.png", "this is not a map, a scenario or an add-on's folder"},
    {"empty", "this folder has no _main.cfg, no scenario and no map"},
    {"ragged.map", "ragged.map:2"},
};

START_TEST(what_cannot_be_opened_leaves_the_map_as_it_was)
{
    open_viewer(BASE_BARE);
    write_file("photo.png", "");
    write_file("empty/notes.txt", "");
    write_file("ragged.map", "Gg, Gg, Gg\nGg, Gg\nGg, Gg, Gg\n");
    ck_assert(viewer_take_drop(viewer, refusals[_i][0]));
    assert_contains(viewer->notice, refusals[_i][1]);
    expect_shown("first.map", "Gg");
}
END_TEST

START_TEST(painting_is_discarded_only_by_a_second_drop)
{
    open_viewer(BASE_BARE);
    struct stamp stamp = {0};
    struct hex middle = {1, 1};
    ck_assert(terrain_parse(SLICE("Hh"), &stamp.terrain));
    ck_assert(document_paint(&viewer->document, middle, middle, stamp, recorder));
    ck_assert(viewer_take_drop(viewer, "loose.map") && document_is_edited(&viewer->document));
    assert_contains(viewer->notice, "not saved");
    drop("loose.map");
    expect_shown("loose.map", "Pp");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, close_viewer);
    tcase_add_test(tests, a_map_opens_with_the_game_and_the_addon_around_it);
    tcase_add_test(tests, a_folder_shows_its_first_scenario_or_else_its_first_map);
    tcase_add_test(tests, a_folder_that_is_named_at_the_start_opens_as_if_it_were_dropped);
    tcase_add_test(tests, an_addon_without_maps_and_a_loose_map_go_together);
    tcase_add_loop_test(tests, what_cannot_be_opened_leaves_the_map_as_it_was, 0,
                        COUNT_OF(refusals));
    tcase_add_test(tests, painting_is_discarded_only_by_a_second_drop);
}
