/* A message passes through macros' remarks, the rule set and the cache as plain text, and the
 * stages know lines but no columns. So the word is read from the message, which names it in one of
 * a few ways, and is then looked for in the source. tests/lsp/findings.py has a case of each code.
 */
#include "inspect/check/pinpoint.h"

#include "base/text/lines.h"
#include "inspect/check/state.h"
#include "inspect/statement.h"
#include "wml/site.h"

#define HINT "; did you mean "
#define IMAGE_FOLDER "terrain/"

enum { MOST_TRIES = 64 };

/* What follows `lead`, up to one of `ends`. No `data` if `lead` is not there. */
static struct slice text_after(struct slice message, const char *lead, const char *ends)
{
    const char *start = lead[0] ? slice_find(message, lead) : message.data;
    if (!start)
        return (struct slice){0};
    start += strlen(lead);
    return (struct slice){start, strcspn(start, ends)};
}

static bool is_whole_word(struct slice text, struct slice word)
{
    const char *end = word.data + word.size;
    return (word.data == text.data || is_blank(word.data[-1]) || *word.data == '^' ||
            strchr(",=(\"{[", word.data[-1])) &&
           (end == text.data + text.size || is_blank(*end) || strchr(",=)\"}]^#", *end));
}

static struct slice find_whole(struct slice text, const char *from, struct slice wanted)
{
    const char *end = text.data + text.size;
    for (const char *at = from; wanted.size && wanted.size <= (size_t)(end - at); at++)
        if (*at == *wanted.data && memcmp(at, wanted.data, wanted.size) == 0 &&
            is_whole_word(text, (struct slice){at, wanted.size}))
            return (struct slice){at, wanted.size};
    return (struct slice){0};
}

struct slice pinpoint_next(struct slice text, struct slice word)
{
    return find_whole(text, word.data + word.size, word);
}

/* Passes over comments. A key must be one of the statement's own tag, and not of a child. */
static struct slice find_word(struct slice statement, struct slice wanted, bool is_key)
{
    struct slice word = find_whole(statement, statement.data, wanted);
    for (int tries = 0; word.data && tries < MOST_TRIES; tries++) {
        struct wml_site site = site_at(statement, word.data);
        bool is_own_key = site.kind == SITE_KEY && site.tag.data == site.outer_tag.data;
        if (is_key ? is_own_key || site.kind == SITE_ARGUMENT : site.kind != SITE_NOTHING)
            return word;
        word = pinpoint_next(statement, word);
    }
    return (struct slice){0};
}

/* For a message that starts with "key=value". Gives the value, or the key if there is none. */
static struct slice find_setting(struct slice statement, struct slice setting)
{
    struct slice value = setting;
    struct slice key;
    slice_split(&value, '=', &key);
    struct slice whole = find_word(statement, setting, false);
    if (whole.data && value.size)
        return slice_from(whole, key.size + 1);
    struct slice word = find_word(statement, value, false);
    return word.data ? word : find_word(statement, key, true);
}

/* The longest word that starts the image's name. */
static struct slice find_stem(struct slice statement, struct slice name)
{
    struct slice best = {0};
    for (struct slice word; source_next_path(&statement, &word);)
        if (word.size > best.size && word.size > 1 && word.size <= name.size &&
            memcmp(word.data, name.data, word.size) == 0)
            best = word;
    return best;
}

static struct label label_of(struct slice text)
{
    bool fits = text.size && text.size < sizeof(struct label);
    return label_printf("%.*s", fits ? (int)text.size : 0, fits ? text.data : "");
}

/* What the message offers in place of its subject. */
static struct slice offered_text(struct slice message)
{
    struct slice offered = text_after(message, HINT "'", "'");
    offered = offered.data ? offered : text_after(message, HINT "[", "]");
    offered = offered.data ? offered : text_after(message, " is spelled ", "");
    const char *end = offered.data ? slice_find(offered, " on disk") : NULL;
    return end ? slice_between(offered.data, end) : offered;
}

/* The word is the start of `name`. The offer must end as the rest of that does. */
static struct slice mended_stem(struct slice word, struct slice name, struct slice offered)
{
    struct label tail = label_of(slice_from(name, word.size));
    if (!slice_starts_with(offered, IMAGE_FOLDER))
        return (struct slice){0};
    offered = slice_from(offered, strlen(IMAGE_FOLDER));
    return slice_ends_with(offered, tail.text)
               ? (struct slice){offered.data, offered.size - strlen(tail.text)}
               : (struct slice){0};
}

