/* What one way of loading has and another lacks: way-mismatch, and which way reports on a rule that
 * several have. */
#include "base/hash.h"
#include "inspect/check/state.h"

static void cover_chain(struct checker *checker, uint32_t place)
{
    for (; place != NONE && !checker->is_covered[place];
         place = checker->set->places.items[place].caller)
        checker->is_covered[place] = true;
}

static enum owner owner_of_call(const struct ruleset *set, uint32_t tag)
{
    return set->files.items[set->places.items[place_call(set, tag)].file].owner;
}

/* Stands for the outermost call of a tag, in any rule set. A line of 0 stands for its whole file.
 */
static uint64_t line_key(const struct ruleset *set, uint32_t tag, bool has_line)
{
    struct origin at = place_line(set, ruleset_outermost(set, tag));
    return hash_text(at.file, has_line ? at.line : 0);
}

static struct slice key_slice(const uint64_t *key)
{
    return (struct slice){(const char *)key, sizeof *key};
}

static bool has_key(const struct names *names, uint64_t key)
{
    return names_find(names, key_slice(&key)) != NO_NAME;
}

static bool add_key(struct checker *checker, struct names *names, uint64_t key)
{
    return checker_remember(checker, names, key_slice(&key));
}

/* Of all that the checks of the user's rules depend on, but for the base. */
static uint64_t digest_of_own_rules(const struct ruleset *set)
{
    uint64_t digest = set->types.count;
    for (size_t i = 0; i < set->image_sources.root_count; i++)
        digest = hash_text(set->image_sources.roots[i], digest);
    for (size_t i = 0; i < set->rules.count; i++) {
        const struct rule *rule = &set->rules.items[i];
        if (rule->group != GROUP_ADDON)
            continue;
        uint64_t facts[] = {line_key(set, rule->place, true), rule->hash, rule_is_dropped(rule)};
        digest = hash_bytes(facts, sizeof facts, digest);
    }
    return digest;
}

/* A line is checked in the first way that has it. One of the user's is checked again if `again`. */
static bool cover_tag(struct checker *checker, uint32_t tag, bool again, struct names *new_lines)
{
    if (tag == NONE || !checker_covers_owner(checker, owner_of_call(checker->set, tag)))
        return false;
    uint64_t key = line_key(checker->set, tag, true);
    if (!has_key(&checker->audit->lines_seen, key))
        add_key(checker, new_lines, key);
    else if (!again || owner_of_call(checker->set, tag) != OWNER_USER)
        return false;
    cover_chain(checker, tag);
    return true;
}

/* What goes wrong in a way in which nothing is played does no harm. */
bool way_cover(struct checker *checker)
{
    const struct ruleset *set = checker->set;
    struct audit *audit = checker->audit;
    bool matters = checker->is_played || checker->way->kind == WAY_EDITOR;
    bool differs = matters && add_key(checker, &audit->rule_digests, digest_of_own_rules(set));
    struct names new_lines = {0};
    bool has_rules = false;
    for (size_t i = 0; i < set->rules.count; i++)
        if (!i || set->rules.items[i].place != set->rules.items[i - 1].place)
            has_rules |= cover_tag(checker, set->rules.items[i].place, differs, &new_lines);
    for (size_t i = 0; i < set->types.count; i++)
        cover_tag(checker, set->types.items[i].place, matters, &new_lines);
    for (uint32_t i = 0; i < names_count(&new_lines); i++)
        checker_remember(checker, &audit->lines_seen, names_slice(&new_lines, i));
    names_release(&new_lines);
    return has_rules;
}

bool scenario_cover(struct checker *checker)
{
    const struct ruleset *set = checker->set;
    bool has_rules = false;
    for (uint32_t i = 0; i < set->rules.count; i++) {
        const struct rule *rule = &set->rules.items[i];
        if (rule->group != GROUP_SCENARIO || rule->place == NONE)
            continue;
        has_rules = true;
        cover_chain(checker, rule->place);
        if (rule->tiles.count && rule->rotation == 0)
            patterns_add(checker, &checker->audit->drawn_by_scenarios, rule_main_tile(set, i));
    }
    return has_rules;
}

