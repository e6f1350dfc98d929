/* For each river, courses are found from several random sources. The one with the most merit is cut
 * into the land, so that later rivers can flow into it. */
#include "base/numbers.h"
#include "generate/random.h"
#include "generate/scale.h"
#include "generate/steps/course.h"
#include "generate/steps/steps.h"

enum {
    LEAST_VISITS = 400,
    LEAST_TRIES = 3,
    ELBOW_ROOM_HEXES = 4,
    PERSISTENCE = 8, /* multiplies the tries, until one has given a river */
};

struct watershed {
    struct feature_map *world;
    struct dice dice;
    struct course_finder finder;
    int tries;
    ARRAY(int) sources;
    struct course best, trial;
};

static bool list_sources(struct watershed *watershed)
{
    const struct feature_map *world = watershed->world;
    struct interval height = world->settings.rivers.source_height;
    for (int i = 0; i < site_count(world); i++) {
        const struct site *site = &world->sites[i];
        if (site_is_land(site) && site->height >= height.least && site->height <= height.most &&
            !ARRAY_PUSH(&watershed->sources, i))
            return false;
    }
    return true;
}

static bool has_river_in_sight(const struct feature_map *world, int index)
{
    for (enum hex_dir dir = HEX_N; dir < HEX_DIR_COUNT; dir++) {
        int seen = index;
        for (int steps = 0; steps < ELBOW_ROOM_HEXES && !site_is_border(world, seen); steps++) {
            seen = neighbors_of(world, seen).index[dir];
            if (world->sites[seen].ground == GROUND_RIVER)
                return true;
        }
    }
    return false;
}

/* The number of its hexes that have no other river near, doubled unless it ends in a lake. A course
 * that is too short has no merit. */
static size_t merit(const struct feature_map *world, const struct course *course)
{
    bool in_basin = course->outlet == NO_OUTLET;
    if (course->steps.count < (size_t)world->settings.rivers.least_hexes + in_basin)
        return 0;
    bool stagnant = in_basin || world->sites[course->outlet].ground == GROUND_LAKE;
    size_t lonely = 1;
    for (size_t i = 0; i < course->steps.count; i++)
        lonely += !has_river_in_sight(world, course->steps.items[i].index);
    return lonely * (stagnant ? 1 : 2);
}

static bool find_best_course(struct watershed *watershed)
{
    const struct feature_map *world = watershed->world;
    int tries = watershed->tries;
    size_t best_merit = 0;
    watershed->best.steps.count = 0;
    for (int i = 0; i < (best_merit ? tries : tries * PERSISTENCE); i++) {
        int choice = dice_below(&watershed->dice, (int)watershed->sources.count);
        if (!course_find(&watershed->finder, watershed->sources.items[choice], &watershed->trial))
            return false;
        size_t trial_merit = merit(world, &watershed->trial);
        if (trial_merit > best_merit) {
            best_merit = trial_merit;
            struct course beaten = watershed->best;
            watershed->best = watershed->trial;
            watershed->trial = beaten;
        }
    }
    return true;
}

static void flood(struct feature_map *world, struct course_step step, enum ground ground)
{
    world->sites[step.index].ground = (uint8_t)ground;
    world->sites[step.index].height = (int16_t)step.level;
}

/* The lake touches other water, its own river included, only at the hex `bottom`. */
static void fill_basin(struct feature_map *world, struct course_step bottom)
{
    struct neighbors around = neighbors_of(world, bottom.index);
    int lake[HEX_DIR_COUNT + 1] = {bottom.index};
    int count = 1;
    for (int i = 0; i < around.count && count < world->settings.rivers.lake_hexes; i++) {
        int index = around.index[i];
        if (site_is_land(&world->sites[index]) && !count_wet_neighbors(world, index) &&
            !site_is_border(world, index))
            lake[count++] = index;
    }
    for (int i = 0; i < count; i++)
        flood(world, (struct course_step){lake[i], bottom.level}, GROUND_LAKE);
}

static bool cut_bed(struct feature_map *world, const struct course *course)
{
    bool in_basin = course->outlet == NO_OUTLET;
    struct river river = {world->courses.count, course->steps.count - in_basin, RIVER_END_LAKE};
    int number = (int)world->rivers.count;
    for (size_t i = 0; i < river.length; i++) {
        flood(world, course->steps.items[i], GROUND_RIVER);
        if (!ARRAY_PUSH(&world->courses, (struct river_hex){course->steps.items[i].index, number}))
            return false;
    }
    if (in_basin) {
        fill_basin(world, course->steps.items[river.length]);
    } else if (site_is_sea(&world->sites[course->outlet])) {
        river.end = RIVER_END_SEA;
    } else if (world->sites[course->outlet].ground == GROUND_RIVER) {
        river.end = RIVER_END_RIVER;
        river.length++;
        if (!ARRAY_PUSH(&world->courses, (struct river_hex){course->outlet, number}))
            return false;
    }
    return ARRAY_PUSH(&world->rivers, river);
}

bool rivers_run(struct feature_map *world)
{
    struct watershed watershed = {.world = world,
                                  .dice = dice_for(world->options.seed, STREAM_RIVERS)};
    struct interval native = world->settings.rivers.count;
    int count = scale_up(world, dice_between(&watershed.dice, native.least, native.most), 3);
    /* A search gets its river's share of the map, which keeps the time of them all linear. */
    int most_visits = int_max(LEAST_VISITS, site_count(world) / (count + 1));
    /* A larger map has more rivers, and can afford fewer tries for each. */
    int tries = world->settings.rivers.tries;
    watershed.tries =
        int_max(int_min(tries, LEAST_TRIES), tries * tries / scale_up(world, tries, 2));
    bool going = course_finder_init(&watershed.finder, world, watershed.dice.state, most_visits) &&
                 list_sources(&watershed);
    for (int i = 0; going && i < count && watershed.sources.count; i++)
        going = find_best_course(&watershed) &&
                (!watershed.best.steps.count || cut_bed(world, &watershed.best));
    course_finder_release(&watershed.finder);
    free(watershed.sources.items);
    free(watershed.best.steps.items);
    free(watershed.trial.steps.items);
    return going;
}
