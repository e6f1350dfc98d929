/* Who sets each flag; one-sided-claim and flag-never-set. */
#include "base/suggest.h"
#include "inspect/check_state.h"

static void visit_setters(struct checker *checker, uint32_t *tiles)
{
    const struct ruleset *set = checker->set;
    for (size_t i = 0; i < set->rules.count; i++) {
        if (rule_is_dropped(&set->rules.items[i]))
            continue;
        FOR_EACH_IN (tile, set->tiles, set->rules.items[i].tiles) {
            FOR_EACH_IN (flag, set->numbers, tile->flags[FLAG_SET]) {
                struct span *setters = &checker->setters[*flag];
                if (tiles)
                    tiles[setters->first + setters->count] = (uint32_t)(tile - set->tiles.items);
                setters->count++;
            }
        }
    }
}

void setters_collect(struct checker *checker)
{
    checker->setters = checker_alloc(checker, checker->set->flags.count, sizeof(struct span));
    if (!checker->setters)
        return;
    visit_setters(checker, NULL);
    uint32_t total = 0;
    for (size_t flag = 0; flag < checker->set->flags.count; flag++) {
        uint32_t count = checker->setters[flag].count;
        checker->setters[flag] = (struct span){total, 0};
        total += count;
    }
    checker->setter_tiles = checker_alloc(checker, total, sizeof(uint32_t));
    if (checker->setter_tiles)
        visit_setters(checker, checker->setter_tiles);
}

static uint32_t setter_rule(const struct checker *checker, uint32_t flag, uint32_t index)
{
    return checker->set->tiles.items[checker->setter_tiles[checker->setters[flag].first + index]]
        .rule;
}

bool flag_is_set_between(const struct checker *checker, uint32_t flag, uint32_t first,
                         uint32_t last)
{
    uint32_t low = 0;
    for (uint32_t high = checker->setters[flag].count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (setter_rule(checker, flag, middle) < first)
            low = middle + 1;
        else
            high = middle;
    }
    return low < checker->setters[flag].count && setter_rule(checker, flag, low) <= last;
}

bool tile_has_flag(const struct ruleset *set, const struct rule_tile *tile, enum flag_use use,
                   uint32_t flag)
{
    FOR_EACH_IN (other, set->numbers, tile->flags[use])
        if (*other == flag)
            return true;
    return false;
}

struct axial axial_step(struct axial from, enum hex_dir dir)
{
    static const struct axial steps[HEX_DIR_COUNT] = {{0, -1}, {1, -1}, {1, 0},
                                                      {0, 1},  {-1, 1}, {-1, 0}};
    return (struct axial){from.q + steps[dir].q, from.r + steps[dir].r};
}

const struct rule_tile *rule_tile_at(const struct ruleset *set, const struct rule *rule,
                                     struct axial at)
{
    FOR_EACH_IN (tile, set->tiles, rule->tiles)
        if (tile->offset.x == at.q && axial_of(tile->offset).r == at.r)
            return tile;
    return NULL;
}

/* Splits a name such as "transition-ne" into "transition-" and its direction. */
static bool parse_edge_flag(const char *name, struct slice *family, enum hex_dir *dir)
{
    const char *dash = strrchr(name, '-');
    *family = slice_between(name, dash ? dash + 1 : name);
    return dash && hex_dir_parse(slice_of(dash + 1), dir);
}

static bool claims_edge(const struct ruleset *set, const struct rule_tile *tile,
                        struct slice family, enum hex_dir dir)
{
    FOR_EACH_IN (flag, set->numbers, tile->flags[FLAG_SET]) {
        struct slice other_family;
        enum hex_dir other_dir;
        if (parse_edge_flag(ruleset_flag_name(set, *flag), &other_family, &other_dir) &&
            other_dir == dir && slice_equals(family, other_family))
            return true;
    }
    return false;
}

static bool is_any_terrain(const struct ruleset *set, const struct rule_tile *tile)
{
    const char *list = ruleset_text(set, set->type_lists.items[tile->type_list].text);
    return !list[0] || strcmp(list, "*") == 0;
}

