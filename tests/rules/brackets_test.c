#include "rules/compile/brackets.h"
#include "support/support.h"

static const struct {
    const char *list, *items;
    enum expansion_result result;
} cases[] = {
    {" a , ,b(1,2) ", "a|b(1,2)|", EXPANDED},
    {"a[1,3]", "a1|a3|", EXPANDED},
    {"a[4~2]", "a4|a3|a2|", EXPANDED},
    {"a[x*3]", "ax|ax|ax|", EXPANDED},
    {"a[x*0],b", "b|", EXPANDED},
    {"[09~11]", "09|10|11|", EXPANDED},
    {"[9~010]", "09|10|", EXPANDED},
    {"a[0~1]", "a00|a01|", EXPANDED},
    {"w[1~3].png:[50*2,80]", "w1.png:50|w2.png:50|w3.png:80|", EXPANDED},
    {"a),b", "a)|b|", EXPANDED},
    {"", "", EXPANDED},
    {"a,b[1,2][3],c", "a|", EXPANSION_MALFORMED},
    {"a,b[1", "a|", EXPANSION_MALFORMED},
    {"b[x~y]", "", EXPANSION_MALFORMED},
    {"a[1~2000000000]", "", EXPANSION_TOO_LONG},
};

START_TEST(lists_expand)
{
    struct expansion expansion = {0};
    ck_assert_int_eq(brackets_expand(&expansion, slice_of(cases[_i].list)), cases[_i].result);
    struct buffer items = {0};
    for (size_t i = 0; i < expansion.ends.count; i++)
        buffer_printf(&items, "%.*s|", SLICE_ARGS(expansion_item(&expansion, i)));
    ck_assert_str_eq(buffer_text(&items), cases[_i].items);
    buffer_release(&items);
    expansion_release(&expansion);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, lists_expand, 0, COUNT_OF(cases));
}
