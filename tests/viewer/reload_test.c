/* The whole viewer, without a window, on a rule file that keeps changing. */
#include "inspect/explain/report.h"
#include "viewer/small_map.h"

static void await_problem(void)
{
    while (!viewer_problem(viewer))
        ck_assert(headless_await_news(&headless));
}

START_TEST(only_the_changed_hexes_flash)
{
    open_and_wait(PLAIN_RULES);
    ck_assert_uint_eq(viewer_due_ms(viewer), NEVER_MS);
    save("rules.cfg", HILL_RULES);
    ck_assert(headless_await_edition(&headless));
    ck_assert_uint_eq(viewer->flashing.count, 1);
    ck_assert(hex_equals(viewer->flashing.items[0], (struct hex){1, 1}));
    save_image("art/terrain/green.png", pixel_of(0, 100, 0, 255));
    ck_assert(headless_await_edition(&headless));
    ck_assert_uint_eq(viewer->flashing.count, 8);
    save("a.map", "Hh, Hh, Gg\nGg, Hh, Gg\nGg, Gg, Gg\n");
    ck_assert(headless_await_edition(&headless));
    ck_assert_uint_eq(viewer->flashing.count, 2);
    close_viewer();
}
END_TEST

START_TEST(unknown_codes_and_dropped_rules_are_shown_with_the_map)
{
    open_and_wait("[terrain_type]\nstring=Gg\n[/terrain_type]\n" RULE("Hh", "none.png")
                      PLAIN_RULES);
    ck_assert_ptr_null(viewer_problem(viewer));
    assert_contains(viewer->warnings.text, "no [terrain_type] has the code 'Hh'");
    assert_contains(viewer->warnings.text, "there is no terrain/none.png");
    ck_assert(viewer->edition->scene.unknown_codes.flags[viewer->edition->map->cells[4]]);
    save("rules.cfg", PLAIN_RULES);
    ck_assert(headless_await_edition(&headless));
    ck_assert_str_eq(viewer->warnings.text, "");
    close_viewer();
}
END_TEST

START_TEST(mistakes_show_until_they_are_mended)
{
    open_viewer("#define OUTER\n{MISSING}\n#enddef\n{OUTER}\n");
    await_problem();
    assert_contains(viewer->problem.text, "in {OUTER}, called at rules.cfg:4");
    ck_assert_uint_eq(viewer->problem.line, 4);
    save("rules.cfg", HILL_RULES);
    ck_assert(headless_await_edition(&headless));
    ck_assert_ptr_null(viewer_problem(viewer));
    const struct edition *last_good = viewer->edition;
    save("art/terrain/red.png", "no picture");
    await_problem();
    assert_contains(viewer->problem.text, "red.png");
    ck_assert_ptr_eq(viewer->edition, last_good);
    close_viewer();
}
END_TEST

START_TEST(the_panel_names_the_loser_and_the_winner)
{
    open_and_wait(HILL_RULES);
    click_hill();
    ck_assert_uint_gt(viewer->inspection.rows.count, 2);
    ck_assert_str_eq(viewer->inspection.rows.items[1].title, "red.png");
    size_t last = viewer->inspection.rows.count - 1;
    assert_contains(viewer->inspection.rows.items[last].title, "rules.cfg:11");
    assert_contains(viewer->inspection.rows.items[last].detail, "rules.cfg:1");
    viewer_choose_row(viewer, last);
    ck_assert_int_eq(viewer->fortunes[0], CALL_WON);
    ck_assert_int_eq(viewer->fortunes[4], CALL_LOST);
    close_viewer();
}
END_TEST

static const struct inspection_row *row_titled(const char *title)
{
    for (size_t i = 0; i < viewer->inspection.rows.count; i++)
        if (strcmp(viewer->inspection.rows.items[i].title, title) == 0)
            return &viewer->inspection.rows.items[i];
    ck_abort_msg("no row is titled '%s'", title);
    return NULL;
}

