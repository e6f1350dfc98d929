#include "base/text/uri.h"
#include "lsp/session.h"

/* The protocol counts an error as 1, a warning as 2 and information as 3. */
static int severity_number(enum severity severity)
{
    return SEVERITY_COUNT - (int)severity;
}

/* Leaves "params" open. */
static void begin_notice(struct json *json, const char *id, const char *method)
{
    json_open(json, NULL, '{');
    json_string(json, "jsonrpc", "2.0");
    if (id)
        json_string(json, "id", id);
    json_string(json, "method", method);
    json_open(json, "params", '{');
}

static void send_notice(struct session *session, struct json *json)
{
    json_close(json, '}');
    json_close(json, '}');
    wire_send(&session->wire, json->out);
}

static void write_position(struct json *json, const char *key, struct text_position position)
{
    json_open(json, key, '{');
    json_integer(json, "line", position.line);
    json_integer(json, "character", position.column);
    json_close(json, '}');
}

void write_range(struct json *json, const char *key, struct text_range range)
{
    json_open(json, key, '{');
    write_position(json, "start", range.start);
    write_position(json, "end", range.end);
    json_close(json, '}');
}

void write_location(struct json *json, const char *key, const char *uri, unsigned line)
{
    struct text_position start = {line ? line - 1 : 0, 0};
    json_open(json, key, '{');
    json_string(json, "uri", uri);
    write_range(json, "range", (struct text_range){start, start});
    json_close(json, '}');
}

static void write_chain(struct json *json, const struct mark *mark)
{
    struct buffer uri = {0};
    json_open(json, "relatedInformation", '[');
    for (const struct origin *at = mark->chain; at; at = at->caller) {
        if (at->line == mark->range.start.line + 1 && strcmp(at->file, mark->path) == 0)
            continue;
        uri.size = 0;
        uri_from_path(&uri, at->file);
        json_open(json, NULL, '{');
        write_location(json, "location", buffer_text(&uri), at->line);
        json_string(json, "message",
                    at->macro           ? label_printf("in {%s}", at->macro).text
                    : at == mark->chain ? "the cause is here"
                                        : "called from here");
        json_close(json, '}');
    }
    json_close(json, ']');
    json->out->failed |= uri.failed;
    buffer_release(&uri);
}

void write_mark(struct json *json, const struct mark *mark)
{
    json_open(json, NULL, '{');
    write_range(json, "range", mark->range);
    json_integer(json, "severity", severity_number(mark->severity));
    json_string(json, "code", code_name(mark->code));
    json_string(json, "source", "terrac");
    json_string(json, "message", mark->message);
    if (mark->chain)
        write_chain(json, mark);
    json_close(json, '}');
}

void notice_marks(void *session, const struct file_marks *marks)
{
    struct json json = {.out = &(struct buffer){0}};
    begin_notice(&json, NULL, "textDocument/publishDiagnostics");
    json_string(&json, "uri", marks->name);
    if (marks->version != NO_VERSION)
        json_integer(&json, "version", marks->version);
    json_open(&json, "diagnostics", '[');
    for (size_t i = 0; i < marks->count; i++)
        write_mark(&json, &marks->items[i]);
    json_close(&json, ']');
    send_notice(session, &json);
}

void notice_diagnostic(void *session, const struct diagnostic *diagnostic)
{
    struct buffer text = {0};
    diagnostic_format(&text, diagnostic, false);
    struct json json = {.out = &(struct buffer){0}};
    begin_notice(&json, NULL, "window/showMessage");
    json_integer(&json, "type", severity_number(diagnostic->severity));
    json_slice(&json, "message", slice_trim(buffer_slice(&text)));
    send_notice(session, &json);
    buffer_release(&text);
}

void notice_mark(void *session, const struct mark *mark)
{
    notice_diagnostic(session,
                      &(struct diagnostic){mark->severity, mark->code, mark->message, NULL});
}

void ask_to_watch_files(struct session *session)
{
    struct json json = {.out = &(struct buffer){0}};
    begin_notice(&json, "watch", "client/registerCapability");
    json_open(&json, "registrations", '[');
    json_open(&json, NULL, '{');
    json_string(&json, "id", "watch");
    json_string(&json, "method", "workspace/didChangeWatchedFiles");
    json_open(&json, "registerOptions", '{');
    json_open(&json, "watchers", '[');
    json_open(&json, NULL, '{');
    json_string(&json, "globPattern", "**/*.{cfg,map,mask,png,webp,jpg}");
    json_close(&json, '}');
    json_close(&json, ']');
    json_close(&json, '}');
    json_close(&json, '}');
    json_close(&json, ']');
    send_notice(session, &json);
}