/* The tile across the edge that a flag names, if the rule asks for other terrain there. */
static const struct rule_tile *tile_across(const struct ruleset *set, const struct rule_tile *tile,
                                           uint32_t flag, struct slice *family, enum hex_dir *dir)
{
    if (!parse_edge_flag(ruleset_flag_name(set, flag), family, dir))
        return NULL;
    const struct rule_tile *other =
        rule_tile_at(set, &set->rules.items[tile->rule], axial_step(axial_of(tile->offset), *dir));
    return other && !is_any_terrain(set, other) && other->type_list != tile->type_list ? other
                                                                                       : NULL;
}

/* Walls, bridges and tracks have flags with directions too, which mean corners or pieces and need
 * no partner. A transition has one hex of one terrain, and neighbours that are all of another. */
static bool is_transition(const struct ruleset *set, const struct rule *rule,
                          const struct rule_tile *centre)
{
    uint32_t neighbours = NONE;
    struct axial middle = axial_of(centre->offset);
    FOR_EACH_IN (tile, set->tiles, rule->tiles) {
        struct axial at = axial_of(tile->offset);
        int q = at.q - middle.q;
        int r = at.r - middle.r;
        if (tile->flags[FLAG_HAS].count)
            return false;
        if (tile == centre || is_any_terrain(set, tile))
            continue;
        if (abs(q) + abs(r) + abs(q + r) != 2 || tile->type_list == centre->type_list ||
            (neighbours != NONE && neighbours != tile->type_list))
            return false;
        neighbours = tile->type_list;
    }
    return neighbours != NONE;
}

static bool has_transition_shape(const struct ruleset *set, const struct rule *rule)
{
    FOR_EACH_IN (tile, set->tiles, rule->tiles)
        if (!is_any_terrain(set, tile) && is_transition(set, rule, tile))
            return true;
    return false;
}

/* The game pads a range from 0, so that FLAG-@R[0~2] gives FLAG-n0, FLAG-n1 and FLAG-n2. */
static const char *padding_hint(const struct ruleset *set, const struct rule_tile *tile,
                                struct slice family)
{
    FOR_EACH_IN (flag, set->numbers, tile->flags[FLAG_SET]) {
        struct slice name = slice_of(ruleset_flag_name(set, *flag));
        enum hex_dir dir;
        if (name.size > family.size && memcmp(name.data, family.data, family.size) == 0 &&
            slice_ends_with(name, "0") &&
            hex_dir_parse(slice_between(name.data + family.size, name.data + name.size - 1), &dir))
            return "; a range such as @R[0~2] gives @R00, so write @R[0,1,2]";
    }
    return "";
}

static bool check_claims_of(struct checker *checker, const struct rule *rule,
                            const struct rule_tile *tile)
{
    const struct ruleset *set = checker->set;
    FOR_EACH_IN (flag, set->numbers, tile->flags[FLAG_SET]) {
        struct slice family;
        enum hex_dir dir;
        const struct rule_tile *other = tile_across(set, tile, *flag, &family, &dir);
        if (!other || !tile_has_flag(set, tile, FLAG_NO, *flag) ||
            claims_edge(set, other, family, hex_dir_opposite(dir)))
            continue;
        checker_report(checker, (struct blame){rule->place, rule->place}, SEVERITY_WARNING,
                       "one-sided-claim",
                       "one hex claims %.*s%s, but its neighbour across that edge does not claim "
                       "%.*s%s, so a rule that tests only that side finds the edge free%s",
                       SLICE_ARGS(family), hex_dir_name(dir), SLICE_ARGS(family),
                       hex_dir_name(hex_dir_opposite(dir)), padding_hint(set, other, family));
        return true;
    }
    return false;
}

/* The flaw is in the tag's text, so one finding serves all its rotations and calls. It
 * counts in a dropped rule too, which applies as soon as someone paints its image. */
