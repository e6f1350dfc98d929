/* The replies to an editor's questions. */
#include "base/disk/cache_file.h"
#include "base/hash.h"
#include "base/text/packing.h"
#include "base/text/uri.h"
#include "inspect/lookup/completion.h"
#include "lsp/session.h"

enum { TRIGGERED_AUTOMATICALLY = 2 };

const char *document_uri(const struct json_value *params)
{
    return json_as_text(json_member(json_member(params, "textDocument"), "uri"));
}

static bool read_position(const struct json_value *value, struct text_position *position)
{
    int64_t line;
    int64_t column;
    if (!json_as_integer(json_member(value, "line"), 0, INT64_MAX, &line) ||
        !json_as_integer(json_member(value, "character"), 0, INT64_MAX, &column))
        return false;
    *position = (struct text_position){(uint32_t)(line < INT32_MAX ? line : INT32_MAX),
                                       (uint32_t)(column < INT32_MAX ? column : INT32_MAX)};
    return true;
}

bool read_range(const struct json_value *value, struct text_range *range)
{
    return read_position(json_member(value, "start"), &range->start) &&
           read_position(json_member(value, "end"), &range->end);
}

/* Writes the member "result", or else gives false. */
typedef bool cursor_answer(struct session *session, const struct editor_cursor *cursor,
                           struct json *reply);

static bool answer_at_cursor(struct session *session, const struct json_value *params,
                             struct json *reply, cursor_answer *answer, bool needs_rules)
{
    struct text_position position;
    if (!document_uri(params) || !read_position(json_member(params, "position"), &position))
        return false;
    struct editor_cursor cursor;
    if (!assistant_find_cursor(session->assistant, document_uri(params), position, needs_rules,
                               &cursor) ||
        !answer(session, &cursor, reply))
        json_string(reply, "result", NULL);
    return true;
}

/* The fence is longer than any in the text, so the text stays text. */
static void add_code_block(struct buffer *out, struct slice text)
{
    size_t longest = 2;
    for (size_t i = 0, run = 0; i < text.size; i++) {
        run = text.data[i] == '`' ? run + 1 : 0;
        longest = run > longest ? run : longest;
    }
    for (int is_end = 0; is_end <= 1; is_end++) {
        for (size_t i = 0; i <= longest; i++)
            buffer_add_char(out, '`');
        buffer_add_text(out, is_end ? "\n" : "text\n");
        buffer_add_slice(out, is_end ? SLICE("") : text);
    }
}

/* An editor in a terminal shows the link as it is, so that is a short one where it can be. */
static void add_picture(struct buffer *out, struct slice png, bool is_inline)
{
    struct arena arena = {0};
    const char *path =
        is_inline ? NULL : cache_file_path(&arena, hash_bytes(png.data, png.size, 0), "png");
    if (path)
        cache_file_write(path, &png, 1);
    buffer_add_text(out, "![picture](");
    if (path && os_status(path).kind == OS_FILE) {
        uri_from_path(out, path);
    } else {
        buffer_add_text(out, "data:image/png;base64,");
        pack_base64(out, png);
    }
    buffer_add_text(out, ")\n\n");
    arena_release(&arena);
}

static bool write_hover(struct session *session, const struct editor_cursor *cursor,
                        struct json *reply)
{
    const struct client *client = &session->client;
    struct hover hover;
    hover_find(&hover, cursor);
    struct buffer markdown = {0};
    bool has_answer = hover.text.size > 0;
    if (has_answer) {
        if (hover.picture.size && !client->lacks_markdown)
            add_picture(&markdown, buffer_slice(&hover.picture), client->wants_inline_pictures);
        add_code_block(&markdown, buffer_slice(&hover.text));
        json_open(reply, "result", '{');
        json_open(reply, "contents", '{');
        json_string(reply, "kind", client->lacks_markdown ? "plaintext" : "markdown");
        json_slice(reply, "value", buffer_slice(client->lacks_markdown ? &hover.text : &markdown));
        json_close(reply, '}');
        write_range(reply, "range", lines_range_of(cursor->lines, cursor->site.word));
        json_close(reply, '}');
    }
    reply->out->failed |= hover.text.failed || markdown.failed;
    buffer_release(&markdown);
    hover_release(&hover);
    return has_answer;
}

