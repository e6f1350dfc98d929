#include "inspect/check/forms.h"

#include "inspect/rule_names.h"

enum { OTHER_PLACES_SHOWN = 3 };

void finding_format_places(struct buffer *out, const struct finding *finding)
{
    size_t count = finding->other_places.count;
    buffer_printf(out, "in %zu places; also at ", count + 1);
    for (size_t i = 0; i < count && i < OTHER_PLACES_SHOWN; i++) {
        buffer_add_text(out, i ? ", " : "");
        origin_format(out, &finding->other_places.items[i]);
    }
    if (count > OTHER_PLACES_SHOWN)
        buffer_printf(out, " and %zu more", count - OTHER_PLACES_SHOWN);
}

void findings_format_text(struct buffer *out, const struct findings *findings, bool colour)
{
    for (size_t i = 0; i < findings->all.count; i++) {
        const struct finding *finding = &findings->all.items[i];
        diagnostic_format(out, &finding->said, colour);
        if (!finding->other_places.count)
            continue;
        buffer_add_text(out, "  ");
        finding_format_places(out, finding);
        buffer_add_char(out, '\n');
    }
}

/* The codes come in the order of their heaviest findings. */
static void add_codes(struct buffer *out, const struct findings *findings, enum severity severity)
{
    size_t counts[CODE_COUNT] = {0};
    for (size_t i = 0; i < findings->all.count; i++)
        counts[findings->all.items[i].said.code] +=
            findings->all.items[i].said.severity == severity;
    const char *separator = " (";
    for (size_t i = 0; i < findings->all.count; i++) {
        const struct diagnostic *said = &findings->all.items[i].said;
        if (said->severity != severity || !counts[said->code])
            continue;
        buffer_printf(out, "%s%zu %s", separator, counts[said->code], code_name(said->code));
        counts[said->code] = 0;
        separator = ", ";
    }
    buffer_add_char(out, ')');
}

void findings_format_summary(struct buffer *out, const struct findings *findings)
{
    size_t total = findings->all.count;
    if (total)
        buffer_printf(out, "%zu finding%s", total, PLURAL_S(total));
    else
        buffer_add_text(out, "no findings");
    const char *separator = ": ";
    for (enum severity severity = SEVERITY_COUNT; severity-- > 0;) {
        size_t count = findings_count(findings, severity);
        if (!count)
            continue;
        buffer_printf(out, "%s%zu %s%s", separator, count, severity_name(severity),
                      PLURAL_S(count));
        add_codes(out, findings, severity);
        separator = ", ";
    }
    buffer_add_char(out, '\n');
}

static void add_place(struct json *json, const struct origin *at)
{
    json_open(json, NULL, '{');
    json_string(json, "file", at->file);
    json_integer(json, "line", at->line);
    json_close(json, '}');
}

static void add_finding(struct json *json, const struct finding *finding)
{
    const struct diagnostic *said = &finding->said;
    json_open(json, NULL, '{');
    json_string(json, "code", code_name(said->code));
    json_string(json, "severity", severity_name(said->severity));
    json_string(json, "file", said->at->file);
    json_integer(json, "line", said->at->line);
    json_string(json, "message", said->message);
    origin_to_json(json, *finding->call, said->at);
    json_integer(json, "count", (int64_t)finding->other_places.count + 1);
    json_open(json, "places", '[');
    add_place(json, said->at);
    for (size_t i = 0; i < finding->other_places.count; i++)
        add_place(json, &finding->other_places.items[i]);
    json_close(json, ']');
    json_close(json, '}');
}

void findings_format_json(struct buffer *out, const struct findings *findings)
{
    struct json json = {.out = out};
    json_open(&json, NULL, '{');
    json_open(&json, "findings", '[');
    for (size_t i = 0; i < findings->all.count; i++) {
        add_finding(&json, &findings->all.items[i]);
        buffer_add_char(out, '\n');
    }
    json_close(&json, ']');
    json_open(&json, "summary", '{');
    json_integer(&json, "errors", (int64_t)findings_count(findings, SEVERITY_ERROR));
    json_integer(&json, "warnings", (int64_t)findings_count(findings, SEVERITY_WARNING));
    json_integer(&json, "notes", (int64_t)findings_count(findings, SEVERITY_NOTE));
    buffer_add_text(out, "}}\n");
}
