/* The life of the server, and the way from each message to its handler. */
#include "base/text/uri.h"
#include "lsp/session.h"

enum failure {
    FAILURE_PARSE = -32700,
    FAILURE_INVALID_REQUEST = -32600,
    FAILURE_UNKNOWN_METHOD = -32601,
    FAILURE_INVALID_PARAMS = -32602,
    FAILURE_INTERNAL = -32603,
    FAILURE_NOT_INITIALIZED = -32002,
};

enum { SYNC_WHOLE_TEXT = 1 };

/* `path` is keys with dots between. */
static const struct json_value *json_at(const struct json_value *value, const char *path)
{
    struct slice rest = slice_of(path);
    for (struct slice key; slice_split(&rest, '.', &key);)
        value = json_member(value, label_printf("%.*s", SLICE_ARGS(key)).text);
    return value;
}

static struct client read_client(const struct json_value *params)
{
    const struct json_value *can = json_member(params, "capabilities");
    struct client client = {
        .takes_label_offsets =
            json_is_true(json_at(can, "textDocument.signatureHelp.signatureInformation."
                                      "parameterInformation.labelOffsetSupport")),
        .watches_files =
            json_is_true(json_at(can, "workspace.didChangeWatchedFiles.dynamicRegistration")),
        .wants_inline_pictures =
            json_is_true(json_at(params, "initializationOptions.inlinePictures"))};
    const struct json_value *format = json_first(json_at(can, "textDocument.hover.contentFormat"));
    client.lacks_markdown = format != NULL;
    for (; format; format = json_next(format))
        client.lacks_markdown &=
            !json_as_text(format) || strcmp(json_as_text(format), "markdown") != 0;
    return client;
}

static void write_triggers(struct json *json, const char *provider, const char *characters)
{
    json_open(json, provider, '{');
    json_open(json, "triggerCharacters", '[');
    for (const char *at = characters; *at; at++)
        json_slice(json, NULL, (struct slice){at, 1});
    json_close(json, ']');
    json_close(json, '}');
}

static bool answer_initialize(struct session *session, const struct json_value *params,
                              struct json *reply)
{
    session->client = read_client(params);
    session->stage = STAGE_SERVING;
    json_open(reply, "result", '{');
    json_open(reply, "capabilities", '{');
    json_open(reply, "textDocumentSync", '{');
    json_bool(reply, "openClose", true);
    json_integer(reply, "change", SYNC_WHOLE_TEXT);
    json_bool(reply, "save", true);
    json_close(reply, '}');
    json_bool(reply, "hoverProvider", true);
    json_bool(reply, "definitionProvider", true);
    json_bool(reply, "codeActionProvider", true);
    write_triggers(reply, "completionProvider", "{[=^/(");
    write_triggers(reply, "signatureHelpProvider", " =");
    json_close(reply, '}');
    json_open(reply, "serverInfo", '{');
    json_string(reply, "name", "terrac");
    json_string(reply, "version", PACKAGE_VERSION);
    json_close(reply, '}');
    json_close(reply, '}');
    return true;
}

static bool answer_shutdown(struct session *session, const struct json_value *params,
                            struct json *reply)
{
    (void)params;
    assistant_settle(session->assistant);
    session->stage = STAGE_SHUT_DOWN;
    json_string(reply, "result", NULL);
    return true;
}

static int64_t version_of(const struct json_value *params)
{
    int64_t version;
    return json_as_integer(json_at(params, "textDocument.version"), INT32_MIN, INT32_MAX, &version)
               ? version
               : NO_VERSION;
}

static void hear_open(struct session *session, const char *uri, const struct json_value *params)
{
    const char *text = json_as_text(json_at(params, "textDocument.text"));
    struct buffer path = {0};
    if (text && uri_to_path(&path, uri))
        assistant_open(session->assistant, uri, buffer_text(&path), slice_of(text),
                       version_of(params), &session->reporter);
    buffer_release(&path);
}

static void hear_change(struct session *session, const char *uri, const struct json_value *params)
{
    for (const struct json_value *change = json_first(json_member(params, "contentChanges"));
         change; change = json_next(change)) {
        const char *text = json_as_text(json_member(change, "text"));
        const struct json_value *given = json_member(change, "range");
        bool is_whole = json_kind_of(given) <= JSON_NULL;
        struct text_range range;
        if (text && (is_whole || read_range(given, &range)))
            assistant_edit(session->assistant, uri, is_whole ? NULL : &range, slice_of(text),
                           json_next(change) ? NO_VERSION : version_of(params), &session->reporter);
    }
}

/* The protocol has no reply to a notification, so one that is unknown or malformed is dropped. */
static void hear_notification(struct session *session, struct slice method,
                              const struct json_value *params)
{
    const char *uri = document_uri(params);
    if (slice_is(method, "initialized") && session->client.watches_files)
        ask_to_watch_files(session);
    else if (slice_is(method, "textDocument/didOpen") && uri)
        hear_open(session, uri, params);
    else if (slice_is(method, "textDocument/didChange") && uri)
        hear_change(session, uri, params);
    else if (slice_is(method, "textDocument/didClose") && uri)
        assistant_close(session->assistant, uri);
    else if (slice_is(method, "textDocument/didSave") ||
             slice_is(method, "workspace/didChangeWatchedFiles"))
        assistant_refresh(session->assistant);
}

