/* Diagnostics are data. The library hands them to a callback, and only the programs print. */
#ifndef TERRAC_BASE_REPORT_H
#define TERRAC_BASE_REPORT_H

#include "base/buffer.h"
#include "base/codes.h"

struct origin {
    const char *file;
    unsigned line;               /* 0 for the file as a whole */
    const char *macro;           /* whose body holds this line; set whenever `caller` is */
    const struct origin *caller; /* NULL outside any macro */
};

/* A file as a whole, for the length of the enclosing block. */
#define IN_FILE(path) (&(const struct origin){.file = (path)})

struct diagnostic {
    enum severity severity;
    enum code code;
    const char *message;
    const struct origin *at; /* may be NULL */
};

/* `receive` may be called from several threads at once, and must copy what it keeps. */
struct reporter {
    void (*receive)(void *context, const struct diagnostic *diagnostic);
    void *context;
};

/* A NULL reporter hears nothing. */
void report(const struct reporter *reporter, enum severity severity, const struct origin *at,
            enum code code, const char *format, ...) __attribute__((format(printf, 5, 6)));
void report_va(const struct reporter *reporter, enum severity severity, const struct origin *at,
               enum code code, const char *format, va_list arguments)
    __attribute__((format(printf, 5, 0)));
/* Hands on a diagnostic that another reporter heard. */
void report_forward(const struct reporter *reporter, const struct diagnostic *diagnostic);

/* Hears nothing but a lack of memory, which sets `lacks_memory`. */
struct reporter quiet_reporter(bool *lacks_memory);
/* Passes errors on to `to`, and drops the rest. */
struct reporter errors_only_reporter(const struct reporter *to);

static inline bool report_failed(void)
{
    return false;
}

/* The one way to fail: where the cause is known, `return report_error(...)`, which is false.
 * Callers pass the false on, and say nothing more. As a macro, it shows analysers that false. */
#define report_error(reporter, at, ...)                                                            \
    (report(reporter, SEVERITY_ERROR, at, __VA_ARGS__), report_failed())
#define report_warning(reporter, at, ...) report(reporter, SEVERITY_WARNING, at, __VA_ARGS__)
#define report_no_memory(reporter) report_error(reporter, NULL, CODE_NO_MEMORY, "out of memory")

/* The line that an author would edit: the outermost macro call, or the place itself. */
const struct origin *origin_outermost(const struct origin *at);

/* Appends FILE:LINE, safe to show on a terminal. */
void origin_format(struct buffer *out, const struct origin *at);
/* Appends the compiler's form, with the chain of macro calls, safe to show on a terminal. */
void diagnostic_format(struct buffer *out, const struct diagnostic *diagnostic, bool colour);

/* For "%d rule%s" and the like. It is a macro, so that a count may be of any type. */
#define PLURAL_S(count) ((count) == 1 ? "" : "s")

#endif
