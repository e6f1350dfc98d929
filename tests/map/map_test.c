#include "base/disk/files.h"
#include "map/map_file.h"
#include "support/support.h"

#define CLEAN_MAP "Gg, Gg, Gs^Fp\n1 Kh, lake 2 Ww, Ww^Bw|\n"

static struct map *parse(const char *text)
{
    return map_parse(slice_of(text), IN_FILE("a.map"), recorder);
}

static const char *const as_people_save_it[] = {
    CLEAN_MAP,
    "\xEF\xBB\xBF" CLEAN_MAP,
    "Gg,Gg,Gs^Fp\r\n1 Kh,lake 2 Ww,Ww^Bw|",
    "Gg,Gg,Gs^Fp\r1 Kh,lake 2 Ww,Ww^Bw|\r",
    "\n\n  Gg ,\tGg  , Gs^Fp ,\n \n,,,\n1  Kh, lake 2 Ww, Ww^Bw|,\n\n",
    "border_size=1\nusage=map\n\n" CLEAN_MAP,
    " \"" CLEAN_MAP "\"\n",
    "map_data=\"" CLEAN_MAP "\"",
};

START_TEST(every_way_of_saving_gives_the_same_map)
{
    struct map *map = parse(as_people_save_it[_i]);
    ck_assert_msg(map != NULL, "%s", recorded());
    ck_assert(map_write(map, "out.map", recorder));
    struct buffer written = {0};
    ck_assert(file_read("out.map", &written, recorder));
    ck_assert_str_eq(buffer_text(&written), CLEAN_MAP);
    buffer_release(&written);
    map_free(map);
}
END_TEST

/* Each could pass for something else at the start of a file. */
static const char *const odd_labels[] = {
    "\xEF\xBB\xBFlake", "\xFE\xFF", "\xFF\xFE", "\"lake", "map_data=\"", "usage=1", "border_size=",
};

START_TEST(a_written_map_reads_back_whatever_its_first_label)
{
    struct map *map = parse("Gg, Gg\nWw, Ww\nHh, H\"\n");
    ck_assert(map_add_label(map, (struct hex){0, 0}, slice_of(odd_labels[_i]), recorder));
    ck_assert(map_write(map, "out.map", recorder));
    struct map *again = map_read("out.map", recorder);
    ck_assert_msg(again != NULL, "%s", recorded());
    ck_assert_int_eq(again->height, 3);
    ck_assert_str_eq(again->labels.items[0].name, odd_labels[_i]);
    ck_assert(terrain_equals(map_get(again, (struct hex){1, 2}), map_get(map, (struct hex){1, 2})));
    map_free(again);
    map_free(map);
}
END_TEST

static const struct {
    const char *text, *message;
} refusals[] = {
    {"Gg,Gg,Gg\n\nGg,Gg\n", "a.map:3: error: this row has 2 codes, but the first has 3"},
    {"Gg,Gg\r\nGg, Grass\r\n", "a.map:2: error: column 5: 'Grass' is not a terrain code"},
    {"Gg,Gg,Gg\nGg,,Gg\n", "hex 1,1 has no terrain code"},
    {"Gg;Gg\nGg;Gg\n", "no comma"},
    {"\xFF\xFEG", "UTF-16"},
    {" \n", "the map is empty"},
    {"Gg,Gg\n", "border alone"},
};

START_TEST(a_bad_map_names_its_line_and_cause)
{
    ck_assert_ptr_null(parse(refusals[_i].text));
    assert_contains(recorded(), refusals[_i].message);
}
END_TEST

static const struct {
    const char *list, *code;
    bool fits;
} type_cases[] = {
    {"Gg", "Gg^Fp", true},     {"Gg^", "Gg^Fp", false},    {"Gg^", "Gg", true},
    {"G*", "G", true},         {"G*x", "Gg", true},        {"*^F*", "Gg", false},
    {"*^F*", "Hh^Fp", true},   {"*^*", "Gg", true},        {"*^", "Gg^Fp", true},
    {"!,W*", "Gg", true},      {"!,W*", "Ww", false},      {"!,Gs,!,G*", "Gs", false},
    {"!,Gs,!,G*", "Gg", true}, {"!,Gs,!,G*", "Ww", false}, {"Toolong", "Tool", false},
};

START_TEST(type_lists_fit)
{
    struct terrain_pattern patterns[4];
    size_t count = 0;
    struct slice item;
    for (struct slice rest = slice_of(type_cases[_i].list); slice_split(&rest, ',', &item);)
        terrain_pattern_parse(item, &patterns[count++]);
    struct terrain terrain;
    ck_assert(terrain_parse(slice_of(type_cases[_i].code), &terrain));
    ck_assert_int_eq(terrain_list_fits(patterns, count, terrain), type_cases[_i].fits);
}
END_TEST

START_TEST(codes_are_written_as_they_were_read)
{
    static const char *const codes[] = {"G", "Gg^Fp", "_off^_usr", "^Fp", "^"};
    for (size_t i = 0; i < COUNT_OF(codes); i++) {
        struct terrain terrain;
        ck_assert(terrain_parse(slice_of(codes[i]), &terrain));
        struct terrain_text written = terrain_format(terrain);
        ck_assert_str_eq(written.text, codes[i]);
    }
}
END_TEST

START_TEST(neighbours_lead_back_and_are_one_step_away)
{
    for (struct hex hex = {-3, 2}; hex.x < 4; hex.x++) {
        for (enum hex_dir dir = HEX_N; dir < HEX_DIR_COUNT; dir++) {
            struct hex next = hex_neighbor(hex, dir);
            ck_assert(hex_equals(hex_neighbor(next, hex_dir_opposite(dir)), hex));
            ck_assert_int_eq(hex_distance(hex, next), 1);
            ck_assert_int_eq(hex_distance(hex, hex_neighbor(next, dir)), 2);
        }
    }
}
END_TEST

START_TEST(each_pixel_of_a_mask_belongs_to_its_hex)
{
    for (struct hex hex = {-1, 0}; hex.x < 3; hex.x++)
        for (int y = 0; y < HEX_SIZE_PX; y++)
            for (int x = hex_mask_inset_px(y); x < HEX_SIZE_PX - hex_mask_inset_px(y); x++)
                if (!hex_equals(hex_at_pixel(hex_left_px(hex) + x, hex_top_px(hex) + y), hex))
                    ck_abort_msg("pixel %d,%d of hex %d", x, y, hex.x);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_way_of_saving_gives_the_same_map, 0,
                        COUNT_OF(as_people_save_it));
    tcase_add_loop_test(tests, a_written_map_reads_back_whatever_its_first_label, 0,
                        COUNT_OF(odd_labels));
    tcase_add_loop_test(tests, a_bad_map_names_its_line_and_cause, 0, COUNT_OF(refusals));
    tcase_add_loop_test(tests, type_lists_fit, 0, COUNT_OF(type_cases));
    tcase_add_test(tests, codes_are_written_as_they_were_read);
    tcase_add_test(tests, neighbours_lead_back_and_are_one_step_away);
    tcase_add_test(tests, each_pixel_of_a_mask_belongs_to_its_hex);
}
