#include "inspect/advice.h"

#include "inspect/overlap.h"
#include "inspect/rule_shape.h"

struct label edges_label(unsigned edges)
{
    struct label label = {""};
    for (enum hex_dir dir = HEX_N; dir < HEX_DIR_COUNT; dir++)
        if (edges >> dir & 1)
            label = label_printf("%s%s%s", label.text, label.text[0] ? "," : "", hex_dir_name(dir));
    return label;
}

struct terrain_text terrain_label(struct terrain terrain)
{
    return terrain_equals(terrain, NULL_TERRAIN) ? (struct terrain_text){"(none)"}
                                                 : terrain_format(terrain);
}

struct label corner_terrains_label(const struct map *map, struct hex hex, enum corner corner)
{
    return label_printf("%s, %s", terrain_label(map_get(map, corner_hex(hex, corner, 1))).text,
                        terrain_label(map_get(map, corner_hex(hex, corner, 2))).text);
}

static void tell_taken(struct buffer *out, const struct ruleset *set, const struct outcome *loss)
{
    const struct verdict *verdict = &loss->verdict;
    buffer_printf(out, "%s at %d,%d ", ruleset_flag_name(set, verdict->flag), verdict->hex.x,
                  verdict->hex.y);
    if (verdict->winner == NONE)
        buffer_add_text(out, "is set from the start, and the rule needs it free");
    else if (verdict->winner == loss->attempt.rule)
        buffer_add_text(out, "was taken by the same rule, placed on a hex that it visits earlier");
    else if (rule_call(set, verdict->winner) == loss->call)
        buffer_printf(out, "was taken by an earlier rule of the same call (%s)",
                      rule_draws(set, verdict->winner) ? rule_image_label(set, verdict->winner).text
                                                       : "no image");
    else if (rule_leaves_to_chance(set, verdict->winner))
        buffer_printf(out, "was taken by %s, which has probability=%d and leaves it free elsewhere",
                      rule_label(set, verdict->winner).text,
                      set->rules.items[verdict->winner].probability);
    else
        buffer_printf(out, "was taken by %s%s", rule_label(set, verdict->winner).text,
                      rule_draws(set, verdict->winner) ? "" : ", which draws nothing");
}

static void tell_flag_missing(struct buffer *out, const struct ruleset *set,
                              const struct verdict *verdict)
{
    buffer_printf(out, "it needs the flag %s at %d,%d, ", ruleset_flag_name(set, verdict->flag),
                  verdict->hex.x, verdict->hex.y);
    if (verdict->winner != NONE)
        buffer_printf(out, "which %s sets too late", rule_label(set, verdict->winner).text);
    else if (verdict->flag <= FLAG_BORDER)
        buffer_printf(out, "which only hexes %s the map's border have",
                      verdict->flag == FLAG_BORDER ? "on" : "inside");
    else
        buffer_add_text(out, "and no rule sets it there");
}

static void tell_position(struct buffer *out, const struct rule *rule, struct hex origin)
{
    if (rule_allows_position(rule, origin)) {
        buffer_add_text(out, "it would reach beyond the map's east or south border");
        return;
    }
    buffer_printf(out, "its origin would be %d,%d, which does not fit", origin.x, origin.y);
    if (rule->only_at.x)
        buffer_printf(out, " x,y=%d,%d", rule->only_at.x, rule->only_at.y);
    if (rule->mod_x)
        buffer_printf(out, " mod_x=%d", rule->mod_x);
    if (rule->mod_y)
        buffer_printf(out, " mod_y=%d", rule->mod_y);
}

static void tell_terrain(struct buffer *out, const struct match *match, struct hex hex,
                         const struct verdict *verdict)
{
    const struct ruleset *set = match->set;
    const struct rule_tile *tile = &set->tiles.items[verdict->tile];
    const char *types = ruleset_text(set, set->type_lists.items[tile->type_list].text);
    struct terrain_text found = terrain_label(map_get(match->map, verdict->hex));
    if (hex_equals(hex, verdict->hex)) {
        buffer_printf(out, "it needs (%s) on this hex, which is %s", types, found.text);
        return;
    }
    buffer_printf(out, "it needs (%s) at ", types);
    bool is_neighbor = false;
    bool some_neighbor_fits = false;
    for (enum hex_dir dir = HEX_N; dir < HEX_DIR_COUNT; dir++) {
        some_neighbor_fits |= tile_fits(match, tile, hex_neighbor(hex, dir));
        if (hex_equals(hex_neighbor(hex, dir), verdict->hex)) {
            is_neighbor = true;
            buffer_printf(out, "the %s neighbour ", hex_dir_name(dir));
        }
    }
    buffer_printf(out, "%d,%d, which is %s%s", verdict->hex.x, verdict->hex.y,
                  map_contains(match->map, verdict->hex) ? found.text : "off the map",
                  is_neighbor && !some_neighbor_fits ? "; no other neighbour fits either" : "");
}

