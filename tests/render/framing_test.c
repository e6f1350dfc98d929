#include "render/framing.h"
#include "render/shown/marks.h"
#include "rules/load/load.h"
#include "support/support.h"

#include <math.h>

static struct bitmap draw_whole(struct picture picture)
{
    struct bitmap whole;
    ck_assert(bitmap_create(&whole, picture.width, picture.height, NULL, recorder));
    struct canvas canvas = canvas_of(&whole);
    ck_assert(picture_draw(&picture, &canvas, 3, recorder));
    return whole;
}

static struct rect random_area(uint64_t *seed, int width, int height)
{
    int x = (int)random_below(seed, (uint32_t)width);
    int y = (int)random_below(seed, (uint32_t)height);
    return (struct rect){x, y, 1 + (int)random_below(seed, (uint32_t)(width - x)),
                         1 + (int)random_below(seed, (uint32_t)(height - y))};
}

static void assert_part_is_of_whole(struct picture picture, const struct bitmap *whole,
                                    struct rect area)
{
    size_t stride_px = (size_t)area.width + 1;
    struct canvas part = {area, calloc(stride_px * (size_t)area.height, sizeof(uint32_t)),
                          stride_px};
    ck_assert(part.pixels && picture.draw(picture.context, &part, recorder));
    uint32_t differences = 0;
    for (int y = area.y; y < area.y + area.height; y++) {
        const uint32_t *row = canvas_at(&part, area.x, y);
        for (int x = 0; x < area.width; x++)
            differences |= pixel_with_alpha(row[x] ^ bitmap_row(whole, y)[area.x + x], 0);
        differences |= row[area.width];
    }
    ck_assert_msg(!differences, "%d,%d,%d,%d of %dx%d", area.x, area.y, area.width, area.height,
                  whole->width, whole->height);
    free(part.pixels);
}

static double exact_green(const struct bitmap *source, const struct bitmap *target, int x, int y)
{
    double across = (double)source->width / target->width;
    double down = (double)source->height / target->height;
    double sum = 0;
    for (int row = (int)(y * down); row < source->height && row < (y + 1) * down; row++)
        for (int i = (int)(x * across); i < source->width && i < (x + 1) * across; i++)
            sum += pixel_channel(bitmap_row(source, row)[i], CHANNEL_GREEN) *
                   (fmin(i + 1, (x + 1) * across) - fmax(i, x * across)) *
                   (fmin(row + 1, (y + 1) * down) - fmax(row, y * down));
    return sum / across / down;
}

/* The source is larger than a block each way. */
START_TEST(resampling_is_the_area_average_within_one_level)
{
    static const int sizes[][2] = {{1, 1}, {2, 299}, {999, 3}, {333, 100}, {517, 211}, {7, 5}};
    uint64_t seed = 1;
    struct bitmap source;
    ck_assert(bitmap_create(&source, 1000, 300, NULL, recorder));
    for (size_t i = 0; i < bitmap_area(&source); i++)
        source.pixels[i] = pixel_of(255, random_below(&seed, (uint32_t)i % 1000 / 4 + 7), 255, 0);
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        struct resampling resampling = {picture_of_bitmap(&source, false), sizes[i][0],
                                        sizes[i][1]};
        struct picture picture = resampled_picture(&resampling);
        struct bitmap whole = draw_whole(picture);
        double worst = 0;
        for (int y = 0; y < whole.height; y++)
            for (int x = 0; x < whole.width; x++) {
                uint32_t pixel = bitmap_row(&whole, y)[x];
                worst = fmax(worst, fabs(pixel_channel(pixel, CHANNEL_GREEN) -
                                         exact_green(&source, &whole, x, y)));
                worst = fmax(worst, ~pixel & pixel_of(255, 0, 255, 0));
            }
        ck_assert_double_le(worst, 1);
        assert_part_is_of_whole(picture, &whole, random_area(&seed, whole.width, whole.height));
        bitmap_release(&whole);
    }
    bitmap_release(&source);
}
END_TEST

static struct map *random_map(uint64_t *seed)
{
    static const char *const codes[] = {"Gg", "Ww", "Mm", "Gs^Fp", "Ch", "Dd"};
    struct map *map = map_new(20, 8, NULL_TERRAIN, NULL, recorder);
    ck_assert(map != NULL);
    for (int i = 0; i < map->width * map->height; i++) {
        struct terrain terrain;
        ck_assert(terrain_parse(slice_of(codes[random_below(seed, COUNT_OF(codes))]), &terrain));
        ck_assert(map_set(map, (struct hex){i % map->width, i / map->width}, terrain, recorder));
    }
    return map;
}

START_TEST(any_part_at_any_scale_is_that_part_of_the_whole)
{
    static const double scales[] = {1, 0.81, 0.5, 1 / 3.0, 0.29, 1 / 6.0, 0.1, 1 / 18.0, 0.03};
    uint64_t seed = 2;
    struct ruleset *set = ruleset_load(&(struct sources){.no_cache = true}, NULL, recorder);
    ck_assert_msg(set != NULL, "%s", recorded());
    struct map *map = random_map(&seed);
    struct match *match = match_run(set, map, recorder);
    struct art *art = art_new(set, recorder);
    struct scene scene;
    ck_assert(match && art && scene_init(&scene, match, art, (struct look){0}, recorder));
    for (size_t i = 0; i < COUNT_OF(scales); i++) {
        struct framed_scene framed;
        struct picture picture = framed_picture(
            &framed, &scene,
            (struct framing){scales[i], framing_whole(map, scales[i]), true, i % 2 != 0, NULL});
        struct bitmap whole = draw_whole(picture);
        for (int round = 0; round < 8; round++)
            assert_part_is_of_whole(picture, &whole, random_area(&seed, whole.width, whole.height));
        bitmap_release(&whole);
    }
    art_free(art);
    match_free(match);
    map_free(map);
    ruleset_free(set);
}
END_TEST

START_TEST(labels_that_were_refused_are_refused_again)
{
    enum { SIDE_PX = 1 << 20, DENSITY = 200 };
    uint64_t seed = 3;
    struct map *map = random_map(&seed);
    struct scenario_label label = {{1, 1}, .text = "WWWWWWWWWWWWWWWWWWWW"};
    struct scenario scenario = {.labels = {&label, .count = 1}};
    struct scene scene = {&(struct match){.map = map}, .look.shown = SHOWN_ALL,
                          .marks = marks_new(&scenario)};
    struct canvas dot = {{0, 0, 1, 1}, &(uint32_t){0}, 1};
    for (int round = 0; round < 2; round++) {
        forget_recorded();
        ck_assert(!scene_draw_marks(&scene, SIDE_PX, SIDE_PX, DENSITY, &dot, recorder));
        assert_contains(recorded(), "the labels take more than the limit");
    }
    marks_free(scene.marks);
    map_free(map);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, resampling_is_the_area_average_within_one_level);
    tcase_add_test(tests, any_part_at_any_scale_is_that_part_of_the_whole);
    tcase_add_test(tests, labels_that_were_refused_are_refused_again);
}
