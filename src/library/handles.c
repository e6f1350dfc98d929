#include "library/handles.h"

const char *terrac_version(void)
{
    return PACKAGE_VERSION;
}

void log_diagnostic(void *log, const struct diagnostic *diagnostic)
{
    const struct terrac_log *receiver = log;
    if (!receiver || !receiver->receive)
        return;
    struct buffer text = {0};
    diagnostic_format(&text, diagnostic, false);
    receiver->receive(receiver->context, diagnostic->severity == SEVERITY_ERROR,
                      code_name(diagnostic->code),
                      text.failed ? diagnostic->message : buffer_text(&text));
    buffer_release(&text);
}

void *handle_new(size_t bytes, const struct reporter *reporter)
{
    void *handle = calloc(1, bytes);
    if (!handle)
        report_no_memory(reporter);
    return handle;
}

const char *as_file_name(const char *path, char room[OS_PATH_BYTES])
{
    return strcmp(path, "-") == 0 ? "./-" : os_typed_path(path, room);
}

bool parse_code(const char *code, struct terrain *terrain, const struct reporter *reporter)
{
    return terrain_parse(slice_of(code), terrain) ||
           report_error(reporter, NULL, CODE_BAD_MAP, "'%s' is not a terrain code", code);
}