void advice_cause(struct buffer *out, const struct match *match, struct hex hex,
                  const struct outcome *loss)
{
    const struct ruleset *set = match->set;
    const struct rule *rule = &set->rules.items[loss->attempt.rule];
    switch (loss->verdict.reason) {
    case REASON_FLAG_TAKEN:
        tell_taken(out, set, loss);
        break;
    case REASON_IMAGE_MISSING:
        if (rule_missing_file(set, rule)[0])
            buffer_printf(out, "%s is missing, so the rule was dropped",
                          rule_missing_file(set, rule));
        else
            buffer_add_text(out, "an [image] names no file, so the rule was dropped");
        break;
    case REASON_PROBABILITY:
        buffer_printf(out, "it has probability=%d, and this place always rolls %u",
                      rule->probability, rule_noise(rule, loss->attempt.origin) % 100);
        break;
    case REASON_FLAG_MISSING:
        tell_flag_missing(out, set, &loss->verdict);
        break;
    case REASON_POSITION:
        tell_position(out, rule, loss->attempt.origin);
        break;
    case REASON_TERRAIN:
        tell_terrain(out, match, hex, &loss->verdict);
        if (rule_is_dropped(rule) && rule_missing_file(set, rule)[0])
            buffer_printf(out, "; also, %s is missing", rule_missing_file(set, rule));
        break;
    default:
        buffer_add_text(out, "it applied");
    }
}

void advice_reordering(struct buffer *out, const struct ruleset *set, uint32_t later,
                       uint32_t earlier)
{
    const struct rule *mover = &set->rules.items[later];
    const struct rule *other = &set->rules.items[earlier];
    uint32_t later_call = rule_call_beside(set, later, earlier);
    uint32_t earlier_call = rule_call_beside(set, earlier, later);
    struct label from = place_label(set, later_call);
    struct label to = place_label(set, earlier_call);
    if (mover->precedence != other->precedence || other->group == GROUP_BUILT_IN)
        buffer_printf(out, "give %s a precedence= below %d", from.text, other->precedence);
    else if (!rule_is_users(set, later) && rule_is_users(set, earlier))
        buffer_printf(out, "take this terrain out of the lists at %s", to.text);
    else if (!rule_is_users(set, later))
        buffer_printf(out, "copy %s into your own rules, which are matched first", from.text);
    else if (mover->group != other->group)
        buffer_printf(out, "give %s precedence=%lld, since a scenario's rules are matched last",
                      from.text, (long long)other->precedence - 1);
    else if (set->places.items[later_call].file == set->places.items[earlier_call].file)
        buffer_printf(out, "move %s above %s", from.text, to.text);
    else
        buffer_printf(out, "have %s loaded before %s", from.text, to.text);
}

/* The turn in matching that advice_reordering would give to `later`. */
static uint32_t turn_after_reordering(const struct ruleset *set, uint32_t later, uint32_t earlier)
{
    const struct rule *mover = &set->rules.items[later];
    const struct rule *other = &set->rules.items[earlier];
    if (mover->precedence == other->precedence && !rule_is_users(set, later) &&
        rule_is_users(set, earlier))
        return later;
    if (mover->precedence != other->precedence || mover->group != other->group ||
        !rule_is_users(set, later))
        return 0;
    uint32_t call = rule_call_beside(set, earlier, later);
    while (earlier && rule_call_beside(set, earlier - 1, later) == call)
        earlier--;
    return earlier;
}

/* As advice_reordering, unless some rule would then never apply. */
static void advise_safe_order(struct buffer *out, const struct ruleset *set, uint32_t later,
                              uint32_t earlier)
{
    uint32_t turn = turn_after_reordering(set, later, earlier);
    uint32_t victim = turn <= earlier && rule_would_shadow(set, later, earlier)
                          ? earlier
                          : rule_victim_of_move(set, later, turn);
    if (victim == NONE) {
        advice_reordering(out, set, later, earlier);
        return;
    }
    struct label name = place_label(set, rule_call_beside(set, victim, later));
    if (!rule_would_shadow(set, earlier, later)) {
        buffer_printf(out, "keep this order, since %s would never apply if it came later",
                      name.text);
    } else if (rule_is_users(set, later) && !rule_is_users(set, victim)) {
        buffer_printf(out, "to replace %s altogether, ", name.text);
        advice_reordering(out, set, later, earlier);
    } else if (victim == earlier) {
        buffer_printf(out, "%s fits the same places, so remove one of the two", name.text);
    } else {
        buffer_printf(out, "keep %s ahead of both, and ", name.text);
        advice_reordering(out, set, later, earlier);
    }
}

