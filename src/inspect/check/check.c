/* Runs the checks of a rule set, and decides which of their findings are the user's to see. */
#include "inspect/check/state.h"

void *checker_alloc(struct checker *checker, size_t count, size_t item_bytes)
{
    void *items = arena_calloc(&checker->arena, count + 1, item_bytes);
    return checker_has(checker, items != NULL) ? items : NULL;
}

bool checker_remember(struct checker *checker, struct names *names, struct slice text)
{
    uint32_t count = names_count(names);
    uint32_t number = names_intern(names, text);
    return checker_has(checker, number != NO_NAME) && number == count;
}

bool checker_covers_owner(const struct checker *checker, enum owner owner)
{
    return owner == OWNER_USER || (owner == OWNER_BASE && checker->request->includes_base);
}

static bool covers_file_of(const struct checker *checker, uint32_t place)
{
    const struct ruleset *set = checker->set;
    return checker_covers_owner(checker, set->files.items[set->places.items[place].file].owner);
}

bool checker_covers(const struct checker *checker, uint32_t place)
{
    return place != NONE && checker->is_covered[place] && covers_file_of(checker, place);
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
void check_notes(struct checker *checker)
{
    const struct ruleset *set = checker->set;
    for (size_t i = 0; i < set->notes.count; i++) {
        const struct source_note *note = &set->notes.items[i];
        enum code code = note->code;
        if (note->place == NONE || (!place_is_users(set, place_call(set, note->place)) &&
                                    !covers_file_of(checker, ruleset_outermost(set, note->place))))
            continue;
        struct blame blame = {note->place, note->place};
        if (code != CODE_UNKNOWN_KEY && code != CODE_BAD_ANCHOR)
            blame = source_blame_user(set, blame);
        /* A note has a place of its own, which belongs to no rule. */
        bool was_covered = checker->is_covered[blame.link];
        checker->is_covered[blame.link] = true;
        checker_report(checker, blame, SEVERITY_WARNING, code, "%s",
                       ruleset_text(set, note->message));
        checker->is_covered[blame.link] = was_covered;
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

struct checker *checker_new(struct audit *audit, const struct ruleset *set)
{
    struct checker *checker = malloc(sizeof *checker);
    audit->request.findings->failed |= !checker;
    if (!checker)
        return NULL;
    *checker =
        (struct checker){audit, .set = set, .request = &audit->request, .reporter = audit->reporter,
                         .inputs.within = set->image_sources.within};
    checker->is_covered = checker_alloc(checker, set->places.count, sizeof(bool));
    if (checker->is_covered)
        return checker;
    checker_free(checker);
    return NULL;
}

void checker_free(struct checker *checker)
{
    if (!checker)
        return;
    for (size_t i = 0; i < checker->texts.count; i++) {
        free(checker->texts.items[i]->line_starts.items);
        free(checker->texts.items[i]->file_ignores.items);
    }
    free(checker->texts.items);
    names_release(&checker->text_paths);
    names_release(&checker->used_layers);
    names_release(&checker->written_codes);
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
    free(checker);
}

void checker_check_rules(struct checker *checker)
{
    static void (*const steps[])(struct checker *) = {
        calls_collect,        setters_collect, art_collect,        check_probabilities,
        check_missing_images, check_suffixes,  check_image_pixels, check_edge_claims,
        check_needed_flags,   check_shadows,   check_type_lists,   check_looks,
    };
    checker->shapes = flag_shapes_new(checker->set);
    checker_has(checker, checker->shapes != NULL);
    for (size_t i = 0; i < COUNT_OF(steps) && checker_has(checker, true); i++)
        steps[i](checker);
    for (uint32_t i = 0; i < checker->art.count; i++)
        if (checker->art.items[i].is_drawn || checker->art.items[i].is_explained)
            checker_remember(checker, &checker->audit->images_in_use,
                             names_slice(&checker->art_names, i));
}
