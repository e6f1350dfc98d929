/* An A* search from the source. A step costs more if it climbs or goes straight on, and has a
 * random cost too, which makes the river meander. The estimate of what is left is the height still
 * to fall. The search ends beside water that the river may join; failing that, at the lowest hex
 * that it met, which becomes a lake. The course is then traced back, without its loops. */
#include "generate/steps/course.h"

#include "base/numbers.h"
#include "generate/neighbors.h"
#include "generate/random.h"
#include "generate/scale.h"

enum {
    NO_VISIT = -1,
    FORBIDDEN = -2, /* from outlet_from: the river may not pass this hex */
    /* What a unit of height above the sea is guessed to cost. It is generous, which keeps the
     * search near the line of steepest descent, and so its time near the river's length. It grows
     * with the map, whose slopes get gentler. */
    FALL_COST = 6,
};

struct visit {
    struct course_step step;
    int parent, outlet;
    int heading, straight_steps; /* of the step from the parent */
    int64_t cost;
};

struct pending {
    int64_t estimate;
    int visit;
};

bool course_finder_init(struct course_finder *finder, const struct feature_map *world, uint64_t key,
                        int most_visits)
{
    *finder = (struct course_finder){
        world, key, most_visits, scale_up(world, FALL_COST, 2),
        .visit_of = calloc((size_t)site_count(world), sizeof *finder->visit_of)};
    return finder->visit_of != NULL;
}

void course_finder_release(struct course_finder *finder)
{
    free(finder->visit_of);
    free(finder->visits.items);
    free(finder->heap.items);
}

static bool comes_first(struct pending a, struct pending b)
{
    return a.estimate != b.estimate ? a.estimate < b.estimate : a.visit < b.visit;
}

static bool heap_push(struct course_finder *finder, struct pending added)
{
    if (!ARRAY_RESERVE(&finder->heap, 1))
        return false;
    struct pending *items = finder->heap.items;
    size_t hole = finder->heap.count++;
    for (; hole && comes_first(added, items[(hole - 1) / 2]); hole = (hole - 1) / 2)
        items[hole] = items[(hole - 1) / 2];
    items[hole] = added;
    return true;
}

static int heap_pop(struct course_finder *finder)
{
    struct pending *items = finder->heap.items;
    int first = items[0].visit;
    size_t count = --finder->heap.count;
    size_t hole = 0;
    for (size_t child = 1; child < count; hole = child, child = 2 * hole + 1) {
        child += child + 1 < count && comes_first(items[child + 1], items[child]);
        if (!comes_first(items[child], items[count]))
            break;
        items[hole] = items[child];
    }
    items[hole] = items[count];
    return first;
}

/* The water that a river would flow into from here. It may not flow up into it, nor meet another
 * river at that one's source, or at more than one hex, which would make a pool. */
static int outlet_from(const struct feature_map *world, struct course_step step)
{
    int lowest = NO_OUTLET;
    int wet = 0;
    bool meets_river = false;
    FOR_EACH_NEIGHBOR (next, world, step.index) {
        const struct site *site = &world->sites[next];
        if (site_is_land(site))
            continue;
        wet++;
        meets_river = meets_river || site->ground == GROUND_RIVER;
        if (lowest == NO_OUTLET || site->height < world->sites[lowest].height)
            lowest = next;
    }
    if (lowest == NO_OUTLET)
        return NO_OUTLET;
    if (world->sites[lowest].height > step.level ||
        (meets_river && (wet > 1 || count_wet_neighbors(world, lowest) < 2)))
        return FORBIDDEN;
    return lowest;
}

static bool was_visited(const struct course_finder *finder, int index)
{
    size_t visit = (size_t)finder->visit_of[index];
    return visit < finder->visits.count && finder->visits.items[visit].step.index == index;
}

