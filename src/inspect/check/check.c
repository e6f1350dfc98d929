/* Runs the checks of a rule set, and decides which of their findings are the user's to see. */
#include "inspect/check/state.h"

void *checker_alloc(struct checker *checker, size_t count, size_t item_bytes)
{
    void *items = arena_calloc(&checker->arena, count + 1, item_bytes);
    return checker_has(checker, items != NULL) ? items : NULL;
}

bool checker_covers(const struct checker *checker, uint32_t place)
{
    return checker->request->includes_base || place_is_users(checker->set, place);
}

bool checker_may_suggest(struct checker *checker)
{
    return checker->suggestion_count++ < LIMIT_CHECK_SUGGESTIONS;
}

/* The blamed line, with the macro that it calls and the calls that led to it. */
static const struct origin *origin_of_blame(const struct ruleset *set, struct blame blame,
                                            struct origin_chain *chain)
{
    uint32_t inner = blame.tag;
    while (inner != blame.link && set->places.items[inner].caller != blame.link)
        inner = set->places.items[inner].caller;
    const struct origin *at = ruleset_origin(set, inner, chain);
    if (at && at->caller && inner != blame.link) {
        chain->links[0].file = at->caller->file;
        chain->links[0].line = at->caller->line;
    }
    return at;
}

void checker_report_caused(struct checker *checker, const char *cause, struct blame blame,
                           enum severity severity, enum code code, const char *format, ...)
{
    if (!checker_covers(checker, blame.link) || source_is_silenced(checker, blame.tag, code))
        return;
    struct buffer message = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&message, format, arguments);
    va_end(arguments);
    struct origin_chain chain;
    struct diagnostic said = {severity, code, buffer_text(&message),
                              origin_of_blame(checker->set, blame, &chain)};
    if (checker_has(checker, !message.failed))
        findings_add_caused(checker->request->findings, &said,
                            place_line(checker->set, place_call(checker->set, blame.tag)), cause);
    buffer_release(&message);
}

const char *checker_printf(struct checker *checker, const char *format, ...)
{
    struct buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    const char *kept = text.failed ? NULL : arena_string(&checker->arena, buffer_slice(&text));
    buffer_release(&text);
    return checker_has(checker, kept != NULL) ? kept : "";
}

const char *checker_rule_name(struct checker *checker, uint32_t rule, uint32_t rival)
{
    uint32_t call = rule_call_beside(checker->set, rule, rival);
    if (call == NONE)
        return "the built-in rule for _off^_usr";
    struct origin at = place_line(checker->set, call);
    return checker_printf(checker, "%s:%u", findings_path(checker->request->findings, at.file),
                          at.line);
}

/* Reports what the loader noted. A bad key or anchor is blamed on the tag. Other values usually
 * come from a macro's argument, so they are blamed on the user's call. */
static void check_notes(struct checker *checker)
{
    const struct ruleset *set = checker->set;
    for (size_t i = 0; i < set->notes.count; i++) {
        const struct source_note *note = &set->notes.items[i];
        enum code code = note->code;
        struct blame blame = {note->place, note->place};
        if (code != CODE_UNKNOWN_KEY && code != CODE_BAD_ANCHOR)
            blame = source_blame_user(set, blame);
        checker_report(checker, blame, SEVERITY_WARNING, code, "%s",
                       ruleset_text(set, note->message));
    }
}

static void check_probabilities(struct checker *checker)
{
    const struct ruleset *set = checker->set;
    for (size_t i = 0; i < set->rules.count; i++) {
        const struct rule *rule = &set->rules.items[i];
        if (rule->probability != 0 || rule_is_dropped(rule))
            continue;
        struct blame blame = source_blame_word(checker, rule->place, SLICE("probability=0"));
        checker_report(checker, blame, SEVERITY_WARNING, CODE_PROBABILITY_ZERO,
                       "a probability of 0 is not never: the rule still applies on a few hexes; "
                       "to turn it off, remove it");
    }
}

static void checker_release(struct checker *checker)
{
    for (size_t i = 0; checker->texts && i < checker->set->files.count; i++) {
        free(checker->texts[i].line_starts.items);
        free(checker->texts[i].file_ignores.items);
    }
    for (size_t i = 0; checker->setters && i < checker->set->flags.count; i++)
        free(checker->setters[i].items);
    for (size_t i = 0; i < checker->calls.count; i++)
        free(checker->calls.items[i].rules.items);
    free(checker->shapes);
    free(checker->calls.items);
    free(checker->art.items);
    free(checker->art_by_folded.items);
    names_release(&checker->art_names);
    names_release(&checker->folded_names);
    inputs_release(&checker->inputs);
    arena_release(&checker->arena);
}

bool check_rules(const struct ruleset *set, const struct check_request *request,
                 const struct reporter *reporter)
{
    /* The missing images come before the unused ones, some of which they explain. */
    static void (*const steps[])(struct checker *) = {
        calls_collect,       setters_collect,      art_collect,        check_notes,
        check_probabilities, check_missing_images, check_suffixes,     check_unused_images,
        check_image_pixels,  check_edge_claims,    check_needed_flags, check_shadows,
        check_type_lists,    check_type_coverage,  check_looks,
    };
    struct checker checker = {set, request, reporter, .inputs.within = set->image_sources.within};
    checker.shapes = flag_shapes_new(set);
    checker_has(&checker, checker.shapes != NULL);
    checker.texts = checker_alloc(&checker, set->files.count, sizeof *checker.texts);
    for (size_t i = 0; i < COUNT_OF(steps) && !request->findings->failed; i++)
        steps[i](&checker);
    checker_release(&checker);
    return !request->findings->failed || report_no_memory(reporter);
}
