#include "base/array.h"
#include "base/limits.h"
#include "base/xml/reader.h"
#include "base/xml/writer.h"
#include "support/support.h"

/* These three write what they hear to a buffer. */
static bool on_open(void *heard, const struct xml_element *element)
{
    buffer_printf(heard, "(%s@%u", element->name, element->at.line);
    for (size_t i = 0; i < element->attribute_count; i++)
        buffer_printf(heard, " %s=%.*s", xml_attribute_name(element, i),
                      SLICE_ARGS(xml_attribute_value(element, i)));
    buffer_add_char(heard, ':');
    return true;
}

static bool on_text(void *heard, struct slice part, const struct origin *at)
{
    (void)at;
    buffer_add_slice(heard, part);
    return true;
}

static bool on_close(void *heard, const char *name, unsigned depth)
{
    buffer_printf(heard, "/%s%u)", name, depth);
    return true;
}

static void expect_heard(const char *path, const char *expected)
{
    struct buffer heard = {0};
    struct xml_handlers handlers = {on_open, on_text, on_close, &heard};
    ck_assert_msg(xml_read_file(path, NULL, &handlers, recorder), "%s", recorded());
    ck_assert_msg(strcmp(buffer_text(&heard), expected) == 0, "heard: %.999s", heard.data);
    buffer_release(&heard);
}

static const struct {
    const char *text, *heard;
} documents[] = {
    {"<a k='&amp;&#65;' e=''>x&lt;<!-- no --><![CDATA[<y>]]>\n<b/></a>",
     "(a@1 k=&A e=:x<<y>\n(b@2:/b1)/a0)"},
    {"\xEF\xBB\xBF\r\n\r\n<?xml version='1.0'?>\r\n<a>\r\n</a>\r\n", "(a@4:\n/a0)"},
    {"<?xml version='1.0' encoding='ISO-8859-1'?><a>\xE9</a>", "(a@1:é/a0)"},
};

START_TEST(documents_are_read_with_their_lines)
{
    write_file("a.xml", documents[_i].text);
    expect_heard("a.xml", documents[_i].heard);
}
END_TEST

static const struct {
    const char *text, *message;
} mistakes[] = {
    {"", "there is no element"},
    {"<a><b/>", "the file ends early"},
    {"\n\n<a>\n</b>", "a.xml:4: error: this is not well-formed XML"},
    {"<a/><a/>", "not well-formed"},
    {"<a>&unknown;</a>", "not well-formed"},
    {"<a>\xE9 </a>", "not well-formed"},
    {"<!DOCTYPE a [<!ENTITY b 'c'>]><a>&b;</a>", "a DOCTYPE is not accepted"},
};

static bool read_with(const char *text, struct xml_handlers handlers)
{
    return xml_read_text(slice_of(text), "a.xml", &handlers, recorder);
}

START_TEST(a_mistake_gives_one_message)
{
    ck_assert(!read_with(mistakes[_i].text, (struct xml_handlers){0}));
    assert_contains(recorded(), mistakes[_i].message);
    ck_assert_str_eq(strchr(recorded(), '\n'), "\n");
}
END_TEST

START_TEST(nesting_stops_at_the_limit)
{
    for (int depth = LIMIT_XML_DEPTH; depth <= LIMIT_XML_DEPTH + 1; depth++) {
        struct buffer text = {0};
        for (int i = 0; i < 2 * depth; i++)
            buffer_add_text(&text, i < depth ? "<a>" : "</a>");
        bool read = read_with(buffer_text(&text), (struct xml_handlers){0});
        ck_assert(read == (depth == LIMIT_XML_DEPTH));
        buffer_release(&text);
    }
    assert_contains(recorded(), "[limit]");
}
END_TEST

static bool add_size(void *sum, const struct xml_element *element)
{
    int64_t count, size = 10;
    if (!xml_require_integer(element, "count", 1, 9, &count) ||
        !xml_optional_integer(element, "size", 0, 99, &size))
        return false;
    *(int64_t *)sum += count * size;
    return true;
}

START_TEST(a_bad_attribute_is_named_and_ends_the_reading)
{
    int64_t sum = 0;
    struct xml_handlers handlers = {.open = add_size, .context = &sum};
    ck_assert(read_with("<a count='1'><b count=' 2 ' size='3'/></a>", handlers));
    ck_assert(!read_with("<a><b count='1'/></a>", handlers));
    ck_assert(!read_with("\n<a count='10'/>", handlers));
    ck_assert_int_eq(sum, 16);
    ck_assert_str_eq(recorded(), "a.xml:1: error: <a> needs the attribute 'count' [bad-xml]\n"
                                 "a.xml:2: error: count of <a> is '10', but must be a whole number "
                                 "from 1 to 9 [bad-value]\n");
}
END_TEST

static void write_element(const char *value, const char *text)
{
    struct output *output = output_open("a.xml", recorder);
    struct xml_writer *writer = xml_writer_new(output, recorder);
    xml_comment(writer, "ours");
    xml_open(writer, "a");
    xml_set(writer, "k", value);
    xml_set_integer(writer, "n", INT64_MIN);
    xml_text(writer, text);
    ck_assert(output_close(output, xml_writer_finish(writer)));
}

START_TEST(written_text_comes_back_unless_xml_cannot_hold_it)
{
    write_element("<&\"'\t\n\r\x01", "]]></a>é\xE9\xEF\xBF\xBF");
    expect_heard("a.xml",
                 "(a@3 k=<&\"'\t\n\r\uFFFD n=-9223372036854775808:]]></a>é\uFFFD\uFFFD/a0)");
}
END_TEST

START_TEST(a_document_of_several_chunks_comes_back)
{
    struct buffer text = {0}, heard = {0};
    for (int i = 0; i < OUTPUT_CHUNK_BYTES / 2; i++)
        buffer_printf(&text, "€%d", i);
    write_element("", buffer_text(&text));
    buffer_printf(&heard, "(a@3 k= n=-9223372036854775808:%s/a0)", buffer_text(&text));
    expect_heard("a.xml", buffer_text(&heard));
    buffer_release(&text);
    buffer_release(&heard);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, documents_are_read_with_their_lines, 0, COUNT_OF(documents));
    tcase_add_loop_test(tests, a_mistake_gives_one_message, 0, COUNT_OF(mistakes));
    tcase_add_test(tests, nesting_stops_at_the_limit);
    tcase_add_test(tests, a_bad_attribute_is_named_and_ends_the_reading);
    tcase_add_test(tests, written_text_comes_back_unless_xml_cannot_hold_it);
    tcase_add_test(tests, a_document_of_several_chunks_comes_back);
}
