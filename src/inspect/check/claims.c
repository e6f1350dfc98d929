/* one-sided-claim: a transition that takes an edge's flag on only one of its two hexes. */
#include "inspect/check/axial.h"
#include "inspect/check/state.h"

static bool claims_edge(const struct ruleset *set, const struct rule_tile *tile,
                        struct slice family, enum hex_dir dir)
{
    FOR_EACH_IN (flag, set->numbers, tile->flags[FLAG_SET]) {
        struct slice other_family;
        enum hex_dir other_dir;
        if (edge_flag_parse(ruleset_flag_name(set, *flag), &other_family, &other_dir) &&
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
    if (!edge_flag_parse(ruleset_flag_name(set, flag), family, dir))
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

/* By flag: whether some rule tests it, and claims both sides of its edge. Any other flag that a
 * rule sets without testing it may be a mere mark for later rules. */
static const bool *find_edge_flags(struct checker *checker)
{
    const struct ruleset *set = checker->set;
    bool *is_edge = checker_alloc(checker, set->flags.count, sizeof *is_edge);
    for (size_t i = 0; is_edge && i < set->tiles.count; i++) {
        const struct rule_tile *tile = &set->tiles.items[i];
        FOR_EACH_IN (flag, set->numbers, tile->flags[FLAG_NO]) {
            struct slice family;
            enum hex_dir dir;
            const struct rule_tile *other =
                is_edge[*flag] ? NULL : tile_across(set, tile, *flag, &family, &dir);
            if (other && claims_edge(set, other, family, hex_dir_opposite(dir)))
                is_edge[*flag] = true;
        }
    }
    return is_edge;
}

static bool check_claims_of(struct checker *checker, const struct rule *rule,
                            const struct rule_tile *tile, const bool *is_edge)
{
    const struct ruleset *set = checker->set;
    FOR_EACH_IN (flag, set->numbers, tile->flags[FLAG_SET]) {
        struct slice family;
        enum hex_dir dir;
        const struct rule_tile *other = tile_across(set, tile, *flag, &family, &dir);
        if (!other || !(is_edge[*flag] || tile_has_flag(set, tile, FLAG_NO, *flag)) ||
            claims_edge(set, other, family, hex_dir_opposite(dir)))
            continue;
        checker_report(checker, (struct blame){rule->place, rule->place}, SEVERITY_WARNING,
                       CODE_ONE_SIDED_CLAIM,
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
    const bool *is_edge = find_edge_flags(checker);
    for (size_t i = 0; is_edge && i < set->rules.count; i++) {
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
            if (!check_claims_of(checker, rule, tile, is_edge))
                continue;
            if (!source_is_silenced(checker, rule->place, CODE_ONE_SIDED_CLAIM))
                checker_has(checker, names_intern(&flawed_lines, key) != NO_NAME);
            break;
        }
    }
    names_release(&flawed_lines);
}
