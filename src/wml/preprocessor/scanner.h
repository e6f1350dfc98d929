/* The preprocessor's state, shared by its parts.
 *
 * It is a recursive descent over the source text, which is never copied: scanner.c copies plain
 * text out, and hands "#" to directives.c and "{" to calls.c, which hands paths to includes.c. An
 * argument is expanded once, where it is written, and a plain one stays a slice of its source. */
#ifndef TERRAC_WML_PREPROCESSOR_SCANNER_H
#define TERRAC_WML_PREPROCESSOR_SCANNER_H

#include "base/limits.h"
#include "wml/macro_info.h"
#include "wml/relay.h"

enum { PARAMETERS_SHOWN = 20 }; /* in a message */

struct wml_file {
    const struct wml_root *root;
    const char *path; /* under the root */
    const char *shown, *portable;
    struct slice text; /* no `data` in one from a snapshot, until it is included */
};

struct macro {
    struct text_source source;
    const struct wml_file *file; /* NULL for a symbol from outside */
    unsigned line, body_line;
    struct slice body;
    const struct slice *parameters;
    const struct optional_parameter *optionals; /* in byte order of their names */
    size_t parameter_count, optional_count;
    struct slice deprecation; /* the rest of its #deprecated line; no `data` if it has none */
    const char *redefinition; /* the warning for its calls, if it replaced another; or NULL */
};

/* The name or an argument of a call. An argument gets the `name` of the parameter that it fills. */
struct binding {
    struct slice name;
    /* The text is at `data`, or else at `offset` in `owner`, which may still grow. */
    const char *data;
    const struct buffer *owner;
    size_t offset, size;
    struct place place;
    bool has_no_first_seam; /* the value of NAME=value, which the game writes without one */
};

/* Room for the call at one level of nesting, used again by the next call there. */
struct call_level {
    ARRAY(struct binding) items;
    struct buffer text;
};

struct macro_slot {
    const struct macro *current;
    const struct macro *latest;                /* which outlasts an #undef */
    const struct macro *before_apart, *hidden; /* see wml_read_apart */
};

/* A message about a call of a macro, which waits until it is known whether the call matters. */
struct remark {
    uint32_t frame; /* of the call */
    enum severity severity;
    enum code code;
    uint32_t message; /* in `remark_texts` */
    struct place place;
    const struct macro *definition; /* where it is reported, if not at `place`; may be NULL */
};

struct wml {
    const struct wml_folders *folders;
    struct inputs *inputs;
    enum release release;
    struct arena arena, tree_arena; /* the second is the parser's */
    struct frames frames;
    struct names macro_names;
    ARRAY(struct macro_slot) macros; /* by name */
    struct names file_names;
    ARRAY(struct wml_file *) files;     /* by shown name */
    ARRAY(const struct input *) looked; /* `inputs` may have seen more, for other readers */
    bool has_named_addon;

    ARRAY(struct remark) remarks;
    struct names remark_texts;
    uint32_t last_deprecated_frame;

    const struct wml_reading *reading;
    struct relay relay;
    struct buffer stream, scratch;
    size_t work_bytes, call_count, include_count;
    unsigned nesting;
    struct call_level levels[LIMIT_CALL_NESTING + 1];
};

/* Reads one file, macro body or default. */
struct scanner {
    struct wml *wml;
    const char *at, *end;
    struct place place;
    unsigned written_line;              /* the output has reached this line; see scanner_write */
    const struct wml_file *text_file;   /* where this text is written */
    const struct wml_file *opened_file; /* the last file that was included */
    const struct call_level *scope;     /* the parameters, from item 1; NULL in a file */
    unsigned depth;                     /* of macros and includes, as the game counts it */
    unsigned macro_depth;
    bool quoted, skipping;
};

/* Where scanned text goes. */
struct target {
    struct buffer *text; /* NULL to drop it */
    bool is_argument;    /* so line ends are not made up for */
};

enum scan_until { UNTIL_END, UNTIL_QUOTE, UNTIL_PARENTHESIS, UNTIL_BRANCH_END };

enum scan_stop { STOP_ERROR, STOP_END, STOP_CLOSED, STOP_ELSE, STOP_ENDIF, STOP_NOT_YET };

