/* This reads from the start of the text up to the place, and keeps a stack of the tags and the
 * calls that are open. It follows the preprocessor's syntax only loosely, since it must get past
 * what that refuses: a call or a quote that was left open is dropped at the next line that clearly
 * starts something new. */
#include "wml/site.h"

enum { DEEPEST = 64 };

struct opening {
    struct call_site call; /* without a `start` in a tag */
    struct slice tag;
    struct slice key; /* that was in hand when it opened */
    size_t indent;    /* of its line */
    bool is_in_name, is_in_argument, is_in_parentheses, was_quoted;
    const char *argument_start;
};

struct reader {
    struct slice text;
    const char *at, *place;
    struct opening stack[DEEPEST];
    size_t depth;
    size_t floor; /* what is below lies outside the definition */
    struct slice definition, key;
    size_t indent;
    bool is_quoted, is_line_empty;
};

static bool is_among(char c, const char *set)
{
    return c && strchr(set, c);
}

static bool is_name_byte(char c)
{
    return is_digit(c) || is_letter(c) || c == '_';
}

static bool is_called_byte(char c)
{
    return !is_blank(c) && !is_among(c, "{}()\"#");
}

static bool is_item_byte(char c)
{
    return is_called_byte(c) && !is_among(c, ",=");
}

static struct slice rest_of(const struct reader *reader)
{
    return slice_between(reader->at, reader->text.data + reader->text.size);
}

static struct slice leading(struct slice text, bool (*takes)(char))
{
    size_t size = 0;
    while (size < text.size && takes(text.data[size]))
        size++;
    return (struct slice){text.data, size};
}

static struct slice word_around(const struct reader *reader, bool (*takes)(char))
{
    const char *start = reader->place;
    while (start > reader->text.data && takes(start[-1]))
        start--;
    return leading(slice_between(start, reader->text.data + reader->text.size), takes);
}

/* NULL unless a call was the last thing to open. */
static struct opening *open_call(struct reader *reader)
{
    struct opening *top = reader->depth > reader->floor ? &reader->stack[reader->depth - 1] : NULL;
    return top && top->call.start ? top : NULL;
}

static void push(struct reader *reader, struct opening opening)
{
    opening.key = reader->key;
    opening.indent = reader->indent;
    opening.was_quoted = reader->is_quoted;
    if (reader->depth < DEEPEST)
        reader->stack[reader->depth++] = opening;
}

static void close_call(struct reader *reader)
{
    for (size_t i = reader->depth; i-- > reader->floor;) {
        if (reader->stack[i].call.start) {
            reader->depth = i;
            reader->key = reader->stack[i].key;
            reader->is_quoted = reader->stack[i].was_quoted;
            return;
        }
    }
}

static void close_tag(struct reader *reader, struct slice name)
{
    for (size_t i = reader->depth; i-- > reader->floor && !reader->stack[i].call.start;) {
        if (slice_equals(reader->stack[i].tag, name)) {
            reader->depth = i;
            return;
        }
    }
}

static bool starts_tag(struct slice text)
{
    if (!slice_starts_with(text, "["))
        return false;
    text = slice_from(text, text.size > 1 && is_among(text.data[1], "/+") ? 2 : 1);
    struct slice name = leading(text, is_name_byte);
    return name.size && !is_digit(*name.data) &&
           slice_starts_with(slice_from(text, name.size), "]");
}

static bool starts_key(struct slice text)
{
    struct slice name = leading(text, is_name_byte);
    return name.size && *name.data >= 'a' && slice_starts_with(slice_from(text, name.size), "=");
}

/* At the first character of a line. */
static void drop_leftovers(struct reader *reader)
{
    struct slice rest = rest_of(reader);
    bool is_new = starts_tag(rest) || slice_starts_with(rest, "#define") ||
                  slice_starts_with(rest, "#enddef");
    for (const struct opening *top; (top = open_call(reader));) {
        bool is_aligned = reader->indent <= top->indent && (*rest.data == '{' || starts_key(rest));
        if (!is_aligned && (!is_new || top->is_in_parentheses))
            break;
        close_call(reader);
        reader->key = (struct slice){0};
    }
    if (is_new && reader->is_quoted) {
        reader->is_quoted = false;
        reader->key = (struct slice){0};
    }
}

/* False if the place is on this line, and then `site` is whole. */
static bool read_comment(struct reader *reader, struct wml_site *site)
{
    struct slice rest = rest_of(reader);
    struct slice line = {rest.data, 0};
    while (line.size < rest.size && !is_among(line.data[line.size], "\r\n"))
        line.size++;
    struct slice word = leading(slice_from(line, 1), is_name_byte);
    reader->at += line.size;
    if (slice_is(word, "define")) {
        reader->definition = slice_trim(slice_from(line, 1 + word.size));
        reader->floor = reader->depth;
    } else if (slice_is(word, "enddef") && reader->definition.data) {
        reader->depth = reader->floor;
        reader->floor = 0;
        reader->definition = reader->key = (struct slice){0};
    }
    if (reader->at < reader->place)
        return true;
    site->word = word_around(reader, is_called_byte);
    if (site->word.data == word.data + word.size + 1 &&
        (slice_is(word, "define") || slice_is(word, "undef") || slice_is(word, "ifdef") ||
         slice_is(word, "ifndef")))
        site->kind = SITE_SYMBOL;
    return false;
}

static void begin_argument(struct opening *top, const char *start)
{
    top->is_in_argument = true;
    top->argument_start = start;
}

static void end_argument(struct opening *top)
{
    top->call.argument += top->is_in_argument;
    top->call.optional = (struct slice){0};
    top->is_in_name = top->is_in_argument = top->is_in_parentheses = false;
}