static const struct terrain_type *type_of(const struct ruleset *set, struct terrain code)
{
    for (size_t i = 0; i < set->types.count; i++)
        if (terrain_equals(set->types.items[i].code, code))
            return &set->types.items[i];
    return NULL;
}

/* The types of one file are one finding. A map that cannot be played is an error, and one that
 * cannot be edited a warning. */
bool report_type_elsewhere(struct checker *lacking, struct terrain code, const struct origin *use)
{
    struct findings *findings = lacking->request->findings;
    struct terrain layer = unknown_layer_of(lacking->set, code);
    for (size_t i = 0; i < lacking->audit->ways.count; i++) {
        struct checker *having = lacking->audit->ways.items[i];
        const struct terrain_type *type = type_of(having->set, layer);
        if (!type || type->place == NONE ||
            !checker_covers_owner(having, owner_of_call(having->set, type->place)))
            continue;
        struct origin at = place_line(having->set, place_call(having->set, type->place));
        const char *file = findings_path(findings, at.file);
        bool is_editor = lacking->way->kind == WAY_EDITOR;
        struct diagnostic said = {
            is_editor ? SEVERITY_WARNING : SEVERITY_ERROR, CODE_WAY_MISMATCH,
            checker_printf(lacking,
                           "'%s' is defined in %s but not in %s, which %s %s:%u; load this "
                           "[terrain_type] there too",
                           terrain_format(layer).text, having->way->title, lacking->way->title,
                           is_editor ? "therefore cannot open" : "needs it for",
                           findings_path(findings, use->file), use->line),
            &at};
        if (!source_silences(having, &at, CODE_WAY_MISMATCH))
            findings_add_caused(
                findings, &said, at,
                checker_printf(lacking, "types of %s in %s", file, lacking->way->title));
        return true;
    }
    return false;
}

void audit_check_title_error(struct audit *audit, const struct diagnostic *error)
{
    if (error->code != CODE_UNKNOWN_MACRO || !error->at || !audit->ways.count)
        return;
    struct checker *checker = audit->ways.items[0];
    const struct origin *at = origin_outermost(error->at);
    const char *path = at->file ? path_resolve(&checker->arena, at->file) : NULL;
    if (!path || ruleset_owner_of(checker->set, path) != OWNER_USER ||
        source_silences(checker, error->at, CODE_WAY_MISMATCH))
        return;
    findings_add(
        audit->request.findings,
        (&(struct diagnostic){SEVERITY_WARNING, CODE_WAY_MISMATCH,
                              "the game's title screen lacks the macro that is called here, "
                              "so the add-on fails to load there; load this only under "
                              "#ifdef EDITOR, MULTIPLAYER or a campaign's symbol",
                              error->at}));
}

/* Adds the keys of the lines and of the files that make the user's rules. */
static void collect_own_keys(struct checker *checker, const struct ruleset *set, struct names *keys)
{
    for (uint32_t i = 0; i < set->rules.count; i++) {
        if (set->rules.items[i].group != GROUP_ADDON)
            continue;
        add_key(checker, keys, line_key(set, set->rules.items[i].place, true));
        add_key(checker, keys, line_key(set, set->rules.items[i].place, false));
    }
}

static bool has_file_outside(const struct ruleset *set, const struct names *keys)
{
    for (uint32_t i = 0; i < set->rules.count; i++)
        if (set->rules.items[i].group == GROUP_ADDON &&
            !has_key(keys, line_key(set, set->rules.items[i].place, false)))
            return true;
    return false;
}

/* Whether a file, a macro or the image is named for the editor. */
static bool looks_like_mark(const struct ruleset *set, uint32_t rule)
{
    struct label image = rule_image_label(set, rule);
    uint32_t tag = set->rules.items[rule].place;
    const char *file = path_base_name(place_line(set, ruleset_outermost(set, tag)).file);
    bool is_mark = strstr(image.text, "editor") || strstr(image.text, "mark") ||
                   strstr(file, "editor") || strstr(file, "mark");
    for (uint32_t link = tag; link != NONE; link = set->places.items[link].caller)
        is_mark |= strstr(ruleset_text(set, set->places.items[link].macro), "EDITOR") != NULL;
    return is_mark;
}

