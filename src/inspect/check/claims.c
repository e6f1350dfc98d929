/* one-sided-claim. In each rule that has the shape of a transition, a tile that sets an edge's flag
 * must face a tile that sets the flag of the opposite direction. */
#include "inspect/check/state.h"

/* Any hex serves as the origin, since only the steps between tiles matter. */
#define ORIGIN ((struct hex){0, 0})

/* The tile across the edge that a flag names, if the rule asks for other terrain there. */
static const struct rule_tile *tile_across(const struct ruleset *set, const struct rule_tile *tile,
                                           const struct flag_shape *shape)
{
    if (shape->kind != FLAG_OF_EDGE)
        return NULL;
    const struct rule_tile *other = rule_tile_at(
        set, tile->rule, ORIGIN, hex_neighbor(hex_shift(ORIGIN, tile->offset), shape->dir));
    return other && !tile_takes_any_terrain(set, other) && other->type_list != tile->type_list
               ? other
               : NULL;
}

/* Walls, bridges and tracks have flags with directions too, which mean corners or pieces and need
 * no partner. A transition has one hex of one terrain, and neighbours that are all of another. */
static bool is_transition(const struct ruleset *set, const struct rule *rule,
                          const struct rule_tile *centre)
{
    uint32_t neighbours = NONE;
    FOR_EACH_IN (tile, set->tiles, rule->tiles) {
        if (tile->flags[FLAG_HAS].count)
            return false;
        if (tile == centre || tile_takes_any_terrain(set, tile))
            continue;
        if (hex_distance(hex_shift(ORIGIN, tile->offset), hex_shift(ORIGIN, centre->offset)) != 1 ||
            tile->type_list == centre->type_list ||
            (neighbours != NONE && neighbours != tile->type_list))
            return false;
        neighbours = tile->type_list;
    }
    return neighbours != NONE;
}

static bool has_transition_shape(const struct ruleset *set, const struct rule *rule)
{
    FOR_EACH_IN (tile, set->tiles, rule->tiles)
        if (!tile_takes_any_terrain(set, tile) && is_transition(set, rule, tile))
            return true;
    return false;
}

/* The game pads a range from 0, so that FLAG-@R[0~2] gives FLAG-n0, FLAG-n1 and FLAG-n2. `family`
 * is the start of a flag's name, so a dash follows it. */
static const char *padding_hint(const struct ruleset *set, const struct rule_tile *tile,
                                struct slice family)
{
    FOR_EACH_IN (flag, set->numbers, tile->flags[FLAG_SET]) {
        struct slice name = slice_of(ruleset_flag_name(set, *flag));
        enum hex_dir dir;
        if (name.size > family.size + 1 && memcmp(name.data, family.data, family.size + 1) == 0 &&
            slice_ends_with(name, "0") &&
            hex_dir_parse(slice_between(name.data + family.size + 1, name.data + name.size - 1),
                          &dir))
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
            const struct flag_shape *shape = &checker->shapes[*flag];
            const struct rule_tile *other = is_edge[*flag] ? NULL : tile_across(set, tile, shape);
            if (other && tile_has_flag(set, other, FLAG_SET, shape->opposite))
                is_edge[*flag] = true;
        }
    }
    return is_edge;
}

static bool needs_overlay(const struct ruleset *set, const struct rule_tile *tile)
{
    struct span patterns = set->type_lists.items[tile->type_list].patterns;
    FOR_EACH_IN (pattern, set->patterns, patterns)
        if (pattern->inverts || !pattern->mask.overlay || pattern->value.overlay == NO_LAYER)
            return false;
    return patterns.count > 0;
}

/* A claim on one side can mislead only a rule that looks at the other. Where a bridge ends on plain
 * ground, that side is looked at only on hexes with more bridge. */
static bool is_tested(const struct ruleset *set, uint32_t flag, const struct rule_tile *across)
{
    for (size_t i = 0; flag != NONE && i < set->tiles.count; i++) {
        const struct rule_tile *tile = &set->tiles.items[i];
        if (tile_has_flag(set, tile, FLAG_NO, flag) &&
            (!needs_overlay(set, tile) || needs_overlay(set, across)))
            return true;
    }
    return false;
}

static bool check_claims_of(struct checker *checker, const struct rule *rule,
                            const struct rule_tile *tile, const bool *is_edge)
{
    const struct ruleset *set = checker->set;
    FOR_EACH_IN (flag, set->numbers, tile->flags[FLAG_SET]) {
        const struct flag_shape *shape = &checker->shapes[*flag];
        const struct rule_tile *other = tile_across(set, tile, shape);
        if (!other || !(is_edge[*flag] || tile_has_flag(set, tile, FLAG_NO, *flag)) ||
            tile_has_flag(set, other, FLAG_SET, shape->opposite) ||
            !is_tested(set, shape->opposite, other))
            continue;
        struct slice family = flag_family_name(set, *flag);
        struct origin at = place_line(set, rule->place);
        checker_report_caused(
            checker, checker_printf(checker, "claim %s:%u", at.file, at.line),
            (struct blame){rule->place, rule->place}, SEVERITY_WARNING, CODE_ONE_SIDED_CLAIM,
            "one hex claims %s, but its neighbour across that edge does not claim "
            "%.*s-%s, so a rule that tests only that side finds the edge free%s",
            ruleset_flag_name(set, *flag), SLICE_ARGS(family),
            hex_dir_name(hex_dir_opposite(shape->dir)), padding_hint(set, other, family));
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
        if (rule->place == NONE || !rule_first_variant(set, rule) ||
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
