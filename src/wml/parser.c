/* Reads the stream one statement at a time: a tag, or a line of keys with their values. A stack
 * holds the open tags. The stream comes in parts, so a statement changes the tree only once it is
 * complete. One that runs into the end of a part is left there, and read again with the next. */
#include "wml/parser.h"

#include "base/limits.h"
#include "wml/tokens.h"

enum outcome { PARSED, NEEDS_MORE, REFUSED };

struct open_tag {
    struct wml_tag *tag; /* NULL if it is not kept */
    size_t name_start;   /* in `open_names` */
    struct place place;
};

/* One key of a statement. Its name and value lie in `scratch`. */
struct setting {
    size_t name_start, name_end, value_start, value_end;
    struct wml_piece *first_piece, *last_piece;
    struct place value_place;
};

struct parser {
    struct frames *frames;
    const char *const *kept_tags;
    const struct reporter *reporter;
    struct cursor cursor;
    bool is_last_part;
    ARRAY(struct open_tag) open; /* the root comes first */
    struct buffer open_names;
    struct buffer scratch;
    ARRAY(struct setting) settings;
    size_t amend_steps;
    size_t terrain_depth; /* how many tags were open around the rule or type in hand; 0 outside */
};

static enum outcome no_memory(const struct parser *parser)
{
    report_no_memory(parser->reporter);
    return REFUSED;
}

__attribute__((format(printf, 4, 5))) static enum outcome
refuse(struct parser *parser, struct place place, enum code code, const char *format, ...)
{
    struct origin at;
    place_to_origin(parser->frames, place, &at);
    va_list arguments;
    va_start(arguments, format);
    report_va(parser->reporter, SEVERITY_ERROR, &at, code, format, arguments);
    va_end(arguments);
    return REFUSED;
}

/* Whether the next token may go on in the next part. Three bytes are enough to tell any token. */
static bool is_cut_short(const struct parser *parser)
{
    return !parser->is_last_part && parser->cursor.end - parser->cursor.at < 3;
}

static enum outcome unexpected(struct parser *parser, const char *expected)
{
    if (is_cut_short(parser))
        return NEEDS_MORE;
    const struct cursor *cursor = &parser->cursor;
    if (at_line_end(cursor))
        return refuse(parser, cursor->place, CODE_WML_SYNTAX, "expected %s, but the line ends",
                      expected);
    struct slice found = {cursor->at, 1};
    while (found.size < 20 && !strchr("\n\r\xFE", found.data[found.size]))
        found.size++;
    return refuse(parser, cursor->place, CODE_WML_SYNTAX, "expected %s, but found '%.*s'", expected,
                  SLICE_ARGS(found));
}

static struct open_tag *innermost(const struct parser *parser)
{
    return &parser->open.items[parser->open.count - 1];
}

static struct slice innermost_name(const struct parser *parser)
{
    return slice_from(buffer_slice(&parser->open_names), innermost(parser)->name_start);
}

static bool is_kept(const struct parser *parser, struct slice name)
{
    if (parser->open.count > 1 || !parser->kept_tags)
        return innermost(parser)->tag != NULL;
    for (const char *const *kept = parser->kept_tags; *kept; kept++)
        if (slice_is(name, *kept))
            return true;
    return false;
}

static struct wml_tag *add_child(struct parser *parser, struct slice name, struct place place)
{
    struct wml_tag *parent = innermost(parser)->tag;
    struct wml_tag *tag = arena_alloc(parser->frames->arena, sizeof *tag + name.size);
    if (!tag)
        return NULL;
    *tag = (struct wml_tag){.name = {memcpy(tag + 1, name.data, name.size), name.size},
                            .previous = parent->last_child};
    *(parent->last_child ? &parent->last_child->next : &parent->first_child) = tag;
    parent->last_child = tag;
    return place_to_origin(parser->frames, place, &tag->at) ? tag : NULL;
}