START_TEST(the_panel_names_who_holds_each_corner)
{
    open_and_wait("[terrain_graphics]\nmap=\"2\n, 3\n1\"\n"
                  "[tile]\npos=1\ntype=Hh\nset_no_flag=wall-tr\n[/tile]\n"
                  "[tile]\npos=2\nset_no_flag=wall-br\n[/tile]\n"
                  "[tile]\npos=3\nset_no_flag=wall-l\n[/tile]\n[/terrain_graphics]\n" PLAIN_RULES);
    ck_assert(inspection_fill(&viewer->inspection, &viewer->edition->scene, (struct hex){1, 1},
                              recorder));
    assert_contains(row_titled("green.png")->detail, "behind units");
    assert_contains(row_titled("tr, towards Gg, Gg")->detail, "rules.cfg:1");
    ck_assert_str_eq(row_titled("r, towards Gg, Gg")->note, "no owner");
    close_viewer();
}
END_TEST

START_TEST(the_panel_leaves_out_the_losses_of_the_frame)
{
    save("a.map", "Gg, Gg, Gg\nGg, Hh, Gg\nGg, Gg, Gg\n");
    workspace.sources = (struct sources){.base = BASE_BUNDLE, .no_cache = true};
    ck_assert(headless_open(&headless, (struct reloader_setup){&workspace, .map_path = "a.map"},
                            480, 300));
    ck_assert(headless_await_edition(&headless));
    struct explain_report answer;
    const struct scene *scene = &viewer->edition->scene;
    struct hex hill = {1, 1};
    ck_assert(explain_report_init(&answer, scene, hill, (struct question){0}, recorder));
    ck_assert_uint_gt(answer.explanation.frame_losses.count, 0);
    ck_assert(inspection_fill(&viewer->inspection, scene, hill, recorder));
    size_t losses = 0;
    for (size_t i = viewer->inspection.rows.count; !viewer->inspection.rows.items[--i].is_heading;)
        losses++;
    ck_assert_uint_eq(losses, answer.explanation.lost.count);
    explain_report_release(&answer);
    close_viewer();
}
END_TEST

#define BARE_TYPE(code) "[terrain_type]\nstring=" code "\n[/terrain_type]\n"

static bool shows(const char *code)
{
    const struct map *map = viewer->edition->map;
    for (size_t i = 0; i < map_hex_count(map); i++)
        if (strcmp(terrain_format(map->codes.items[map->cells[i]].terrain).text, code) == 0)
            return true;
    return false;
}

START_TEST(with_no_map_an_addon_shows_its_own_terrains)
{
    write_file("Mine/_main.cfg", "");
    workspace.sources = (struct sources){.base = BASE_BUNDLE};
    ck_assert(ARRAY_PUSH(&workspace.sources.lists[SOURCE_ADDONS], "Mine"));
    ck_assert(headless_open(&headless, (struct reloader_setup){.workspace = &workspace}, 480, 300));
    ck_assert(headless_await_edition(&headless));
    size_t world_hexes = map_hex_count(viewer->edition->map);
    save("Mine/_main.cfg", BARE_TYPE("Gz") BARE_TYPE("Cz") BARE_TYPE("Kz") BARE_TYPE("Ky")
                               BARE_TYPE("Mz^Xz") BARE_TYPE("^Fz") BARE_TYPE("^Bz|")
                                   BARE_TYPE("^Bz/") BARE_TYPE("^Bz\\") BARE_TYPE("^By/"));
    ck_assert(headless_await_edition(&headless));
    static const char *const codes[] = {"Gz",    "Cz",     "Kz",      "Ky",    "Mz^Xz",
                                        "Gg^Fz", "Ww^Bz|", "Ww^Bz\\", "Gg^By/"};
    for (size_t i = 0; i < COUNT_OF(codes); i++)
        ck_assert_msg(shows(codes[i]), "%s is not shown", codes[i]);
    ck_assert_uint_lt(map_hex_count(viewer->edition->map), world_hexes);
    ck_assert_str_eq(viewer->warnings.text, "");
    close_viewer();
}
END_TEST

