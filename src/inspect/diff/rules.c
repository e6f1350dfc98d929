/* Each rule is reduced to a hash of what it does. The rules in the longest common subsequence of
 * the two lists of hashes (Hunt and Szymanski's method) are unchanged. Of the rest, a rule that is
 * in both lists has moved, and any other was added or removed. */
#include "inspect/diff/rules.h"

#include "base/hash.h"
#include "base/numbers.h"

/* Among many equal rules, each is tried only against those near its own rank, to bound the work. */
enum { NEAREST_EQUALS = 8 };

struct entry {
    uint64_t hash;
    uint32_t rule;
    uint32_t partner; /* an entry of the other side, or NONE */
    bool has_moved;
};

struct sorted_entry {
    uint64_t hash;
    uint32_t entry;
};

struct side {
    const struct ruleset *set;
    ARRAY(struct entry) entries;
    ARRAY(struct sorted_entry) sorted; /* those without a partner, by hash and then in order */
};

static uint64_t mix_text(uint64_t hash, const struct ruleset *set, text_id id)
{
    const char *text = ruleset_text(set, id);
    return hash_bytes(text, strlen(text) + 1, hash);
}

#define MIX_NUMBERS(hash, ...)                                                                     \
    hash_bytes((int64_t[]){__VA_ARGS__}, sizeof((int64_t[]){__VA_ARGS__}), hash)

/* Ignores the order of the list. Its numbers index `texts`; with NULL, they are text ids. */
static uint64_t mix_list(uint64_t hash, const struct ruleset *set, struct span list,
                         const text_id *texts)
{
    uint64_t sum = 0;
    FOR_EACH_IN (number, set->numbers, list)
        sum += mix_text(0, set, texts ? texts[*number] : *number);
    return hash_bytes(&sum, sizeof sum, hash);
}

/* Many variants share their choices, so `known` keeps each hash, by the first choice. */
static uint64_t hash_choices(const struct ruleset *set, uint64_t *known, struct span choices)
{
    uint64_t *hash = &known[choices.first];
    if (!*hash)
        FOR_EACH_IN (choice, set->choices, choices)
            FOR_EACH_IN (frame, set->frames, choice->frames)
                *hash = mix_text(MIX_NUMBERS(*hash, choice->frames.count, frame->duration_ms), set,
                                 frame->path);
    return *hash;
}

static uint64_t mix_image(uint64_t hash, const struct ruleset *set, uint64_t *known,
                          const struct rule_image *image)
{
    hash = MIX_NUMBERS(hash, image->layer, image->base_x, image->base_y, image->center_x,
                       image->center_y, image->is_cut, image->variants.count);
    FOR_EACH_IN (variant, set->variants, image->variants) {
        uint64_t choices = hash_choices(set, known, variant->choices);
        hash = MIX_NUMBERS(hash, variant->random_start, (int64_t)choices);
        hash = mix_list(hash, set, variant->has_flags, set->flags.items);
        hash = mix_list(hash, set, variant->times, NULL);
    }
    return hash;
}

/* Precedence only gives a rule its turn, so a change to it is a move. */
uint64_t rule_digest(const struct ruleset *set, const struct rule *rule, uint64_t *known)
{
    uint64_t hash = MIX_NUMBERS(0, rule->probability, rule->mod_x, rule->mod_y, rule->only_at.x,
                                rule->only_at.y, rule->hash, rule->group == GROUP_BUILT_IN);
    FOR_EACH_IN (tile, set->tiles, rule->tiles) {
        hash = MIX_NUMBERS(hash, tile->offset.x, tile->offset.y, tile->no_draw, tile->images.count);
        FOR_EACH_IN (pattern, set->patterns, set->type_lists.items[tile->type_list].patterns)
            hash = hash_bytes(pattern, sizeof *pattern, hash);
        for (size_t use = 0; use < FLAG_USE_COUNT; use++)
            hash = mix_list(hash, set, tile->flags[use], set->flags.items);
        FOR_EACH_IN (image, set->images, tile->images)
            hash = mix_image(hash, set, known, image);
    }
    return hash;
}

static bool list_rules(struct side *side)
{
    const struct ruleset *set = side->set;
    uint64_t *known = calloc(set->choices.count + 1, sizeof *known);
    bool fits = known && ARRAY_RESERVE(&side->entries, set->rules.count + 1) &&
                ARRAY_RESERVE(&side->sorted, set->rules.count + 1);
    for (uint32_t i = 0; fits && i < set->rules.count; i++)
        if (!rule_is_dropped(&set->rules.items[i]))
            side->entries.items[side->entries.count++] =
                (struct entry){rule_digest(set, &set->rules.items[i], known), i, NONE, false};
    free(known);
    return fits;
}

