/* Expands a call. Its name is tried as a built-in, a parameter, a macro and a path, in that order.
 * A macro's body is read by a copy of the scanner, with the arguments as its scope. */
#include "wml/preprocessor/scanner.h"

/* Each call counts as this much text, so that even empty macros soon reach the limit. */
enum { CALL_WORK_BYTES = 16 };

static bool write_binding(struct scanner *scanner, const struct binding *binding,
                          struct buffer *out)
{
    if (!scanner_spend(scanner, binding->size + 2 * (size_t)SEAM_BYTES))
        return false;
    if (!out)
        return true;
    /* The text may lie in `out` itself, which must not move during the copy. */
    if (!buffer_reserve(out, binding->size + SEAM_BYTES))
        return scanner_no_memory(scanner);
    if (!binding->has_no_first_seam)
        seam_append(out, binding->place);
    buffer_add_slice(out, binding_text(binding));
    return true;
}

struct slice built_in_text(const struct scanner *scanner, struct slice name)
{
    if (slice_is(name, "LEFT_BRACE"))
        return SLICE("{");
    if (slice_is(name, "RIGHT_BRACE"))
        return SLICE("}");
    if (slice_is(name, "CURRENT_FILE"))
        return slice_of(scanner->opened_file->portable);
    if (slice_is(name, "CURRENT_DIRECTORY"))
        return path_folder(scanner->opened_file->portable);
    return (struct slice){0};
}

/* Turns NAME=value into its name and its value. False if it has no "=". */
static bool split_optional(struct binding *item, struct slice *name)
{
    struct slice text = binding_text(item);
    size_t start = 0;
    for (size_t i = 0; i < text.size; i++) {
        if (text.data[i] == '=') {
            *name = (struct slice){text.data + start, i - start};
            item->data += item->owner ? 0 : i + 1;
            item->offset += i + 1;
            item->size -= i + 1;
            item->has_no_first_seam = true;
            return true;
        }
        if (text.data[i] == SEAM_BYTE) {
            i += SEAM_BYTES - 1;
            start = i + 1;
        } else if (text.data[i] == ' ' || text.data[i] == '\n') {
            start = i + 1;
        }
    }
    return false;
}

static bool report_argument_count(const struct scanner *scanner, const struct macro *macro,
                                  size_t count, unsigned line)
{
    struct buffer usage = {0};
    for (size_t i = 0; i < macro->parameter_count && i < PARAMETERS_SHOWN; i++)
        buffer_printf(&usage, " %.*s", SLICE_ARGS(macro->parameters[i]));
    buffer_add_text(&usage, macro->parameter_count > PARAMETERS_SHOWN ? " ..." : "");
    for (size_t i = 0; i < macro->optional_count && i < PARAMETERS_SHOWN; i++)
        buffer_printf(&usage, " [%.*s=]", SLICE_ARGS(macro->optionals[i].name));
    scanner_report(scanner, SEVERITY_ERROR, line, CODE_MACRO_ARGUMENTS,
                   "%s takes %zu argument%s and gets %zu%s; it is defined at %s:%u as {%s%s}",
                   macro->source.macro, macro->parameter_count, PLURAL_S(macro->parameter_count),
                   count,
                   count > macro->parameter_count
                       ? " (a blank or a '(' starts a new one, and parentheses do not nest)"
                       : "",
                   macro->source.file, macro->line, macro->source.macro, buffer_text(&usage));
    buffer_release(&usage);
    return false;
}

static bool name_arguments(const struct scanner *scanner, const struct macro *macro,
                           struct call_level *level, unsigned line)
{
    struct binding *arguments = level->items.items + 1;
    size_t count = level->items.count - 1;
    if (count < macro->parameter_count)
        return report_argument_count(scanner, macro, count, line);
    for (size_t i = 0; i < macro->parameter_count; i++)
        arguments[i].name = macro->parameters[i];
    for (size_t i = macro->parameter_count; i < count; i++) {
        struct slice name;
        scanner->wml->work_bytes += arguments[i].size + macro->optional_count;
        if (!split_optional(&arguments[i], &name))
            return report_argument_count(scanner, macro, count, line);
        arguments[i].name = (struct slice){0};
        for (size_t k = 0; k < macro->optional_count; k++)
            if (slice_equals(macro->optionals[k].name, name))
                arguments[i].name = macro->optionals[k].name;
        if (!arguments[i].name.size && !remark_on_optional(scanner, macro, name, line))
            return false;
    }
    return true;
}

/* `body` is ready to scan the macro, whose parameters are in `level`. */
static bool add_defaults(const struct scanner *body, const struct macro *macro,
                         struct call_level *level)
{
    for (size_t i = 0; i < macro->optional_count; i++) {
        const struct optional_parameter *optional = &macro->optionals[i];
        if (parameter_find(body, optional->name))
            continue;
        struct scanner scanner = *body;
        scanner.at = optional->default_text.data;
        scanner.end = scanner.at + optional->default_text.size;
        scanner.place.line = optional->line;
        size_t start = level->text.size;
        if (!scan_whole(&scanner, &level->text))
            return false;
        struct binding binding = {.name = optional->name,
                                  .owner = &level->text,
                                  .offset = start + SEAM_BYTES,
                                  .size = level->text.size - start - SEAM_BYTES,
                                  .data = "",
                                  .place = {body->place.frame, optional->line}};
        if (level->text.failed || !ARRAY_PUSH(&level->items, binding))
            return scanner_no_memory(body);
    }
    return true;
}

