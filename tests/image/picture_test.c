/* Writing pictures in bands. */
#include "base/array.h"
#include "base/disk/files.h"
#include "image/codec/animation.h"
#include "support/support.h"

#include <png.h>
#include <unistd.h>

/* Noise in some rows and repeats in others, so that deflate meets both. */
static uint32_t pattern_at(int x, int y)
{
    uint32_t mixed = ((uint32_t)(y % 100 < 80 ? x : x % 5) + 7919 * (uint32_t)y) * 2654435761U;
    return (mixed ^ mixed >> 15) * 2246822519U;
}

/* `context`, if given, is the row at which drawing fails. */
static bool draw_pattern(const void *context, const struct canvas *canvas,
                         const struct reporter *reporter)
{
    struct rect area = canvas->area;
    for (int y = area.y; y < area.y + area.height; y++) {
        if (context && y == *(const int *)context)
            return report_error(reporter, NULL, CODE_BAD_IMAGE, "drawing failed");
        for (int x = area.x; x < area.x + area.width; x++)
            *canvas_at(canvas, x, y) = pattern_at(x, y);
    }
    return true;
}

static void expect_pattern(const struct buffer *file, const struct picture *picture)
{
    png_image png = {.version = PNG_IMAGE_VERSION};
    ck_assert(png_image_begin_read_from_memory(&png, file->data, file->size));
    ck_assert((int)png.width == picture->width && (int)png.height == picture->height);
    ck_assert_uint_eq(png.format, picture->has_alpha ? PNG_FORMAT_RGBA : PNG_FORMAT_RGB);
    size_t channels = picture->has_alpha ? 4 : 3;
    uint8_t *bytes = malloc(channels * png.width * png.height);
    ck_assert(png_image_finish_read(&png, NULL, bytes, 0, NULL));
    ck_assert_msg(!png.warning_or_error, "%s", png.message);
    const uint8_t *next = bytes;
    for (int y = 0; y < picture->height; y++)
        for (int x = 0; x < picture->width; x++, next += channels) {
            uint32_t expected = pattern_at(x, y);
            if (memcmp(next, &expected, channels) != 0)
                ck_abort_msg("the pixel at %d,%d differs", x, y);
        }
    free(bytes);
}

static const int sizes[][2] = {{1, 1}, {1, 300}, {2, 72}, {11, 73}, {203, 1000}, {33000, 19}};

START_TEST(png_is_exact_and_the_same_on_any_number_of_threads)
{
    struct picture picture = {sizes[_i / 4][0], sizes[_i / 4][1], _i & 1, draw_pattern, NULL};
    struct buffer alone = {0};
    struct buffer together = {0};
    ck_assert(picture_encode(&picture, &alone, (struct encoding){.small = _i & 2, .threads = 1},
                             recorder));
    ck_assert(picture_write(&picture, "out.png", (struct encoding){.small = _i & 2, .threads = 5},
                            recorder));
    ck_assert(file_read("out.png", &together, recorder));
    ck_assert(slice_equals(buffer_slice(&alone), buffer_slice(&together)));
    expect_pattern(&alone, &picture);
    buffer_release(&alone);
    buffer_release(&together);
}
END_TEST

START_TEST(drawing_fills_just_the_canvas)
{
    enum { STRIDE = 9, ROWS = 200 };
    uint32_t pixels[ROWS + 1][STRIDE] = {0};
    struct picture picture = {50, 300, true, draw_pattern, NULL};
    ck_assert(
        picture_draw(&picture, &(struct canvas){{3, 40, 7, ROWS}, pixels[0], STRIDE}, 3, NULL));
    for (int y = 0; y <= ROWS; y++)
        for (int x = 0; x < STRIDE; x++)
            ck_assert_uint_eq(pixels[y][x], x < 7 && y < ROWS ? pattern_at(3 + x, 40 + y) : 0);
}
END_TEST

START_TEST(a_failure_keeps_the_old_file)
{
    write_file("out", "old");
    struct picture picture = {40, 2000, false, draw_pattern, &(const int){900}};
    ck_assert(!picture_write(&picture, "out",
                             (struct encoding){.format = (unsigned)_i, .threads = 4}, recorder));
    assert_contains(recorded(), "drawing failed");
    struct buffer file = {0};
    ck_assert(file_read("out", &file, recorder));
    ck_assert_str_eq(buffer_text(&file), "old");
    buffer_release(&file);
}
END_TEST

START_TEST(a_full_disk_is_reported_once)
{
    struct picture picture = {400, 700, false, draw_pattern, NULL};
    ck_assert(!picture_write(&picture, "/dev/full",
                             (struct encoding){.format = (unsigned)_i, .threads = 4}, recorder));
    ck_assert_str_eq(recorded(),
                     "/dev/full: error: cannot write this file: No space left on device "
                     "[cannot-write]\n");
}
END_TEST

START_TEST(a_size_past_the_format_is_refused_before_drawing)
{
    static const struct {
        enum picture_format format;
        int width, height;
        const char *message;
    } cases[] = {{FORMAT_PNG, 1000001, 1, "PNG of 1000000 pixels a side [limit]"},
                 {FORMAT_JPEG, 1, 65501, "JPEG of 65500 pixels a side; write a PNG"},
                 {FORMAT_WEBP, 16384, 1, "WebP of 16383 pixels a side; write a PNG"},
                 {FORMAT_WEBP, 9000, 9000, "WebP of 256 MiB"},
                 {FORMAT_PNG, 0, 5, "it is empty"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct picture undrawable = {.width = cases[i].width, .height = cases[i].height};
        ck_assert(!picture_write(&undrawable, "out", (struct encoding){.format = cases[i].format},
                                 recorder));
        assert_contains(recorded(), cases[i].message);
        ck_assert_int_ne(access("out", F_OK), 0);
    }
}
END_TEST

START_TEST(the_ending_gives_the_format)
{
    enum picture_format format;
    ck_assert(picture_format_of("a.JPG", &format) && format == FORMAT_JPEG);
    ck_assert(picture_format_of("-", &format) && format == FORMAT_PNG);
    ck_assert(picture_format_of("a.png.webp", &format) && format == FORMAT_WEBP);
    ck_assert(!picture_format_of("a.gif", &format));
}
END_TEST

START_TEST(an_unfinished_animation_leaves_no_file)
{
    struct animation *animation = animation_begin(
        "loop.png", (struct animation_plan){.width = 1, .height = 1, .frame_count = 2}, recorder);
    struct bitmap frame = {1, 1, &(uint32_t){0}};
    ck_assert(animation_add_frame(animation, &frame, (struct rect){0}, 100));
    ck_assert(!animation_finish(animation, true));
    assert_contains(recorded(), "2 were planned");
    ck_assert_int_ne(access("loop.png", F_OK), 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, png_is_exact_and_the_same_on_any_number_of_threads, 0,
                        4 * COUNT_OF(sizes));
    tcase_add_test(tests, drawing_fills_just_the_canvas);
    tcase_add_loop_test(tests, a_failure_keeps_the_old_file, FORMAT_PNG, FORMAT_WEBP + 1);
    tcase_add_loop_test(tests, a_full_disk_is_reported_once, FORMAT_PNG, FORMAT_WEBP + 1);
    tcase_add_test(tests, a_size_past_the_format_is_refused_before_drawing);
    tcase_add_test(tests, the_ending_gives_the_format);
    tcase_add_test(tests, an_unfinished_animation_leaves_no_file);
}
