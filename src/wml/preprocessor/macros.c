#include "base/numbers.h"
#include "wml/preprocessor/scanner.h"

/* The parts of a definition, while it is read. */
struct definition {
    struct slice name;
    struct macro macro;
    ARRAY(struct slice) parameters;
    ARRAY(struct optional_parameter) optionals;
    struct buffer cut_body; /* the body so far, if a directive was cut out of it */
    const char *uncut;      /* the rest of the body starts here */
};

const struct macro *macro_find(const struct wml *wml, struct slice name)
{
    uint32_t number = names_find(&wml->macro_names, name);
    return number == NO_NAME ? NULL : wml->macros.items[number].current;
}

const char *macro_set(struct wml *wml, struct slice name, const struct macro *macro)
{
    uint32_t number =
        ARRAY_RESERVE(&wml->macros, 1) ? names_intern(&wml->macro_names, name) : NO_NAME;
    if (number == NO_NAME)
        return NULL;
    if (number == wml->macros.count)
        wml->macros.items[wml->macros.count++] = (struct macro_slot){0};
    wml->macros.items[number].current = macro;
    if (macro)
        wml->macros.items[number].latest = macro;
    return names_text(&wml->macro_names, number);
}

static bool is_at(const struct scanner *scanner, const char *word)
{
    return slice_starts_with(slice_between(scanner->at, scanner->end), word);
}

/* Moves to the next `c`, or else to the end. */
static bool advance_to(struct scanner *scanner, char c)
{
    const char *found = memchr(scanner->at, c, (size_t)(scanner->end - scanner->at));
    scanner_advance(scanner, found ? found : scanner->end);
    return found != NULL;
}

static bool scan_optional(struct scanner *scanner, struct definition *definition)
{
    unsigned line = scanner->place.line;
    const char *at = scanner->at + strlen("#arg");
    while (at < scanner->end && (*at == ' ' || *at == '\t'))
        at++;
    struct optional_parameter optional = {.name = {at, 0}, .line = line + 1};
    while (at + optional.name.size < scanner->end && !is_blank(at[optional.name.size]))
        optional.name.size++;
    scanner_take_line(scanner);
    const char *start = scanner->at;
    while (advance_to(scanner, '#') && !is_at(scanner, "#endarg")) {
        /* The game looks for "endarg" only in the six bytes after the last "#" of a run. */
        size_t left = (size_t)(scanner->end - ++scanner->at);
        if (!memchr(scanner->at, '#', left < 6 ? left : 6))
            break;
    }
    if (!is_at(scanner, "#endarg"))
        return scanner_error(scanner, line, CODE_WML_DIRECTIVE,
                             "the default of %.*s must end with #endarg, and hold no other '#'",
                             SLICE_ARGS(optional.name));
    optional.default_text = slice_between(start, scanner->at);
    return ARRAY_PUSH(&definition->optionals, optional) || scanner_no_memory(scanner);
}

static bool scan_body(struct scanner *scanner, struct definition *definition)
{
    definition->uncut = scanner->at;
    while (advance_to(scanner, '#') && !is_at(scanner, "#enddef")) {
        bool is_optional = is_at(scanner, "#arg");
        if (!is_optional && !is_at(scanner, "#deprecated")) {
            scanner->at++;
            continue;
        }
        buffer_add_slice(&definition->cut_body, slice_between(definition->uncut, scanner->at));
        unsigned line = scanner->place.line;
        if (is_optional && !scan_optional(scanner, definition))
            return false;
        struct slice directive = slice_trim(scanner_take_line(scanner));
        if (!is_optional)
            definition->macro.deprecation = slice_from(directive, strlen("#deprecated"));
        definition->uncut = scanner->at;
        /* #arg and #deprecated are cut out of the body. They nearly always come first, so the body
         * is numbered as if it started after them. */
        definition->macro.body_line += scanner->place.line - line;
    }
    if (scanner->at == scanner->end)
        return scanner_error(scanner, definition->macro.line, CODE_WML_DIRECTIVE,
                             "the definition of %.*s has no #enddef", SLICE_ARGS(definition->name));
    definition->macro.body = slice_between(definition->uncut, scanner->at);
    scanner_take_line(scanner);
    return true;
}

/* Among equal names the last comes first, since it is the one that counts. */
static int compare_optionals(const void *left, const void *right)
{
    const struct optional_parameter *a = left;
    const struct optional_parameter *b = right;
    int order = slice_compare(a->name, b->name);
    return order ? order : order_of(b->line, a->line);
}

static bool note_redefinition(struct scanner *scanner, struct macro *macro, struct slice name)
{
    struct wml *wml = scanner->wml;
    const struct macro *old = macro_find(wml, name);
    if (!old || !old->file || (old->file == macro->file && old->line == macro->line))
        return true;
    const char *warning = arena_printf(&wml->arena, "%.*s was already defined, at %s:%u",
                                       SLICE_ARGS(name), old->source.file, old->line);
    if (warning && !wml->reading->minds_terrain_only)
        scanner_report(scanner, SEVERITY_WARNING, macro->line, CODE_MACRO_REDEFINED, "%s", warning);
    else if (macro->file->root->owner == OWNER_USER)
        macro->redefinition = warning;
    return warning || scanner_no_memory(scanner);
}

static bool store_definition(struct scanner *scanner, struct definition *definition)
{
    struct wml *wml = scanner->wml;
    struct macro *macro = arena_copy(&wml->arena, &definition->macro, sizeof *macro);
    if (!macro)
        return scanner_no_memory(scanner);
    if (definition->cut_body.size) {
        buffer_add_slice(&definition->cut_body, macro->body);
        macro->body = buffer_slice(&definition->cut_body);
        macro->body.data = arena_string(&wml->arena, macro->body);
    }
    macro->parameter_count = definition->parameters.count;
    macro->parameters = arena_copy(&wml->arena, definition->parameters.items,
                                   macro->parameter_count * sizeof *macro->parameters);
    macro->optional_count = definition->optionals.count;
    array_sort(definition->optionals.items, macro->optional_count, sizeof *macro->optionals,
               compare_optionals);
    macro->optionals = arena_copy(&wml->arena, definition->optionals.items,
                                  macro->optional_count * sizeof *macro->optionals);

    if (!note_redefinition(scanner, macro, definition->name))
        return false;
    macro->source = *wml->frames.all.items[scanner->place.frame].source;
    macro->source.macro = macro_set(wml, definition->name, macro);
    return (macro->source.macro && macro->body.data && macro->parameters && macro->optionals &&
            !definition->cut_body.failed) ||
           scanner_no_memory(scanner);
}

bool scan_definition(struct scanner *scanner, struct slice header, unsigned line)
{
    struct definition definition = {
        .macro = {.file = scanner->text_file, .line = line, .body_line = line + 1}};
    if (!slice_next_item(&header, ' ', &definition.name))
        return scanner_error(scanner, line, CODE_WML_DIRECTIVE, "#define needs a name");
    bool succeeded = true;
    struct slice parameter;
    while (succeeded && slice_next_item(&header, ' ', &parameter))
        succeeded = (ARRAY_PUSH(&definition.parameters, parameter) || scanner_no_memory(scanner)) &&
                    scanner_spend(scanner, sizeof parameter);
    succeeded = succeeded && scan_body(scanner, &definition) &&
                scanner_spend(scanner, sizeof definition.macro) &&
                (scanner->skipping || store_definition(scanner, &definition));
    free(definition.parameters.items);
    free(definition.optionals.items);
    buffer_release(&definition.cut_body);
    return succeeded;
}