static int compare_sorted(const void *left, const void *right)
{
    const struct sorted_entry *a = left;
    const struct sorted_entry *b = right;
    return a->hash != b->hash ? (a->hash < b->hash ? -1 : 1) : order_of(a->entry, b->entry);
}

static void sort_unpaired(struct side *side)
{
    side->sorted.count = 0;
    for (uint32_t i = 0; i < side->entries.count; i++)
        if (side->entries.items[i].partner == NONE)
            side->sorted.items[side->sorted.count++] =
                (struct sorted_entry){side->entries.items[i].hash, i};
    array_sort(side->sorted.items, side->sorted.count, sizeof(struct sorted_entry), compare_sorted);
}

/* How many of `sorted` come before a key. */
static size_t rank_of(const struct side *side, uint64_t hash, uint32_t entry)
{
    size_t low = 0;
    for (size_t high = side->sorted.count; low < high;) {
        size_t middle = (low + high) / 2;
        if (compare_sorted(&side->sorted.items[middle], &(struct sorted_entry){hash, entry}) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool pair_if_equal(struct side *before, struct side *after, size_t old_index,
                          size_t new_index, bool has_moved)
{
    struct entry *a = &before->entries.items[old_index];
    struct entry *b = &after->entries.items[new_index];
    if (a->hash != b->hash || a->partner != NONE || b->partner != NONE)
        return false;
    a->partner = (uint32_t)new_index;
    b->partner = (uint32_t)old_index;
    b->has_moved = has_moved || before->set->rules.items[a->rule].precedence !=
                                    after->set->rules.items[b->rule].precedence;
    return true;
}

static void pair_ends(struct side *before, struct side *after)
{
    size_t old_count = before->entries.count;
    size_t new_count = after->entries.count;
    size_t shorter = old_count < new_count ? old_count : new_count;
    for (size_t i = 0; i < shorter && pair_if_equal(before, after, i, i, false); i++)
        continue;
    for (size_t i = 1;
         i <= shorter && pair_if_equal(before, after, old_count - i, new_count - i, false); i++)
        continue;
}

struct chain_link {
    uint32_t old_entry, new_entry, before;
};

struct chains {
    ARRAY(struct chain_link) links;
    ARRAY(uint32_t) ends; /* by length: the common subsequence that ends earliest on the new side */
};

static bool extend_chains(struct chains *chains, uint32_t old_entry, uint32_t new_entry)
{
    size_t low = 0;
    for (size_t high = chains->ends.count; low < high;) {
        size_t middle = (low + high) / 2;
        if (chains->links.items[chains->ends.items[middle]].new_entry < new_entry)
            low = middle + 1;
        else
            high = middle;
    }
    struct chain_link link = {old_entry, new_entry, low ? chains->ends.items[low - 1] : NONE};
    if (!ARRAY_RESERVE(&chains->ends, 1) || !ARRAY_PUSH(&chains->links, link))
        return false;
    chains->ends.items[low] = (uint32_t)chains->links.count - 1;
    chains->ends.count += low == chains->ends.count;
    return true;
}

static bool pair_in_order(struct side *before, struct side *after)
{
    sort_unpaired(before);
    sort_unpaired(after);
    struct chains chains = {0};
    bool paired = true;
    for (uint32_t i = 0; paired && i < before->entries.count; i++) {
        uint64_t hash = before->entries.items[i].hash;
        if (before->entries.items[i].partner != NONE)
            continue;
        int first = (int)rank_of(after, hash, 0);
        int last = (int)rank_of(after, hash, NONE) - 1;
        int twin =
            int_min(last, first + (int)(rank_of(before, hash, i) - rank_of(before, hash, 0)));
        /* Backwards, so that no chain takes this rule twice. */
        for (int k = int_min(last, twin + NEAREST_EQUALS);
             paired && k >= int_max(first, twin - NEAREST_EQUALS); k--)
            paired = extend_chains(&chains, i, after->sorted.items[k].entry);
    }
    uint32_t link = paired && chains.ends.count ? chains.ends.items[chains.ends.count - 1] : NONE;
    for (; link != NONE; link = chains.links.items[link].before)
        pair_if_equal(before, after, chains.links.items[link].old_entry,
                      chains.links.items[link].new_entry, false);
    free(chains.links.items);
    free(chains.ends.items);
    return paired;
}

static void pair_moved(struct side *before, struct side *after)
{
    sort_unpaired(before);
    sort_unpaired(after);
    for (size_t i = 0, k = 0; i < before->sorted.count && k < after->sorted.count;) {
        struct sorted_entry a = before->sorted.items[i];
        struct sorted_entry b = after->sorted.items[k];
        pair_if_equal(before, after, a.entry, b.entry, true);
        i += a.hash <= b.hash;
        k += b.hash <= a.hash;
    }
}

static bool list_changes(struct rules_diff *diff, const struct side *before,
                         const struct side *after)
{
    bool listed = true;
    for (size_t i = 0; listed && i < before->entries.count; i++)
        if (before->entries.items[i].partner == NONE)
            listed = ARRAY_PUSH(&diff->changes[RULE_REMOVED],
                                (struct rule_change){before->entries.items[i].rule, NONE, 0});
    for (size_t i = 0; listed && i < after->entries.count; i++) {
        const struct entry *entry = &after->entries.items[i];
        struct rule_change change = {NONE, entry->rule, 0};
        if (entry->has_moved)
            change.old_rule = before->entries.items[entry->partner].rule;
        if (entry->has_moved || entry->partner == NONE)
            listed = ARRAY_PUSH(&diff->changes[entry->has_moved ? RULE_MOVED : RULE_ADDED], change);
    }
    return listed;
}

/* A rule may vanish though its line is untouched, and then its author needs the cause. */
static bool name_missing_files(struct rules_diff *diff)
{
    const struct ruleset *before = diff->old_set;
    const struct ruleset *after = diff->new_set;
    struct names lacking = {0};
    text_id *files = calloc(after->variants.count + 1, sizeof *files);
    bool named = files != NULL;
    for (size_t i = 0; named && i < after->variants.count; i++) {
        const struct rule_variant *variant = &after->variants.items[i];
        if (variant->choices.count)
            continue;
        uint32_t number = names_intern(&lacking, slice_of(ruleset_text(after, variant->name)));
        named = number != NO_NAME;
        if (named)
            files[number] = variant->missing_file;
    }
    for (size_t i = 0; named && i < diff->changes[RULE_REMOVED].count; i++) {
        struct rule_change *change = &diff->changes[RULE_REMOVED].items[i];
        FOR_EACH_IN (tile, before->tiles, before->rules.items[change->old_rule].tiles)
            FOR_EACH_IN (image, before->images, tile->images)
                FOR_EACH_IN (variant, before->variants, image->variants) {
                    uint32_t at =
                        names_find(&lacking, slice_of(ruleset_text(before, variant->name)));
                    change->missing_file = at == NO_NAME ? change->missing_file : files[at];
                }
    }
    names_release(&lacking);
    free(files);
    return named;
}

struct definition_hashes {
    uint64_t types, times, colours;
};

static struct definition_hashes hash_definitions(const struct ruleset *set)
{
    struct definition_hashes hashes = {0};
    FOR_EACH_IN (type, set->types, ((struct span){0, (uint32_t)set->types.count}))
        hashes.types +=
            mix_text(mix_text(MIX_NUMBERS(0, type->code.base, type->code.overlay), set, type->id),
                     set, type->name);
    FOR_EACH_IN (time, set->times, ((struct span){0, (uint32_t)set->times.count}))
        hashes.times =
            mix_text(MIX_NUMBERS(hashes.times, time->red, time->green, time->blue), set, time->id);
    FOR_EACH_IN (list, set->colours, ((struct span){0, (uint32_t)set->colours.count}))
        hashes.colours =
            mix_text(mix_text(MIX_NUMBERS(hashes.colours, list->is_range, list->is_for_side), set,
                              list->name),
                     set, list->list);
    return hashes;
}

static void side_release(struct side *side)
{
    free(side->entries.items);
    free(side->sorted.items);
}

bool rules_diff_find(struct rules_diff *diff, const struct ruleset *old_set,
                     const struct ruleset *new_set, const struct reporter *reporter)
{
    struct definition_hashes old_hashes = hash_definitions(old_set);
    struct definition_hashes new_hashes = hash_definitions(new_set);
    *diff =
        (struct rules_diff){old_set,
                            new_set,
                            .types_differ = old_hashes.types != new_hashes.types,
                            .times_differ = old_hashes.times != new_hashes.times,
                            .colours_differ = old_hashes.colours != new_hashes.colours,
                            .releases_differ = old_set->facts.release != new_set->facts.release};
    struct side before = {.set = old_set};
    struct side after = {.set = new_set};
    bool found = list_rules(&before) && list_rules(&after);
    if (found) {
        pair_ends(&before, &after);
        found = pair_in_order(&before, &after);
        pair_moved(&before, &after);
    }
    found = found && list_changes(diff, &before, &after) && name_missing_files(diff);
    side_release(&before);
    side_release(&after);
    return found || report_no_memory(reporter);
}

bool rules_diff_is_empty(const struct rules_diff *diff)
{
    return !diff->changes[RULE_REMOVED].count && !diff->changes[RULE_ADDED].count &&
           !diff->changes[RULE_MOVED].count && !diff->types_differ && !diff->times_differ &&
           !diff->colours_differ && !diff->releases_differ;
}

void rules_diff_release(struct rules_diff *diff)
{
    for (size_t kind = 0; kind < RULE_CHANGE_KINDS; kind++)
        free(diff->changes[kind].items);
}