static enum outcome open_tag(struct parser *parser, struct slice name, bool amends,
                             struct place place)
{
    if (parser->open.count > LIMIT_TAG_DEPTH)
        return refuse(parser, place, CODE_LIMIT, "tags nest deeper than the limit of %d",
                      LIMIT_TAG_DEPTH);
    struct wml_tag *tag = NULL;
    if (is_kept(parser, name)) {
        tag = amends ? innermost(parser)->tag->last_child : NULL;
        for (; tag && !slice_equals(tag->name, name); tag = tag->previous)
            if (++parser->amend_steps > LIMIT_AMEND_STEPS)
                return refuse(parser, place, CODE_LIMIT,
                              "[+tags] have searched more than the limit of %d tags",
                              LIMIT_AMEND_STEPS);
        tag = tag ? tag : add_child(parser, name, place);
        if (!tag)
            return no_memory(parser);
    }
    if (!parser->terrain_depth &&
        (slice_is(name, "terrain_graphics") || slice_is(name, "terrain_type")))
        parser->terrain_depth = parser->open.count;
    if (!ARRAY_PUSH(&parser->open, (struct open_tag){tag, parser->open_names.size, place}))
        return no_memory(parser);
    buffer_add_slice(&parser->open_names, name);
    return parser->open_names.failed ? no_memory(parser) : PARSED;
}

static enum outcome close_tag(struct parser *parser, struct slice name, struct place place)
{
    if (parser->open.count == 1)
        return refuse(parser, place, CODE_WML_SYNTAX, "[/%.*s] closes nothing", SLICE_ARGS(name));
    if (!slice_equals(name, innermost_name(parser))) {
        struct origin opened;
        place_to_origin(parser->frames, innermost(parser)->place, &opened);
        return refuse(parser, place, CODE_WML_SYNTAX,
                      "[/%.*s] does not match [%.*s], opened at %s:%u", SLICE_ARGS(name),
                      SLICE_ARGS(innermost_name(parser)), opened.file, opened.line);
    }
    parser->open_names.size = innermost(parser)->name_start;
    if (--parser->open.count == parser->terrain_depth)
        parser->terrain_depth = 0;
    return PARSED;
}

static enum outcome parse_tag(struct parser *parser)
{
    struct cursor *cursor = &parser->cursor;
    struct place place = cursor->place;
    cursor->at++;
    char kind = skip_blanks(cursor);
    cursor->at += kind == '/' || kind == '+';
    if (!is_word_byte(skip_blanks(cursor)))
        return unexpected(parser, "a tag's name");
    read_word(cursor, &parser->scratch);
    if (skip_blanks(cursor) != ']')
        return unexpected(parser, "']' after the tag's name");
    cursor->at++;
    if (parser->scratch.failed)
        return no_memory(parser);
    struct slice name = buffer_slice(&parser->scratch);
    return kind == '/' ? close_tag(parser, name, place)
                       : open_tag(parser, name, kind == '+', place);
}

static enum outcome parse_key_names(struct parser *parser)
{
    struct cursor *cursor = &parser->cursor;
    parser->settings.count = 0;
    for (char after = ','; after == ','; cursor->at++) {
        struct setting setting = {.name_start = parser->scratch.size};
        int words = 0;
        for (; is_word_byte(after = skip_blanks(cursor)); words++)
            read_word(cursor, &parser->scratch);
        if (!words)
            return unexpected(parser, parser->settings.count ? "a key" : "a key or a [tag]");
        if (after != ',' && after != '=')
            return unexpected(parser, "'=' after the key");
        /* The game accepts a key of several words, reads its value, and drops both. */
        setting.name_end = words == 1 ? parser->scratch.size : setting.name_start;
        if (!ARRAY_PUSH(&parser->settings, setting))
            return no_memory(parser);
    }
    return PARSED;
}

