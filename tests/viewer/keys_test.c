/* What each key does, in the viewer without a window. */
#include "base/hash.h"
#include "map/map_file.h"
#include "viewer/small_map.h"

#define ROOF_RULE                                                                                  \
    "[terrain_graphics]\n[tile]\nx,y=0,0\ntype=Hh\n[image]\nname=red.png\nlayer=5\n[/image]\n"     \
    "[/tile]\n[/terrain_graphics]\n"

static const struct hex hill = {1, 1};

static uint64_t frame_after(const char *key)
{
    input_key(viewer, key);
    headless_draw(&headless);
    return hash_bytes(headless.frame.pixels, bitmap_area(&headless.frame) * sizeof(uint32_t), 0);
}

static const char *const switches[] = {"G", "C", "?"};

START_TEST(a_switch_changes_the_picture_and_changes_it_back)
{
    open_and_wait(HILL_RULES);
    uint64_t before = frame_after("no such key");
    ck_assert_uint_ne(frame_after(switches[_i]), before);
    ck_assert_uint_eq(frame_after(switches[_i]), before);
}
END_TEST

START_TEST(layers_are_peeled_off_and_put_back)
{
    open_and_wait(ROOF_RULE PLAIN_RULES);
    ck_assert_uint_eq(colour_of_hex(hill), pixel_of(200, 0, 0, 255));
    for (int i = 0; i < 2; i++) {
        input_key(viewer, "[");
        ck_assert_uint_eq(colour_of_hex(hill), pixel_of(0, 200, 0, 255));
    }
    input_key(viewer, "]");
    ck_assert_uint_eq(colour_of_hex(hill), pixel_of(200, 0, 0, 255));
    ck_assert(!viewer->choice.is_peeled);
}
END_TEST

START_TEST(the_whole_map_comes_into_view_and_then_its_full_size)
{
    open_and_wait(PLAIN_RULES);
    for (int i = 0; i < 4; i++)
        input_key(viewer, "+");
    ck_assert_int_gt(camera_picture(&viewer->camera).height, viewer->camera.view.height);
    input_key(viewer, "0");
    struct rect picture = camera_picture(&viewer->camera);
    struct rect seen = rect_intersect(picture, viewer->camera.view);
    ck_assert(seen.width == picture.width && seen.height == picture.height);
    input_key(viewer, "+");
    input_key(viewer, "1");
    ck_assert_double_eq(viewer->camera.zoom, 1);
}
END_TEST

START_TEST(tab_goes_through_the_rows_that_have_a_rule)
{
    open_and_wait(HILL_RULES);
    click_hill();
    size_t chosen = 0;
    for (size_t row = 0; row < viewer->inspection.rows.count; row++) {
        if (viewer->inspection.rows.items[row].rule == NONE)
            continue;
        input_key(viewer, "Tab");
        ck_assert_uint_eq(viewer->chosen_row, row);
        chosen++;
    }
    ck_assert_uint_ge(chosen, 2);
    input_key(viewer, "Tab");
    ck_assert_uint_eq(viewer->chosen_row, SIZE_MAX);
}
END_TEST

START_TEST(a_reload_can_be_asked_for)
{
    open_and_wait(PLAIN_RULES);
    input_key(viewer, "R");
    ck_assert(headless_await_edition(&headless));
}
END_TEST

static const struct {
    const char *key, *notice;
} idle_keys[] = {
    {"T", "no times of day"},
    {"Ctrl+Z", "Nothing to undo"},
    {"Ctrl+Y", "Nothing to redo"},
    {"E", "Click a hex"},
};

START_TEST(a_key_that_can_do_nothing_says_why)
{
    open_and_wait(PLAIN_RULES);
    input_key(viewer, idle_keys[_i].key);
    assert_contains(viewer->notice, idle_keys[_i].notice);
}
END_TEST

static const struct {
    const char *key, *painted_file, *in_first_file;
} conflict_answers[] = {{"O", "a.map", "Ww"}, {"N", "a-2.map", "Mm"}};

static void expect_on_hill(const char *path, const char *code)
{
    struct map *map = map_read(path, recorder);
    ck_assert_msg(map != NULL, "%s", recorded());
    struct terrain_text found = terrain_format(map_get(map, hill));
    ck_assert_str_eq(found.text, code);
    map_free(map);
}

START_TEST(a_file_that_changed_under_the_painting_is_overwritten_or_kept)
{
    open_and_wait(PLAIN_RULES);
    ck_assert(terrain_parse(slice_of("Ww"), &viewer->palette.stamp.terrain));
    ck_assert(document_paint(&viewer->document, hill, hill, viewer->palette.stamp, recorder));
    save("a.map", "Gg, Gg, Gg\nGg, Mm, Gg\nGg, Gg, Gg\n");
    input_key(viewer, "Ctrl+S");
    ck_assert_int_eq(viewer->dialog, DIALOG_CONFLICT);
    input_key(viewer, conflict_answers[_i].key);
    expect_on_hill(conflict_answers[_i].painted_file, "Ww");
    expect_on_hill("a.map", conflict_answers[_i].in_first_file);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, close_viewer);
    tcase_add_loop_test(tests, a_switch_changes_the_picture_and_changes_it_back, 0,
                        COUNT_OF(switches));
    tcase_add_test(tests, layers_are_peeled_off_and_put_back);
    tcase_add_test(tests, the_whole_map_comes_into_view_and_then_its_full_size);
    tcase_add_test(tests, tab_goes_through_the_rows_that_have_a_rule);
    tcase_add_test(tests, a_reload_can_be_asked_for);
    tcase_add_loop_test(tests, a_key_that_can_do_nothing_says_why, 0, COUNT_OF(idle_keys));
    tcase_add_loop_test(tests, a_file_that_changed_under_the_painting_is_overwritten_or_kept, 0,
                        COUNT_OF(conflict_answers));
}
