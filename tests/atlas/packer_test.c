#include "render/export/atlas.h"
#include "support/support.h"

enum { SHEET_PX = 128, PADDING_PX = 2, MOST_SIDE_PX = 60, IMAGES = 300 };

static uint32_t pixel_for(uint32_t image, int x, int y)
{
    return pixel_with_alpha(image << 12 | (uint32_t)y << 6 | (uint32_t)x, 255);
}

static uint32_t add(struct atlas *atlas, uint32_t image, int width, int height)
{
    uint32_t pixels[MOST_SIDE_PX * MOST_SIDE_PX];
    for (int i = 0; i < width * height; i++)
        pixels[i] = pixel_for(image, i % width, i / width);
    uint32_t number;
    ck_assert(atlas_add_bitmap(atlas, &(struct bitmap){width, height, pixels}, &number, recorder));
    return number;
}

static struct atlas *new_atlas(void)
{
    return atlas_new((struct atlas_spec){SHEET_PX, .padding_px = PADDING_PX}, recorder);
}

static bool sheet_shows(const struct atlas *atlas, uint32_t image, struct atlas_place place)
{
    uint32_t pixels[MOST_SIDE_PX * MOST_SIDE_PX];
    struct picture sheet = atlas_sheet_picture(atlas, place.sheet);
    struct rect area = place.area;
    struct canvas canvas = {area, pixels, (size_t)area.width};
    bool shows = sheet.width == SHEET_PX && sheet.height == SHEET_PX &&
                 area.x + area.width + PADDING_PX <= SHEET_PX &&
                 area.y + area.height + PADDING_PX <= SHEET_PX &&
                 picture_draw(&sheet, &canvas, 1, recorder);
    for (int i = 0; shows && i < area.width * area.height; i++)
        shows = pixels[i] == pixel_for(image, i % area.width, i / area.width);
    return shows;
}

START_TEST(an_image_stays_where_it_is_when_more_are_packed)
{
    uint64_t seed = (uint64_t)_i + 1;
    struct atlas *atlas = new_atlas();
    struct atlas_place first_places[IMAGES];
    for (uint32_t packed = 0, image = 0; image < IMAGES; image++) {
        int width = 1 + (int)random_below(&seed, MOST_SIDE_PX);
        int height = 1 + (int)random_below(&seed, MOST_SIDE_PX);
        ck_assert_uint_eq(add(atlas, image, width, height), image);
        ck_assert_uint_eq(add(atlas, image, width, height), image);
        if (random_below(&seed, 20) && image + 1 < IMAGES)
            continue;
        ck_assert(atlas_pack(atlas, recorder));
        for (; packed <= image; packed++)
            first_places[packed] = atlas_place(atlas, packed);
    }
    uint32_t on_sheets = 0;
    for (uint32_t sheet = 0; sheet < atlas_sheet_count(atlas); sheet++)
        on_sheets += atlas_images_on_sheet(atlas, sheet);
    ck_assert_uint_eq(on_sheets, IMAGES);
    for (uint32_t image = 0; image < IMAGES; image++)
        ck_assert(sheet_shows(atlas, image, first_places[image]));
    atlas_free(atlas);
}
END_TEST

START_TEST(images_of_one_size_fill_a_grid_in_order)
{
    enum { SIDE_PX = 35, STEP_PX = SIDE_PX + 2 * PADDING_PX, ACROSS = SHEET_PX / STEP_PX };
    struct atlas *atlas = new_atlas();
    for (uint32_t image = 0; image < IMAGES; image++)
        add(atlas, image, SIDE_PX, SIDE_PX);
    ck_assert(atlas_pack(atlas, recorder));
    for (int image = 0; image < IMAGES; image++) {
        struct atlas_place place = atlas_place(atlas, (uint32_t)image);
        ck_assert_int_eq(place.sheet, image / (ACROSS * ACROSS));
        ck_assert_int_eq(place.area.x, image % ACROSS * STEP_PX + PADDING_PX);
        ck_assert_int_eq(place.area.y, image / ACROSS % ACROSS * STEP_PX + PADDING_PX);
    }
    atlas_free(atlas);
}
END_TEST

START_TEST(clear_pixels_of_any_colour_are_equal)
{
    struct atlas *atlas = new_atlas();
    uint32_t pixels[2][3] = {{0xFF102030, 0x00000001, 0x00FFFFFF}, {0xFF102030, 0, 0}};
    uint32_t numbers[3];
    ck_assert(atlas_add_bitmap(atlas, &(struct bitmap){3, 1, pixels[0]}, &numbers[0], recorder));
    ck_assert(atlas_add_bitmap(atlas, &(struct bitmap){3, 1, pixels[1]}, &numbers[1], recorder));
    ck_assert(atlas_add_bitmap(atlas, &(struct bitmap){1, 3, pixels[1]}, &numbers[2], recorder));
    ck_assert_uint_eq(numbers[0], numbers[1]);
    ck_assert_uint_ne(numbers[1], numbers[2]);
    atlas_free(atlas);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, an_image_stays_where_it_is_when_more_are_packed, 0, 5);
    tcase_add_test(tests, images_of_one_size_fill_a_grid_in_order);
    tcase_add_test(tests, clear_pixels_of_any_colour_are_equal);
}