START_TEST(an_animation_asks_for_its_next_frame)
{
    open_and_wait(RULE("*", "[green,red].png:400"));
    input_key(viewer, "a");
    uint32_t seen[2];
    for (uint64_t i = 0; i < COUNT_OF(seen); i++) {
        do
            viewer_advance(viewer, 4000 + 400 * i);
        while (viewer_due_ms(viewer) == 0);
        ck_assert_uint_le(viewer_due_ms(viewer), 4400 + 400 * i);
        seen[i] = *canvas_at(&viewer->layer.canvas, 63, 72);
    }
    ck_assert_uint_ne(seen[0], seen[1]);
    close_viewer();
}
END_TEST

START_TEST(a_scenario_is_followed_and_no_map_is_a_generated_one)
{
    write_file("s.cfg", "[scenario]\nmap_data=\"Gg,Gg,Gg\nGg,Gg,Gg\nGg,Gg,Gg\"\n[/scenario]\n");
    workspace.sources = (struct sources){.base = BASE_BARE, .no_cache = true};
    ck_assert(headless_open(&headless, (struct reloader_setup){&workspace, .map_path = "s.cfg"},
                            480, 300));
    ck_assert(headless_await_edition(&headless));
    save("s.cfg", "[scenario]\nmap_data=\"Gg,Gg,Gg\nGg,Hh,Gg\nGg,Gg,Gg\"\n[/scenario]\n");
    ck_assert(headless_await_edition(&headless));
    ck_assert_str_eq(terrain_format(map_get(viewer->edition->map, (struct hex){1, 1})).text, "Hh");
    headless_close(&headless);
    ck_assert(headless_open(&headless, (struct reloader_setup){.workspace = &workspace}, 480, 300));
    ck_assert(headless_await_edition(&headless));
    ck_assert_str_eq(viewer_map_name(viewer), "Generated map");
    close_viewer();
}
END_TEST

static void paint(int x, int y, const char *code)
{
    viewer->panel = PANEL_PALETTE;
    ck_assert(terrain_parse(slice_of(code), &viewer->palette.stamp.terrain));
    input_move(viewer, x, y);
    input_press(viewer, true);
    input_release(viewer, true);
    headless_draw(&headless);
}

static void check_layer_is_up_to_date(void)
{
    struct canvas canvas = viewer->layer.canvas;
    size_t bytes = (size_t)canvas.area.width * (size_t)canvas.area.height * sizeof *canvas.pixels;
    uint32_t *shown = memcpy(malloc(bytes), canvas.pixels, bytes);
    map_layer_outdate(&viewer->layer);
    headless_draw(&headless);
    ck_assert(memcmp(shown, viewer->layer.canvas.pixels, bytes) == 0);
    free(shown);
}

START_TEST(the_brush_edits_in_place_and_leaves_no_stale_pixel)
{
    static const double zooms[] = {2, 1, 0.5, 0.15};
    static const char *const codes[] = {"Ww", "Mm", "Ch", "Hh"};
    workspace.sources = (struct sources){.base = BASE_BUNDLE};
    ck_assert(headless_open(&headless, (struct reloader_setup){.workspace = &workspace}, 800, 400));
    ck_assert(headless_await_edition(&headless));
    const struct edition *first = viewer->edition;
    camera_zoom_to(&viewer->camera, zooms[_i], 200, 150);
    for (int i = 0; i < 12; i++) {
        paint(100 + 19 * i, 110 + 13 * i, codes[i % 4]);
        ck_assert_ptr_eq(viewer->edition, first);
        ck_assert(terrain_equals(map_get(first->map, viewer_pointed_hex(viewer)),
                                 viewer->palette.stamp.terrain));
        check_layer_is_up_to_date();
    }
    close_viewer();
}
END_TEST

