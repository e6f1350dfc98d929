#include "inspect/check/wml/walk.h"

#include "rules/load/scenario_tags.h"

bool walk_covers(const struct walk *walk, const char *file)
{
    enum owner owner = OWNER_BASE;
    if (file)
        wml_portable_name(walk->contents->trees->wml, file, &owner);
    return file && checker_covers_owner(walk->checker, owner);
}

bool walk_reaches(const struct walk *walk, const struct wml_tag *tag)
{
    return walk_covers(walk, origin_outermost(&tag->at)->file);
}

struct origin spot_origin(const struct walk *walk, struct spot spot)
{
    if (!spot.key)
        return spot.tag->at;
    struct origin at = wml_value_origin(walk->contents->trees->wml, spot.key);
    bool is_beside_tag =
        at.file == spot.tag->at.file && at.line >= spot.tag->at.line && spot.tag->at.caller &&
        (spot.tag->at.caller->file != at.file || spot.tag->at.caller->line > at.line);
    return is_beside_tag
               ? (struct origin){at.file, at.line, spot.tag->at.macro, spot.tag->at.caller}
               : at;
}

void walk_report(const struct walk *walk, struct spot spot, enum severity severity, enum code code,
                 struct flaw flaw)
{
    struct origin at = spot_origin(walk, spot);
    if (!flaw.message || !walk_covers(walk, at.file) ||
        source_silences(walk->checker, &spot.tag->at, code))
        return;
    const struct origin *call = origin_outermost(&spot.tag->at);
    findings_add_caused(walk->checker->request->findings,
                        &(struct diagnostic){severity, code, flaw.message, &at},
                        (struct origin){call->file, .line = call->line}, flaw.cause);
}

bool is_among(struct slice name, const char *const *names)
{
    while (*names && !slice_is(name, *names))
        names++;
    return *names != NULL;
}

static void walk_tag(const struct walk *walk, const struct wml_tag *tag,
                     const struct wml_tag *parent)
{
    /* Rules and types have checks of their own, and the others hold data that may be anything. */
    static const char *const closed[] = {"terrain_graphics",
                                         "terrain_type",
                                         "set_variables",
                                         "variables",
                                         "args",
                                         "data",
                                         "filter_wml",
                                         NULL};
    check_tag_name(walk, tag, parent);
    if (is_among(tag->name, closed))
        return;
    check_codes_in_tag(walk, tag, parent);
    for (const struct wml_tag *child = tag->first_child; child; child = child->next)
        walk_tag(walk, child, tag);
}

static bool has_way_of_kind(const struct audit *audit, enum way_kind kind)
{
    for (size_t i = 0; i < audit->ways.count; i++)
        if (audit->ways.items[i]->way->kind == kind)
            return true;
    return false;
}

/* A scenario that no #ifdef guards is loaded in every way, and still played in only one. */
static bool way_plays(const struct checker *checker, const struct wml_tag *scenario)
{
    const struct way *way = checker->way;
    bool is_multiplayer = slice_is(scenario->name, "multiplayer");
    if (way->kind == WAY_EDITOR)
        return checker->audit->ways.count == 1;
    if (way->kind == WAY_CAMPAIGN)
        return !is_multiplayer || strstr(way->symbols, "MULTIPLAYER");
    const char *comma = strchr(way->symbols, ',');
    return (is_multiplayer || !has_way_of_kind(checker->audit, WAY_CAMPAIGN)) &&
           slice_is(wml_value(scenario, "define"), comma ? comma + 1 : "");
}

static void walk_scenario(struct walk *walk, const struct wml_tag *scenario)
{
    walk->checker->is_played = true;
    walk->scenario = scenario;
    walk_tag(walk, scenario, NULL);
    walk->scenario = NULL;
    struct slice id = wml_value(scenario, "id");
    if (walk->with_rules && id.size && wml_find(scenario->first_child, "terrain_graphics"))
        checker_remember(walk->checker, walk->with_rules, id);
}

/* Its terrain would pass unseen. */
static void check_campaign(const struct walk *walk, const struct wml_tag *tag)
{
    const struct way *way = walk->checker->way;
    if (way->kind != WAY_CAMPAIGN || way->scenarios.count || !wml_key(tag, "first_scenario") ||
        !slice_is(wml_value(tag, "id"), way->campaign) || !addons_have_scenario(walk->checker))
        return;
    walk_report(walk, (struct spot){tag, wml_key(tag, "define")}, SEVERITY_NOTE, CODE_WAY_MISMATCH,
                (struct flaw){.message = checker_printf(
                                  walk->checker,
                                  "%s loads no scenario, so no map of it was checked; its define= "
                                  "must be the symbol of the #ifdef round its files",
                                  way->title)});
}

void check_tag_tree(struct walk *walk)
{
    const struct trees *trees = walk->contents->trees;
    for (size_t i = 0; i < trees->roots.count; i++) {
        for (const struct wml_tag *tag = trees->roots.items[i]->first_child; tag; tag = tag->next) {
            if (!walk_reaches(walk, tag))
                continue;
            if (slice_is(tag->name, "campaign"))
                check_campaign(walk, tag);
            if (!tag_is_scenario(tag))
                walk_tag(walk, tag, NULL);
            else if (way_plays(walk->checker, tag))
                walk_scenario(walk, tag);
        }
    }
}

void check_scenario_tree(struct walk *walk)
{
    walk_scenario(walk, walk->contents->scenario);
}