void advice_contest_fix(struct buffer *out, const struct ruleset *set, uint32_t loser,
                        uint32_t winner)
{
    if (rule_leaves_to_chance(set, winner))
        return;
    advise_safe_order(out, set, loser, winner);
    if (!rule_draws(set, loser))
        return;
    bool edits_winner = !rule_is_users(set, loser) && rule_is_users(set, winner);
    buffer_printf(out, "; or, to %s, give %s a FLAG of its own",
                  rule_draws(set, winner) ? "draw both" : "draw it anyway",
                  edits_winner ? "your rule" : "it");
}

/* One that cannot be read, or is a link to elsewhere, is not searched whatever WML says. */
static bool is_unsearched_folder(const struct ruleset *set, const char *path)
{
    struct os_status status;
    if (file_probe(path, &set->image_sources.within, &status) != 0)
        return false;
    for (size_t i = 0; i < set->image_sources.root_count; i++)
        if (path_is_same(path, set->image_sources.roots[i], OS_FOLDER))
            return false;
    return true;
}

bool advice_binary_path(struct buffer *out, const struct ruleset *set, const struct rule *dropped,
                        const char *lead)
{
    const char *missing = rule_missing_file(set, dropped);
    if (!missing[0] || strstr(missing, "..") || dropped->place == NONE)
        return false;
    const struct source_file *file =
        &set->files.items[set->places.items[ruleset_outermost(set, dropped->place)].file];
    struct slice name;
    struct slice folder = ruleset_typed_folder(set, file, &name);
    if (!name.size)
        return false;
    struct buffer path = {0};
    buffer_add_slice(&path, folder);
    buffer_add_text(&path, "images/");
    bool is_cause = !path.failed && is_unsearched_folder(set, buffer_text(&path));
    buffer_add_slice(&path, path_folder(missing));
    is_cause = is_cause && !path.failed && os_status(buffer_text(&path)).kind == OS_FOLDER;
    if (is_cause)
        buffer_printf(out,
                      "%sload a [binary_path] with path=data/add-ons/%.*s, without which the "
                      "add-on's images/ is not searched",
                      lead, SLICE_ARGS(name));
    out->failed |= path.failed;
    buffer_release(&path);
    return is_cause;
}

void advice_fix(struct buffer *out, const struct match *match, const struct outcome *loss)
{
    const struct ruleset *set = match->set;
    const struct verdict *verdict = &loss->verdict;
    uint32_t rule = loss->attempt.rule;
    bool has_rival = verdict->winner != NONE && rule_call(set, verdict->winner) != loss->call;
    if (verdict->reason == REASON_FLAG_TAKEN && has_rival && !loss->is_by_design)
        advice_contest_fix(out, set, rule, verdict->winner);
    else if (verdict->reason == REASON_FLAG_MISSING && has_rival)
        advise_safe_order(out, set, verdict->winner, rule);
    else if (verdict->reason == REASON_IMAGE_MISSING &&
             !advice_binary_path(out, set, &set->rules.items[rule], ""))
        buffer_add_text(out, "correct the name, or add that file under your --images folder or "
                             "your add-on's images/");
    else if (verdict->reason == REASON_PROBABILITY)
        buffer_printf(out, "raise the probability to %u or more",
                      rule_noise(&set->rules.items[rule], loss->attempt.origin) % 100);
    else if (verdict->reason == REASON_TERRAIN && map_contains(match->map, verdict->hex))
        buffer_printf(out, "if it belongs here, make that list at %s take %s",
                      place_label(set, loss->call).text,
                      terrain_format(map_get(match->map, verdict->hex)).text);
}

struct label image_depth_label(const struct rule_image *image)
{
    bool is_in_front = image_is_foreground(image);
    const char *side = is_in_front ? "in front of" : "behind";
    if (image->layer)
        return label_printf("%s units, since its layer is %s 0", side,
                            is_in_front ? "above" : "below");
    return label_printf("%s units, since its layer is 0 and its base y of %d is %s %d", side,
                        image->base_y, is_in_front ? "at least" : "less than", HEX_COLUMN_PX);
}
