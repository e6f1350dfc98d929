#include "inspect/check/findings.h"

#include "base/disk/files.h"
#include "base/numbers.h"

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

/* Releases `key`. */
static uint32_t number_of(struct findings *findings, struct names *names, struct buffer *key)
{
    uint32_t number = key->failed ? NO_NAME : names_intern(names, buffer_slice(key));
    buffer_release(key);
    findings->failed |= number == NO_NAME;
    return number;
}

static struct finding *finding_of(struct findings *findings, const struct diagnostic *said,
                                  const char *cause)
{
    struct buffer key = {0};
    buffer_printf(&key, "%s:%s", cause ? "" : code_name(said->code), cause ? cause : said->message);
    uint32_t number = number_of(findings, &findings->causes, &key);
    if (number == findings->all.count)
        findings->failed |= !ARRAY_PUSH(&findings->all, (struct finding){.arrival = number});
    return findings->failed ? NULL : &findings->all.items[number];
}

static bool is_new_place(struct findings *findings, const struct finding *finding,
                         const struct origin *at)
{
    struct buffer key = {0};
    buffer_printf(&key, "%zu:%u:%s", finding->arrival, at->line,
                  at->file ? findings_path(findings, at->file) : "");
    uint32_t count = names_count(&findings->places);
    return number_of(findings, &findings->places, &key) == count;
}

/* An unknown code only follows from any other finding that has the same cause. */
static bool says_more(const struct diagnostic *later, const struct diagnostic *earlier)
{
    if ((later->code == CODE_UNKNOWN_TERRAIN) != (earlier->code == CODE_UNKNOWN_TERRAIN))
        return earlier->code == CODE_UNKNOWN_TERRAIN;
    return later->severity > earlier->severity;
}

void findings_add_caused(struct findings *findings, const struct diagnostic *diagnostic,
                         struct origin call, const char *cause)
{
    const struct origin *at = diagnostic->at ? diagnostic->at : &(const struct origin){0};
    findings->failed |= diagnostic->code == CODE_NO_MEMORY;
    if (findings->failed || findings->ignores[diagnostic->code])
        return;
    struct finding *finding = finding_of(findings, diagnostic, cause);
    if (!finding)
        return;
    bool is_new = is_new_place(findings, finding, at);
    const struct origin *other = finding->said.at;
    if (!other || (findings->way && finding->only_way != findings->way))
        finding->only_way = other ? NULL : findings->way;
    enum severity severity = other && finding->said.severity > diagnostic->severity
                                 ? finding->said.severity
                                 : diagnostic->severity;
    if (!other || says_more(diagnostic, &finding->said)) {
        finding->said = (struct diagnostic){severity, diagnostic->code,
                                            keep_text(findings, diagnostic->message),
                                            keep_origin(findings, at)};
        finding->call = keep_origin(findings, &call);
    } else if (is_new) {
        other = keep_origin(findings, &(struct origin){at->file, .line = at->line});
    }
    finding->said.severity = severity;
    if (is_new && other && other->file)
        findings->failed |= !ARRAY_PUSH(&finding->other_places, *other);
}

static void receive(void *context, const struct diagnostic *diagnostic)
{
    findings_add(context, diagnostic);
}

struct reporter findings_reporter(struct findings *findings)
{
    return (struct reporter){receive, findings};
}

void findings_name_ways(struct findings *findings)
{
    for (size_t i = 0; i < findings->all.count && !findings->failed; i++) {
        struct finding *finding = &findings->all.items[i];
        if (finding->only_way)
            finding->said.message = arena_printf(&findings->arena, "%s (in %s)",
                                                 finding->said.message, finding->only_way);
        findings->failed |= !finding->said.message;
    }
}

static int compare_findings(const void *left, const void *right)
{
    const struct finding *a = left;
    const struct finding *b = right;
    const struct origin *a_at = a->said.at;
    const struct origin *b_at = b->said.at;
    int order = order_of(b->said.severity, a->said.severity);
    order =
        order ? order : order_of((int64_t)b->other_places.count, (int64_t)a->other_places.count);
    order = order ? order : strcmp(a_at->file ? a_at->file : "", b_at->file ? b_at->file : "");
    order = order ? order : order_of(a_at->line, b_at->line);
    return order ? order : order_of((int64_t)a->arrival, (int64_t)b->arrival);
}

void findings_sort(struct findings *findings)
{
    if (!findings->failed)
        array_sort(findings->all.items, findings->all.count, sizeof(struct finding),
                   compare_findings);
}

size_t findings_count(const struct findings *findings, enum severity severity)
{
    size_t count = 0;
    for (size_t i = 0; i < findings->all.count; i++)
        count += findings->all.items[i].said.severity == severity;
    return count;
}

bool findings_pass(const struct findings *findings, bool is_strict)
{
    return findings->all.count == (is_strict ? 0 : findings_count(findings, SEVERITY_NOTE));
}

void findings_release(struct findings *findings)
{
    for (size_t i = 0; i < findings->all.count; i++)
        free(findings->all.items[i].other_places.items);
    free(findings->all.items);
    names_release(&findings->causes);
    names_release(&findings->places);
    arena_release(&findings->arena);
}
