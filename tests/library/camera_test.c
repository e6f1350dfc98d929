#include "base/array.h"
#include "base/rect.h"
#include "base/workers.h"
#include "library/hosting.h"

#include <limits.h>
#include <math.h>

static const double zooms[] = {1, 0.5, 0.3, 0.77, 1.4, 3};

static struct terrac_rules *rules;
static struct terrac_scene *scene;

static void open_shore(void)
{
    rules = terrac_rules_load(&(struct terrac_source){TERRAC_SOURCE_THREADS, "3"}, 1, NULL);
    scene = shore_scene(rules, NULL);
}

static void close_shore(void)
{
    terrac_scene_free(scene);
    terrac_rules_free(rules);
}

static size_t bytes_of(struct terrac_camera camera)
{
    return (size_t)camera.width_px * (size_t)camera.height_px * sizeof(uint32_t);
}

static struct terrac_camera whole_at(double zoom)
{
    return (struct terrac_camera){0, 0, (int)lround(SHORE_WIDTH_PX * zoom),
                                  (int)lround(SHORE_HEIGHT_PX * zoom), zoom};
}

static uint32_t *draw(struct terrac_camera camera, int64_t at_ms, enum terrac_part part)
{
    uint32_t *pixels = malloc(bytes_of(camera));
    ck_assert(pixels && terrac_scene_draw(scene, &camera, at_ms, part, pixels,
                                          (size_t)camera.width_px, NULL));
    return pixels;
}

/* Frees both. */
static bool are_equal(uint32_t *a, uint32_t *b, struct terrac_camera camera)
{
    bool equal = memcmp(a, b, bytes_of(camera)) == 0;
    free(a);
    free(b);
    return equal;
}

START_TEST(no_camera_and_no_moment_give_the_still_picture)
{
    struct terrac_camera whole = whole_at(1);
    uint32_t *rendered = malloc(bytes_of(whole));
    uint32_t *drawn = malloc(bytes_of(whole));
    ck_assert(terrac_scene_render(scene, 0, 0, SHORE_WIDTH_PX, SHORE_HEIGHT_PX, rendered,
                                  SHORE_WIDTH_PX, NULL));
    ck_assert(
        terrac_scene_draw(scene, NULL, TERRAC_STILL, TERRAC_WHOLE, drawn, SHORE_WIDTH_PX, NULL));
    ck_assert(are_equal(rendered, drawn, whole));
}
END_TEST

START_TEST(any_view_is_that_part_of_the_picture_and_clear_beyond_it)
{
    enum { MOST_PX = 150, STRIDE_PX = 160, UNTOUCHED = 0x55555555 };
    static uint32_t view[MOST_PX][STRIDE_PX];
    struct terrac_camera whole = whole_at(zooms[_i]);
    struct rect inside = {0, 0, whole.width_px, whole.height_px};
    uint64_t seed = (uint64_t)_i + 1;
    for (enum terrac_part part = TERRAC_WHOLE; part <= TERRAC_FOREGROUND; part++) {
        uint32_t *picture = draw(whole, 450, part);
        for (int try = 0; try < 12; try++) {
            struct terrac_camera camera = whole;
            camera.x_px =
                (int)random_below(&seed, (uint32_t)whole.width_px + MOST_PX) - MOST_PX * 2 / 3;
            camera.y_px =
                (int)random_below(&seed, (uint32_t)whole.height_px + MOST_PX) - MOST_PX * 2 / 3;
            camera.width_px = (int)random_below(&seed, MOST_PX + 1);
            camera.height_px = (int)random_below(&seed, MOST_PX + 1);
            memset(view, UNTOUCHED & 255, sizeof view);
            ck_assert(terrac_scene_draw(scene, &camera, 450, part, view[0], STRIDE_PX, NULL));
            int wrong = 0;
            for (int i = 0; i < MOST_PX * STRIDE_PX; i++) {
                int x = i % STRIDE_PX;
                int y = i / STRIDE_PX;
                uint32_t wanted =
                    rect_contains(inside, camera.x_px + x, camera.y_px + y)
                        ? picture[(camera.y_px + y) * whole.width_px + camera.x_px + x]
                        : 0;
                wrong += view[y][x] !=
                         (x < camera.width_px && y < camera.height_px ? wanted : UNTOUCHED);
            }
            ck_assert_int_eq(wrong, 0);
        }
        free(picture);
    }
}
END_TEST

