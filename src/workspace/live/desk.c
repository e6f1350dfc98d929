#include "workspace/live/desk.h"

#include "workspace/editing.h"
#include "workspace/workspace.h"

void desk_release(struct desk *desk)
{
    document_release(&desk->document);
    edition_drop(desk->edition);
    rules_drop(desk->rules);
    *desk = (struct desk){0};
}

static bool renew_edition(struct desk *desk, struct loaded_rules *rules,
                          const struct reporter *reporter)
{
    struct edition *edition = view_edition(rules, desk->document.map, &desk->seen_as, reporter);
    if (!edition ||
        !view_prepare(edition, NULL, &desk->seen_as, view_middle(desk->seen), NULL, reporter)) {
        edition_drop(edition);
        return false;
    }
    edition_drop(desk->edition);
    desk->edition = edition;
    return true;
}

/* True if the document has a new map. */
static bool offer_map(struct desk *desk, struct map *map, bool replaces_map,
                      const struct reporter *reporter)
{
    struct document fresh = {0};
    enum offer_result result =
        document_offer(replaces_map ? &fresh : &desk->document, map, reporter);
    desk->has_conflict = result == OFFER_CONFLICTS;
    if (replaces_map && result == OFFER_TAKEN) {
        document_release(&desk->document);
        desk->document = fresh;
        desk->seen = (struct rect){0};
    }
    return result == OFFER_TAKEN;
}

bool desk_load(struct desk *desk, struct desk_order order, const struct reporter *reporter)
{
    struct sources sources = *order.sources;
    struct map *map = order.map;
    if (order.map_path && path_is_scenario(order.map_path))
        sources.scenario_file = order.map_path;
    else if (order.map_path)
        map = map_open(order.map_path, &sources, reporter);
    bool has_scenario = sources.scenario_file || sources.scenario_id;
    if (order.replaces_map && !map && !has_scenario)
        return false;
    struct loaded_rules *rules = rules_load(&sources, NULL, reporter);
    if (rules && has_scenario && !map)
        map = map_of_scenario(rules->set, 0, reporter);
    bool has_new_map = map && offer_map(desk, map, order.replaces_map, reporter);
    if (order.replaces_map && !has_new_map) {
        rules_drop(rules);
        return false;
    }
    if (rules && (!desk->document.map || renew_edition(desk, rules, reporter))) {
        rules_drop(desk->rules);
        desk->rules = rules;
        return true;
    }
    rules_drop(rules);
    if (has_new_map && desk->rules)
        renew_edition(desk, desk->rules, NULL);
    return true;
}

bool desk_follow_painting(struct desk *desk, hex_list *changed, const struct reporter *reporter)
{
    if (edition_follow(desk->edition, desk->document.map))
        return scene_changes(&desk->edition->scene, edition_past(desk->edition), changed, NULL);
    /* A fault in the art of what was painted is left for the drawing to tell of. */
    desk->seen = (struct rect){0};
    renew_edition(desk, desk->rules, reporter);
    return false;
}

bool desk_scene(struct desk *desk, const struct view_choice *choice, struct scene *scene,
                const struct reporter *reporter)
{
    struct edition *edition = desk->edition;
    if (choice->shown && !edition->scenario && !edition_show(edition, SHOWN_OVER_MAP, reporter))
        return false;
    *scene = view_scene(edition, choice);
    return true;
}

void desk_note_seen(struct desk *desk, const struct view_choice *choice, struct rect hexes)
{
    struct rect seen = desk->seen.width ? desk->seen : hexes;
    int right = int_max(seen.x + seen.width, hexes.x + hexes.width);
    int bottom = int_max(seen.y + seen.height, hexes.y + hexes.height);
    int left = int_min(seen.x, hexes.x);
    int top = int_min(seen.y, hexes.y);
    desk->seen = (struct rect){left, top, right - left, bottom - top};
    desk->seen_as = *choice;
}
