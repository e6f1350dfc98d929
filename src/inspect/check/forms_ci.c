/* The forms that a code host reads. */
#include "base/disk/files.h"
#include "base/text/escape.h"
#include "base/text/json.h"
#include "base/text/uri.h"
#include "inspect/check/forms.h"

/* GitHub shows this many annotations of each severity for one step, and drops the rest unseen. */
enum { ANNOTATIONS_SHOWN = 10 };

struct writer {
    struct buffer *out;
    const char *checkout; /* without links; may be NULL */
    struct arena arena;
};

static struct writer writer_new(struct buffer *out, const char *checkout)
{
    struct writer writer = {.out = out};
    writer.checkout = checkout ? path_resolve(&writer.arena, checkout) : NULL;
    return writer;
}

static const char *path_in_checkout(struct writer *writer, const char *path)
{
    const char *real = writer->checkout ? path_resolve(&writer->arena, path) : NULL;
    if (!real || !path_is_inside(real, writer->checkout))
        return path;
    const char *rest = real + strlen(writer->checkout);
    return *rest ? rest + (*rest == '/') : ".";
}

/* The bytes of `reserved` become %XX. No line end is left that could start another command. */
static void escape_github(struct buffer *out, const char *text, const char *reserved)
{
    while (*text) {
        size_t plain = strcspn(text, reserved);
        escape_terminal(out, (struct slice){text, plain});
        text += plain;
        if (*text)
            buffer_printf(out, "%%%02X", (unsigned)*text++);
    }
}

static const char *annotation_kind(enum severity severity)
{
    return severity == SEVERITY_NOTE ? "notice" : severity_name(severity);
}

static void add_annotation(struct writer *writer, const struct finding *finding)
{
    static const char in_message[] = "%\r\n";
    static const char in_property[] = "%\r\n:,";
    struct buffer *out = writer->out;
    const struct diagnostic *said = &finding->said;
    buffer_printf(out, "::%s ", annotation_kind(said->severity));
    if (said->at->file) {
        buffer_add_text(out, "file=");
        escape_github(out, path_in_checkout(writer, said->at->file), in_property);
        buffer_add_char(out, ',');
    }
    if (said->at->line)
        buffer_printf(out, "line=%u,", said->at->line);
    buffer_printf(out, "title=%s::", code_name(said->code));
    struct buffer text = {0};
    buffer_add_text(&text, said->message);
    for (const struct origin *at = said->at; at->caller; at = at->caller)
        buffer_printf(&text, "\nin {%s}, called at %s:%u", at->macro,
                      path_in_checkout(writer, at->caller->file), at->caller->line);
    if (finding->other_places.count) {
        buffer_add_char(&text, '\n');
        finding_format_places(&text, finding);
    }
    escape_github(out, buffer_text(&text), in_message);
    out->failed |= text.failed;
    buffer_release(&text);
    buffer_add_char(out, '\n');
}

/* A line for the log alone. The runner would take "::" at its start, and "##[" anywhere in it, for
 * a command. */
static void add_log_line(struct writer *writer, const struct diagnostic *said)
{
    struct buffer *out = writer->out;
    size_t start = out->size;
    buffer_add_text(out, "- ");
    struct origin at = {said->at->file ? path_in_checkout(writer, said->at->file) : NULL,
                        .line = said->at->line};
    diagnostic_format(out, &(struct diagnostic){said->severity, said->code, said->message, &at},
                      false);
    for (size_t i = start; i + 2 < out->size; i++)
        if (memcmp(out->data + i, "##[", 3) == 0)
            out->data[i + 1] = ' ';
}

/* Where there are too many, the last annotation tells of the rest. */
static void add_annotations(struct writer *writer, const struct finding *first, size_t count)
{
    size_t shown = count > ANNOTATIONS_SHOWN ? ANNOTATIONS_SHOWN - 1 : count;
    for (size_t i = 0; i < shown; i++)
        add_annotation(writer, &first[i]);
    if (shown < count)
        buffer_printf(writer->out, "::%s title=terrac check::%zu more %ss are in this step's log\n",
                      annotation_kind(first->said.severity), count - shown,
                      severity_name(first->said.severity));
    for (size_t i = shown; i < count; i++)
        add_log_line(writer, &first[i].said);
}

