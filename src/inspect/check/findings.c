#include "inspect/check/findings.h"

#include "base/escape.h"
#include "base/files.h"
#include "inspect/rule_names.h"

const char *findings_path(const struct findings *findings, const char *path)
{
    const char *folder = findings->working_folder;
    if (folder && folder[1] && path_is_inside(path, folder) && path[strlen(folder)] == '/')
        return path + strlen(folder) + 1;
    return strncmp(path, "./", 2) == 0 && path[2] != '/' ? path + 2 : path;
}

static const char *keep_text(struct findings *findings, const char *text)
{
    const char *copy = text ? arena_string(&findings->arena, slice_of(text)) : NULL;
    findings->failed |= text && !copy;
    return copy;
}

static const struct origin *keep_origin(struct findings *findings, const struct origin *at)
{
    struct origin copy = {keep_text(findings, at->file ? findings_path(findings, at->file) : NULL),
                          at->line, keep_text(findings, at->macro),
                          at->caller ? keep_origin(findings, at->caller) : NULL};
    const struct origin *kept = arena_copy(&findings->arena, &copy, sizeof copy);
    findings->failed |= !kept;
    return kept;
}

static bool is_new(struct findings *findings, const struct diagnostic *said)
{
    struct buffer key = {0};
    buffer_printf(&key, "%s:%u:%s:%s", said->at->file ? said->at->file : "", said->at->line,
                  code_name(said->code), said->message);
    uint32_t count = names_count(&findings->seen);
    uint32_t number = key.failed ? NO_NAME : names_intern(&findings->seen, buffer_slice(&key));
    buffer_release(&key);
    findings->failed |= number == NO_NAME;
    return number == count;
}

void findings_add_with_call(struct findings *findings, const struct diagnostic *diagnostic,
                            struct origin call)
{
    const struct origin nowhere = {0};
    struct diagnostic said = *diagnostic;
    said.at = said.at ? said.at : &nowhere;
    findings->failed |= said.code == CODE_NO_MEMORY;
    if (findings->failed || findings->ignores[said.code] || !is_new(findings, &said))
        return;
    struct finding finding = {{said.severity, said.code, keep_text(findings, said.message),
                               keep_origin(findings, said.at)},
                              keep_origin(findings, &call),
                              findings->all.count};
    if (!findings->failed && !ARRAY_PUSH(&findings->all, finding))
        findings->failed = true;
}

static void receive(void *context, const struct diagnostic *diagnostic)
{
    findings_add(context, diagnostic);
}

struct reporter findings_reporter(struct findings *findings)
{
    return (struct reporter){receive, findings};
}

static int compare_findings(const void *left, const void *right)
{
    const struct finding *a = left;
    const struct finding *b = right;
    const struct origin *a_at = a->said.at;
    const struct origin *b_at = b->said.at;
    int order = strcmp(a_at->file ? a_at->file : "", b_at->file ? b_at->file : "");
    order = order ? order : order_of(a_at->line, b_at->line);
    return order ? order : order_of((int64_t)a->arrival, (int64_t)b->arrival);
}

void findings_sort(struct findings *findings)
{
    array_sort(findings->all.items, findings->all.count, sizeof(struct finding), compare_findings);
}

void findings_release(struct findings *findings)
{
    free(findings->all.items);
    names_release(&findings->seen);
    arena_release(&findings->arena);
}

void findings_format_text(struct buffer *out, const struct findings *findings, bool colour)
{
    for (size_t i = 0; i < findings->all.count; i++)
        diagnostic_format(out, &findings->all.items[i].said, colour);
}

void findings_format_json(struct buffer *out, const struct findings *findings)
{
    struct json json = {.out = out};
    json_open(&json, NULL, '{');
    json_open(&json, "findings", '[');
    for (size_t i = 0; i < findings->all.count; i++) {
        const struct diagnostic *said = &findings->all.items[i].said;
        json_open(&json, NULL, '{');
        json_string(&json, "code", code_name(said->code));
        json_string(&json, "severity", severity_name(said->severity));
        json_string(&json, "file", said->at->file);
        json_integer(&json, "line", said->at->line);
        json_string(&json, "message", said->message);
        origin_to_json(&json, *findings->all.items[i].call, said->at);
        json_close(&json, '}');
        buffer_add_char(out, '\n');
    }
    buffer_add_text(out, "]}\n");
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

void findings_format_github(struct buffer *out, const struct findings *findings)
{
    static const char in_message[] = "%\r\n";
    static const char in_property[] = "%\r\n:,";
    for (size_t i = 0; i < findings->all.count; i++) {
        const struct diagnostic *said = &findings->all.items[i].said;
        buffer_printf(out, "::%s ", severity_name(said->severity));
        if (said->at->file) {
            buffer_add_text(out, "file=");
            escape_github(out, said->at->file, in_property);
            buffer_add_char(out, ',');
        }
        if (said->at->line)
            buffer_printf(out, "line=%u,", said->at->line);
        buffer_printf(out, "title=%s::", code_name(said->code));
        escape_github(out, said->message, in_message);
        for (const struct origin *at = said->at; at->caller; at = at->caller) {
            buffer_add_text(out, "%0Ain {");
            escape_github(out, at->macro, in_message);
            buffer_add_text(out, "}, called at ");
            escape_github(out, at->caller->file, in_message);
            buffer_printf(out, ":%u", at->caller->line);
        }
        buffer_add_char(out, '\n');
    }
}