static void add_absent_of(struct checker *checker, const struct checker *other,
                          const struct names *keys, absent_rules *absent)
{
    const struct ruleset *set = other->set;
    struct names other_keys = {0};
    struct names lists = {0};
    collect_own_keys(checker, set, &other_keys);
    bool is_replaced = has_file_outside(checker->set, &other_keys);
    for (uint32_t i = 0; i < set->rules.count; i++) {
        const struct rule *rule = &set->rules.items[i];
        if (rule->group != GROUP_ADDON || !rule_is_users(set, i) || !rule->tiles.count ||
            !rule_draws(set, i) || has_key(keys, line_key(set, rule->place, true)) ||
            (other->way->kind == WAY_EDITOR && looks_like_mark(set, i)))
            continue;
        bool is_whole_file = !has_key(keys, line_key(set, rule->place, false));
        FOR_EACH_IN (tile, set->tiles, rule->tiles)
            if (add_key(checker, &lists, (uint64_t)tile->type_list * 2 + is_whole_file))
                checker_has(checker,
                            ARRAY_PUSH(absent, (struct absent_rule){other, tile, is_whole_file,
                                                                    is_replaced}));
    }
    names_release(&other_keys);
    names_release(&lists);
}

void absent_rules_find(struct checker *checker, absent_rules *absent)
{
    struct names keys = {0};
    collect_own_keys(checker, checker->set, &keys);
    for (size_t i = 0; i < checker->audit->ways.count; i++)
        if (checker->audit->ways.items[i] != checker)
            add_absent_of(checker, checker->audit->ways.items[i], &keys, absent);
    names_release(&keys);
}

/* Whether the tile asks for this code, with a pattern that fits none of the base's types. */
static bool tile_is_for(const struct ruleset *set, const struct rule_tile *tile,
                        struct terrain code)
{
    struct terrain hex = {code.base == NO_LAYER ? 0x7F7F7F7F : code.base, code.overlay};
    if (!type_list_fits(set, tile->type_list, hex))
        return false;
    FOR_EACH_IN (pattern, set->patterns, set->type_lists.items[tile->type_list].patterns) {
        bool is_own = pattern_names(pattern, code);
        for (size_t i = 0; is_own && i < set->types.count; i++)
            is_own = !pattern_names(pattern, set->types.items[i].code) ||
                     type_is_users(set, &set->types.items[i]);
        if (is_own)
            return true;
    }
    return false;
}

/* A type that is drawn in both ways may look different on purpose, if each way has its own file of
 * rules, or if one file tells the ways apart. So may an overlay that only the editor shows. */
static bool is_meant(const struct checker *checker, const struct absent_rule *absent,
                     struct terrain code, bool is_bare)
{
    if (!is_bare)
        return !absent->is_whole_file || absent->is_replaced;
    return terrain_is_overlay(code) && absent->way->way->kind == WAY_EDITOR &&
           (!absent->is_whole_file ||
            names_find(&checker->audit->unseen_overlays, terrain_key(&code)) != NO_NAME);
}

bool report_absent_rules(struct checker *checker, const absent_rules *absent,
                         const struct terrain_type *type, bool is_bare)
{
    bool is_needed = checker->way->kind == WAY_EDITOR ||
                     names_find(&checker->used_layers, terrain_key(&type->code)) != NO_NAME;
    bool is_accounted = false;
    for (size_t i = 0; i < absent->count; i++) {
        const struct absent_rule *rule = &absent->items[i];
        const struct ruleset *set = rule->way->set;
        if (!tile_is_for(set, rule->tile, type->code))
            continue;
        is_accounted = true;
        if (!is_needed || is_meant(checker, rule, type->code, is_bare))
            continue;
        struct origin at =
            place_line(set, ruleset_outermost(set, set->rules.items[rule->tile->rule].place));
        const char *file = findings_path(checker->request->findings, at.file);
        checker_report_caused(
            checker, checker_printf(checker, "rules of %s in %s", file, checker->way->title),
            (struct blame){type->place, place_call(checker->set, type->place)}, SEVERITY_WARNING,
            CODE_WAY_MISMATCH, "'%s' %s in %s: its rule at %s:%u is loaded in %s, and not there",
            terrain_format(type->code).text, is_bare ? "is not drawn" : "looks different",
            checker->way->title, file, at.line, rule->way->way->title);
        break;
    }
    return is_accounted;
}