static enum outcome parse_string(struct parser *parser, struct setting *setting, bool translatable)
{
    struct place place = parser->cursor.place;
    size_t start = parser->scratch.size;
    if (!read_string(&parser->cursor, &parser->scratch))
        return parser->is_last_part
                   ? refuse(parser, place, CODE_WML_SYNTAX, "this string is never closed")
                   : NEEDS_MORE;
    if (!translatable || parser->scratch.size == start || !innermost(parser)->tag)
        return PARSED;
    struct wml_piece *piece = arena_alloc(parser->frames->arena, sizeof *piece);
    if (!piece)
        return no_memory(parser);
    *piece = (struct wml_piece){start - setting->value_start,
                                parser->scratch.size - setting->value_start,
                                parser->frames->all.items[place.frame].source->domain, NULL};
    *(setting->last_piece ? &setting->last_piece->next : &setting->first_piece) = piece;
    setting->last_piece = piece;
    return PARSED;
}

/* Stops before the line end, or before the comma that leads to the next key. */
static enum outcome parse_value(struct parser *parser, struct setting *setting, bool is_last_key)
{
    struct cursor *cursor = &parser->cursor;
    struct buffer *out = &parser->scratch;
    bool after_word = false;
    bool after_plus = false;
    for (;;) {
        char c = skip_blanks(cursor);
        bool underscore = c == '_' && (!is_word_byte(cursor->at[1]) || cursor->at[1] == '$');
        if (underscore) {
            cursor->at++;
            c = skip_blanks(cursor);
            if (!at_string(cursor))
                buffer_add_char(out, '_');
            after_word = after_plus = false;
        }
        if (at_line_end(cursor)) {
            if (!after_plus || cursor->at == cursor->end)
                return PARSED;
            pass_line_end(cursor);
            continue;
        }
        if (c == ',' && !is_last_key && !underscore)
            return PARSED;
        after_plus = c == '+' && !underscore;
        if (after_plus) {
            cursor->at++;
            continue;
        }
        if (is_word_byte(c)) {
            if (after_word)
                buffer_add_char(out, ' ');
            read_word(cursor, out);
        } else if (at_string(cursor)) {
            enum outcome outcome = parse_string(parser, setting, underscore);
            if (outcome != PARSED)
                return outcome;
        } else {
            buffer_add_char(out, *cursor->at++);
        }
        after_word = is_word_byte(c);
    }
}

static enum outcome store_settings(struct parser *parser, struct wml_tag *tag)
{
    size_t count = parser->settings.count;
    struct wml_key *keys =
        arena_alloc(parser->frames->arena, count * sizeof *keys + parser->scratch.size);
    if (!keys || parser->scratch.failed)
        return no_memory(parser);
    const char *text = memcpy(keys + count, parser->scratch.data, parser->scratch.size);
    for (size_t i = 0; i < count; i++) {
        const struct setting *setting = &parser->settings.items[i];
        keys[i] =
            (struct wml_key){slice_between(text + setting->name_start, text + setting->name_end),
                             slice_between(text + setting->value_start, text + setting->value_end),
                             setting->first_piece,
                             tag->last_key,
                             setting->value_place.frame,
                             setting->value_place.line};
        if (keys[i].name.size)
            tag->last_key = &keys[i];
    }
    return PARSED;
}

/* A quick way past a value that has no string, comment or "+". Most of the game's text is such
 * values, in tags that are not kept. */
static bool skip_simple_value(struct cursor *cursor)
{
    struct cursor ahead = *cursor;
    while (*(ahead.at = bytes_find(ahead.at, ahead.end, "\n\"<#+\xFE")) == SEAM_BYTE)
        pass_seam(&ahead);
    if (*ahead.at != '\n')
        return false;
    *cursor = ahead;
    return true;
}

