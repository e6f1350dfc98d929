/* Gathers rules into groups, so that a mistake gets one finding and not one for each rotation.
 * The source of each call in a rule's chain is searched for the stem: a word that starts the name
 * of the rule's first image. Rules with the same stem and outermost call are a group. */
#include "inspect/check/state.h"

bool stem_starts_name(struct slice stem, struct slice name)
{
    if (!stem.size || stem.size > name.size || memcmp(stem.data, name.data, stem.size) != 0)
        return false;
    struct slice rest = slice_from(name, stem.size);
    char last = stem.data[stem.size - 1];
    return last != '/' && !memchr(rest.data, '/', rest.size) &&
           !(rest.size && is_letter(rest.data[0]) && is_letter(last));
}

/* Finds the innermost link at which the start of the image's name is written. */
static struct slice find_stem(struct checker *checker, const struct rule *rule, struct blame *blame)
{
    const struct ruleset *set = checker->set;
    const struct rule_variant *variant = rule_first_variant(set, rule);
    *blame = (struct blame){rule->place, place_call(set, rule->place)};
    if (!variant)
        return SLICE("");
    const char *written = ruleset_text(set, variant->name);
    struct slice name = {written, strcspn(written, "~,")};
    for (uint32_t link = rule->place; link != NONE; link = set->places.items[link].caller) {
        struct blame here = {rule->place, link};
        struct slice word;
        for (struct slice rest = source_statement(checker, here); source_next_path(&rest, &word);) {
            if (!stem_starts_name(word, name))
                continue;
            *blame = source_blame_user(set, here);
            word.size -= slice_ends_with(word, "-");
            /* Stems written in a macro of the base do not split the user's call. */
            return blame->link == link ? word : SLICE("");
        }
    }
    return SLICE("");
}

static uint32_t find_call(struct checker *checker, struct names *keys, const struct rule *rule)
{
    struct blame blame;
    struct slice stem = find_stem(checker, rule, &blame);
    uint32_t place = stem.size ? ruleset_outermost(checker->set, rule->place) : blame.link;
    struct buffer key = {0};
    buffer_append(&key, &place, sizeof place);
    buffer_add_slice(&key, stem);
    uint32_t call = key.failed ? NO_NAME : names_intern(keys, buffer_slice(&key));
    buffer_release(&key);
    bool found =
        call != NO_NAME && (call < checker->calls.count ||
                            ARRAY_PUSH(&checker->calls, (struct stem_group){.blame = blame}));
    return checker_has(checker, found) ? call : NONE;
}

void calls_collect(struct checker *checker)
{
    const struct ruleset *set = checker->set;
    checker->call_of_rule = checker_alloc(checker, set->rules.count, sizeof(uint32_t));
    struct names keys = {0};
    uint32_t call = NONE;
    for (uint32_t i = 0; checker->call_of_rule && i < set->rules.count; i++) {
        const struct rule *rule = &set->rules.items[i];
        if (i == 0 || rule->place != rule[-1].place)
            call = rule->place == NONE ? NONE : find_call(checker, &keys, rule);
        checker->call_of_rule[i] = call;
        if (call != NONE)
            checker_has(checker, ARRAY_PUSH(&checker->calls.items[call].rules, i));
    }
    names_release(&keys);
}
