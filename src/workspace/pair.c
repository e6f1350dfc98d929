#include "workspace/pair.h"

#include "workspace/editing.h"

bool pair_read(struct side *side, const char *path, const struct reporter *reporter)
{
    side->map = workspace_read(side->workspace, path, &side->own_rules, reporter);
    return side->map != NULL;
}

static bool match_side(struct side *side, const struct reporter *reporter)
{
    side->edition = workspace_match(side->workspace, map_copy(side->map, reporter), side->own_rules,
                                    (struct look){0}, reporter);
    return side->edition != NULL;
}

static void view_edition(struct side *side, const struct edition *edition, const struct past *past)
{
    side->match = *edition->match;
    side->match.map = side->map;
    side->match.past = past;
    side->scene = edition->scene;
    side->scene.match = &side->match;
}

bool pair_match(struct side sides[SIDES], const struct reporter *reporter)
{
    if (!match_side(&sides[OLD], reporter))
        return false;
    struct edition *edition = sides[OLD].edition;
    bool is_edit = sides[OLD].workspace == sides[NEW].workspace && !sides[OLD].own_rules &&
                   !sides[NEW].own_rules && edition_follow(edition, sides[NEW].map);
    if (!is_edit && !match_side(&sides[NEW], reporter))
        return false;
    view_edition(&sides[OLD], edition, is_edit ? edition_past(edition) : NULL);
    view_edition(&sides[NEW], is_edit ? edition : sides[NEW].edition, NULL);
    return true;
}

void pair_release(struct side sides[SIDES])
{
    for (size_t i = 0; i < SIDES; i++) {
        edition_drop(sides[i].edition);
        map_free(sides[i].map);
        rules_drop(sides[i].own_rules);
    }
}
