/* Image paths over tiny images, with results worked out by hand. */
#include "base/array.h"
#include "base/limits.h"
#include "base/workers.h"
#include "image/functions/functions.h"
#include "image/picture.h"
#include "support/support.h"

#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static char folders[2][OS_PATH_BYTES];
static const char *const roots[] = {folders[0], folders[1]};
static struct image_loader *loader;
static struct buffer text;

/* `colours` are written as RRGGBBAA. */
static void save(const char *path, int width, int height, const uint32_t *colours)
{
    struct bitmap image;
    ck_assert(bitmap_create(&image, width, height, NULL, recorder));
    for (size_t i = 0; i < (size_t)width * (size_t)height; i++)
        image.pixels[i] = __builtin_bswap32(colours[i]);
    struct picture picture = picture_of_bitmap(&image, true);
    ck_assert(picture_write(&picture, path, (struct encoding){.threads = 1}, recorder));
    bitmap_release(&image);
}

static void set_up(void)
{
    static const struct named_colours colours[] = {
        {"ochre", "A08A23", false, false}, {"sky", "0080FF,FFFFFF,000000,0000FF", true, true}};
    write_file("first/broken.png", "not a picture");
    write_file("second/folder.png/file", "");
    ck_assert(!os_resolve("first", folders[0]) && !os_resolve("second", folders[1]));
    save("first/top.png", 1, 1, (const uint32_t[]){0xA08A2380});
    save("second/top.png", 1, 1, (const uint32_t[]){0x111111FF});
    save("second/under.png", 1, 1, (const uint32_t[]){0xCAC8B2C8});
    save("first/pair.png", 2, 1, (const uint32_t[]){0x6496C8FF, 0x0A141E00});
    save("first/four.png", 2, 2,
         (const uint32_t[]){0x010000FF, 0x020000FF, 0x030000FF, 0x040000FF});
    loader =
        image_loader_new(&(struct image_sources){roots, 2, {roots, 2}, colours, 2, RELEASE_1_16});
}

static void tear_down(void)
{
    image_loader_free(loader);
    buffer_release(&text);
}

/* The pixels as RRGGBBAA, with a slash between rows. */
static const char *pixels_of(const char *path)
{
    struct bitmap image;
    ck_assert_msg(image_load(loader, path, &image, NULL, recorder) == IMAGE_LOADED, "%s: %s", path,
                  recorded());
    int width;
    int height;
    ck_assert_int_eq(image_measure(loader, path, &width, &height, NULL, recorder), IMAGE_LOADED);
    ck_assert(width == image.width && height == image.height);
    text.size = 0;
    for (size_t i = 0; i < bitmap_area(&image); i++) {
        if (i)
            buffer_add_char(&text, i % (size_t)width ? ' ' : '/');
        buffer_printf(&text, "%08X", __builtin_bswap32(image.pixels[i]));
    }
    bitmap_release(&image);
    return buffer_text(&text);
}

