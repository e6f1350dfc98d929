/* unknown-terrain: codes, and items of lists, that fit no [terrain_type]. */
#include "base/text/suggest.h"
#include "inspect/check/state.h"
#include "inspect/statement.h"
#include "rules/lookup.h"

/* A type's code may have a star too, and then stands for a whole family. */
static bool layers_meet(uint32_t value, uint32_t mask, uint32_t known)
{
    return known != NO_LAYER && ((known & mask) == value || terrain_layer_fits(known, value));
}

static bool layer_is_known(const struct ruleset *set, const struct terrain_pattern *pattern,
                           bool is_overlay)
{
    uint32_t value = is_overlay ? pattern->value.overlay : pattern->value.base;
    uint32_t mask = is_overlay ? pattern->mask.overlay : pattern->mask.base;
    bool is_known = !mask || value == NO_LAYER;
    for (size_t i = 0; !is_known && i < set->types.count; i++) {
        struct terrain code = set->types.items[i].code;
        is_known = layers_meet(value, mask, is_overlay ? code.overlay : code.base);
    }
    return is_known;
}

/* A list that several ways share may name a type that only one of them has. */
static bool layer_is_known_somewhere(const struct checker *checker,
                                     const struct terrain_pattern *pattern, bool is_overlay)
{
    bool is_known = layer_is_known(checker->set, pattern, is_overlay);
    for (size_t i = 0; !is_known && i < checker->audit->ways.count; i++)
        is_known = layer_is_known(checker->audit->ways.items[i]->set, pattern, is_overlay);
    return is_known;
}

const char *unknown_layer_cause(struct checker *checker, struct slice layer)
{
    return checker_printf(checker, "unknown %.*s", SLICE_ARGS(layer));
}

static const char *cause_in_item(struct checker *checker, struct slice item, bool is_overlay)
{
    const char *caret = slice_find(item, "^");
    if (caret)
        item = is_overlay ? slice_between(caret, item.data + item.size)
                          : slice_between(item.data, caret);
    return unknown_layer_cause(checker, item);
}

static struct flaw unknown_item_flaw(struct checker *checker, struct slice item, bool is_overlay)
{
    const struct ruleset *set = checker->set;
    struct slice overlay = item;
    struct slice base = item;
    slice_split(&overlay, '^', &base);
    struct suggestion suggestion = suggestion_for_part(item, 1);
    bool suggests =
        !slice_ends_with(is_overlay ? overlay : base, "*") && checker_may_suggest(checker);
    for (size_t i = 0; suggests && i < set->types.count; i++) {
        struct terrain known = set->types.items[i].code;
        struct terrain code;
        if ((is_overlay ? known.overlay : known.base) == NO_LAYER || !terrain_parse(item, &code) ||
            strchr(terrain_format(known).text, '*'))
            continue;
        code = is_overlay ? (struct terrain){code.base, known.overlay}
                          : (struct terrain){known.base, code.overlay};
        struct terrain_text text = terrain_format(code);
        suggestion_offer(&suggestion, slice_of(text.text));
    }
    return (struct flaw){checker_printf(checker, "'%.*s' fits no [terrain_type]%s",
                                        SLICE_ARGS(item), suggestion_hint(&suggestion)),
                         cause_in_item(checker, item, is_overlay)};
}

static void collect_written_codes(struct checker *checker, struct slice text)
{
    for (const char *key; text.size && (key = slice_find(text, "string="));) {
        struct slice code;
        text = slice_between(key + strlen("string="), text.data + text.size);
        slice_split(&text, '\n', &code);
        checker_remember(checker, &checker->written_codes, slice_trim(line_without_comment(code)));
    }
}

/* Where not every campaign is loaded, a list may name a type that an #ifdef hides. */
static bool is_defined_unloaded(struct checker *checker, struct slice item)
{
    const struct ruleset *set = checker->set;
    if (!checker->request->includes_base && !checker->request->sources->campaign)
        return false;
    if (checker_remember(checker, &checker->written_codes, SLICE("searched"))) {
        struct inputs inputs = {.within = checker->inputs.within};
        for (size_t i = 0; i < set->inputs.count; i++) {
            const char *path = ruleset_text(set, set->inputs.items[i].path);
            const struct input *input =
                path_has_ending(path, ".cfg") ? inputs_look(&inputs, path) : NULL;
            if (input)
                collect_written_codes(checker, input->text);
        }
        inputs_release(&inputs);
    }
    struct slice code = slice_starts_with(item, "*^") ? slice_from(item, 1) : item;
    return names_find(&checker->written_codes, code) != NO_NAME;
}