START_TEST(painting_outlasts_a_reload_and_can_be_undone)
{
    struct hex middle = {1, 1};
    open_and_wait(HILL_RULES);
    ck_assert(terrain_parse(slice_of("Ww"), &viewer->palette.stamp.terrain));
    viewer->has_new_painting =
        document_paint(&viewer->document, middle, middle, viewer->palette.stamp, recorder);
    headless_draw(&headless);
    save("rules.cfg", RULE("Ww", "red.png") PLAIN_RULES);
    ck_assert(headless_await_edition(&headless));
    ck_assert_str_eq(terrain_format(map_get(viewer->edition->map, middle)).text, "Ww");
    ck_assert_uint_eq(viewer->flashing.count, 1);
    action_do(viewer, ACTION_UNDO, 0);
    headless_draw(&headless);
    while (terrain_equals(map_get(viewer->edition->map, middle), viewer->palette.stamp.terrain))
        ck_assert(headless_await_news(&headless));
    ck_assert_str_eq(terrain_format(map_get(viewer->edition->map, middle)).text, "Hh");
    close_viewer();
}
END_TEST

static size_t count_hotspots(enum action action)
{
    size_t count = 0;
    headless_draw(&headless);
    for (size_t i = 0; i < viewer->hotspots.count; i++)
        count += viewer->hotspots.items[i].action == action;
    return count;
}

#define TYPE(code, name) "[terrain_type]\nstring=" code "\nname=" name "\n[/terrain_type]\n"

START_TEST(the_search_narrows_the_palette_and_takes_the_keys)
{
    open_and_wait(TYPE("Gg", "Green grass") TYPE("Hh", "Green hills") TYPE("Ww", "Water")
                      PLAIN_RULES);
    input_text(viewer, "/");
    ck_assert_uint_eq(count_hotspots(ACTION_CHOOSE_BRUSH), 3);
    input_text(viewer, "g");
    input_text(viewer, "REEN");
    ck_assert(!viewer->has_grid);
    ck_assert_uint_eq(count_hotspots(ACTION_CHOOSE_BRUSH), 2);
    input_text(viewer, " gg\u00e9");
    ck_assert_uint_eq(count_hotspots(ACTION_CHOOSE_BRUSH), 0);
    input_key(viewer, "Backspace");
    ck_assert_uint_eq(count_hotspots(ACTION_CHOOSE_BRUSH), 1);
    input_key(viewer, "Return");
    ck_assert_str_eq(terrain_format(viewer->palette.stamp.terrain).text, "Gg");
    input_text(viewer, "g");
    ck_assert(viewer->has_grid);
    input_key(viewer, "Escape");
    ck_assert_uint_eq(count_hotspots(ACTION_CHOOSE_BRUSH), 3);
    close_viewer();
}
END_TEST

START_TEST(a_large_brush_paints_rings_and_is_undone_at_once)
{
    static const size_t hex_counts[] = {1, 7, 19, 37};
    workspace.sources = (struct sources){.base = BASE_BARE};
    ck_assert(headless_open(&headless, (struct reloader_setup){.workspace = &workspace}, 800, 400));
    ck_assert(headless_await_edition(&headless));
    for (int i = 0; i < _i; i++)
        input_text(viewer, "b");
    paint(200, 200, "Zz");
    ck_assert_uint_eq(viewer->document.applied_count, hex_counts[_i]);
    action_do(viewer, ACTION_UNDO, 0);
    ck_assert(!document_is_edited(&viewer->document));
    close_viewer();
}
END_TEST

#define MARKED_SCENARIO(item)                                                                      \
    "[scenario]\nmap_data=\"Gg, Gg, Gg\nGg, 2 Gg, Gg\nGg, Gg, Gg\"\n" item "[/scenario]\n"

START_TEST(the_keys_show_a_scenarios_things_which_follow_its_file)
{
    struct hex middle = {1, 1};
    open_viewer(PLAIN_RULES);
    headless_close(&headless);
    save("a.cfg", MARKED_SCENARIO("[item]\nx,y=1,1\nimage=terrain/red.png\n[/item]\n"));
    ck_assert(headless_open(&headless, (struct reloader_setup){&workspace, .map_path = "a.cfg"},
                            480, 300));
    ck_assert(headless_await_edition(&headless));
    ck_assert_uint_eq(colour_of_hex(middle), pixel_of(0, 200, 0, 255));
    input_text(viewer, "i");
    ck_assert(headless_await_edition(&headless));
    ck_assert_uint_eq(colour_of_hex(middle), pixel_of(200, 0, 0, 255));
    input_text(viewer, "n");
    ck_assert_uint_eq(colour_of_hex(middle), pixel_of(0x2E, 0x41, 0x9B, 255));
    input_text(viewer, "n");
    save("a.cfg", MARKED_SCENARIO(""));
    ck_assert(headless_await_edition(&headless));
    ck_assert_uint_eq(colour_of_hex(middle), pixel_of(0, 200, 0, 255));
    close_viewer();
}
END_TEST