static const char *const results[][2] = {
    {"top.png", "A08A2380"},
    {"x/../y/../under.png", "CAC8B2C8"},
    {"pair.png~NOP()~~ NO_TOD_SHIFT ( ) ~RIGHT()", "6496C8FF 0A141E00"},
    {"four.png~CROP(1,-1)", "00000000 00000000/020000FF 00000000"},
    {"four.png~CROP(,1,1,1,9", "030000FF"},
    {"four.png~CROP(99999999999,0,1,1)", "00000000"},
    {"under.png~BLIT(top.png)", "B4A869E2"},
    {"pair.png~BLIT(top.png,1,0)", "6496C8FF 544E1F7F"},
    {"top.png~BLIT(four.png~CROP(0,1,2,1),-1,0)", "040000FF"},
    {"under.png~MASK(top.png)", "CAC8B280"},
    {"four.png~MASK(top.png,1,1)", "01000000 02000000/03000000 0400007F"},
    {"pair.png~O(50%)", "6496C87F 0A141E00"},
    {"top.png~O(0.48)", "A08A233D"},
    {"top.png~O(3)", "A08A23FF"},
    {"top.png~O(1e99)", "A08A2300"},
    {"pair.png~CS(200,,-151.9)", "FF00C8FF 0A141E00"},
    {"top.png~R(1)~G(+2)~B(-3)", "A18C2080"},
    {"pair.png~GS()", "8C8C8CFF 0A141E00"},
    {"pair.png~BW(139)", "FFFFFFFF 0A141E00"},
    {"pair.png~BW(140)", "000000FF 0A141E00"},
    {"pair.png~SEPIA()", "C0AB85FF 0A141E00"},
    {"pair.png~NEG()", "9B6937FF 0A141E00"},
    {"pair.png~NEG(150)", "649637FF 0A141E00"},
    {"pair.png~NEG(99,255,-1)", "9B9637FF 0A141E00"},
    {"top.png~SWAP(blue,red,green)", "23A08A80"},
    {"top.png~SWAP(alpha,red,red,blue)", "80A0A023"},
    {"under.png~L(top.png)", "FFDC00C8"},
    {"top.png~NEG()~PAL(a08a23,ochre>000000)", "5F75DC80"},
    {"top.png~NEG()~PAL(ochre>010203)", "FEFDFC80"},
    {"top.png~PAL(A08A23,A08A23,A08A23>111111,222222)", "22222280"},
    {"top.png~RC(ochre>sky)", "0080FF80"},
    {"top.png~RC(DEDEDE,A08A23>804020)", "40201080"},
    {"top.png~RC(000000,A08A23>000000)", "6E6E6E80"},
    {"top.png~NEG()~TC(1,ochre)", "FF7F0080"},
    {"top.png~TC(2,A08A23)", "FF000080"},
    {"pair.png~CHAN(blue,red+x,,width)", "C86402FF 1E0B0200"},
    {"four.png~ADJUST_ALPHA(y*16+red)", "01000001 02000002/03000013 04000014"},
    {"pair.png~BLEND(0,255,0,0.5)", "32CA64FF 05890F00"},
    {"pair.png~WIPE_ALPHA()", "6496C8FF 0A141EFF"},
    {"pair.png~PLOT_ALPHA()", "FFFFFFFF 000000FF"},
    {"pair.png~BG(1,2,259)", "6496C8FF 010203FF"},
    {"pair.png~BL(1)", "6496C87F 6496C87F"},
    {"pair.png~BL(0)", "6496C8FF 00000000"},
    {"four.png~FL()", "020000FF 010000FF/040000FF 030000FF"},
    {"four.png~FL(vert)", "030000FF 040000FF/010000FF 020000FF"},
    {"four.png~ROTATE()", "030000FF 010000FF/040000FF 020000FF"},
    {"four.png~ROTATE(540)", "040000FF 030000FF/020000FF 010000FF"},
    {"pair.png~ROTATE(-90)", "0A141E00/6496C8FF"},
    {"pair.png~SCALE(2,0)", "6496C8FF 0A141E00"},
    {"pair.png~SCALE(4)", "6394C6FD 6394C67E 00000000 00000000"},
    {"pair.png~SCALE_SHARP(3)", "6496C8FF 6496C8FF 00000000"},
    {"four.png~SCALE_INTO(1,9)", "000000FD"},
    {"four.png~SCALE_INTO_SHARP(9,1)", "010000FF"},
};

START_TEST(a_path_gives_its_pixels)
{
    /* The second time its files have been kept, and must not have been changed. */
    for (int time = 0; time < 2; time++)
        ck_assert_str_eq(pixels_of(results[_i][0]), results[_i][1]);
}
END_TEST