struct flaw list_item_flaw(struct checker *checker, struct slice item)
{
    struct terrain_pattern pattern;
    if (!terrain_pattern_parse(item, &pattern))
        return (struct flaw){
            checker_printf(checker,
                           "'%.*s' is no terrain code, so it fits nothing: a base and an overlay "
                           "have up to 4 characters each, and commas separate the codes",
                           SLICE_ARGS(item)),
            cause_in_item(checker, item, slice_starts_with(item, "*^"))};
    if (item.data[0] == '^')
        return (struct flaw){
            .message = checker_printf(
                checker,
                "'%.*s' has no base, so it fits no hex that has one; did you mean '*%.*s'?",
                SLICE_ARGS(item), SLICE_ARGS(item))};
    /* A code with a leading _ is the usual way to write a list that fits nothing. */
    if (!checker->set->types.count || item.data[0] == '_')
        return (struct flaw){0};
    bool has_base = layer_is_known_somewhere(checker, &pattern, false);
    if ((has_base && layer_is_known_somewhere(checker, &pattern, true)) ||
        is_defined_unloaded(checker, item))
        return (struct flaw){0};
    return unknown_item_flaw(checker, item, has_base);
}

struct terrain unknown_layer_of(const struct ruleset *set, struct terrain code)
{
    struct terrain base = {code.base, NO_LAYER};
    return code.base == NO_LAYER || terrain_is_known(set, base)
               ? (struct terrain){NO_LAYER, code.overlay}
               : base;
}

struct hearing {
    struct checker *checker;
    const char *message;
};

static void keep_message(void *context, const struct diagnostic *diagnostic)
{
    struct hearing *hearing = context;
    hearing->message = checker_printf(hearing->checker, "%s", diagnostic->message);
}

struct flaw unknown_code_flaw(struct checker *checker, struct terrain code, const char *where)
{
    struct hearing hearing = {.checker = checker};
    if (terrain_require_known(checker->set, code, where, NULL,
                              &(struct reporter){keep_message, &hearing}))
        return (struct flaw){0};
    struct terrain_text layer = terrain_format(unknown_layer_of(checker->set, code));
    return (struct flaw){hearing.message, unknown_layer_cause(checker, slice_of(layer.text))};
}

/* Gives whether every item of the list is sound. */
static bool check_list(struct checker *checker, uint32_t list, uint32_t tag)
{
    const struct ruleset *set = checker->set;
    struct slice rest = slice_of(ruleset_text(set, set->type_lists.items[list].text));
    bool is_sound = true;
    for (struct slice item; slice_next_item(&rest, ',', &item);) {
        struct flaw flaw = list_item_flaw(checker, item);
        is_sound &= !flaw.message;
        if (flaw.message)
            checker_report_caused(checker, flaw.cause, source_blame_word(checker, tag, item),
                                  SEVERITY_WARNING, CODE_UNKNOWN_TERRAIN, "%s", flaw.message);
    }
    return is_sound;
}

void check_type_lists(struct checker *checker)
{
    const struct ruleset *set = checker->set;
    bool *is_sound = checker_alloc(checker, set->type_lists.count, sizeof *is_sound);
    uint32_t *last_call = checker_alloc(checker, set->type_lists.count, sizeof *last_call);
    for (uint32_t i = 0; is_sound && last_call && i < set->rules.count; i++) {
        const struct rule *rule = &set->rules.items[i];
        if (rule->place == NONE || !checker->is_covered[rule->place])
            continue;
        uint32_t call = checker->call_of_rule[i] + 1;
        FOR_EACH_IN (tile, set->tiles, rule->tiles) {
            if (!is_sound[tile->type_list] && last_call[tile->type_list] != call)
                is_sound[tile->type_list] = check_list(checker, tile->type_list, rule->place);
            last_call[tile->type_list] = call;
        }
    }
}

bool overlay_is_named(const struct ruleset *set, uint32_t overlay)
{
    for (size_t i = 0; i < set->patterns.count; i++) {
        const struct terrain_pattern *pattern = &set->patterns.items[i];
        if (pattern->mask.overlay &&
            layers_meet(pattern->value.overlay, pattern->mask.overlay, overlay))
            return true;
    }
    return false;
}

bool pattern_names(const struct terrain_pattern *pattern, struct terrain code)
{
    if (terrain_is_overlay(code))
        return pattern->mask.overlay &&
               layers_meet(pattern->value.overlay, pattern->mask.overlay, code.overlay);
    return pattern->mask.base && layers_meet(pattern->value.base, pattern->mask.base, code.base);
}

bool patterns_name(const pattern_list *patterns, struct terrain code)
{
    for (size_t i = 0; i < patterns->count; i++)
        if (pattern_names(&patterns->items[i], code))
            return true;
    return false;
}

void patterns_add(struct checker *checker, pattern_list *patterns, const struct rule_tile *tile)
{
    const struct ruleset *set = checker->set;
    bool is_taken = true;
    FOR_EACH_IN (pattern, set->patterns, set->type_lists.items[tile->type_list].patterns) {
        if (pattern->inverts)
            is_taken = !is_taken;
        else if (is_taken)
            checker_has(checker, ARRAY_PUSH(patterns, *pattern));
    }
}