static enum outcome parse_settings(struct parser *parser)
{
    enum outcome outcome = parse_key_names(parser);
    if (outcome == PARSED && !innermost(parser)->tag && skip_simple_value(&parser->cursor))
        return PARSED;
    for (size_t i = 0; outcome == PARSED && i < parser->settings.count; i++) {
        struct setting *setting = &parser->settings.items[i];
        setting->value_start = parser->scratch.size;
        /* In "{a.map}" the value starts in the other file. */
        struct cursor start = parser->cursor;
        if (skip_blanks(&start) == '"')
            start.at++;
        skip_blanks(&start);
        setting->value_place = start.place;
        outcome = parse_value(parser, setting, i + 1 == parser->settings.count);
        setting->value_end = parser->scratch.size;
        parser->cursor.at += *parser->cursor.at == ',';
    }
    if (outcome != PARSED)
        return outcome;
    if (is_cut_short(parser))
        return NEEDS_MORE;
    struct wml_tag *tag = innermost(parser)->tag;
    return tag ? store_settings(parser, tag) : PARSED;
}

static enum outcome parse_statement(struct parser *parser)
{
    struct cursor *cursor = &parser->cursor;
    char c = skip_blanks(cursor);
    if (at_line_end(cursor)) {
        pass_line_end(cursor);
        return c == '#' && is_cut_short(parser) ? NEEDS_MORE : PARSED;
    }
    if (c == '\xEF' && cursor->at[1] == '\xBB' && cursor->at[2] == '\xBF') {
        cursor->at += 3;
        return PARSED;
    }
    if (parser->frames->arena->bytes_held > LIMIT_TREE_BYTES)
        return refuse(parser, cursor->place, CODE_LIMIT,
                      "the tags take more than the limit of %d MiB", LIMIT_TREE_BYTES / MEBIBYTE);
    parser->scratch.size = 0;
    return c == '[' ? parse_tag(parser) : parse_settings(parser);
}

/* Notes which frames wrote the statement that began at `start`, if it is about terrain. The
 * scratch text starts with its key. */
static void follow_frames(struct parser *parser, struct cursor start)
{
    if (!parser->terrain_depth && !slice_starts_with(buffer_slice(&parser->scratch), "map_"))
        return;
    skip_blanks(&start);
    if (!at_line_end(&start))
        frames_mark_terrain(parser->frames, start.place.frame,
                            slice_between(start.at, parser->cursor.at));
}

bool parser_feed(struct parser *parser, struct buffer *stream)
{
    if (stream->failed)
        return report_no_memory(parser->reporter);
    struct cursor *cursor = &parser->cursor;
    cursor->at = buffer_text(stream);
    cursor->end = cursor->at + stream->size;
    while (cursor->at < cursor->end) {
        struct cursor start = *cursor;
        enum outcome outcome = parse_statement(parser);
        if (outcome == REFUSED)
            return false;
        if (outcome == NEEDS_MORE) {
            *cursor = start;
            break;
        }
        if (parser->frames->are_followed)
            follow_frames(parser, start);
    }
    stream->size = (size_t)(cursor->end - cursor->at);
    if (stream->size)
        memmove(stream->data, cursor->at, stream->size);
    return true;
}

const struct wml_tag *parser_finish(struct parser *parser, struct buffer *stream)
{
    parser->is_last_part = true;
    if (!parser_feed(parser, stream))
        return NULL;
    if (parser->open.count == 1)
        return innermost(parser)->tag;
    refuse(parser, innermost(parser)->place, CODE_WML_SYNTAX, "[%.*s] is never closed",
           SLICE_ARGS(innermost_name(parser)));
    return NULL;
}

struct parser *parser_new(struct frames *frames, const char *const *kept_tags,
                          const struct reporter *reporter)
{
    struct parser *parser = arena_alloc(frames->arena, sizeof *parser);
    struct wml_tag *root = arena_calloc(frames->arena, 1, sizeof *root);
    if (!parser || !root)
        return NULL;
    *parser = (struct parser){.frames = frames, .kept_tags = kept_tags, .reporter = reporter};
    return ARRAY_PUSH(&parser->open, (struct open_tag){.tag = root}) ? parser : NULL;
}

void parser_release(struct parser *parser)
{
    free(parser->open.items);
    free(parser->settings.items);
    buffer_release(&parser->open_names);
    buffer_release(&parser->scratch);
}