void findings_format_github(struct buffer *out, const struct findings *findings,
                            const char *checkout)
{
    struct writer writer = writer_new(out, checkout);
    for (size_t first = 0, count; first < findings->all.count; first += count) {
        count = findings_count(findings, findings->all.items[first].said.severity);
        add_annotations(&writer, &findings->all.items[first], count);
    }
    arena_release(&writer.arena);
}

static void add_text(struct json *json, const char *key, const char *text)
{
    json_open(json, key, '{');
    json_string(json, "text", text);
    json_close(json, '}');
}

static void add_uri(struct json *json, const char *path)
{
    struct buffer uri = {0};
    uri_from_path(&uri, path);
    json_string(json, "uri", buffer_text(&uri));
    json->out->failed |= uri.failed;
    buffer_release(&uri);
}

static void add_physical_location(struct writer *writer, struct json *json, const struct origin *at)
{
    json_open(json, "physicalLocation", '{');
    json_open(json, "artifactLocation", '{');
    add_uri(json, path_in_checkout(writer, at->file));
    json_close(json, '}');
    if (at->line) {
        json_open(json, "region", '{');
        json_integer(json, "startLine", at->line);
        json_close(json, '}');
    }
    json_close(json, '}');
}

static void add_related(struct writer *writer, struct json *json, int64_t id,
                        const struct origin *at, const char *text)
{
    json_open(json, NULL, '{');
    json_integer(json, "id", id);
    add_physical_location(writer, json, at);
    add_text(json, "message", text ? text : "");
    json->out->failed |= !text;
    json_close(json, '}');
}

static void add_result(struct writer *writer, struct json *json, const struct finding *finding)
{
    const struct diagnostic *said = &finding->said;
    json_open(json, NULL, '{');
    json_string(json, "ruleId", code_name(said->code));
    json_string(json, "level", severity_name(said->severity));
    add_text(json, "message", said->message);
    json_integer(json, "occurrenceCount", (int64_t)finding->other_places.count + 1);
    json_open(json, "locations", '[');
    if (said->at->file) {
        json_open(json, NULL, '{');
        add_physical_location(writer, json, said->at);
        json_close(json, '}');
    }
    json_close(json, ']');
    json_open(json, "relatedLocations", '[');
    int64_t id = 0;
    for (const struct origin *at = said->at; at->caller; at = at->caller)
        add_related(writer, json, id++, at->caller,
                    arena_printf(&writer->arena, "the call of %s", at->macro));
    for (size_t i = 0; i < finding->other_places.count; i++)
        add_related(writer, json, id++, &finding->other_places.items[i], "the same cause");
    json_close(json, ']');
    json_close(json, '}');
}

/* SARIF's "rules" are our codes. */
static void add_driver(struct json *json, const struct findings *findings)
{
    json_open(json, "driver", '{');
    json_string(json, "name", "terrac");
    json_string(json, "version", PACKAGE_VERSION);
    json_open(json, "rules", '[');
    bool is_listed[CODE_COUNT] = {0};
    for (size_t i = 0; i < findings->all.count; i++) {
        enum code code = findings->all.items[i].said.code;
        if (is_listed[code])
            continue;
        is_listed[code] = true;
        json_open(json, NULL, '{');
        json_string(json, "id", code_name(code));
        add_text(json, "fullDescription", code_table[code].meaning);
        add_text(json, "help", code_table[code].fix);
        json_close(json, '}');
    }
    json_close(json, ']');
    json_close(json, '}');
}

void findings_format_sarif(struct buffer *out, const struct findings *findings,
                           const char *checkout)
{
    struct writer writer = writer_new(out, checkout);
    struct json json = {.out = out};
    json_open(&json, NULL, '{');
    json_string(&json, "$schema", "https://json.schemastore.org/sarif-2.1.0.json");
    json_string(&json, "version", "2.1.0");
    json_open(&json, "runs", '[');
    json_open(&json, NULL, '{');
    json_open(&json, "tool", '{');
    add_driver(&json, findings);
    json_close(&json, '}');
    json_open(&json, "results", '[');
    for (size_t i = 0; i < findings->all.count; i++) {
        add_result(&writer, &json, &findings->all.items[i]);
        buffer_add_char(out, '\n');
    }
    buffer_add_text(out, "]}]}\n");
    arena_release(&writer.arena);
}
