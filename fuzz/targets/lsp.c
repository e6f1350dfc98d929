/* The language server. The input is a file's text, about which each question is asked at several
 * places. After a form feed come an editor's own lines: each is framed if it starts with "{". */
#include "../harness.h"

#include "base/text/escape.h"
#include "base/text/json.h"
#include "lsp/server.h"

enum { PLACES = 6 };

#define REPLY_START "{\"jsonrpc\": \"2.0\", \"id\": \"asked\", \"result\": "

struct conversation {
    struct buffer sent;
    size_t taken, asked_count, reply_count;
    struct buffer uri;
};

static size_t give_bytes(void *context, void *data, size_t bytes)
{
    struct conversation *talk = context;
    size_t size = talk->sent.size - talk->taken;
    size = size < bytes ? size : bytes;
    memcpy(data, talk->sent.data + talk->taken, size);
    talk->taken += size;
    return size;
}

static void take_frame(void *context, struct slice frame)
{
    struct conversation *talk = context;
    const char *gap = slice_find(frame, "\r\n\r\n");
    int64_t length;
    REQUIRE(gap && slice_starts_with(frame, "Content-Length: "));
    struct slice body = slice_between(gap + 4, frame.data + frame.size);
    REQUIRE(slice_to_integer(slice_between(strchr(frame.data, ' '), gap), 2, INT32_MAX, &length));
    REQUIRE((size_t)length == body.size && slice_ends_with(body, "}"));
    talk->reply_count += slice_starts_with(body, REPLY_START);
    for (size_t size; body.size; body = slice_from(body, size)) {
        uint32_t character;
        size = utf8_decode(body, &character);
        REQUIRE(size && character >= ' ');
    }
}

static void send_message(struct conversation *talk, struct buffer *body)
{
    buffer_printf(&talk->sent, "Content-Length: %zu\r\n\r\n", body->size);
    buffer_add_slice(&talk->sent, buffer_slice(body));
    buffer_release(body);
}

static void ask(struct conversation *talk, const char *question, struct text_position place)
{
    struct label position =
        label_printf("{\"line\": %u, \"character\": %u}", place.line, place.column);
    struct buffer body = {0};
    buffer_printf(&body,
                  "{\"id\": \"asked\", \"method\": \"textDocument/%s\", \"params\": {"
                  "\"textDocument\": {\"uri\": %s}, \"position\": %s, "
                  "\"range\": {\"start\": %s, \"end\": %s}}}",
                  question, buffer_text(&talk->uri), position.text, position.text, position.text);
    send_message(talk, &body);
    talk->asked_count++;
}

static void open_and_ask(struct conversation *talk, struct slice text)
{
    static const char *const questions[] = {"hover", "definition", "completion", "signatureHelp",
                                            "codeAction"};
    struct buffer body = {0};
    buffer_add_text(&body, "{\"id\": 1, \"method\": \"initialize\", \"params\": "
                           "{\"initializationOptions\": {\"inlinePictures\": true}}}");
    send_message(talk, &body);
    buffer_printf(&body,
                  "{\"method\": \"textDocument/didOpen\", \"params\": {\"textDocument\": "
                  "{\"uri\": %s, \"text\": ",
                  buffer_text(&talk->uri));
    escape_json(&body, text);
    buffer_add_text(&body, "}}}");
    send_message(talk, &body);
    struct lines lines;
    REQUIRE(lines_init(&lines, text));
    for (size_t i = 1; i <= PLACES; i++) {
        struct slice place = {text.data + text.size * i / PLACES, 0};
        for (size_t k = 0; k < COUNT_OF(questions); k++)
            ask(talk, questions[k], lines_range_of(&lines, place).start);
    }
    lines_release(&lines);
}

/* "$" stands for the file's URI. No other gets through, so the server stays in its folder. */
static void send_line(struct conversation *talk, struct slice line)
{
    struct buffer body = {0};
    for (size_t i = 0; i < line.size; i++) {
        if (line.data[i] == '$')
            buffer_add_slice(&body, buffer_slice(&talk->uri));
        else if (line.data[i] != '/' || slice_ends_with(buffer_slice(&body), "textDocument"))
            buffer_add_char(&body, line.data[i]);
        if (slice_ends_with(buffer_slice(&body), "\\u002"))
            body.size--;
    }
    if (slice_starts_with(line, "{")) {
        send_message(talk, &body);
    } else {
        buffer_printf(&talk->sent, "%s\n", buffer_text(&body));
        buffer_release(&body);
    }
}

void fuzz_lsp(struct slice input)
{
    struct conversation talk = {0};
    struct slice text;
    slice_split(&input, '\f', &text);
    const char *name = slice_starts_with(text, "Gg") ? "unsaved.map" : "unsaved.cfg";
    buffer_printf(&talk.uri, "\"file://%s\"", scratch_path(name).text);
    open_and_ask(&talk, text);
    for (struct slice line; slice_split(&input, '\n', &line);)
        send_line(&talk, line);
    REQUIRE(!talk.sent.failed);
    struct sources sources = {BASE_BARE, .no_cache = true};
    outcome(lsp_serve((struct lsp_channel){give_bytes, take_frame, &talk},
                      (struct assistant_setup){&sources, .has_no_thread = true}, &listener));
    /* A machine without cJSON reads nothing. */
    REQUIRE(!talk.taken || talk.reply_count >= talk.asked_count);
    buffer_release(&talk.sent);
    buffer_release(&talk.uri);
}
