/* Reads the WML as its author wrote it, to find the line to blame and the comments that silence a
 * finding. */
#include "base/text/lines.h"
#include "inspect/check/state.h"
#include "inspect/statement.h"

static bool is_word_byte(char c)
{
    return is_digit(c) || is_letter(c) || c == '_' || (c & 0x80);
}

static bool is_path_byte(char c)
{
    return is_word_byte(c) || c == '/' || c == '-' || c == '.' || c == '+';
}

bool source_next_directive(struct slice *rest, const char *verb, struct slice *list)
{
    for (const char *mark; rest->size && (mark = memchr(rest->data, '#', rest->size));) {
        *rest = slice_between(mark + 1, rest->data + rest->size);
        struct slice comment;
        slice_split(rest, '\n', &comment);
        comment = slice_trim(comment);
        if (!slice_starts_with(comment, "terrac:"))
            continue;
        *list = slice_from(comment, strlen("terrac:"));
        struct slice word;
        if (source_next_listed(list, &word) && slice_is(word, verb))
            return true;
    }
    return false;
}

bool source_next_listed(struct slice *list, struct slice *word)
{
    const char *at = list->data;
    const char *end = at + list->size;
    while (at < end && (is_blank(*at) || *at == ','))
        at++;
    const char *start = at;
    while (at < end && !is_blank(*at) && *at != ',')
        at++;
    *word = slice_between(start, at);
    *list = slice_between(at, end);
    return word->size;
}

bool source_next_path(struct slice *rest, struct slice *word)
{
    const char *at = rest->data;
    const char *end = at + rest->size;
    while (at < end && !is_path_byte(*at)) {
        const char *next = *at == '#' ? memchr(at, '\n', (size_t)(end - at)) : at + 1;
        at = next ? next : end;
    }
    const char *start = at;
    while (at < end && is_path_byte(*at))
        at++;
    *word = slice_between(start, at);
    *rest = slice_between(at, end);
    return word->size;
}

struct slice source_with_line_feeds(struct checker *checker, struct arena *arena, struct slice text)
{
    if (line_end_of(text) == '\n')
        return text;
    char *copy = arena_copy(arena, text.data, text.size);
    if (!checker_has(checker, copy != NULL))
        return text;
    for (size_t i = 0; i < text.size; i++)
        if (copy[i] == '\r')
            copy[i] = '\n';
    return (struct slice){copy, text.size};
}

static const struct source_text *source_of(struct checker *checker, const char *path)
{
    static const struct source_text unread = {.text = {"", 0}};
    uint32_t number = names_find(&checker->text_paths, slice_of(path));
    if (number != NO_NAME)
        return checker->texts.items[number];
    struct source_text *source = checker_alloc(checker, 1, sizeof *source);
    if (!source || !checker_has(checker, ARRAY_RESERVE(&checker->texts, 1)) ||
        !checker_remember(checker, &checker->text_paths, slice_of(path)))
        return &unread;
    *source = unread;
    checker->texts.items[checker->texts.count++] = source;
    const struct input *input = inputs_look(&checker->inputs, path);
    if (!checker_has(checker, input != NULL) || input->kind != INPUT_FILE || !input->text.size)
        return source;
    source->text = source_with_line_feeds(checker, &checker->arena, slice_without_bom(input->text));
    struct slice part;
    for (struct slice rest = source->text; slice_split(&rest, '\n', &part);)
        checker_has(checker,
                    ARRAY_PUSH(&source->line_starts, (size_t)(part.data - source->text.data)));
    for (struct slice rest = source->text; source_next_directive(&rest, "ignore-file", &part);)
        checker_has(checker, ARRAY_PUSH(&source->file_ignores, part));
    return source;
}

/* Lines count from 1. Empty if `first` is not in the file. */
static struct slice lines_of(const struct source_text *source, size_t first, size_t last)
{
    if (first < 1 || first > source->line_starts.count)
        return SLICE("");
    size_t start = source->line_starts.items[first - 1];
    size_t end =
        last < source->line_starts.count ? source->line_starts.items[last] : source->text.size;
    size_t size = end - start;
    return (struct slice){source->text.data + start,
                          size < LIMIT_CHECK_STATEMENT_BYTES ? size : LIMIT_CHECK_STATEMENT_BYTES};
}

