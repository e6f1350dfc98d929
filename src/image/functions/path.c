#include "image/functions/path.h"

#include "base/limits.h"
#include "os/system.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

struct slice image_path_file(struct slice path, struct slice *functions)
{
    const char *tilde = slice_find(path, "~");
    struct slice name = tilde ? slice_between(path.data, tilde) : path;
    *functions = slice_from(path, name.size);
    for (const char *up = slice_find(name, "../"); up; up = slice_find(name, "../"))
        name = slice_between(up + 3, name.data + name.size);
    return name;
}

bool image_name_as_webp(struct slice name, char *out, size_t room)
{
    return (slice_ends_with(name, ".png") || slice_ends_with(name, ".jpg")) && name.size < room &&
           snprintf(out, room, "%.*s.webp", (int)(name.size - strlen(".png")), name.data) <
               (int)room;
}

/* The offset of the first `wanted` outside parentheses, or the text's size. */
static size_t find_outside_parentheses(struct slice text, char wanted)
{
    size_t depth = 0;
    for (size_t i = 0; i < text.size; i++) {
        if (text.data[i] == wanted && !depth)
            return i;
        if (text.data[i] == '(')
            depth++;
        else if (text.data[i] == ')' && depth)
            depth--;
    }
    return text.size;
}

/* Like slice_next_item, but parentheses hide separators. */
static bool next_outer_item(struct slice *rest, char separator, struct slice *item)
{
    while (rest->size) {
        size_t end = find_outside_parentheses(*rest, separator);
        *item = slice_trim((struct slice){rest->data, end});
        *rest = slice_from(*rest, end + (end < rest->size));
        if (item->size)
            return true;
    }
    return false;
}

bool image_path_next_function(struct slice *rest, struct path_function *function)
{
    struct slice text;
    if (!next_outer_item(rest, '~', &text))
        return false;
    *function = (struct path_function){.text = text, .name = text};
    const char *opening = slice_find(text, "(");
    if (opening) {
        struct slice inside = slice_between(opening + 1, text.data + text.size);
        size_t closing = find_outside_parentheses(inside, ')');
        function->name = slice_trim(slice_between(text.data, opening));
        function->arguments = slice_trim((struct slice){inside.data, closing});
        function->well_formed = closing + 1 >= inside.size;
    }
    return true;
}

static bool next_argument(struct slice *rest, enum argument_style style, struct slice *item)
{
    if (style == NESTED_PATHS)
        return next_outer_item(rest, ',', item);
    return style == KEEP_EMPTY ? slice_split(rest, ',', item) : slice_next_item(rest, ',', item);
}

struct arguments arguments_split(struct slice text, enum argument_style style)
{
    struct arguments arguments = {0};
    if (!text.size)
        return arguments;
    for (struct slice item; next_argument(&text, style, &item); arguments.count++)
        if (arguments.count < ARGUMENTS_KEPT)
            arguments.items[arguments.count] = slice_trim(item);
    return arguments;
}

static size_t sign_length(struct slice text)
{
    return text.size && (text.data[0] == '-' || text.data[0] == '+');
}

bool argument_is_number(struct slice text)
{
    return text.size > sign_length(text) && is_digit(text.data[sign_length(text)]);
}

int argument_integer(struct slice text)
{
    int64_t value = 0;
    for (size_t i = sign_length(text); i < text.size && is_digit(text.data[i]); i++) {
        value = value * 10 + (text.data[i] - '0');
        if (value > INT32_MAX)
            value = INT32_MAX;
    }
    return (int)(text.size && text.data[0] == '-' ? -value : value);
}

float argument_256ths(struct slice text)
{
    char digits[64] = "";
    for (size_t i = 0; i < text.size && i + 1 < sizeof digits; i++) {
        if (!is_digit(text.data[i]) && !strchr("+-.eE", text.data[i]))
            break;
        digits[i] = text.data[i];
    }
    float fraction = os_read_float(digits);
    if (slice_find(text, "%"))
        fraction /= 100;
    return fraction * 256;
}

unsigned argument_fraction(struct slice text)
{
    float scaled = argument_256ths(text);
    return isfinite(scaled) ? (unsigned)(int)fmodf(scaled, 65536) & 0xFFFF : 0;
}

/* Empty if the function reads no image. L takes no position, so a comma is part of its path. */
static struct slice path_in_arguments(const struct path_function *function)
{
    if (function->well_formed && slice_is(function->name, "L"))
        return function->arguments;
    if (function->well_formed &&
        (slice_is(function->name, "BLIT") || slice_is(function->name, "MASK")))
        return arguments_split(function->arguments, NESTED_PATHS).items[0];
    return SLICE("");
}

static void visit_nested(struct slice path, unsigned depth, path_visitor *visit, void *context)
{
    struct slice functions;
    visit(context, image_path_file(path, &functions), depth > 0);
    struct path_function function;
    while (depth < LIMIT_IMAGE_NESTING && image_path_next_function(&functions, &function)) {
        struct slice inner = path_in_arguments(&function);
        if (inner.size)
            visit_nested(inner, depth + 1, visit, context);
    }
}

void path_visit_files(struct slice path, path_visitor *visit, void *context)
{
    visit_nested(path, 0, visit, context);
}
