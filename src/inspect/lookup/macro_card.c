#include "inspect/lookup/macro_card.h"

#include "base/numbers.h"
#include "base/text/json.h"
#include "inspect/prose.h"

enum { MOST_COMMENT_LINES = 100 };

/* A directive has a letter right after its "#". */
static bool is_comment(struct slice line)
{
    line = slice_trim(line);
    return slice_starts_with(line, "#") && (line.size == 1 || !is_letter(line.data[1]));
}

/* Leaves out rows of "#", and what is said to the game's tools or to terrac. */
static void add_comment_line(struct buffer *out, struct slice line)
{
    line = slice_trim(line);
    while (slice_starts_with(line, "#"))
        line = slice_from(line, 1);
    while (line.size && (line.data[line.size - 1] == '#' || is_blank(line.data[line.size - 1])))
        line.size--;
    line = slice_from(line, slice_starts_with(line, " ") || slice_starts_with(line, "!"));
    if ((!line.size && !out->size) || slice_starts_with(line, "terrac:") ||
        (slice_starts_with(line, "wml") && slice_find(line, ":")))
        return;
    buffer_add_slice(out, line);
    buffer_add_char(out, '\n');
}

void macro_add_comment(struct buffer *out, struct lexicon *lexicon, const struct macro_info *macro)
{
    const struct lines *lines = lexicon_lines(lexicon, macro->at.file);
    size_t define = macro->at.line - 1;
    size_t line = define;
    while (line && define - line < MOST_COMMENT_LINES && is_comment(lines_get(lines, line - 1)))
        line--;
    for (; line < define + MOST_COMMENT_LINES; line++) {
        struct slice text = lines_get(lines, line);
        if (is_comment(text))
            add_comment_line(out, text);
        else if (line != define && !slice_starts_with(slice_trim(text), "#deprecated"))
            break;
    }
    while (out->size && out->data[out->size - 1] == '\n')
        out->size--;
}

void macro_add_parameters(struct buffer *out, const struct macro_info *macro)
{
    for (size_t i = 0; i < macro->parameter_count; i++)
        buffer_printf(out, "%s%.*s", i ? " " : "", SLICE_ARGS(macro->parameters[i]));
}

bool macro_is_marked_deprecated(const struct macro_info *macro)
{
    return macro->deprecation.data != NULL;
}

static bool find_deprecation(struct macro_card *card, const struct lexicon *lexicon)
{
    struct macro_search search = {lexicon->trees.wml, .is_wanted = macro_is_marked_deprecated};
    const char *name = macro_search_from(&search, slice_of(card->macro.name));
    struct macro_info marked;
    if (name && lexicon_macro(lexicon, slice_of(name), &marked)) {
        if (strcmp(name, card->macro.name) != 0)
            buffer_printf(&card->deprecation, "calls %s, which ", name);
        deprecation_describe(&card->deprecation, marked.deprecation);
    }
    macro_search_release(&search);
    return !search.lacks_memory && !card->deprecation.failed;
}

static int compare_lines(const void *left, const void *right)
{
    return order_of(((const struct macro_parameter *)left)->line,
                    ((const struct macro_parameter *)right)->line);
}

static bool list_parameters(struct macro_card *card)
{
    const struct macro_info *macro = &card->macro;
    if (!ARRAY_RESERVE(&card->parameters, macro->parameter_count + macro->optional_count + 1))
        return false;
    struct macro_parameter *next = card->parameters.items;
    for (size_t i = 0; i < macro->parameter_count; i++)
        *next++ = (struct macro_parameter){macro->parameters[i], .line = macro->at.line};
    struct macro_parameter *optionals = next;
    for (size_t i = 0; i < macro->optional_count; i++) {
        const struct optional_parameter *optional = &macro->optionals[i];
        if (!i || !slice_equals(optional->name, optional[-1].name))
            *next++ = (struct macro_parameter){optional->name, slice_trim(optional->default_text),
                                               .line = optional->line - 1};
    }
    array_sort(optionals, (size_t)(next - optionals), sizeof *next, compare_lines);
    card->parameters.count = (size_t)(next - card->parameters.items);
    return true;
}

static void spell_usage(struct macro_card *card)
{
    struct buffer *usage = &card->usage;
    prose_add(usage, "{%s", card->macro.name);
    for (size_t i = 0; i < card->parameters.count; i++) {
        struct macro_parameter *parameter = &card->parameters.items[i];
        struct slice rest = parameter->default_text;
        struct slice first_line;
        buffer_add_char(usage, ' ');
        parameter->usage_start = usage->size;
        if (slice_split(&rest, '\n', &first_line))
            prose_add(usage, "[%.*s=%.*s%s]", SLICE_ARGS(parameter->name),
                      SLICE_ARGS(slice_trim(first_line)), rest.data ? "..." : "");
        else
            prose_add(usage, "%.*s", SLICE_ARGS(parameter->name));
        parameter->usage_end = usage->size;
    }
    buffer_add_char(usage, '}');
}

bool macro_card_fill(struct macro_card *card, struct lexicon *lexicon,
                     const struct macro_info *macro)
{
    *card = (struct macro_card){.macro = *macro};
    if (!list_parameters(card) || !find_deprecation(card, lexicon))
        return false;
    spell_usage(card);
    macro_add_comment(&card->comment, lexicon, macro);
    return !card->usage.failed && !card->comment.failed;
}

void macro_card_release(struct macro_card *card)
{
    free(card->parameters.items);
    buffer_release(&card->usage);
    buffer_release(&card->comment);
    buffer_release(&card->deprecation);
}

void macro_card_write_text(struct buffer *out, struct macro_card *card)
{
    buffer_printf(out, "%s\n\n", buffer_text(&card->usage));
    struct slice rest = buffer_slice(&card->comment);
    for (struct slice line; card->comment.size && slice_split(&rest, '\n', &line);)
        prose_append(out, rest.data ? SLICE("\n") : SLICE("\n\n"), "%.*s", SLICE_ARGS(line));
    if (card->deprecation.size)
        prose_line(out, "It %s", buffer_text(&card->deprecation));
    prose_line(out, "Defined at %s:%u", card->macro.at.file, card->macro.at.line);
}

void macro_card_write_json(struct buffer *out, struct macro_card *card)
{
    struct json json = {.out = out};
    json_open(&json, NULL, '{');
    json_string(&json, "name", card->macro.name);
    json_string(&json, "kind", "macro");
    json_string(&json, "comment", buffer_text(&card->comment));
    json_open(&json, "parameters", '[');
    for (size_t i = 0; i < card->parameters.count; i++) {
        json_open(&json, NULL, '{');
        json_slice(&json, "name", card->parameters.items[i].name);
        json_slice(&json, "default", card->parameters.items[i].default_text);
        json_close(&json, '}');
    }
    json_close(&json, ']');
    json_string(&json, "file", card->macro.at.file);
    json_integer(&json, "line", card->macro.at.line);
    json_bool(&json, "deprecated", card->deprecation.size > 0);
    json_string(&json, "deprecation",
                card->deprecation.size ? buffer_text(&card->deprecation) : NULL);
    json_close(&json, '}');
    buffer_add_char(out, '\n');
}