static void read_in_call(struct reader *reader, struct opening *top, char c)
{
    bool is_bare = !top->is_in_parentheses && !reader->is_quoted;
    if (is_bare ? is_blank(c) : c == ')' && !reader->is_quoted) {
        end_argument(top);
    } else if (is_bare && c == '(') {
        end_argument(top);
        begin_argument(top, reader->at + 1);
        top->is_in_parentheses = true;
    } else if (!top->is_in_name && !top->is_in_argument) {
        begin_argument(top, reader->at);
    } else if (c == '=' && top->is_in_argument && !top->call.optional.data) {
        top->call.optional = slice_trim(slice_between(top->argument_start, reader->at));
    }
}

/* False if the place is in the tag's name, and then `site` is whole. */
static bool read_tag(struct reader *reader, struct wml_site *site)
{
    struct slice rest = slice_from(rest_of(reader), 1);
    bool is_closing = slice_starts_with(rest, "/");
    struct slice name =
        leading(slice_from(rest, is_closing || slice_starts_with(rest, "+")), is_name_byte);
    reader->at = name.data + name.size;
    if (reader->at >= reader->place) {
        site->kind = is_closing || reader->place < name.data ? SITE_NOTHING : SITE_TAG;
        site->word = name;
        return false;
    }
    if (is_closing)
        close_tag(reader, name);
    else if (*reader->at == ']')
        push(reader, (struct opening){.tag = name});
    return true;
}

static struct slice key_before(const struct reader *reader)
{
    const char *end = reader->at;
    while (end > reader->text.data && is_among(end[-1], " \t"))
        end--;
    const char *start = end;
    while (start > reader->text.data && is_name_byte(start[-1]))
        start--;
    return slice_between(start, end);
}

static void read_byte(struct reader *reader)
{
    char c = *reader->at;
    struct opening *top = open_call(reader);
    if (top && c != '}')
        read_in_call(reader, top, c);
    if (c == '{') {
        struct slice name = leading(slice_from(rest_of(reader), 1), is_called_byte);
        push(reader, (struct opening){.call = {name, .start = reader->at}, .is_in_name = true});
        reader->is_quoted = false;
    } else if (c == '}') {
        close_call(reader);
    } else if (c == '"') {
        reader->is_quoted = !reader->is_quoted;
    } else if (c == '=' && !top && !reader->key.data) {
        reader->key = key_before(reader);
    } else if (c == '\n' || c == '\r') {
        reader->key = top || reader->is_quoted ? reader->key : (struct slice){0};
        reader->is_line_empty = true;
        reader->indent = 0;
    }
    reader->indent += reader->is_line_empty && is_among(c, " \t");
    reader->at++;
}

/* False once `site` is whole. */
static bool read_step(struct reader *reader, struct wml_site *site)
{
    bool is_first = reader->is_line_empty && !is_blank(*reader->at);
    if (is_first) {
        reader->is_line_empty = false;
        drop_leftovers(reader);
    }
    const struct opening *top = open_call(reader);
    if (*reader->at == '#' && !reader->is_quoted)
        return read_comment(reader, site);
    if (*reader->at == '[' && !reader->is_quoted &&
        (top ? top->is_in_parentheses && is_first : !reader->key.data))
        return read_tag(reader, site);
    if (!slice_starts_with(rest_of(reader), "<<")) {
        read_byte(reader);
        return true;
    }
    const char *end = slice_find(rest_of(reader), ">>");
    reader->at = end ? end + 2 : reader->text.data + reader->text.size;
    return reader->at <= reader->place;
}

static void name_place(struct reader *reader, struct wml_site *site)
{
    const struct opening *top = open_call(reader);
    if (top && top->is_in_name) {
        site->kind = SITE_CALLED;
        site->word = top->call.name;
    } else {
        site->kind = top ? SITE_ARGUMENT : reader->key.data ? SITE_VALUE : SITE_KEY;
        site->word = word_around(reader, site->kind == SITE_KEY ? is_name_byte : is_item_byte);
    }
    const char *start = site->kind == SITE_CALLED ? top->call.start : site->word.data;
    site->is_item_start =
        start == reader->text.data || is_blank(start[-1]) || is_among(start[-1], ",=(\"");
    reader->depth -= site->kind == SITE_CALLED;
}

struct wml_site site_at(struct slice text, const char *place)
{
    struct reader reader = {text, text.data, place, .is_line_empty = true};
    struct wml_site site = {SITE_NOTHING, .word = {place, 0}};
    bool is_open = true;
    while (is_open && reader.at < place)
        is_open = read_step(&reader, &site);
    if (is_open)
        name_place(&reader, &site);
    const struct opening *top = open_call(&reader);
    site.call = top ? top->call : site.call;
    site.key = reader.key;
    site.definition = reader.definition;
    for (size_t i = reader.floor; i < reader.depth; i++) {
        site.tag = reader.stack[i].tag.data ? reader.stack[i].tag : site.tag;
        site.outer_tag = site.outer_tag.data ? site.outer_tag : site.tag;
        site.is_in_rule |= slice_is(site.tag, "terrain_graphics") || slice_is(site.tag, "tile");
    }
    return site;
}

struct wml_site site_in_map(struct slice text, const char *place)
{
    return (struct wml_site){SITE_VALUE,
                             word_around(&(struct reader){text, .place = place}, is_item_byte),
                             true, .key = SLICE("map_data")};
}

bool next_called_name(struct slice *rest, struct slice *name)
{
    const char *brace = rest->size ? memchr(rest->data, '{', rest->size) : NULL;
    if (!brace)
        return false;
    *rest = slice_between(brace + 1, rest->data + rest->size);
    *name = leading(*rest, is_called_byte);
    return true;
}
