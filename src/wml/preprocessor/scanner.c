#include "wml/preprocessor/scanner.h"

#include "base/bytes.h"

#include <stdio.h>

#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
/* Small inputs must reach the parser's thread too. */
enum { PART_BYTES = 256 };
#else
enum { PART_BYTES = 128 * 1024 };
#endif

void scanner_report(const struct scanner *scanner, enum severity severity, unsigned line,
                    enum code code, const char *format, ...)
{
    /* Only the first error is reported, and any of the parser's lies earlier in the text. */
    if (!relay_wait(&scanner->wml->relay))
        return;
    struct origin at;
    place_to_origin(&scanner->wml->frames, (struct place){scanner->place.frame, line}, &at);
    va_list arguments;
    va_start(arguments, format);
    report_va(scanner->wml->reading->reporter, severity, &at, code, format, arguments);
    va_end(arguments);
}

bool scanner_count_call(const struct scanner *scanner)
{
    return ++scanner->wml->call_count <= LIMIT_MACRO_CALLS ||
           scanner_error(scanner, scanner->place.line, CODE_LIMIT,
                         "there are more than the limit of %d macro calls", LIMIT_MACRO_CALLS);
}

bool scanner_add_frame(struct scanner *scanner, const struct text_source *source, struct place call)
{
    struct frames *frames = &scanner->wml->frames;
    /* The frames must not move while the parser reads them. */
    if (frames->all.count == frames->all.capacity && !relay_wait(&scanner->wml->relay))
        return false;
    if (!ARRAY_PUSH(&frames->all, (struct frame){source, call, NULL}))
        return scanner_no_memory(scanner);
    scanner->place.frame = (uint32_t)frames->all.count - 1;
    return true;
}

bool scanner_spend(struct scanner *scanner, size_t bytes)
{
    struct wml *wml = scanner->wml;
    wml->work_bytes += bytes;
    if (wml->work_bytes > LIMIT_EXPANDED_BYTES)
        return scanner_error(scanner, scanner->place.line, CODE_LIMIT,
                             "the text expands to more than the limit of %d MiB",
                             LIMIT_EXPANDED_BYTES / MEBIBYTE);
    return wml->stream.size < PART_BYTES || relay_pass(&wml->relay, &wml->stream);
}

bool scanner_nest(struct scanner *scanner)
{
    if (scanner->wml->nesting >= LIMIT_CALL_NESTING)
        return scanner_error(scanner, scanner->place.line, CODE_LIMIT,
                             "calls and conditionals nest deeper than the limit of %d; does a "
                             "macro call itself?",
                             LIMIT_CALL_NESTING);
    scanner->wml->nesting++;
    return true;
}

void scanner_advance(struct scanner *scanner, const char *to)
{
    for (const char *at = scanner->at; (at = memchr(at, '\n', (size_t)(to - at))); at++)
        scanner->place.line++;
    scanner->at = to;
}

struct slice scanner_take_line(struct scanner *scanner)
{
    const char *start = scanner->at;
    const char *end = memchr(start, '\n', (size_t)(scanner->end - start));
    scanner->at = end ? end + 1 : scanner->end;
    scanner->place.line += end != NULL;
    return slice_between(start, end ? end : scanner->end);
}

void scanner_write(struct scanner *scanner, struct target target, unsigned line, struct slice text)
{
    if (!target.text || !text.size)
        return;
    if (!target.is_argument) {
        for (unsigned owed = scanner->written_line; owed < line; owed++)
            buffer_add_char(target.text, '\n');
        scanner->written_line = scanner->place.line;
    }
    buffer_add_slice(target.text, text);
}

static void copy_byte(struct scanner *scanner, struct target target)
{
    scanner_write(scanner, target, scanner->place.line, (struct slice){scanner->at++, 1});
}

static void copy_plain_text(struct scanner *scanner, struct target target)
{
    const char *start = scanner->at;
    const char *at = start;
    unsigned first_line = scanner->place.line;
    unsigned line = first_line;
    for (; (at = bytes_find(at, scanner->end, "\n\"#<{)")) < scanner->end && *at == '\n'; at++)
        line++;
    scanner->at = at;
    scanner->place.line = line;
    scanner_write(scanner, target, first_line, slice_between(start, at));
}

bool scan_raw(struct scanner *scanner, struct target target)
{
    const char *start = scanner->at;
    if (scanner->end - start < 2 || start[1] != '<') {
        copy_byte(scanner, target);
        return true;
    }
    unsigned line = scanner->place.line;
    const char *close = slice_find(slice_between(start + 2, scanner->end), ">>");
    if (!close)
        return scanner_error(scanner, line, CODE_WML_SYNTAX, "this '<<' is never closed by '>>'");
    scanner_advance(scanner, close + 2);
    scanner_write(scanner, target, line, slice_between(start, scanner->at));
    return true;
}

bool scan_quoted(struct scanner *scanner, struct target target)
{
    unsigned line = scanner->place.line;
    if (scanner->quoted)
        return scanner_error(scanner, line, CODE_WML_SYNTAX,
                             "this quote is inside a call that is itself in quotes");
    copy_byte(scanner, target);
    scanner->quoted = true;
    enum scan_stop stop = scan_text(scanner, target, UNTIL_QUOTE);
    scanner->quoted = false;
    if (stop == STOP_END)
        return scanner_error(scanner, line, CODE_WML_SYNTAX, "this quote is never closed");
    return stop == STOP_CLOSED;
}

static enum scan_stop scan_special(struct scanner *scanner, struct target target,
                                   enum scan_until until)
{
    char c = *scanner->at;
    bool succeeded = true;
    if (c == '{') {
        succeeded = scan_call(scanner, target);
    } else if (c == '<') {
        succeeded = scan_raw(scanner, target);
    } else if (c == '"' && until == UNTIL_QUOTE) {
        copy_byte(scanner, target);
        return STOP_CLOSED;
    } else if (c == '"') {
        succeeded = scan_quoted(scanner, target);
    } else if (c == ')' && until == UNTIL_PARENTHESIS) {
        scanner->at++;
        return STOP_CLOSED;
    } else if (c == ')' || scanner->quoted) {
        copy_byte(scanner, target);
    } else if (at_directive(scanner)) {
        /* The game loses both branches of a conditional inside parentheses. */
        struct target branches = {until == UNTIL_PARENTHESIS ? NULL : target.text,
                                  target.is_argument};
        return scan_directive(scanner, branches, branches, until);
    } else {
        scan_comment(scanner, target);
    }
    return succeeded ? STOP_NOT_YET : STOP_ERROR;
}

enum scan_stop scan_text(struct scanner *scanner, struct target target, enum scan_until until)
{
    enum scan_stop stop = STOP_NOT_YET;
    while (stop == STOP_NOT_YET) {
        copy_plain_text(scanner, target);
        stop = scanner->at == scanner->end ? STOP_END : scan_special(scanner, target, until);
    }
    return stop;
}

bool scan_whole(struct scanner *scanner, struct buffer *out)
{
    scanner->written_line = scanner->place.line;
    if (out)
        seam_append(out, scanner->place);
    return scanner_spend(scanner, (size_t)(scanner->end - scanner->at)) &&
           scan_text(scanner, (struct target){out, false}, UNTIL_END) == STOP_END;
}