#ifdef __GLIBC__ /* Other C libraries cannot tell how much is allocated. */
#include <malloc.h>

enum { RELOADS = 200, WARMING_RELOADS = 10 };

/* The C library counts the blocks in its threads' caches as used, and these fill slowly. */
enum { SANITIZED_SLACK_BYTES = 8 << 10, PLAIN_SLACK_BYTES = 200 << 10 };

/* A sanitizer has an allocator of its own, of which mallinfo2 knows nothing. */
size_t sanitizer_bytes(void) __asm__("__sanitizer_get_current_allocated_bytes")
    __attribute__((weak));

static size_t allocated_bytes(void)
{
    return sanitizer_bytes ? sanitizer_bytes() : mallinfo2().uordblks + mallinfo2().hblkhd;
}

START_TEST(memory_is_flat_over_200_reloads)
{
    open_and_wait(PLAIN_RULES);
    viewer->panel = PANEL_HEX;
    viewer->shows_contests = true;
    /* The least of some reloads, since the other thread may hold a little at any one moment. */
    size_t early_bytes = SIZE_MAX;
    size_t late_bytes = SIZE_MAX;
    for (int i = 0; i < RELOADS + WARMING_RELOADS; i++) {
        if (i % 10 == 5) {
            save("rules.cfg", "[broken");
            await_problem();
        }
        save("rules.cfg", i % 2 ? PLAIN_RULES : HILL_RULES);
        ck_assert(headless_await_edition(&headless));
        size_t *least = i < RELOADS ? &early_bytes : &late_bytes;
        size_t bytes = allocated_bytes();
        if (i >= WARMING_RELOADS && bytes < *least)
            *least = bytes;
    }
    ck_assert_uint_gt(early_bytes, 0);
    ck_assert_uint_lt(late_bytes, early_bytes + (size_t)(sanitizer_bytes ? SANITIZED_SLACK_BYTES
                                                                         : PLAIN_SLACK_BYTES));
    close_viewer();
}
END_TEST
#endif

void add_tests(TCase *tests)
{
    tcase_add_test(tests, only_the_changed_hexes_flash);
    tcase_add_test(tests, unknown_codes_and_dropped_rules_are_shown_with_the_map);
    tcase_add_test(tests, mistakes_show_until_they_are_mended);
    tcase_add_test(tests, the_panel_names_the_loser_and_the_winner);
    tcase_add_test(tests, the_panel_names_who_holds_each_corner);
    tcase_add_test(tests, the_panel_leaves_out_the_losses_of_the_frame);
    tcase_add_test(tests, with_no_map_an_addon_shows_its_own_terrains);
    tcase_add_test(tests, an_animation_asks_for_its_next_frame);
    tcase_add_test(tests, a_scenario_is_followed_and_no_map_is_a_generated_one);
    tcase_add_loop_test(tests, the_brush_edits_in_place_and_leaves_no_stale_pixel, 0, 4);
    tcase_add_test(tests, painting_outlasts_a_reload_and_can_be_undone);
    tcase_add_test(tests, the_search_narrows_the_palette_and_takes_the_keys);
    tcase_add_loop_test(tests, a_large_brush_paints_rings_and_is_undone_at_once, 0, 4);
    tcase_add_test(tests, the_keys_show_a_scenarios_things_which_follow_its_file);
#ifdef __GLIBC__
    tcase_add_test(tests, memory_is_flat_over_200_reloads);
#endif
}