static struct pinpoint pinpoint_image(struct slice message, struct slice statement)
{
    const char *lead =
        slice_find(message, " names " IMAGE_FOLDER) ? " names " IMAGE_FOLDER : IMAGE_FOLDER;
    struct slice name = text_after(message, lead, " ,;");
    struct slice word = find_stem(statement, name);
    /* An image function takes a whole name. */
    if (slice_find(message, "an image function needs it"))
        return (struct pinpoint){find_word(statement, text_after(message, "", " "), false),
                                 .replacement = label_of(offered_text(message))};
    if (!word.data)
        return (struct pinpoint){0};
    struct slice mended = mended_stem(word, name, offered_text(message));
    const char *dot = slice_find_last(word, '.');
    if (dot && slice_find(message, "adds .png itself"))
        mended = slice_between(word.data, dot);
    if (slice_starts_with(word, IMAGE_FOLDER) && slice_find(message, "adds terrain/ itself"))
        mended = slice_from(word, strlen(IMAGE_FOLDER));
    return (struct pinpoint){word, .replacement = label_of(mended)};
}

/* The only sure fix of a path is one of capitals. The offer is a whole path, with the same end. */
static struct pinpoint pinpoint_include(struct slice message, struct slice statement)
{
    struct slice word = find_word(statement, text_after(message, "cannot include ", ":"), false);
    struct slice offered = slice_find(message, " on disk") ? offered_text(message) : SLICE("");
    struct label mended = label_of(word);
    char *end = mended.text + strlen(mended.text);
    while (end > mended.text && offered.size &&
           to_lower(end[-1]) == to_lower(offered.data[offered.size - 1]))
        *--end = offered.data[--offered.size];
    return (struct pinpoint){word, .replacement = mended};
}

static struct slice quoted_subject(struct slice message)
{
    const char *hint = slice_find(message, HINT);
    message = hint ? slice_between(message.data, hint) : message;
    return text_after(message, slice_starts_with(message, "'") ? "'" : " '", "'");
}

static struct slice named_subject(enum code code, struct slice message)
{
    static const char *const leads[] = {"has no child [", "the game ignores [",
                                        "has no optional parameter "};
    for (size_t i = 0; i < COUNT_OF(leads); i++)
        if (slice_find(message, leads[i]))
            return text_after(message, leads[i], "],; ");
    if (code == CODE_UNKNOWN_MACRO || code == CODE_MACRO_ARGUMENTS || code == CODE_DEPRECATED_MACRO)
        return text_after(message, "", " ");
    return quoted_subject(message);
}

static struct pinpoint pinpoint_any(const struct diagnostic *said, struct slice statement)
{
    struct slice message = slice_of(said->message);
    if (said->code == CODE_MISSING_FILE)
        return pinpoint_include(message, statement);
    struct slice setting =
        said->code == CODE_PROBABILITY_ZERO ? SLICE("probability=0") : text_after(message, "", " ");
    if (slice_find(setting, "=") && said->code != CODE_MISSING_IMAGE)
        return (struct pinpoint){.word = find_setting(statement, setting)};
    struct slice subject = named_subject(said->code, message);
    if (!subject.size)
        return pinpoint_image(message, statement);
    bool is_key = slice_find(message, " has no key '") != NULL;
    return (struct pinpoint){find_word(statement, subject, is_key),
                             .replacement = label_of(offered_text(message))};
}

static struct slice statement_of(struct slice text)
{
    struct slice start = text;
    start.size = text.size < LIMIT_CHECK_STATEMENT_BYTES ? text.size : LIMIT_CHECK_STATEMENT_BYTES;
    size_t count = statement_line_count(start, slice_starts_with(slice_trim(start), "["));
    struct slice line = text;
    char end = line_end_of(start);
    for (struct slice rest = text; count-- && slice_split(&rest, end, &line);)
        continue;
    return slice_between(text.data, line.data + line.size);
}

/* False if the word is a tag's name, and its closing tag is not there. */
static bool find_twin(struct pinpoint *pinpoint, struct slice statement)
{
    struct slice word = pinpoint->word;
    if (word.data == statement.data || word.data[-1] != '[')
        return true;
    const char *closing = slice_find(slice_between(word.data, statement.data + statement.size),
                                     label_printf("[/%.*s]", SLICE_ARGS(word)).text);
    if (closing)
        pinpoint->twin = (struct slice){closing + strlen("[/"), word.size};
    return closing != NULL;
}

bool pinpoint_find(const struct diagnostic *said, struct slice text, struct pinpoint *pinpoint)
{
    struct slice statement = statement_of(text);
    *pinpoint = pinpoint_any(said, statement);
    if (!pinpoint->word.data || slice_is(pinpoint->word, pinpoint->replacement.text) ||
        pinpoint->word.size > SUGGESTION_BYTES || !find_twin(pinpoint, statement))
        pinpoint->replacement.text[0] = '\0';
    return pinpoint->word.data != NULL;
}
