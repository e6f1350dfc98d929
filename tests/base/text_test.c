/* Slices, the scanning of bytes, and "did you mean". */
#include "base/array.h"
#include "base/bytes.h"
#include "base/text/suggest.h"
#include "support/support.h"

START_TEST(slices_order_by_unsigned_bytes_and_then_by_length)
{
    const struct slice rising[] = {{0}, SLICE("a"), SLICE("a\0"), SLICE("b"), SLICE("\xE9")};
    for (size_t a = 0; a < COUNT_OF(rising); a++)
        for (size_t b = 0; b < COUNT_OF(rising); b++) {
            int order = slice_compare(rising[a], rising[b]);
            ck_assert((order < 0) == (a < b) && (order > 0) == (a > b));
            ck_assert(slice_equals(rising[a], rising[b]) == (a == b));
        }
}
END_TEST

START_TEST(searches_stay_inside_the_slice)
{
    const char *whole = "aaabac";
    struct slice text = {whole, 5};
    ck_assert(slice_starts_with(text, "aaab") && !slice_starts_with(text, whole));
    ck_assert(slice_ends_with(text, "ba") && !slice_ends_with(text, "ac"));
    ck_assert_ptr_eq(slice_find(text, "aab"), whole + 1);
    ck_assert_ptr_eq(slice_find(text, "ba"), whole + 3);
    ck_assert_ptr_null(slice_find(text, "ac"));
    ck_assert_ptr_eq(slice_find_last(text, 'a'), whole + 4);
    ck_assert_ptr_null(slice_find_last(text, 'c'));
}
END_TEST

START_TEST(only_ascii_letters_have_a_case)
{
    ck_assert(slice_is_in_any_case(SLICE("AZ.png"), "az.PNG"));
    ck_assert(!slice_is_in_any_case(SLICE("a"), "ab") && !slice_is_in_any_case(SLICE("ab"), "a"));
    ck_assert(!slice_is_in_any_case(SLICE("["), "{"));
    ck_assert(!slice_is_in_any_case(SLICE("\xC9"), "\xE9"));
}
END_TEST

START_TEST(blanks_and_a_byte_order_mark_are_cut)
{
    ck_assert(slice_is(slice_trim(SLICE(" \t\n\v\f\ra b\r\n")), "a b"));
    ck_assert(slice_is(slice_trim(SLICE("  ")), ""));
    ck_assert(slice_is(slice_without_bom(SLICE("\xEF\xBB\xBFx")), "x"));
    ck_assert(slice_is(slice_without_bom(SLICE("\xEF\xBB")), "\xEF\xBB"));
}
END_TEST

static const struct {
    const char *text, *parts, *items;
} lists[] = {
    {"", "|", ""},
    {"a", "a|", "a|"},
    {",", "||", ""},
    {" a , ,b c,", " a | |b c||", "a|b c|"},
};

static void expect_cut(bool (*next)(struct slice *, char, struct slice *), const char *text,
                       const char *expected)
{
    struct buffer joined = {0};
    for (struct slice rest = slice_of(text), item; next(&rest, ',', &item);)
        buffer_printf(&joined, "%.*s|", SLICE_ARGS(item));
    ck_assert_str_eq(buffer_text(&joined), expected);
    buffer_release(&joined);
}

START_TEST(lists_are_cut_at_their_separators)
{
    expect_cut(slice_split, lists[_i].text, lists[_i].parts);
    expect_cut(slice_next_item, lists[_i].text, lists[_i].items);
}
END_TEST

enum { REFUSED = 777 };

static const struct {
    const char *text;
    int64_t value;
} integers[] = {
    {" +012\r\n", 12},
    {"-0", 0},
    {"9223372036854775807", INT64_MAX},
    {"-9223372036854775808", INT64_MIN},
    {"9223372036854775808", REFUSED},
    {"-9223372036854775809", REFUSED},
    {"18446744073709551617", REFUSED},
    {"", REFUSED},
    {"-", REFUSED},
    {"+-1", REFUSED},
    {"1 2", REFUSED},
    {"1.0", REFUSED},
    {"0x1", REFUSED},
};

START_TEST(integers_are_read_whole_or_not_at_all)
{
    int64_t value = REFUSED;
    bool read = slice_to_integer(slice_of(integers[_i].text), INT64_MIN, INT64_MAX, &value);
    ck_assert_int_eq(value, integers[_i].value);
    ck_assert(read == (value != REFUSED));
}
END_TEST

