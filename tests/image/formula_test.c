/* Formulas over one pixel, with results worked out by hand. tests/game compares random ones with
 * the game. */
#include "base/buffer.h"
#include "base/limits.h"
#include "image/formula/formula.h"
#include "support/support.h"

static const int32_t pixel[FORMULA_INPUT_COUNT] = {160, 138, 35, 128, 9, 40, 72, 60};

static const struct {
    const char *text;
    unsigned channel;
} results[] = {
    {"red", 160},
    {" green - blue ", 103},
    {"alpha*y/height + x + width", 166},
    {"red*0.7", 112},
    {"7/2*2", 6},
    {"7/2.0*2", 7},
    {"0.0019*10000", 10},
    {"red*2", 255},
    {"blue-red", 255},
    {"9+1/(x-9)", 0},
    {"0 and 1/0 or 7", 0},
    {"if(1,7,1/0)", 7},
    {"7+u+v+nothing", 7},
    {"(nothing < -5) + (nothing = 0)*2 + (nothing = 0.0)*4", 5},
    {"max(3,nothing) + min(1,nothing,20)", 23},
    {"20-5-3", 12},
    {"2^3^0", 2},
    {"10*7%4", 30},
    {"100+-x*2", 82},
    {"not 0 or 1", 0},
    {"3 and 5", 5},
    {"3 or 5", 3},
    {"(x=9)+(x!=9)*2+(x<=9.0)*4+(x>9)*8", 5},
    {"if(x<5,1,x<10,2,3)", 2},
    {"if(x<5,1)", 0},
    {"min(red,blue,green)+max(1,2.5)*2", 40},
    {"100+floor(-1.5)*10+ceil(1.2)", 82},
    {"100+round(-2.5)*10+trunc(2.9)+abs(-3)", 75},
    {"as_decimal(1)/4*100", 25},
    {"sqrt(2)*100", 141},
    {"clamp(red,0,99)+clamp(-1,0.5,2)*2", 100},
    {"2147483647+1", 255},
    {"(0-2147483647-1)/(0-1)", 255},
};

START_TEST(a_formula_gives_its_value)
{
    struct formula formula;
    ck_assert_int_eq(formula_parse(&formula, slice_of(results[_i].text), RELEASE_1_18),
                     FORMULA_PARSED);
    ck_assert_uint_eq(formula_run(&formula, pixel), results[_i].channel);
    formula_release(&formula);
}
END_TEST

static void expect_result(const char *text, enum formula_result result, const char *fault)
{
    struct formula formula;
    ck_assert_int_eq(formula_parse(&formula, slice_of(text), RELEASE_1_16), result);
    assert_contains(formula.fault, fault);
    formula_release(&formula);
}

static const char *const malformed[][2] = {
    {" ", "a formula is empty"},
    {"red+", "a value is missing"},
    {"*2", "'*' needs a value before it"},
    {"red not 1", "'not' cannot follow a value"},
    {"red 2", "an operator is missing before '2'"},
    {"(red", "do not pair up"},
    {")red(", "do not pair up"},
    {"red&1", "cannot hold '&'"},
    {"abs(1,2)", "abs() takes 1 argument, and is given 2"},
    {"sqr(4)", "did you mean 'sqrt'?"},
    {"clamp(1,2,3)", "Wesnoth 1.16 has no formula function clamp()"},
};

START_TEST(a_malformed_formula_is_explained)
{
    expect_result(malformed[_i][0], FORMULA_MALFORMED, malformed[_i][1]);
}
END_TEST

START_TEST(the_rest_of_the_games_language_is_told_from_a_mistake)
{
    expect_result("a where a=1", FORMULA_UNSUPPORTED, "terrac's formulas lack 'where'");
    expect_result("sin(x)", FORMULA_UNSUPPORTED, "terrac's formulas lack sin()");
}
END_TEST

static void expect_repeated(const char *start, const char *part, int times,
                            enum formula_result result, const char *fault)
{
    struct buffer text = {0};
    buffer_add_text(&text, start);
    while (times--)
        buffer_add_text(&text, part);
    buffer_add_char(&text, ')');
    expect_result(buffer_text(&text), result, fault);
    buffer_release(&text);
}

START_TEST(depth_and_length_are_limited)
{
    expect_repeated("(1", "+1", LIMIT_FORMULA_DEPTH - 2, FORMULA_PARSED, "");
    expect_repeated("(1", "+1", LIMIT_FORMULA_DEPTH - 1, FORMULA_TOO_LARGE, "the limit of 200");
    expect_repeated("max(1", ",1", LIMIT_FORMULA_TOKENS / 2 - 2, FORMULA_PARSED, "");
    expect_repeated("max(-1", ",1", LIMIT_FORMULA_TOKENS / 2 - 2, FORMULA_TOO_LARGE,
                    "the limit of 2000");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_formula_gives_its_value, 0, COUNT_OF(results));
    tcase_add_loop_test(tests, a_malformed_formula_is_explained, 0, COUNT_OF(malformed));
    tcase_add_test(tests, the_rest_of_the_games_language_is_told_from_a_mistake);
    tcase_add_test(tests, depth_and_length_are_limited);
}
