#include "workspace/live/view.h"

#include "base/workers.h"
#include "inspect/dropped.h"
#include "render/comparer.h"

#include <stdio.h>

enum { MOST_PREPARED_SIDE = 200 };

struct edition *view_edition(struct loaded_rules *rules, const struct map *map,
                             const struct view_choice *choice, const struct reporter *reporter)
{
    struct edition *edition =
        edition_new(rules, map_copy(map, reporter),
                    (struct look){.is_animated = true, .is_lenient = true}, reporter);
    if (edition && dropped_rules_warn(rules->set, reporter) &&
        (!choice->shown || edition_show(edition, SHOWN_OVER_MAP, reporter)))
        return edition;
    edition_drop(edition);
    return NULL;
}

struct scene view_scene(const struct edition *edition, const struct view_choice *choice)
{
    /* A scene that is prepared for all frames can also show the first ones alone. */
    struct scene scene = edition->scene;
    scene.look = (struct look){.is_animated = choice->is_animated,
                               .at_ms = choice->at_ms,
                               .is_peeled = choice->is_peeled,
                               .top_layer = choice->top_layer,
                               .shown = choice->shown};
    if (!time_find(edition->rules->set, choice->time[0] ? choice->time : NULL, &scene.look.time,
                   NULL))
        scene.look.time = (struct time_of_day){0};
    return scene;
}

/* Many schedules share an id, and time_find gives the first time that has it. */
static bool is_first_with_its_id(const struct ruleset *set, uint32_t time)
{
    for (uint32_t i = 0; i < time; i++)
        if (strcmp(time_by_number(set, i).id, time_by_number(set, time).id) == 0)
            return false;
    return true;
}

void view_next_time(struct view_choice *choice, const struct ruleset *set)
{
    bool is_past_current = !choice->time[0];
    const char *next = "";
    for (uint32_t i = 0; i < set->times.count && !next[0]; i++) {
        const char *id = time_by_number(set, i).id;
        if (is_past_current && is_first_with_its_id(set, i))
            next = id;
        is_past_current = is_past_current || strcmp(id, choice->time) == 0;
    }
    snprintf(choice->time, sizeof choice->time, "%s", next);
}

/* The nearest layer of `hexes` that lies beyond `from`, going up (1) or down (-1). */
static bool find_layer(const struct match *match, struct rect hexes, int64_t from, int direction,
                       int32_t *found)
{
    const struct ruleset *set = match->set;
    int64_t least = INT64_MAX;
    for (int i = 0; i < hexes.width * hexes.height; i++) {
        struct span placed =
            match_placed(match, (struct hex){hexes.x + i % hexes.width, hexes.y + i / hexes.width});
        for (uint32_t at = placed.first; at < placed.first + placed.count; at++) {
            FOR_EACH_IN (image, set->images,
                         set->tiles.items[match->placed.tiles.items[at]].images) {
                int64_t distance = (image->layer - from) * direction;
                if (distance > 0 && distance < least) {
                    least = distance;
                    *found = image->layer;
                }
            }
        }
    }
    return least != INT64_MAX;
}

void view_peel(struct view_choice *choice, const struct match *match, struct rect hexes,
               int direction)
{
    int32_t highest;
    if (!find_layer(match, hexes, (int64_t)INT32_MAX + 1, -1, &highest))
        return;
    if (!choice->is_peeled || choice->top_layer > highest)
        choice->top_layer = highest;
    find_layer(match, hexes, choice->top_layer, direction, &choice->top_layer);
    choice->is_peeled = choice->top_layer < highest;
}

struct rect view_middle(struct rect hexes)
{
    struct rect middle = {hexes.x + (hexes.width - MOST_PREPARED_SIDE) / 2,
                          hexes.y + (hexes.height - MOST_PREPARED_SIDE) / 2, MOST_PREPARED_SIDE,
                          MOST_PREPARED_SIDE};
    return rect_intersect(hexes, middle);
}

struct preparation {
    struct scene now, before; /* `before` has no match if there is nothing to compare with */
    struct rect hexes;
    bool *differs;              /* by hex of `hexes` */
    struct comparer *comparers; /* by worker */
    const struct reporter *reporter;
};

static bool prepare_row(void *context, size_t row, unsigned worker)
{
    const struct preparation *preparation = context;
    struct comparer *comparer = &preparation->comparers[worker];
    struct rect hexes = preparation->hexes;
    for (int column = 0; column < hexes.width; column++) {
        struct hex hex = {hexes.x + column, hexes.y + (int)row};
        struct rect reach;
        comparer->now.count = 0;
        if (!scene_stack(&preparation->now, hex, STACK_VISIBLE, &comparer->now,
                         preparation->reporter))
            return false;
        if (preparation->before.match)
            preparation->differs[row * (size_t)hexes.width + (size_t)column] =
                !map_contains(preparation->before.match->map, hex) ||
                !hex_compare(comparer, &preparation->before, &preparation->now, hex, &reach,
                             NULL) ||
                reach.width;
    }
    return true;
}

bool view_prepare(const struct edition *edition, const struct edition *earlier,
                  const struct view_choice *choice, struct rect hexes, hex_list *changed,
                  const struct reporter *reporter)
{
    unsigned threads = art_threads(edition->rules->art);
    hexes = map_clip(edition->map, hexes);
    int count = hexes.width * hexes.height;
    struct preparation preparation = {view_scene(edition, choice),
                                      earlier ? view_scene(earlier, choice) : (struct scene){0},
                                      hexes,
                                      calloc((size_t)count + 1, sizeof(bool)),
                                      calloc(threads, sizeof(struct comparer)),
                                      reporter};
    bool prepared = preparation.differs && preparation.comparers
                        ? workers_run(threads, (size_t)hexes.height, prepare_row, &preparation)
                        : report_no_memory(reporter);
    for (int i = 0; prepared && i < count; i++)
        if (preparation.differs[i] && !ARRAY_PUSH(changed, (struct hex){hexes.x + i % hexes.width,
                                                                        hexes.y + i / hexes.width}))
            prepared = report_no_memory(reporter);
    for (unsigned i = 0; preparation.comparers && i < threads; i++)
        comparer_release(&preparation.comparers[i]);
    free(preparation.comparers);
    free(preparation.differs);
    return prepared;
}