bool answer_hover(struct session *session, const struct json_value *params, struct json *reply)
{
    return answer_at_cursor(session, params, reply, write_hover, true);
}

static bool write_definition(struct session *session, const struct editor_cursor *cursor,
                             struct json *reply)
{
    struct arena arena = {0};
    struct buffer uri = {0};
    struct origin at = definition_find(cursor, &arena);
    if (at.file) {
        assistant_name_file(session->assistant, &uri, at.file);
        write_location(reply, "result", buffer_text(&uri), at.line);
    }
    reply->out->failed |= uri.failed;
    buffer_release(&uri);
    arena_release(&arena);
    return at.file != NULL;
}

bool answer_definition(struct session *session, const struct json_value *params, struct json *reply)
{
    return answer_at_cursor(session, params, reply, write_definition, true);
}

static void write_edit(struct json *reply, const char *key, struct text_range range,
                       const char *text)
{
    json_open(reply, key, '{');
    write_range(reply, "range", range);
    json_string(reply, "newText", text);
    json_close(reply, '}');
}

static void write_offer(struct json *reply, const struct offer *offer, size_t rank,
                        struct text_range replaced)
{
    /* The protocol's function, variable, class, property, member of an enumeration, and file. */
    static const int kinds[] = {[OFFER_MACRO] = 3, [OFFER_PARAMETER] = 6, [OFFER_TAG] = 7,
                                [OFFER_KEY] = 10,  [OFFER_TERRAIN] = 20,  [OFFER_IMAGE] = 17};
    struct buffer text = {0};
    buffer_printf(&text, "%s%s", offer->name, offer->needs_equals ? "=" : "");
    json_open(reply, NULL, '{');
    json_string(reply, "label", offer->name);
    json_integer(reply, "kind", kinds[offer->kind]);
    if (offer->detail[0])
        json_string(reply, "detail", offer->detail);
    if (offer->is_deprecated)
        json_bool(reply, "deprecated", true);
    json_string(reply, "sortText", label_printf("%04zu", rank).text);
    write_edit(reply, "textEdit", replaced, buffer_text(&text));
    json_close(reply, '}');
    reply->out->failed |= text.failed;
    buffer_release(&text);
}

static bool write_completion(struct session *session, const struct editor_cursor *cursor,
                             struct json *reply)
{
    (void)session;
    const struct reference *reference = cursor->reference;
    struct completion completion;
    reply->out->failed |= !completion_find(&completion, reference->rules->set, reference->lexicon,
                                           cursor->lines->text, &cursor->site, cursor->place);
    struct text_range replaced = lines_range_of(cursor->lines, completion.replaced);
    json_open(reply, "result", '{');
    json_bool(reply, "isIncomplete", completion.is_cut_short);
    json_open(reply, "items", '[');
    for (size_t i = 0; i < completion.offers.count; i++)
        write_offer(reply, &completion.offers.items[i], i, replaced);
    json_close(reply, ']');
    json_close(reply, '}');
    completion_release(&completion);
    return true;
}

bool answer_completion(struct session *session, const struct json_value *params, struct json *reply)
{
    return answer_at_cursor(session, params, reply, write_completion, true);
}

static void write_parameters(struct json *reply, const struct macro_card *card, bool as_offsets)
{
    struct lines usage;
    reply->out->failed |= !lines_init(&usage, buffer_slice(&card->usage));
    json_open(reply, "parameters", '[');
    for (size_t i = 0; i < card->parameters.count && i < LIMIT_MACRO_ARGUMENTS; i++) {
        const struct macro_parameter *parameter = &card->parameters.items[i];
        struct slice label = slice_between(usage.text.data + parameter->usage_start,
                                           usage.text.data + parameter->usage_end);
        json_open(reply, NULL, '{');
        if (as_offsets) {
            struct text_range range = lines_range_of(&usage, label);
            json_open(reply, "label", '[');
            json_integer(reply, NULL, range.start.column);
            json_integer(reply, NULL, range.end.column);
            json_close(reply, ']');
        } else {
            json_slice(reply, "label", label);
        }
        json_close(reply, '}');
    }
    json_close(reply, ']');
    lines_release(&usage);
}