static bool enter(struct course_finder *finder, int index, int parent, int heading)
{
    const struct feature_map *world = finder->world;
    int height = world->sites[index].height;
    if (was_visited(finder, index) || !site_is_land(&world->sites[index]) ||
        site_is_border(world, index))
        return true;
    struct visit visit = {{index, height}, parent, NO_OUTLET, heading, 0, 0};
    if (parent != NO_VISIT) {
        const struct visit *from = &finder->visits.items[parent];
        int climb = int_max(0, height - from->step.level);
        if (climb > world->settings.rivers.basin_depth)
            return true;
        struct dice dice = {finder->key + (uint64_t)index};
        visit.step.level = height - climb;
        visit.straight_steps = heading == from->heading ? from->straight_steps + 1 : 0;
        int meander = world->settings.rivers.meander;
        int64_t straightness = (int64_t)visit.straight_steps * visit.straight_steps * meander;
        visit.cost = from->cost + 1 + dice_below(&dice, meander) + straightness +
                     climb * world->settings.rivers.climb_cost;
    }
    visit.outlet = outlet_from(world, visit.step);
    if (visit.outlet == FORBIDDEN)
        return true;
    int number = finder->visit_of[index] = (int)finder->visits.count;
    int64_t still_to_pay = visit.outlet == NO_OUTLET ? (int64_t)height * finder->fall_cost : 0;
    return ARRAY_PUSH(&finder->visits, visit) &&
           heap_push(finder, (struct pending){visit.cost + still_to_pay, number});
}

/* Sets `last` to the visit beside the outlet or, if there is none, to the lowest. */
static bool search(struct course_finder *finder, int *last)
{
    *last = 0;
    while (finder->heap.count && finder->visits.count < (size_t)finder->most_visits) {
        int number = heap_pop(finder);
        struct visit visit = finder->visits.items[number];
        if (visit.outlet != NO_OUTLET || visit.step.level < finder->visits.items[*last].step.level)
            *last = number;
        if (visit.outlet != NO_OUTLET)
            break;
        struct neighbors around = neighbors_of(finder->world, visit.step.index);
        for (int i = 0; i < around.count; i++)
            if (!enter(finder, around.index[i], number, i))
                return false;
    }
    return true;
}

/* Visits are numbered in order, so a lower number on the course is farther upstream. */
static int farthest_upstream_neighbor(const struct course_finder *finder, int number)
{
    const struct visit *visits = finder->visits.items;
    int farthest = visits[number].parent;
    FOR_EACH_NEIGHBOR (next, finder->world, visits[number].step.index) {
        int other = finder->visit_of[next];
        if (was_visited(finder, next) && visits[other].cost < 0)
            farthest = int_min(farthest, other);
    }
    return farthest;
}

/* Follows the parents back, and cuts each loop where the course touches itself. */
static bool trace(struct course_finder *finder, int last, struct course *course)
{
    struct visit *visits = finder->visits.items;
    /* The search is over, so a cost of -1 can mark the visits that are on the course. */
    for (int number = last; number != NO_VISIT; number = visits[number].parent)
        visits[number].cost = -1;
    for (int number = last; number != NO_VISIT; number = farthest_upstream_neighbor(finder, number))
        if (!ARRAY_PUSH(&course->steps, visits[number].step))
            return false;
    struct course_step *steps = course->steps.items;
    for (size_t i = 0, j = course->steps.count; i + 1 < j; i++, j--) {
        struct course_step swapped = steps[i];
        steps[i] = steps[j - 1];
        steps[j - 1] = swapped;
    }
    course->outlet = visits[last].outlet;
    return true;
}

bool course_find(struct course_finder *finder, int source, struct course *course)
{
    finder->visits.count = finder->heap.count = course->steps.count = 0;
    course->outlet = NO_OUTLET;
    if (count_wet_neighbors(finder->world, source))
        return true;
    if (!enter(finder, source, NO_VISIT, HEX_DIR_COUNT))
        return false;
    int last;
    return !finder->visits.count || (search(finder, &last) && trace(finder, last, course));
}