static const char *const skipped[][2] = {
    {"top.png~XBRZ(2)", "~XBRZ is skipped in top.png~XBRZ(2): the game has this function"},
    {"top.png~TC(0,ochre)", "~TC is skipped"},
    {"top.png~CHAN(1,2,3,4,5)", "one to four formulas"},
    {"top.png~ADJUST_ALPHA(1,2)", "it needs one formula"},
    {"top.png~CHAN(0,sin(x))", "terrac's formulas lack sin()"},
    {"top.png~SEPPIA()", "no such function; did you mean 'SEPIA'?"},
    {"top.png~GS", "NAME(ARGUMENTS)"},
    {"top.png~GS()x", "NAME(ARGUMENTS)"},
    {"top.png~BLIT(none.png)", "its image is missing"},
    {"top.png~BLIT(under.png,0,0,0)", "a path, x and y"},
    {"top.png~MASK()", "it needs an image path"},
    {"top.png~MASK(pair.png,-1,0)", "must not be negative"},
    {"top.png~CROP(0,0,-1,1)", "not negative"},
    {"top.png~BW(x)", "from 0 to 255"},
    {"top.png~NEG(1,2)", "one or three"},
    {"top.png~SWAP(red,,blue)", "three or four"},
    {"top.png~BLEND(1,2,3)", "a fraction"},
    {"top.png~RC(ochre>nothing)", "a known name"},
    {"top.png~PAL(ochre)", "FROM>TO"},
    {"top.png~SCALE()", "a width"},
    {"top.png~ROTATE(45,0)", "1 or more"},
};

START_TEST(a_skipped_function_gets_a_warning)
{
    ck_assert_str_eq(pixels_of(skipped[_i][0]), "A08A2380");
    assert_contains(recorded(), "warning: ");
    assert_contains(recorded(), skipped[_i][1]);
}
END_TEST

static void expect_failure(const char *path, const char *message)
{
    struct bitmap image;
    struct origin rule = {.file = "rules.cfg", .line = 7};
    forget_recorded();
    ck_assert_int_eq(image_load(loader, path, &image, &rule, recorder), IMAGE_FAILED);
    ck_assert_ptr_null(image.pixels);
    assert_contains(recorded(), "rules.cfg:7: error: ");
    assert_contains(recorded(), message);
}

static const char *const failures[][2] = {
    {"broken.png", "first/broken.png: it is not a PNG"},
    {"top.png~BLIT(broken.png)", "first/broken.png: it is not a PNG"},
    {"top.png~L(none.png)", "its image is missing [missing-image]"},
    {"top.png~CHAN(red+)", "~CHAN fails in top.png~CHAN(red+): a value is missing"},
    {"pair.png~SCALE_INTO(1,1)", "is 1x0, so it has no pixels"},
    {"top.png~SCALE(16385,1)", "16384 pixels a side"},
    {"top.png~CROP(0,0,16000,16000)", "256 MiB [limit]"},
    {"top.png~SCALE_INTO(99999999999,99999999999)", "[limit]"},
    {"top.png~SCALE(8000,8000)", "the limit for one image path"},
    {"four.png~ROTATE(45,100000,1)", "the limit for one image path"},
    {"four.png~ROTATE(45,2000000000,2000000000)", "its zoom passes the limit"},
};

START_TEST(a_failure_names_the_rule_and_the_cause)
{
    for (int time = 0; time < 2; time++)
        expect_failure(failures[_i][0], failures[_i][1]);
}
END_TEST

static const char *repeated(const char *function, int times)
{
    text.size = 0;
    buffer_add_text(&text, "top.png");
    while (times--)
        buffer_add_text(&text, function);
    return buffer_text(&text);
}

START_TEST(nesting_and_length_are_limited)
{
    struct bitmap image;
    ck_assert(image_load(loader, repeated("~MASK(top.png", LIMIT_IMAGE_NESTING), &image, NULL,
                         recorder) == IMAGE_LOADED);
    bitmap_release(&image);
    ck_assert(image_load(loader, repeated("~NOP()", LIMIT_IMAGE_FUNCTIONS), &image, NULL,
                         recorder) == IMAGE_LOADED);
    bitmap_release(&image);
    expect_failure(repeated("~MASK(top.png", LIMIT_IMAGE_NESTING + 1), "the limit of 16");
    expect_failure(repeated("~MASK(top.png~GS())", LIMIT_IMAGE_FUNCTIONS / 2 + 1),
                   "the limit of 256");
}
END_TEST

START_TEST(ordinary_paths_count_towards_the_limit_on_all)
{
    const char *path = "top.png~CROP(0,0,100,100)";
    loader->work = LOADER_WORK_LIMIT - 3 * 100 * 100 / ORDINARY_WORK_DIVISOR - 10;
    for (int time = 0; time < 3; time++)
        pixels_of(path);
    ck_assert(!image_loader_is_spent(loader));
    expect_failure(path, "the limit for all image paths together");
    ck_assert(image_loader_is_spent(loader));
}
END_TEST

