/* unknown-terrain: items of type lists that fit no [terrain_type]. */
#include "base/suggest.h"
#include "inspect/check/state.h"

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

static void report_unknown_item(struct checker *checker, struct blame blame, struct slice item,
                                bool is_overlay)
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
    checker_report(checker, blame, SEVERITY_WARNING, CODE_UNKNOWN_TERRAIN,
                   "'%.*s' fits no [terrain_type]%s", SLICE_ARGS(item),
                   suggestion_hint(&suggestion));
}

/* Gives whether every item of the list is sound. */
static bool check_list(struct checker *checker, uint32_t list, uint32_t tag)
{
    const struct ruleset *set = checker->set;
    struct slice rest = slice_of(ruleset_text(set, set->type_lists.items[list].text));
    bool is_sound = true;
    for (struct slice item; slice_next_item(&rest, ',', &item);) {
        struct terrain_pattern pattern;
        bool is_code = terrain_pattern_parse(item, &pattern);
        bool lacks_base = is_code && item.data[0] == '^';
        /* A code with a leading _ is the usual way to write a list that fits nothing. */
        if (is_code && !lacks_base &&
            (!set->types.count || item.data[0] == '_' ||
             (layer_is_known(set, &pattern, false) && layer_is_known(set, &pattern, true))))
            continue;
        is_sound = false;
        struct blame blame = source_blame_word(checker, tag, item);
        if (!checker_covers(checker, blame.link))
            continue;
        if (lacks_base)
            checker_report(
                checker, blame, SEVERITY_WARNING, CODE_UNKNOWN_TERRAIN,
                "'%.*s' has no base, so it fits no hex that has one; did you mean '*%.*s'?",
                SLICE_ARGS(item), SLICE_ARGS(item));
        else if (is_code)
            report_unknown_item(checker, blame, item, layer_is_known(set, &pattern, false));
        else
            checker_report(checker, blame, SEVERITY_WARNING, CODE_UNKNOWN_TERRAIN,
                           "'%.*s' is no terrain code, so it fits nothing: a base and an overlay "
                           "have up to 4 characters each, and commas separate the codes",
                           SLICE_ARGS(item));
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
        if (rule->place == NONE)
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
