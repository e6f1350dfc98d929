/* Integer helpers and hashes. */
#include "base/hash.h"
#include "base/numbers.h"
#include "support/support.h"

#include <limits.h>

START_TEST(division_rounds_down)
{
    for (int divisor = 1; divisor < 6; divisor++)
        for (int value = -12; value <= 12; value++) {
            int rest = value - floor_div(value, divisor) * divisor;
            ck_assert(rest >= 0 && rest < divisor);
        }
    ck_assert_int_eq(floor_div(INT_MIN, 3), -715827883);
}
END_TEST

START_TEST(comparisons_hold_at_the_extremes)
{
    ck_assert_int_eq(int_clamp(INT_MIN, -2, 5), -2);
    ck_assert_int_eq(int_clamp(3, -2, 5), 3);
    ck_assert_int_eq(int_clamp(INT_MAX, -2, 5), 5);
    ck_assert_int_eq(order_of(INT64_MIN, INT64_MAX), -1);
    ck_assert_int_eq(order_of(INT64_MAX, -1), 1);
    ck_assert_int_eq(order_of(4, 4), 0);
}
END_TEST

/* Hashes are stored, so they may never change. These are XXH3's values. */
START_TEST(hashes_are_xxh3)
{
    ck_assert_uint_eq(hash_bytes(NULL, 0, 0), 0x2D06800538D394C2);
    ck_assert_uint_eq(hash_bytes("abc", 3, 0), 0x78AF5F94892F3950);
}
END_TEST

START_TEST(chained_texts_differ_by_their_ends_and_their_order)
{
    ck_assert_uint_ne(hash_text("c", hash_text("ab", 0)), hash_text("bc", hash_text("a", 0)));
    ck_assert_uint_ne(hash_text("c", hash_text("a", 0)), hash_text("c", hash_text("b", 0)));
    ck_assert_uint_ne(hash_text("a", hash_text("b", 0)), hash_text("b", hash_text("a", 0)));
    ck_assert_uint_ne(hash_text(NULL, 0), hash_text("", 0));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, division_rounds_down);
    tcase_add_test(tests, comparisons_hold_at_the_extremes);
    tcase_add_test(tests, hashes_are_xxh3);
    tcase_add_test(tests, chained_texts_differ_by_their_ends_and_their_order);
}