/* The game's rounding loses a row of the first, and none of the second. */
START_TEST(a_size_is_fitted_as_on_x86)
{
    const char *paths[] = {"top.png~SCALE_SHARP(342,180)~SCALE_INTO(500,64)",
                           "top.png~SCALE_SHARP(342,180)~SCALE_INTO(500,52)"};
    int width;
    int height;
    ck_assert(image_measure(loader, paths[_i], &width, &height, NULL, recorder) == IMAGE_LOADED);
    ck_assert_int_eq(width, _i ? 98 : 121);
    ck_assert_int_eq(height, _i ? 52 : 63);
}
END_TEST

START_TEST(a_missing_file_is_not_reported)
{
    const char *paths[] = {"none.png~GS()",        "",          "~GS()",
                           "folder.png",           "top.png/x", "top.png ~GS()",
                           repeated("x", PATH_MAX)};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        struct bitmap image;
        ck_assert_int_eq(image_load(loader, paths[i], &image, NULL, recorder), IMAGE_MISSING);
    }
    ck_assert_str_eq(recorded(), "");
}
END_TEST

START_TEST(roots_are_searched_in_order_within_folders)
{
    write_file("first/both/file", "");
    write_file("second/both/file", "");
    write_file("second/late/file", "");
    save("first/both/a.png", 1, 1, (const uint32_t[]){0x010000FF});
    save("second/both/a.png", 1, 1, (const uint32_t[]){0x020000FF});
    save("second/both/b.png", 1, 1, (const uint32_t[]){0x030000FF});
    save("second/late/a.png", 1, 1, (const uint32_t[]){0x040000FF});
    ck_assert_str_eq(pixels_of("late/a.png"), "040000FF");
    ck_assert_str_eq(pixels_of("both/b.png"), "030000FF");
    ck_assert_str_eq(pixels_of("both/a.png"), "010000FF");
}
END_TEST

START_TEST(files_stay_inside_the_named_folders)
{
    save("outside.png", 1, 1, (const uint32_t[]){0});
    ck_assert_int_eq(symlink("../outside.png", "first/link.png"), 0);
    ck_assert_int_eq(mkfifo("first/pipe.png", 0600), 0);
    expect_failure("link.png", "outside the folders");
    expect_failure("top.png~BLIT(pipe.png)", "a device or a pipe");
    struct bitmap image;
    ck_assert_int_eq(image_load(loader, "../outside.png", &image, NULL, recorder), IMAGE_MISSING);
}
END_TEST

static bool load_one(void *context, size_t job, unsigned worker)
{
    (void)context;
    (void)worker;
    const char *const *result = results[job / 4];
    struct bitmap image;
    bool right = image_load(loader, result[0], &image, NULL, NULL) == IMAGE_LOADED &&
                 __builtin_bswap32(image.pixels[0]) == strtoul(result[1], NULL, 16);
    bitmap_release(&image);
    return right;
}

START_TEST(threads_share_a_loader)
{
    ck_assert(workers_run(4, 4 * COUNT_OF(results), load_one, NULL));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, a_path_gives_its_pixels, 0, COUNT_OF(results));
    tcase_add_loop_test(tests, a_skipped_function_gets_a_warning, 0, COUNT_OF(skipped));
    tcase_add_loop_test(tests, a_failure_names_the_rule_and_the_cause, 0, COUNT_OF(failures));
    tcase_add_test(tests, nesting_and_length_are_limited);
    tcase_add_test(tests, ordinary_paths_count_towards_the_limit_on_all);
    tcase_add_loop_test(tests, a_size_is_fitted_as_on_x86, 0, 2);
    tcase_add_test(tests, a_missing_file_is_not_reported);
    tcase_add_test(tests, roots_are_searched_in_order_within_folders);
    if (IS_UNIX)
        tcase_add_test(tests, files_stay_inside_the_named_folders);
    tcase_add_test(tests, threads_share_a_loader);
}