/* scanner.c */
enum scan_stop scan_text(struct scanner *scanner, struct target target, enum scan_until until);
/* Scans all of a file or body, after a seam. */
bool scan_whole(struct scanner *scanner, struct buffer *out);
bool scan_quoted(struct scanner *scanner, struct target target);
bool scan_raw(struct scanner *scanner, struct target target);
/* Writes `text`, which runs from `line` to the current line. Directives and dead branches write
 * nothing, so this first makes up for their line ends, which keeps the parser's count right. */
void scanner_write(struct scanner *scanner, struct target target, unsigned line, struct slice text);
/* Moves on to `to`, counting lines. */
void scanner_advance(struct scanner *scanner, const char *to);
/* Gives the rest of the line, and moves past its end. */
struct slice scanner_take_line(struct scanner *scanner);
bool scanner_add_frame(struct scanner *scanner, const struct text_source *source,
                       struct place call);
/* Bounds the frames that are no file's: those of macros, and of each change of text domain. */
bool scanner_count_call(const struct scanner *scanner);
/* Counts work against the limit, and lets the parser catch up. */
bool scanner_spend(struct scanner *scanner, size_t bytes);
/* Goes one level deeper; the caller comes back with `nesting--`. */
bool scanner_nest(struct scanner *scanner);
void scanner_report(const struct scanner *scanner, enum severity severity, unsigned line,
                    enum code code, const char *format, ...) __attribute__((format(printf, 5, 6)));
#define scanner_error(scanner, ...)                                                                \
    (scanner_report(scanner, SEVERITY_ERROR, __VA_ARGS__), report_failed())
#define scanner_no_memory(scanner) report_no_memory((scanner)->wml->reading->reporter)

/* directives.c. These start at a "#". A conditional's live text goes to `first` or `second`. */
bool at_directive(const struct scanner *scanner);
bool at_conditional(const struct scanner *scanner);
void scan_comment(struct scanner *scanner, struct target target);
enum scan_stop scan_directive(struct scanner *scanner, struct target first, struct target second,
                              enum scan_until until);

/* macros.c */
const struct macro *macro_find(const struct wml *wml, struct slice name);
/* A NULL `macro` removes the name. Gives the stored name, or NULL when memory runs out. */
const char *macro_set(struct wml *wml, struct slice name, const struct macro *macro);
/* Starts on the line after the #define, whose rest is `header`. */
bool scan_definition(struct scanner *scanner, struct slice header, unsigned line);

/* remarks.c. The first two are for a call at `line`, whose frame is the next to be added. */
bool remark_on_optional(const struct scanner *scanner, const struct macro *macro, struct slice name,
                        unsigned line);
bool remarks_on_macro(const struct scanner *scanner, const struct macro *macro, unsigned line);
bool remark_on_warning(const struct scanner *scanner, struct slice text, unsigned line);
/* Reports those that matter, once the reading has ended. */
bool remarks_report(struct wml *wml);

/* arguments.c. Starts after the "{", and fills `level` with the name and the arguments. */
bool scan_items(struct scanner *scanner, struct call_level *level);
const struct binding *parameter_find(const struct scanner *scanner, struct slice name);
/* The name in a call without arguments that starts at `at`, if it is plain text; else empty. */
struct slice plain_call_at(const char *at, const char *end);

static inline struct slice binding_text(const struct binding *binding)
{
    return (struct slice){binding->owner && binding->size ? binding->owner->data + binding->offset
                                                          : binding->data,
                          binding->size};
}

/* calls.c. Starts at the "{". */
bool scan_call(struct scanner *scanner, struct target target);
/* What a name such as LEFT_BRACE stands for. Its `data` is NULL for any other name. */
struct slice built_in_text(const struct scanner *scanner, struct slice name);

/* includes.c */
bool include_exists(struct scanner *scanner, struct slice path, bool *exists);
bool include_call(struct scanner *scanner, struct slice path, unsigned line, struct buffer *out);
bool include_first(struct scanner *scanner, const struct wml_root *root, const char *path,
                   struct buffer *out);
/* As in the game, SEAM_BYTE in a file erases the rest of its line. In a file with no LF, each CR
 * becomes one. The result's `data` is NULL when memory runs out. */
struct slice source_text_clean(struct arena *arena, struct slice text);

#endif