static size_t last_line_of(const struct source_text *source, size_t first, bool is_tag)
{
    struct slice text = lines_of(source, first, first + LIMIT_CHECK_STATEMENT_LINES);
    return first + statement_line_count(text, is_tag) - 1;
}

struct slice source_statement(struct checker *checker, struct blame blame)
{
    struct origin at = place_line(checker->set, blame.link);
    const struct source_text *source = source_of(checker, at.file);
    return lines_of(source, at.line, last_line_of(source, at.line, blame.link == blame.tag));
}

static bool has_word(struct slice text, struct slice word)
{
    for (struct slice line; word.size && slice_split(&text, '\n', &line);) {
        line = line_without_comment(line);
        const char *end = line.data + line.size;
        for (const char *at = line.data; word.size <= (size_t)(end - at); at++)
            if (*at == word.data[0] && memcmp(at, word.data, word.size) == 0 &&
                (at == line.data || !is_word_byte(at[-1])) &&
                (at + word.size == end || !is_word_byte(at[word.size])))
                return true;
    }
    return false;
}

struct blame source_blame_word(struct checker *checker, uint32_t tag, struct slice word)
{
    const struct source_place *places = checker->set->places.items;
    struct blame blame = {tag, tag};
    while (places[blame.link].caller != NONE && !has_word(source_statement(checker, blame), word))
        blame.link = places[blame.link].caller;
    return blame;
}

struct blame source_blame_user(const struct ruleset *set, struct blame blame)
{
    for (uint32_t link = blame.link; link != NONE; link = set->places.items[link].caller)
        if (place_is_users(set, link))
            return (struct blame){blame.tag, link};
    return blame;
}

static bool list_has(struct slice list, enum code code)
{
    for (struct slice word; source_next_listed(&list, &word);)
        if (slice_is(word, code_name(code)))
            return true;
    return false;
}

/* A [tile] or an [image] answers to the comments of the rule that holds it. */
static size_t start_of_rule(const struct source_text *source, size_t line)
{
    for (size_t above = line; above >= 1 && line - above < LIMIT_CHECK_STATEMENT_LINES; above--) {
        struct slice text = slice_trim(lines_of(source, above, above));
        if (slice_starts_with(text, "[terrain_graphics]"))
            return above;
        if (slice_starts_with(text, "[/terrain_graphics]") || slice_starts_with(text, "#define"))
            break;
    }
    return line;
}

static bool is_silenced_at(struct checker *checker, struct origin at, bool is_tag, enum code code)
{
    const struct source_text *source = source_of(checker, at.file);
    for (size_t i = 0; i < source->file_ignores.count; i++)
        if (list_has(source->file_ignores.items[i], code))
            return true;
    size_t first = is_tag ? start_of_rule(source, at.line) : at.line;
    size_t last = last_line_of(source, first, is_tag);
    for (size_t count = 0;
         count < LIMIT_CHECK_STATEMENT_LINES && first > 1 &&
         slice_starts_with(slice_trim(lines_of(source, first - 1, first - 1)), "#");
         count++)
        first--;
    struct slice list;
    for (struct slice rest = lines_of(source, first, last);
         source_next_directive(&rest, "ignore", &list);)
        if (list_has(list, code))
            return true;
    return false;
}

bool source_is_silenced(struct checker *checker, uint32_t tag, enum code code)
{
    for (uint32_t link = tag; link != NONE; link = checker->set->places.items[link].caller)
        if (is_silenced_at(checker, place_line(checker->set, link), link == tag, code))
            return true;
    return false;
}

bool source_silences(struct checker *checker, const struct origin *tag, enum code code)
{
    for (const struct origin *at = tag; at; at = at->caller)
        if (at->file && is_silenced_at(checker, *at, at == tag, code))
            return true;
    return false;
}
