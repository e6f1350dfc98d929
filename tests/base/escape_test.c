/* UTF-8, users' text in other languages, and the JSON writer. */
#include "base/array.h"
#include "base/text/escape.h"
#include "base/text/json.h"
#include "support/support.h"

static const struct {
    const char *text;
    size_t size;
    uint32_t code_point;
} characters[] = {
    {"\x7F", 1, 0x7F},
    {"\xC2\x80", 2, 0x80},
    {"\xE0\xA0\x80", 3, 0x800},
    {"\xED\x9F\xBF", 3, 0xD7FF},
    {"\xF0\x90\x80\x80", 4, 0x10000},
    {"\xF4\x8F\xBF\xBF", 4, 0x10FFFF},
    {"\x80\x80", 0, 0x80},         /* no first byte */
    {"\xC1\xBF", 0, 0xC1},         /* longer than it need be */
    {"\xE0\x9F\xBF", 0, 0xE0},     /* the same */
    {"\xED\xA0\x80", 0, 0xED},     /* a surrogate */
    {"\xF4\x90\x80\x80", 0, 0xF4}, /* past the last character */
    {"\xE2\x82x", 0, 0xE2},        /* interrupted */
};

START_TEST(only_well_formed_utf8_is_decoded)
{
    struct slice text = slice_of(characters[_i].text);
    uint32_t code_point;
    ck_assert_uint_eq(utf8_decode(text, &code_point), characters[_i].size);
    ck_assert_uint_eq(code_point, characters[_i].code_point);
    if (--text.size)
        ck_assert_uint_eq(utf8_decode(text, &code_point), 0);
}
END_TEST

static void expect_escaped(void (*escape)(struct buffer *, struct slice), struct slice text,
                           const char *expected)
{
    struct buffer out = {0};
    escape(&out, text);
    ck_assert_str_eq(buffer_text(&out), expected);
    buffer_release(&out);
}

START_TEST(a_terminal_gets_no_control_characters)
{
    expect_escaped(escape_terminal, SLICE("é<\\\"€"), "é<\\\"€");
    expect_escaped(escape_terminal, SLICE("\033[2J\n\0\x7F"), "\\x1b[2J\\x0a\\x00\\x7f");
    expect_escaped(escape_terminal, SLICE("\xC2\x9B\xC2\xA0\xE9."), "\\x9b\\xa0\\xe9.");
}
END_TEST

START_TEST(json_text_ends_neither_its_string_nor_a_script)
{
    expect_escaped(escape_json, SLICE(""), "\"\"");
    expect_escaped(escape_json, SLICE("\"\\</script>"), "\"\\\"\\\\\\u003c/script>\"");
    expect_escaped(escape_json, SLICE("\n\0é\xE9"), "\"\\u000a\\u0000é\\u00e9\"");
}
END_TEST

START_TEST(html_text_makes_no_markup)
{
    expect_escaped(escape_html, SLICE("<a>&\"'"), "&#60;a&#62;&#38;&#34;&#39;");
    expect_escaped(escape_html, SLICE("\0é\xE9"), "&#65533;é&#233;");
}
END_TEST

START_TEST(json_has_commas_only_between_values)
{
    struct buffer out = {0};
    struct json json = {.out = &out};
    json_open(&json, NULL, '{');
    json_open(&json, "empty", '[');
    json_close(&json, ']');
    json_open(&json, "\"", '[');
    json_integer(&json, NULL, INT64_MIN);
    json_real(&json, NULL, 2.0 / 3, 2);
    json_string(&json, NULL, NULL);
    json_bool(&json, NULL, true);
    json_close(&json, ']');
    json_string(&json, "text", "a\\");
    json_bool(&json, "no", false);
    json_close(&json, '}');
    ck_assert_str_eq(buffer_text(&out),
                     "{\"empty\": [], \"\\\"\": [-9223372036854775808, 0.67, null, true], "
                     "\"text\": \"a\\\\\", \"no\": false}");
    buffer_release(&out);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, only_well_formed_utf8_is_decoded, 0, COUNT_OF(characters));
    tcase_add_test(tests, a_terminal_gets_no_control_characters);
    tcase_add_test(tests, json_text_ends_neither_its_string_nor_a_script);
    tcase_add_test(tests, html_text_makes_no_markup);
    tcase_add_test(tests, json_has_commas_only_between_values);
}