static request_handler *handler_of(const char *method)
{
    static const struct {
        const char *method;
        request_handler *answer;
    } handlers[] = {
        {"initialize", answer_initialize},
        {"shutdown", answer_shutdown},
        {"textDocument/hover", answer_hover},
        {"textDocument/definition", answer_definition},
        {"textDocument/completion", answer_completion},
        {"textDocument/signatureHelp", answer_signature},
        {"textDocument/codeAction", answer_code_action},
    };
    for (size_t i = 0; i < COUNT_OF(handlers); i++)
        if (strcmp(handlers[i].method, method) == 0)
            return handlers[i].answer;
    return NULL;
}

/* An id that is neither a text nor a whole number is written as null, and gives false. */
static bool begin_reply(struct json *reply, const struct json_value *id)
{
    int64_t number;
    bool is_number = json_as_integer(id, INT64_MIN, INT64_MAX, &number);
    json_open(reply, NULL, '{');
    json_string(reply, "jsonrpc", "2.0");
    if (is_number)
        json_integer(reply, "id", number);
    else
        json_string(reply, "id", json_as_text(id));
    return is_number || json_as_text(id);
}

static void refuse(struct session *session, const struct json_value *id, enum failure failure,
                   const char *message)
{
    struct json reply = {.out = &(struct buffer){0}};
    begin_reply(&reply, id);
    json_open(&reply, "error", '{');
    json_integer(&reply, "code", failure);
    json_string(&reply, "message", message);
    json_close(&reply, '}');
    json_close(&reply, '}');
    wire_send(&session->wire, reply.out);
}

static void answer_with(struct session *session, request_handler *answer,
                        const struct json_value *message)
{
    const struct json_value *id = json_member(message, "id");
    struct buffer body = {0};
    struct json reply = {.out = &body};
    if (!begin_reply(&reply, id)) {
        refuse(session, NULL, FAILURE_INVALID_REQUEST, "an id is a text or a whole number");
    } else if (!answer(session, json_member(message, "params"), &reply)) {
        refuse(session, id, FAILURE_INVALID_PARAMS, "this needs a document and a place in it");
    } else {
        json_close(&reply, '}');
        if (body.failed)
            refuse(session, id, FAILURE_INTERNAL, "out of memory");
        else
            wire_send(&session->wire, &body);
    }
    buffer_release(&body);
}

static void hear_request(struct session *session, const char *method,
                         const struct json_value *message)
{
    const struct json_value *id = json_member(message, "id");
    request_handler *answer = handler_of(method);
    if (session->stage == STAGE_NEW && answer != answer_initialize)
        refuse(session, id, FAILURE_NOT_INITIALIZED, "'initialize' must come first");
    else if (session->stage == STAGE_SHUT_DOWN)
        refuse(session, id, FAILURE_INVALID_REQUEST, "only 'exit' may follow 'shutdown'");
    else if (session->stage == STAGE_SERVING && answer == answer_initialize)
        refuse(session, id, FAILURE_INVALID_REQUEST, "'initialize' may come only once");
    else if (!answer)
        refuse(session, id, FAILURE_UNKNOWN_METHOD, "terrac has no such method");
    else
        answer_with(session, answer, message);
}

/* False for "exit". */
static bool hear_message(struct session *session, const struct json_value *message)
{
    const char *method = json_as_text(json_member(message, "method"));
    const struct json_value *id = json_member(message, "id");
    bool is_reply = json_member(message, "result") || json_member(message, "error");
    if (!method && !is_reply)
        refuse(session, id, FAILURE_INVALID_REQUEST, "a message is an object with a method");
    else if (method && strcmp(method, "exit") == 0)
        return false;
    else if (method && id)
        hear_request(session, method, message);
    else if (method && session->stage == STAGE_SERVING)
        hear_notification(session, slice_of(method), json_member(message, "params"));
    return true;
}

static void refuse_unparsed(void *session, const struct diagnostic *diagnostic)
{
    refuse(session, NULL, FAILURE_PARSE, diagnostic->message);
}

/* False at the end. */
static bool serve_next(struct session *session)
{
    struct slice body;
    enum arrival arrival = wire_receive(&session->wire, &body);
    if (arrival == ARRIVED_WITHOUT_LENGTH)
        refuse(session, NULL, FAILURE_PARSE, "this header has no Content-Length");
    if (arrival == ARRIVED_TOO_LARGE)
        refuse(session, NULL, FAILURE_INVALID_REQUEST,
               label_printf("this message is larger than the limit of %d MiB",
                            LIMIT_MESSAGE_BYTES / MEBIBYTE)
                   .text);
    if (arrival != ARRIVED)
        return arrival != INPUT_ENDED;
    struct json_value *message =
        json_parse(body, NULL, &(struct reporter){refuse_unparsed, session});
    bool goes_on = !message || hear_message(session, message);
    json_free(message);
    return goes_on;
}

bool lsp_serve(struct lsp_channel channel, struct assistant_setup setup,
               const struct reporter *reporter)
{
    if (!json_reader_load(reporter))
        return false;
    struct session session = {{channel, .write_lock = OS_MUTEX_INIT},
                              .reporter = {notice_diagnostic, &session}};
    session.assistant = assistant_new(
        setup, (struct assistant_listener){notice_marks, notice_mark, uri_from_path, &session});
    while (session.assistant && !session.wire.lacks_memory && serve_next(&session))
        continue;
    bool has_memory = session.assistant && !session.wire.input.failed;
    assistant_free(session.assistant);
    wire_release(&session.wire);
    if (!has_memory || session.wire.lacks_memory)
        return report_no_memory(reporter);
    return session.stage == STAGE_SHUT_DOWN ||
           report_error(reporter, NULL, CODE_BAD_PROTOCOL,
                        "the editor's messages ended before it asked the server to shut down");
}
