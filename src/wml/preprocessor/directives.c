#include "wml/preprocessor/scanner.h"
#include "wml/version.h"

/* The conditionals come first, each followed by its negation. */
enum directive {
    IFDEF,
    IFNDEF,
    IFHAVE,
    IFNHAVE,
    IFVER,
    IFNVER,
    ELSE,
    ENDIF,
    DEFINE,
    ENDDEF,
    UNDEF,
    ERROR,
    WARNING,
    DEPRECATED,
    TEXTDOMAIN,
    COMMENT,
};

static const char *const directive_names[COMMENT] = {
    "ifdef",  "ifndef", "ifhave", "ifnhave", "ifver",   "ifnver",     "else",       "endif",
    "define", "enddef", "undef",  "error",   "warning", "deprecated", "textdomain",
};

static enum directive directive_at(const struct scanner *scanner)
{
    struct slice word = {scanner->at + 1, 0};
    while (word.data + word.size < scanner->end && !is_blank(word.data[word.size]))
        word.size++;
    enum directive directive = word.size ? IFDEF : COMMENT;
    while (directive < COMMENT && (word.data[0] != directive_names[directive][0] ||
                                   !slice_is(word, directive_names[directive])))
        directive++;
    return directive;
}

bool at_directive(const struct scanner *scanner)
{
    return directive_at(scanner) != COMMENT;
}

bool at_conditional(const struct scanner *scanner)
{
    return directive_at(scanner) <= IFNVER;
}

static struct slice take_word(struct slice *rest)
{
    *rest = slice_trim(*rest);
    struct slice word = {rest->data, 0};
    while (word.size < rest->size && !is_blank(word.data[word.size]))
        word.size++;
    *rest = slice_from(*rest, word.size);
    return word;
}

void scan_comment(struct scanner *scanner, struct target target)
{
    unsigned line = scanner->place.line;
    scanner_take_line(scanner);
    scanner_write(scanner, target, line, SLICE("\n"));
}

static bool test_version(struct scanner *scanner, struct slice symbol, struct slice rest,
                         unsigned line, bool *holds)
{
    static const struct {
        const char *name;
        bool if_less, if_equal, if_greater;
    } operators[] = {{"==", 0, 1, 0}, {"!=", 1, 0, 1}, {"<", 1, 0, 0},
                     {"<=", 1, 1, 0}, {">", 0, 0, 1},  {">=", 0, 1, 1}};
    struct slice name = take_word(&rest);
    size_t i = 0;
    while (i < COUNT_OF(operators) && !slice_is(name, operators[i].name))
        i++;
    if (i == COUNT_OF(operators))
        return scanner_error(scanner, line, CODE_WML_DIRECTIVE,
                             "#ifver takes == != < <= > or >= between blanks, not '%.*s'",
                             SLICE_ARGS(name));
    const struct macro *macro = macro_find(scanner->wml, symbol);
    if (!macro || macro->parameter_count)
        return scanner_error(scanner, line, CODE_WML_DIRECTIVE, "#ifver names %.*s, which %s",
                             SLICE_ARGS(symbol), macro ? "has parameters" : "is not defined");
    int order = version_compare(macro->body, take_word(&rest));
    *holds = order < 0   ? operators[i].if_less
             : order > 0 ? operators[i].if_greater
                         : operators[i].if_equal;
    return scanner_spend(scanner, macro->body.size);
}

static bool test_condition(struct scanner *scanner, enum directive directive, struct slice rest,
                           unsigned line, bool *holds)
{
    struct slice word = take_word(&rest);
    bool tested = true;
    *holds = false;
    if (!word.size &&
        (directive > IFNHAVE || release_has(scanner->wml->release, CONDITIONALS_NEED_A_WORD)))
        return scanner_error(scanner, line, CODE_WML_DIRECTIVE, "#%s needs something to test",
                             directive_names[directive]);
    if (directive <= IFNDEF)
        *holds = macro_find(scanner->wml, word) != NULL;
    else if (directive > IFNHAVE)
        tested = test_version(scanner, word, rest, line, holds);
    else if (!scanner->skipping && word.size)
        tested = include_exists(scanner, word, holds);
    *holds = *holds != (directive % 2 == 1);
    return tested;
}