START_TEST(nothing_moves_until_the_next_change)
{
    struct terrac_camera camera = {-20, 30, 130, 110, zooms[_i]};
    int64_t at_ms = 50;
    for (int step = 0; step < 3; step++) {
        int64_t next_ms;
        ck_assert(terrac_scene_next_change(scene, &camera, at_ms, &next_ms, NULL));
        ck_assert(next_ms > at_ms && next_ms < TERRAC_NEVER);
        ck_assert(are_equal(draw(camera, at_ms, TERRAC_WHOLE),
                            draw(camera, next_ms - 1, TERRAC_WHOLE), camera));
        ck_assert(!are_equal(draw(camera, at_ms, TERRAC_WHOLE), draw(camera, next_ms, TERRAC_WHOLE),
                             camera));
        at_ms = next_ms;
    }
}
END_TEST

static int64_t next_change(struct terrac_camera camera, int64_t at_ms)
{
    int64_t next_ms = 0;
    ck_assert(terrac_scene_next_change(scene, &camera, at_ms, &next_ms, NULL));
    return next_ms;
}

START_TEST(dry_land_never_changes_until_it_is_dug)
{
    struct terrac_camera east = {340, 0, 100, 100, 1};
    ck_assert(next_change(east, 0) == TERRAC_NEVER);
    ck_assert(next_change((struct terrac_camera){-500, 0, 100, 100, 1}, 0) == TERRAC_NEVER);
    ck_assert(next_change(whole_at(1), TERRAC_STILL) == TERRAC_NEVER);
    ck_assert(next_change(whole_at(1), TERRAC_NEVER) == TERRAC_NEVER);
    ck_assert(terrac_scene_set(scene, 7, 1, "Ww", NULL));
    ck_assert(next_change(east, 0) < TERRAC_NEVER);
}
END_TEST

START_TEST(a_new_time_of_day_equals_a_new_scene)
{
    struct terrac_camera whole = whole_at(1);
    uint32_t *by_day = draw(whole, 0, TERRAC_WHOLE);
    ck_assert(terrac_scene_set_time(scene, "dusk", NULL));
    ck_assert(!terrac_scene_set_time(scene, "dsuk", &log_to_record));
    assert_contains(recorded(), "no schedule has the time 'dsuk'");
    ck_assert(!are_equal(by_day, draw(whole, 0, TERRAC_WHOLE), whole));
    uint32_t *changed = draw(whole, 0, TERRAC_WHOLE);
    terrac_scene_free(scene);
    scene = shore_scene(rules, "dusk");
    ck_assert(are_equal(changed, draw(whole, 0, TERRAC_WHOLE), whole));
}
END_TEST

START_TEST(a_hex_is_found_again_at_its_middle)
{
    struct terrac_camera camera = {-37, 91, 10, 10, zooms[_i]};
    for (int y = -2; y < SHORE_ROWS + 2; y++) {
        for (int x = -2; x < SHORE_COLUMNS + 2; x++) {
            int x_px, y_px, found_x, found_y;
            terrac_scene_hex_to_pixel(scene, &camera, x, y, &x_px, &y_px);
            bool is_on_map =
                terrac_scene_pixel_to_hex(scene, &camera, x_px, y_px, &found_x, &found_y);
            ck_assert(found_x == x && found_y == y);
            ck_assert(is_on_map == (x >= 0 && y >= 0 && x < SHORE_COLUMNS && y < SHORE_ROWS));
            ck_assert(fabs(x_px - 37 - (54 * x + 9) * camera.zoom) < 2);
            ck_assert(fabs(y_px + 91 - (72 * y + (x % 2 ? 0 : 36)) * camera.zoom) < 2);
        }
    }
}
END_TEST

START_TEST(neighbours_go_clockwise_from_north)
{
    static const int steps_px[6][2] = {{0, -72}, {54, -36}, {54, 36},
                                       {0, 72},  {-54, 36}, {-54, -36}};
    for (int x = -1; x <= 2; x++) {
        for (int direction = -6; direction < 12; direction++) {
            int to_x, to_y, from_px[2], to_px[2];
            terrac_hex_neighbor(x, 3, direction, &to_x, &to_y);
            terrac_scene_hex_to_pixel(scene, NULL, x, 3, &from_px[0], &from_px[1]);
            terrac_scene_hex_to_pixel(scene, NULL, to_x, to_y, &to_px[0], &to_px[1]);
            ck_assert_int_eq(to_px[0] - from_px[0], steps_px[(direction + 6) % 6][0]);
            ck_assert_int_eq(to_px[1] - from_px[1], steps_px[(direction + 6) % 6][1]);
            ck_assert_int_eq(terrac_hex_distance(x, 3, to_x, to_y), 1);
        }
    }
    ck_assert_int_eq(terrac_hex_distance(1, 1, 5, 6), 7);
}
END_TEST

