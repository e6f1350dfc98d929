/* Diagnostics and the table of their codes. */
#include "support/support.h"

static const struct origin call = {.file = "my.cfg", .line = 3};
static const struct origin body = {"macros.cfg", 12, "SHORE", &call};

START_TEST(a_message_has_its_place_its_code_and_its_calls)
{
    ck_assert(!report_error(recorder, &body, CODE_LIMIT, "over %d", 5));
    report_warning(recorder, IN_FILE("a.map"), CODE_BAD_MAP, "odd");
    ck_assert(!report_no_memory(recorder));
    ck_assert_str_eq(recorded(), "macros.cfg:12: error: over 5 [limit]\n"
                                 "  in {SHORE}, called at my.cfg:3\n"
                                 "a.map: warning: odd [bad-map]\n"
                                 "terrac: error: out of memory [no-memory]\n");
}
END_TEST

START_TEST(an_error_is_false_without_a_listener_too)
{
    ck_assert(!report_no_memory(NULL));
    ck_assert(!report_no_memory(&(struct reporter){0}));
}
END_TEST

START_TEST(a_long_chain_of_calls_shows_its_ends)
{
    struct origin chain[21];
    for (unsigned i = 0; i <= 20; i++)
        chain[i] = (struct origin){"a.cfg", i + 1, "M", i < 20 ? &chain[i + 1] : NULL};
    report_warning(recorder, &chain[8], CODE_LIMIT, "twelve calls");
    ck_assert_ptr_null(strstr(recorded(), "more"));
    report_warning(recorder, chain, CODE_LIMIT, "twenty calls");
    assert_contains(recorded(), "a.cfg:7\n  ... 8 more\n  in {M}, called at a.cfg:16\n");
}
END_TEST

START_TEST(colour_comes_only_from_us)
{
    struct origin at = {"\033a", 1, "\033b", IN_FILE("\033c")};
    struct buffer out = {0};
    diagnostic_format(&out, &(struct diagnostic){SEVERITY_ERROR, CODE_LIMIT, "\033d", &at}, true);
    ck_assert_str_eq(buffer_text(&out), "\033[1m\\x1ba:1: \033[31merror:\033[0m \\x1bd [limit]\n"
                                        "  in {\\x1bb}, called at \\x1bc\n");
    buffer_release(&out);
}
END_TEST

START_TEST(a_huge_message_is_cut_and_keeps_its_code)
{
    report_warning(recorder, NULL, CODE_LIMIT, "%-100000s", "wide");
    ck_assert_uint_lt(strlen(recorded()), 3000);
    assert_contains(recorded(), " [limit]\n");
}
END_TEST

START_TEST(each_code_is_found_by_its_own_name)
{
    for (enum code code = 0; code < CODE_COUNT; code++)
        ck_assert_int_eq(code_find(slice_of(code_name(code))), code);
    ck_assert_int_eq(code_find(SLICE("limi")), CODE_COUNT);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_message_has_its_place_its_code_and_its_calls);
    tcase_add_test(tests, an_error_is_false_without_a_listener_too);
    tcase_add_test(tests, a_long_chain_of_calls_shows_its_ends);
    tcase_add_test(tests, colour_comes_only_from_us);
    tcase_add_test(tests, a_huge_message_is_cut_and_keeps_its_code);
    tcase_add_test(tests, each_code_is_found_by_its_own_name);
}
