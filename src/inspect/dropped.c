/* A macro makes rules for many images that nobody paints, such as a transition along five edges, so
 * most dropped rules are no mistake. One is, if nothing else of its call draws, and if no rule from
 * the same outermost call has an image of the same stem. */
#include "inspect/dropped.h"

#include "base/disk/spelling.h"
#include "inspect/rule_names.h"

enum bond { SAME_CALL, SAME_STEM, BOND_COUNT };

struct census {
    const struct ruleset *set;
    struct names drawing; /* the keys of the rules that draw */
    struct names calls;   /* the keys of the calls at fault */
    struct buffer key;
    const struct rule *named;
    uint32_t rule_count;
};

/* NULL if the rule is not the user's, or has no image. */
static const struct rule_variant *own_variant(const struct ruleset *set, uint32_t number)
{
    const struct rule *rule = &set->rules.items[number];
    if (rule->group == GROUP_BASE || !rule_is_users(set, number))
        return NULL;
    return rule_first_variant(set, rule);
}

static struct slice key_of(struct census *census, uint32_t rule, enum bond bond)
{
    const struct ruleset *set = census->set;
    uint32_t places[] = {ruleset_outermost(set, set->rules.items[rule].place),
                         bond == SAME_CALL ? rule_call(set, rule) : NONE};
    census->key.size = 0;
    buffer_append(&census->key, places, sizeof places);
    if (bond == SAME_STEM) {
        const char *name = ruleset_text(set, own_variant(set, rule)->name);
        struct slice file = {name, strcspn(name, "~,")};
        const char *slash = slice_find_last(file, '/');
        const char *last = slash ? slash : name;
        buffer_add_slice(&census->key, slice_between(name, last + strcspn(last, "-@[.~,")));
    }
    return buffer_slice(&census->key);
}

static void count_dropped(struct census *census, uint32_t number)
{
    const struct ruleset *set = census->set;
    const struct rule *rule = &set->rules.items[number];
    for (enum bond bond = 0; bond < BOND_COUNT; bond++)
        if (names_find(&census->drawing, key_of(census, number, bond)) != NO_NAME)
            return;
    uint32_t call = names_intern(&census->calls, key_of(census, number, SAME_CALL));
    census->key.failed |= call == NO_NAME;
    census->rule_count++;
    /* Of the first call's files, the one with the shortest name is the one to paint first. */
    if (call == 0 && (!census->named || strlen(rule_missing_file(set, rule)) <
                                            strlen(rule_missing_file(set, census->named))))
        census->named = rule;
}

static void take_census(struct census *census)
{
    const struct ruleset *set = census->set;
    for (uint32_t i = 0; i < set->rules.count; i++)
        if (!rule_is_dropped(&set->rules.items[i]) && own_variant(set, i))
            for (enum bond bond = 0; bond < BOND_COUNT; bond++)
                census->key.failed |=
                    names_intern(&census->drawing, key_of(census, i, bond)) == NO_NAME;
    for (uint32_t i = 0; i < set->rules.count; i++)
        if (rule_is_dropped(&set->rules.items[i]) && own_variant(set, i) &&
            rule_missing_file(set, &set->rules.items[i])[0])
            count_dropped(census, i);
}

static bool describe_missing(struct buffer *out, const struct ruleset *set, const char *file)
{
    const struct image_sources *sources = &set->image_sources;
    struct inputs inputs = {.within = sources->within};
    const char *spelling = NULL;
    bool has_looked = true;
    for (size_t i = 0; has_looked && !spelling && i < sources->root_count; i++)
        has_looked = spelling_on_disk(&inputs, sources->roots[i], slice_of(file), &spelling);
    if (spelling)
        buffer_printf(out, "%s is spelled %s on disk" CAPITALS_COUNT, file, spelling);
    else
        buffer_printf(out, "there is no %s", file);
    inputs_release(&inputs);
    return has_looked && !out->failed;
}

bool dropped_rules_warn(const struct ruleset *set, const struct reporter *reporter)
{
    struct census census = {.set = set};
    take_census(&census);
    struct buffer cause = {0};
    bool is_counted =
        !census.key.failed &&
        (!census.named || describe_missing(&cause, set, rule_missing_file(set, census.named)));
    if (is_counted && census.named) {
        struct origin at = place_line(set, place_call(set, census.named->place));
        uint32_t others = names_count(&census.calls) - 1;
        struct label more =
            others ? label_printf(", here and at %u other line%s", others, PLURAL_S(others))
                   : (struct label){""};
        report_warning(reporter, &at, CODE_RULES_DROPPED,
                       "%u of your rules %s dropped for a missing image%s: %s; "
                       "'terrac check' says more",
                       census.rule_count, census.rule_count == 1 ? "was" : "were", more.text,
                       buffer_text(&cause));
    }
    buffer_release(&cause);
    names_release(&census.drawing);
    names_release(&census.calls);
    buffer_release(&census.key);
    return is_counted || report_no_memory(reporter);
}
