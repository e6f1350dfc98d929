#include "base/text/lines.h"

#include "base/text/escape.h"

bool lines_init(struct lines *lines, struct slice text)
{
    *lines = (struct lines){.text = text};
    char ending = line_end_of(text);
    for (struct slice line; slice_split(&text, ending, &line);)
        if (!ARRAY_PUSH(&lines->starts, line.data))
            return false;
    return true;
}

void lines_release(struct lines *lines)
{
    free(lines->starts.items);
    *lines = (struct lines){0};
}

struct slice lines_get(const struct lines *lines, size_t number)
{
    const char *end = lines->text.data + lines->text.size;
    if (number >= lines->starts.count)
        return (struct slice){end, 0};
    if (number + 1 < lines->starts.count)
        end = lines->starts.items[number + 1] - 1;
    struct slice line = slice_between(lines->starts.items[number], end);
    line.size -= slice_ends_with(line, "\r");
    return line;
}

/* Cuts a character off `rest`, and gives its length in UTF-16's units. */
static uint32_t take_character(struct slice *rest)
{
    return utf8_take(rest) > UINT16_MAX ? 2 : 1;
}

const char *lines_find(const struct lines *lines, struct text_position position)
{
    struct slice rest = lines_get(lines, position.line);
    for (uint32_t column = 0; rest.size && column < position.column;)
        column += take_character(&rest);
    return rest.data;
}

static struct text_position position_of(const struct lines *lines, const char *place)
{
    size_t first = 0;
    for (size_t past = lines->starts.count; past - first > 1;) {
        size_t middle = first + (past - first) / 2;
        *(lines->starts.items[middle] <= place ? &first : &past) = middle;
    }
    struct text_position position = {(uint32_t)first, 0};
    for (struct slice rest = lines_get(lines, first); rest.size && rest.data < place;)
        position.column += take_character(&rest);
    return position;
}

struct text_range lines_range_of(const struct lines *lines, struct slice part)
{
    return (struct text_range){position_of(lines, part.data),
                               position_of(lines, part.data + part.size)};
}
