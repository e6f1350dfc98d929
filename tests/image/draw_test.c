#include "image/draw.h"
#include "support/support.h"

enum { SIDE = 48 };
static const uint32_t white = 0xFFFFFFFF;
static const uint32_t black = 0xFF000000;

struct sheet {
    uint32_t pixels[SIDE][SIDE];
};

static struct canvas part_of(struct sheet *sheet, struct rect area)
{
    return (struct canvas){area, &sheet->pixels[area.y][area.x], SIDE};
}

static struct canvas blackened(struct sheet *sheet)
{
    *sheet = (struct sheet){0};
    struct canvas canvas = part_of(sheet, (struct rect){0, 0, SIDE, SIDE});
    fill_rect(&canvas, canvas.area, black);
    return canvas;
}

static void draw_everything(const struct canvas *canvas)
{
    uint32_t pixels[] = {0x80FF0000, white, 0, 0x40123456};
    fill_rect(canvas, (struct rect){-5, 3, 30, 99}, 0x800000FF);
    draw_line(canvas, (struct point){-9, 2.3F}, (struct point){60, 41}, 3.5F, 0xC000FF00);
    draw_bitmap(canvas, &(struct bitmap){2, 2, pixels}, 7, 15);
    draw_bitmap(canvas, &(struct bitmap){2, 2, pixels}, -1, SIDE - 1);
    draw_text(canvas, -7, 10, "Wg|#é", (struct text_style){0xE0FFFFFF, 0x80000000, 2});
}

START_TEST(drawing_in_parts_equals_drawing_whole)
{
    struct sheet whole;
    struct sheet pieced;
    struct canvas canvas = blackened(&whole);
    draw_everything(&canvas);
    blackened(&pieced);
    ck_assert_mem_ne(&whole, &pieced, sizeof whole);
    for (int y = 0; y < SIDE; y += 2)
        for (int x = 0; x < SIDE; x += 8) {
            canvas = part_of(&pieced, (struct rect){x, y, 8, 2});
            draw_everything(&canvas);
        }
    ck_assert_mem_eq(&whole, &pieced, sizeof whole);
}
END_TEST

START_TEST(colours_cover_by_their_alpha)
{
    struct sheet sheet;
    struct canvas canvas = blackened(&sheet);
    fill_rect(&canvas, (struct rect){1, 1, 1, 1}, pixel_of(255, 100, 0, 51));
    draw_bitmap(&canvas, &(struct bitmap){1, 1, &(uint32_t){pixel_of(255, 100, 0, 51)}}, 3, 1);
    ck_assert_uint_eq(sheet.pixels[1][1], pixel_of(51, 20, 0, 255));
    ck_assert_uint_eq(sheet.pixels[1][2], black);
    ck_assert_uint_eq(sheet.pixels[1][3], pixel_of(51, 20, 0, 255));
}
END_TEST

START_TEST(a_line_has_soft_edges)
{
    struct sheet sheet;
    struct canvas canvas = blackened(&sheet);
    draw_line(&canvas, (struct point){5, 10.5F}, (struct point){30, 10.5F}, 2, white);
    ck_assert_uint_eq(sheet.pixels[10][20], white);
    ck_assert_uint_eq(sheet.pixels[9][20], pixel_of(128, 128, 128, 255));
    ck_assert_uint_eq(sheet.pixels[8][20], black);
    ck_assert_uint_eq(sheet.pixels[10][32], black);
}
END_TEST

START_TEST(text_fills_its_measured_box)
{
    struct sheet sheet;
    struct canvas canvas = blackened(&sheet);
    const uint32_t red = pixel_of(255, 0, 0, 255);
    draw_text(&canvas, 4, 6, "Hé\xFF", (struct text_style){white, red, 2});
    int end = 4 + text_width_px("Hé\xFF", 2);
    ck_assert_int_eq(end, 4 + 34);
    ck_assert(sheet.pixels[6][4] == white && sheet.pixels[6][end - 1] == white);
    ck_assert(sheet.pixels[4][2] == red && sheet.pixels[6][end + 1] == red);
    ck_assert(sheet.pixels[3][2] == black && sheet.pixels[6][end + 2] == black);
    ck_assert_int_eq(text_width_px("", 3), 0);
}
END_TEST

START_TEST(no_two_characters_look_alike)
{
    static struct sheet sheets[128];
    for (int character = ' '; character < 128; character++) {
        struct canvas canvas = blackened(&sheets[character]);
        draw_text(&canvas, 0, 0, (const char[]){(char)character, 0},
                  (struct text_style){.colour = white});
        for (int other = ' '; other < character; other++)
            if (memcmp(&sheets[character], &sheets[other], sizeof *sheets) == 0)
                ck_abort_msg("'%c' looks like '%c'", character, other);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, drawing_in_parts_equals_drawing_whole);
    tcase_add_test(tests, colours_cover_by_their_alpha);
    tcase_add_test(tests, a_line_has_soft_edges);
    tcase_add_test(tests, text_fills_its_measured_box);
    tcase_add_test(tests, no_two_characters_look_alike);
}