START_TEST(a_camera_at_a_limit_draws_and_one_past_it_is_refused)
{
    enum { FAR = 1000000000 };
    static const struct {
        struct terrac_camera camera;
        const char *refusal;
    } cases[] = {
        {{50000, 50000, 2, 2, 256}, NULL},
        {{0, 0, 2, 2, 1e-300}, NULL},
        {{FAR, -FAR, 2, 2, 1e-9}, NULL},
        {{0, 0, 0, 1000000, 1}, NULL},
        {{0, 0, 2, 2, 0}, "zoom is above 0"},
        {{0, 0, 2, 2, NAN}, "zoom is above 0"},
        {{0, 0, 2, 2, 256.5}, "limit of 256, not 256.5"},
        {{0, 0, -1, 2, 1}, "not -1x2"},
        {{0, 0, 0, 1000001, 1}, "limit of 1000000 pixels"},
        {{FAR + 1, 0, 2, 2, 1}, "limit of 1000000000 pixels"},
        {{0, INT_MIN, 2, 2, 1}, "limit of 1000000000 pixels"},
        {{0, 0, 3, 1, 1}, "a stride of 2 is less than the width of 3"},
    };
    uint32_t pixels[4];
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct terrac_camera *camera = &cases[i].camera;
        forget_recorded();
        ck_assert(terrac_scene_draw(scene, camera, 0, TERRAC_WHOLE, pixels, 2, &log_to_record) ==
                  !cases[i].refusal);
        if (cases[i].refusal)
            assert_contains(recorded(), cases[i].refusal);
        int x, y;
        ck_assert(!terrac_scene_pixel_to_hex(scene, camera, INT_MIN, INT_MAX, &x, &y));
        terrac_scene_hex_to_pixel(scene, camera, INT_MIN, INT_MAX, &x, &y);
    }
    ck_assert(!terrac_scene_draw(scene, NULL, 0, (enum terrac_part)3, pixels, 2, &log_to_record));
    assert_contains(recorded(), "cannot draw a part of kind 3");
}
END_TEST

enum { RACERS = 12 };

static bool draw_in_race(void *context, size_t job, unsigned worker)
{
    (void)worker;
    struct terrac_camera camera = {0, 0, 100, 100, zooms[job % COUNT_OF(zooms)]};
    uint32_t *pixels = ((uint32_t **)context)[job] = malloc(bytes_of(camera));
    int64_t next_ms;
    return terrac_scene_draw(scene, &camera, (int64_t)job * 200, (enum terrac_part)(job / 4),
                             pixels, 100, NULL) &&
           terrac_scene_next_change(scene, &camera, 0, &next_ms, NULL);
}

START_TEST(threads_draw_one_scene_at_different_moments)
{
    uint32_t *together[RACERS];
    uint32_t *alone[RACERS];
    ck_assert(workers_run(RACERS, RACERS, draw_in_race, together));
    ck_assert(workers_run(1, RACERS, draw_in_race, alone));
    for (size_t i = 0; i < RACERS; i++)
        ck_assert(are_equal(together[i], alone[i], (struct terrac_camera){0, 0, 100, 100, 1}));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, open_shore, close_shore);
    tcase_add_test(tests, no_camera_and_no_moment_give_the_still_picture);
    tcase_add_loop_test(tests, any_view_is_that_part_of_the_picture_and_clear_beyond_it, 0,
                        COUNT_OF(zooms));
    tcase_add_loop_test(tests, nothing_moves_until_the_next_change, 0, COUNT_OF(zooms));
    tcase_add_test(tests, dry_land_never_changes_until_it_is_dug);
    tcase_add_test(tests, a_new_time_of_day_equals_a_new_scene);
    tcase_add_loop_test(tests, a_hex_is_found_again_at_its_middle, 0, COUNT_OF(zooms));
    tcase_add_test(tests, neighbours_go_clockwise_from_north);
    tcase_add_test(tests, a_camera_at_a_limit_draws_and_one_past_it_is_refused);
    tcase_add_test(tests, threads_draw_one_scene_at_different_moments);
}