static enum scan_stop scan_branch(struct scanner *scanner, struct target target, bool is_live)
{
    bool was_skipping = scanner->skipping;
    scanner->skipping = was_skipping || !is_live;
    if (scanner->skipping)
        target.text = NULL;
    enum scan_stop stop = scan_text(scanner, target, UNTIL_BRANCH_END);
    scanner->skipping = was_skipping;
    return stop;
}

static bool scan_conditional(struct scanner *scanner, bool holds, struct target first,
                             struct target second, unsigned line)
{
    if (!scanner_nest(scanner))
        return false;
    enum scan_stop stop = scan_branch(scanner, first, holds);
    if (stop == STOP_ELSE)
        stop = scan_branch(scanner, second, !holds);
    scanner->wml->nesting--;
    if (stop == STOP_ELSE)
        return scanner_error(scanner, scanner->place.line - 1, CODE_WML_DIRECTIVE,
                             "this is a second #else for the conditional on line %u", line);
    if (stop == STOP_END)
        return scanner_error(scanner, line, CODE_WML_DIRECTIVE, "this conditional has no #endif");
    return stop == STOP_ENDIF;
}

static bool set_domain(struct scanner *scanner, struct slice domain, struct target target)
{
    struct wml *wml = scanner->wml;
    const struct frame *frame = &wml->frames.all.items[scanner->place.frame];
    if (slice_is(domain, frame->source->domain))
        return true;
    struct text_source *source = arena_copy(&wml->arena, frame->source, sizeof *source);
    if (!source || !(source->domain = arena_string(&wml->arena, domain)))
        return scanner_no_memory(scanner);
    if (!scanner_count_call(scanner) || !scanner_add_frame(scanner, source, frame->call))
        return false;
    if (target.text)
        seam_append(target.text, (struct place){scanner->place.frame, scanner->written_line});
    return true;
}

static bool obey(struct scanner *scanner, enum directive directive, struct slice rest,
                 unsigned line, struct target target)
{
    switch (directive) {
    case UNDEF:
        return macro_set(scanner->wml, take_word(&rest), NULL) || scanner_no_memory(scanner);
    case ERROR:
        return scanner_error(scanner, line, CODE_WML_ERROR, "#error %.*s", SLICE_ARGS(rest));
    case WARNING:
        if (scanner->scope)
            return remark_on_warning(scanner, rest, line);
        scanner_report(scanner, SEVERITY_WARNING, line, CODE_WML_WARNING, "#warning %.*s",
                       SLICE_ARGS(rest));
        return true;
    case TEXTDOMAIN:
        return set_domain(scanner, take_word(&rest), target);
    default:
        return true;
    }
}

enum scan_stop scan_directive(struct scanner *scanner, struct target first, struct target second,
                              enum scan_until until)
{
    enum directive directive = directive_at(scanner);
    const char *name = directive_names[directive % COMMENT];
    unsigned line = scanner->place.line;
    struct slice rest = slice_trim(slice_from(scanner_take_line(scanner), 1 + strlen(name)));
    bool succeeded;
    if (directive <= IFNVER) {
        bool holds;
        succeeded = test_condition(scanner, directive, rest, line, &holds) &&
                    scan_conditional(scanner, holds, first, second, line);
    } else if (directive <= ENDIF && until == UNTIL_BRANCH_END) {
        return directive == ELSE ? STOP_ELSE : STOP_ENDIF;
    } else if (directive <= ENDIF || directive == ENDDEF) {
        succeeded = scanner_error(scanner, line, CODE_WML_DIRECTIVE, "this #%s belongs to no %s",
                                  name, directive == ENDDEF ? "#define" : "conditional");
    } else if (directive == DEFINE) {
        succeeded = scan_definition(scanner, rest, line);
    } else {
        succeeded = scanner->skipping || obey(scanner, directive, rest, line, first);
    }
    return succeeded ? STOP_NOT_YET : STOP_ERROR;
}
