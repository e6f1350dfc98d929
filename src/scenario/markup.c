/* An XML parser will not do: authors leave tags open and ampersands bare, and the game shows such
 * text all the same. */
#include "scenario/markup.h"

#include "base/array.h"
#include "base/buffer.h"

#include <libxml/parserInternals.h>

enum { LONGEST_TAG = 1000, LONGEST_ENTITY = 12, LAST_CHARACTER = 0x10FFFF };

/* What lies between the first byte and the next `end`; its `data` is NULL if that is too far. */
static struct slice enclosed(struct slice text, char end, size_t longest)
{
    const char *found = memchr(text.data, end, text.size < longest ? text.size : longest);
    return found ? slice_between(text.data + 1, found) : (struct slice){0};
}

static bool is_pango_tag(struct slice tag)
{
    struct slice name = {tag.data + slice_starts_with(tag, "/"), 0};
    const char *end = tag.data + tag.size;
    while (name.data + name.size < end && !is_blank(name.data[name.size]) &&
           name.data[name.size] != '/')
        name.size++;
    return slice_has_item(SLICE("b big i markup s small span sub sup tt u"), ' ', name);
}

/* 0 if it is no entity. */
static int entity_character(struct slice name)
{
    static const char *const names[] = {"amp", "lt", "gt", "quot", "apos"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (slice_is(name, names[i]))
            return "&<>\"'"[i];
    if (!slice_starts_with(name, "#"))
        return 0;
    bool is_hex = slice_starts_with(name, "#x");
    char *end;
    /* The semicolon after the name ends the number. */
    long number = strtol(name.data + 1 + is_hex, &end, is_hex ? 16 : 10);
    bool is_surrogate = number >= 0xD800 && number < 0xE000;
    return end == name.data + name.size && number > 0 && number <= LAST_CHARACTER && !is_surrogate
               ? (int)number
               : 0;
}

/* Gives how many bytes of `text` it has used. */
static size_t add_next(struct buffer *plain, struct slice text)
{
    struct slice tag = *text.data == '<' ? enclosed(text, '>', LONGEST_TAG) : (struct slice){0};
    if (tag.data && is_pango_tag(tag))
        return tag.size + 2;
    struct slice name = *text.data == '&' ? enclosed(text, ';', LONGEST_ENTITY) : (struct slice){0};
    int character = name.data ? entity_character(name) : 0;
    if (!character) {
        buffer_add_char(plain, *text.data);
        return 1;
    }
    xmlChar bytes[4];
    for (int i = 0, count = xmlCopyCharMultiByte(bytes, character); i < count; i++)
        buffer_add_char(plain, (char)bytes[i]);
    return name.size + 2;
}

const char *markup_to_plain(struct arena *arena, struct slice text)
{
    struct buffer plain = {0};
    while (text.size)
        text = slice_from(text, add_next(&plain, text));
    const char *kept = plain.failed ? NULL : arena_string(arena, slice_trim(buffer_slice(&plain)));
    buffer_release(&plain);
    return kept;
}