START_TEST(a_range_includes_its_ends)
{
    int64_t value;
    ck_assert(slice_to_integer(SLICE("3"), 3, 3, &value));
    ck_assert(!slice_to_integer(SLICE("2"), 3, 3, &value));
    ck_assert(!slice_to_integer(SLICE("4"), 3, 3, &value));
}
END_TEST

static const struct {
    const char *text;
    double value;
} reals[] = {{" -1.5 ", -1.5}, {".25", 0.25},      {"2e3", 2000},
             {"", REFUSED},    {"1,5", REFUSED},   {"nan", REFUSED},
             {"inf", REFUSED}, {"1e999", REFUSED}, {"1x", REFUSED}};

START_TEST(reals_are_finite_and_have_a_point)
{
    double value = REFUSED;
    bool read = slice_to_real(slice_of(reals[_i].text), &value);
    ck_assert_double_eq(value, reals[_i].value);
    ck_assert(read == (value != REFUSED));
}
END_TEST

START_TEST(scans_stop_at_the_first_hit_or_the_end)
{
    char text[40];
    for (size_t hit = 0; hit < sizeof text; hit++) {
        memset(text, '{', sizeof text);
        memset(text, ' ', hit);
        for (size_t end = 0; end <= sizeof text; end++) {
            const char *expected = text + (hit < end ? hit : end);
            ck_assert_ptr_eq(bytes_find(text, text + end, "#{"), expected);
            ck_assert_ptr_eq(bytes_skip_spaces(text, text + end), expected);
        }
    }
}
END_TEST

static const struct {
    const char *typed, *known, *nearest;
} slips[] = {
    {"rendre", "resolve,render", "render"},
    {"dsuk", "dusk", "dusk"}, /* A swap is one edit. */
    {"gg", "gs,GG", "GG"},    /* Capitals cost less than an edit. */
    {"Gh", "Gg,Gs,Gg", ""},   /* Neither of two equals is likely. */
    {"Gh", "Gg,Gg", "Gg"},
    {"Gg", "Gg", ""},
    {"terrain_base", "TERRAIN_BASE", "TERRAIN_BASE"},
    {"abcdef", "abcdxy", ""}, /* A longer name may have more edits. */
    {"abcdefg", "abcdexy", "abcdexy"},
    {"abcdefghijklmno", "abcdefghijkl", ""},
    {"abcdefghijklmnop", "abcdefghijklm", "abcdefghijklm"},
};

START_TEST(the_nearest_name_is_suggested_if_it_is_near_enough)
{
    struct suggestion suggestion = suggestion_for(slice_of(slips[_i].typed));
    for (struct slice rest = slice_of(slips[_i].known), name; slice_split(&rest, ',', &name);)
        suggestion_offer(&suggestion, name);
    ck_assert_str_eq(suggestion.nearest, slips[_i].nearest);
}
END_TEST

START_TEST(a_hint_holds_a_whole_name_or_nothing)
{
    char name[SUGGESTION_BYTES + 1];
    memset(name, 'a', sizeof name);
    struct suggestion suggestion = suggestion_for((struct slice){name, sizeof name});
    suggestion_offer(&suggestion, (struct slice){name, SUGGESTION_BYTES});
    ck_assert_str_eq(suggestion_hint(&suggestion), "");
    suggestion_offer(&suggestion, (struct slice){name, SUGGESTION_BYTES - 1});
    ck_assert_uint_eq(strlen(suggestion_hint(&suggestion)),
                      strlen("; did you mean ''?") + SUGGESTION_BYTES - 1);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, slices_order_by_unsigned_bytes_and_then_by_length);
    tcase_add_test(tests, searches_stay_inside_the_slice);
    tcase_add_test(tests, only_ascii_letters_have_a_case);
    tcase_add_test(tests, blanks_and_a_byte_order_mark_are_cut);
    tcase_add_loop_test(tests, lists_are_cut_at_their_separators, 0, COUNT_OF(lists));
    tcase_add_loop_test(tests, integers_are_read_whole_or_not_at_all, 0, COUNT_OF(integers));
    tcase_add_test(tests, a_range_includes_its_ends);
    tcase_add_loop_test(tests, reals_are_finite_and_have_a_point, 0, COUNT_OF(reals));
    tcase_add_test(tests, scans_stop_at_the_first_hit_or_the_end);
    tcase_add_loop_test(tests, the_nearest_name_is_suggested_if_it_is_near_enough, 0,
                        COUNT_OF(slips));
    tcase_add_test(tests, a_hint_holds_a_whole_name_or_nothing);
}