static bool write_signature(struct session *session, const struct editor_cursor *cursor,
                            struct json *reply)
{
    struct macro_card card;
    size_t parameter;
    bool is_found = signature_find(cursor, &card, &parameter);
    if (is_found) {
        json_open(reply, "result", '{');
        json_open(reply, "signatures", '[');
        json_open(reply, NULL, '{');
        json_slice(reply, "label", buffer_slice(&card.usage));
        if (card.comment.size)
            json_slice(reply, "documentation", buffer_slice(&card.comment));
        write_parameters(reply, &card, session->client.takes_label_offsets);
        json_close(reply, '}');
        json_close(reply, ']');
        json_integer(reply, "activeSignature", 0);
        json_integer(reply, "activeParameter", (int64_t)parameter);
        json_close(reply, '}');
    }
    macro_card_release(&card);
    return is_found;
}

bool answer_signature(struct session *session, const struct json_value *params, struct json *reply)
{
    return answer_at_cursor(session, params, reply, write_signature, false);
}

struct fixing {
    struct json *reply;
    struct text_range range;
};

static void write_fix(struct json *reply, const char *uri, const struct mark *mark)
{
    json_open(reply, NULL, '{');
    json_string(reply, "title", label_printf("Change to %s", mark->replacement).text);
    json_string(reply, "kind", "quickfix");
    json_bool(reply, "isPreferred", true);
    json_open(reply, "diagnostics", '[');
    write_mark(reply, mark);
    json_close(reply, ']');
    json_open(reply, "edit", '{');
    json_open(reply, "changes", '{');
    json_open(reply, uri, '[');
    write_edit(reply, NULL, mark->range, mark->replacement);
    if (mark->twin.end.column)
        write_edit(reply, NULL, mark->twin, mark->replacement);
    json_close(reply, ']');
    json_close(reply, '}');
    json_close(reply, '}');
    json_close(reply, '}');
}

static bool is_before(struct text_position a, struct text_position b)
{
    return a.line != b.line ? a.line < b.line : a.column < b.column;
}

/* Those of the range come first, and then the others of its lines. */
static void write_fixes(void *context, const struct file_marks *marks)
{
    const struct fixing *fixing = context;
    struct text_range asked = fixing->range;
    for (int wanted = 1; wanted >= 0; wanted--) {
        for (size_t i = 0; i < marks->count; i++) {
            struct text_range range = marks->items[i].range;
            bool touches = !is_before(range.end, asked.start) && !is_before(asked.end, range.start);
            if (marks->items[i].replacement && touches == wanted &&
                range.start.line >= asked.start.line && range.start.line <= asked.end.line)
                write_fix(fixing->reply, marks->name, &marks->items[i]);
        }
    }
}

bool answer_code_action(struct session *session, const struct json_value *params,
                        struct json *reply)
{
    struct fixing fixing = {.reply = reply};
    if (!document_uri(params) || !read_range(json_member(params, "range"), &fixing.range))
        return false;
    /* Some editors ask whenever the cursor moves, and that must not hold up completion. */
    int64_t trigger;
    if (!json_as_integer(json_member(json_member(params, "context"), "triggerKind"),
                         TRIGGERED_AUTOMATICALLY, TRIGGERED_AUTOMATICALLY, &trigger))
        assistant_settle(session->assistant);
    json_open(reply, "result", '[');
    assistant_visit_marks(session->assistant, document_uri(params), write_fixes, &fixing);
    json_close(reply, ']');
    return true;
}