void check_edge_claims(struct checker *checker)
{
    const struct ruleset *set = checker->set;
    struct names flawed_lines = {0};
    for (size_t i = 0; i < set->rules.count; i++) {
        const struct rule *rule = &set->rules.items[i];
        if (rule->place == NONE || !rule_has_images(set, rule) ||
            !checker_covers(checker, rule->place) || !has_transition_shape(set, rule))
            continue;
        uint32_t line[] = {set->places.items[rule->place].file,
                           set->places.items[rule->place].line};
        struct slice key = {(const char *)line, sizeof line};
        if (names_find(&flawed_lines, key) != NO_NAME)
            continue;
        FOR_EACH_IN (tile, set->tiles, rule->tiles) {
            if (!check_claims_of(checker, rule, tile))
                continue;
            if (!source_is_silenced(checker, rule->place, "one-sided-claim"))
                checker_has(checker, names_intern(&flawed_lines, key) != NO_NAME);
            break;
        }
    }
    names_release(&flawed_lines);
}

/* A variant is chosen once matching has ended, so any rule may set its flag. */
static uint32_t find_unset_flag(const struct checker *checker, uint32_t number, bool *is_variant)
{
    const struct ruleset *set = checker->set;
    const struct rule *rule = &set->rules.items[number];
    *is_variant = false;
    FOR_EACH_IN (tile, set->tiles, rule->tiles)
        FOR_EACH_IN (flag, set->numbers, tile->flags[FLAG_HAS])
            if (*flag > FLAG_BORDER &&
                !(number && flag_is_set_between(checker, *flag, 0, number - 1)))
                return *flag;
    *is_variant = true;
    FOR_EACH_IN (tile, set->tiles, rule->tiles)
        FOR_EACH_IN (image, set->images, tile->images)
            FOR_EACH_IN (variant, set->variants, image->variants)
                FOR_EACH_IN (flag, set->numbers, variant->has_flags)
                    if (*flag > FLAG_BORDER && !checker->setters[*flag].count)
                        return *flag;
    return NONE;
}

static void report_unset_flag(struct checker *checker, uint32_t rule, uint32_t flag,
                              bool is_variant)
{
    const struct ruleset *set = checker->set;
    const char *name = ruleset_flag_name(set, flag);
    struct slice written = slice_of(name);
    enum hex_dir dir;
    if (parse_edge_flag(name, &written, &dir))
        written.size--;
    else
        written = slice_of(name);
    struct blame blame = source_blame_word(checker, set->rules.items[rule].place, written);
    if (!checker_covers(checker, blame.link))
        return;
    if (checker->setters[flag].count) {
        checker_report(checker, blame, SEVERITY_WARNING, "flag-never-set",
                       "this rule never applies: it needs the flag '%s', which is first set too "
                       "late, by %s",
                       name, checker_rule_name(checker, setter_rule(checker, flag, 0)));
        return;
    }
    struct suggestion suggestion = suggestion_for(slice_of(name));
    bool suggests = checker_may_suggest(checker);
    for (uint32_t other = 0; suggests && other < set->flags.count; other++)
        if (other <= FLAG_BORDER || checker->setters[other].count)
            suggestion_offer(&suggestion, slice_of(ruleset_flag_name(set, other)));
    checker_report(checker, blame, SEVERITY_WARNING, "flag-never-set",
                   "%s: it needs the flag '%s', which no rule sets%s",
                   is_variant ? "a [variant] never shows" : "this rule never applies", name,
                   suggestion_hint(&suggestion));
}

/* Some rotations of a tag may have no use, so a tag is at fault only if all of them are blocked. */
void check_needed_flags(struct checker *checker)
{
    const struct ruleset *set = checker->set;
    for (uint32_t first = 0, end; first < set->rules.count; first = end) {
        uint32_t place = set->rules.items[first].place;
        uint32_t blocked = NONE;
        bool has_use = false;
        bool is_variant;
        for (end = first; end < set->rules.count && set->rules.items[end].place == place; end++) {
            if (rule_is_dropped(&set->rules.items[end]))
                continue;
            has_use |= find_unset_flag(checker, end, &is_variant) == NONE;
            blocked = blocked == NONE ? end : blocked;
        }
        if (has_use || blocked == NONE || place == NONE)
            continue;
        uint32_t flag = find_unset_flag(checker, blocked, &is_variant);
        report_unset_flag(checker, blocked, flag, is_variant);
    }
}