static void trace_call(const struct scanner *scanner, const struct macro *macro,
                       const struct call_level *level, unsigned line)
{
    struct wml *wml = scanner->wml;
    relay_wait(&wml->relay);
    struct buffer call = {0};
    buffer_printf(&call, "{%s", macro->source.macro);
    for (size_t i = 1; i < level->items.count; i++) {
        buffer_printf(&call, " %.*s=", SLICE_ARGS(level->items.items[i].name));
        seams_remove(&call, binding_text(&level->items.items[i]));
    }
    buffer_add_char(&call, '}');
    struct wml_step step = {scanner->macro_depth, buffer_text(&call),
                            .defined_at = {.file = macro->source.file, .line = macro->line}};
    place_to_origin(&wml->frames, (struct place){scanner->place.frame, line}, &step.called_at);
    wml->reading->trace(wml->reading->trace_context, &step);
    buffer_release(&call);
}

static bool expand_macro(const struct scanner *scanner, const struct macro *macro,
                         struct call_level *level, unsigned line, struct buffer *out)
{
    if (scanner->depth >= LIMIT_MACRO_DEPTH)
        return scanner_error(scanner, line, CODE_LIMIT,
                             "macros nest deeper than the limit of %d; does %s call itself?",
                             LIMIT_MACRO_DEPTH, macro->source.macro);
    struct scanner body = *scanner;
    if (!name_arguments(scanner, macro, level, line) || !remarks_on_macro(scanner, macro, line) ||
        !scanner_count_call(scanner) ||
        !scanner_add_frame(&body, &macro->source, (struct place){scanner->place.frame, line}))
        return false;
    body.at = macro->body.data;
    body.end = body.at + macro->body.size;
    body.place.line = macro->body_line;
    body.text_file = macro->file ? macro->file : scanner->text_file;
    body.scope = level;
    body.depth++;
    body.macro_depth++;
    if (!add_defaults(&body, macro, level))
        return false;
    if (scanner->wml->reading->trace)
        trace_call(scanner, macro, level, line);
    return scan_whole(&body, out);
}

static bool expand_items(struct scanner *scanner, struct call_level *level, unsigned line,
                         struct buffer *out)
{
    if (!level->items.count)
        return scanner_error(scanner, line, CODE_WML_SYNTAX, "there is no name between the braces");
    struct wml *wml = scanner->wml;
    struct slice name = binding_text(&level->items.items[0]);
    if (!scanner_spend(scanner, CALL_WORK_BYTES + name.size))
        return false;
    if (level->items.items[0].owner) {
        wml->scratch.size = 0;
        seams_remove(&wml->scratch, name);
        if (wml->scratch.failed)
            return scanner_no_memory(scanner);
        name = buffer_slice(&wml->scratch);
    }
    bool has_arguments = level->items.count > 1;
    struct slice built_in = has_arguments ? (struct slice){0} : built_in_text(scanner, name);
    if (built_in.data) {
        if (out)
            buffer_add_slice(out, built_in);
        return true;
    }
    const struct binding *parameter = parameter_find(scanner, name);
    if (parameter && has_arguments)
        return scanner_error(scanner, line, CODE_MACRO_ARGUMENTS,
                             "%.*s is a parameter, and takes no arguments", SLICE_ARGS(name));
    if (parameter)
        return write_binding(scanner, parameter, out);
    const struct macro *macro = macro_find(wml, name);
    return macro ? expand_macro(scanner, macro, level, line, out)
                 : include_call(scanner, name, line, out);
}

static bool scan_full_call(struct scanner *scanner, struct buffer *out)
{
    if (!scanner_nest(scanner))
        return false;
    struct call_level *level = &scanner->wml->levels[scanner->wml->nesting];
    unsigned line = scanner->place.line;
    unsigned depth = scanner->depth;
    scanner->at++;
    scanner->depth = 0; /* inside an argument, the game counts the depth from 0 */
    bool succeeded = scan_items(scanner, level);
    scanner->depth = depth;
    succeeded = succeeded && (scanner->skipping || expand_items(scanner, level, line, out));
    scanner->wml->nesting--;
    return succeeded;
}

bool scan_call(struct scanner *scanner, struct target target)
{
    struct slice name = plain_call_at(scanner->at, scanner->end);
    const struct binding *parameter = parameter_find(scanner, name);
    if (parameter)
        scanner->at += name.size + 2;
    if (!(parameter ? write_binding(scanner, parameter, target.text)
                    : scan_full_call(scanner, target.text)))
        return false;
    /* In an argument the game writes no seam after a macro. So if the macro ends in a quote and
     * another follows, the parser must see "", which stands for one quote. */
    bool joins_quote = target.is_argument && !parameter && !scanner->quoted &&
                       scanner->at < scanner->end && *scanner->at == '"';
    if (target.text && !joins_quote) {
        unsigned line = target.is_argument ? scanner->place.line : scanner->written_line;
        seam_append(target.text, (struct place){scanner->place.frame, line});
    }
    return true;
}
