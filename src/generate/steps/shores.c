/* Hexes below sea level are sea if a flood from the border reaches them, and lakes if not. A beach
 * spreads along the shore from a random start. Mountains beside the sea may become hills. */
#include "generate/random.h"
#include "generate/steps/steps.h"

/* Water that can be reached from the border becomes sea, and the rest becomes lakes. */
static void flood_from_border(struct feature_map *world, int *queue)
{
    int count = 0;
    for (int i = 0; i < site_count(world); i++) {
        if (site_is_land(&world->sites[i]))
            continue;
        world->sites[i].ground = site_is_border(world, i) ? GROUND_OCEAN : GROUND_LAKE;
        if (world->sites[i].ground == GROUND_OCEAN)
            queue[count++] = i;
    }
    for (int next = 0; next < count; next++) {
        struct site *site = &world->sites[queue[next]];
        if (site->height > world->settings.band_top[BAND_OCEAN])
            site->ground = GROUND_COAST;
        FOR_EACH_NEIGHBOR (other, world, queue[next]) {
            if (world->sites[other].ground == GROUND_LAKE) {
                world->sites[other].ground = GROUND_OCEAN;
                queue[count++] = other;
            }
        }
    }
}

static bool could_be_beach(const struct feature_map *world, int index)
{
    const struct site *site = &world->sites[index];
    struct interval height = world->settings.beaches.height;
    if (site->height < height.least || site->height > height.most || site_is_border(world, index) ||
        row_latitude(world, site_hex(world, index).y) > world->settings.beaches.most_latitude)
        return false;
    return site_is_land(site) ? touches_sea(world, index)
                              : site_is_sea(site) && touches_land(world, index);
}

/* A hex leaves `is_shore` as it is visited, so that no walk meets it again. */
static void walk_beach(struct feature_map *world, int start, bool *is_shore, int *queue)
{
    int count = 0;
    queue[count++] = start;
    is_shore[start] = false;
    for (int next = 0; next < count; next++) {
        world->sites[queue[next]].ground = GROUND_BEACH;
        struct neighbors around = neighbors_of(world, queue[next]);
        for (int i = 0; i < around.count && count < world->settings.beaches.most_hexes; i++) {
            if (is_shore[around.index[i]]) {
                is_shore[around.index[i]] = false;
                queue[count++] = around.index[i];
            }
        }
    }
}

static void add_beaches(struct feature_map *world, bool *is_shore, int *queue)
{
    struct dice dice = dice_for(world->options.seed, STREAM_BEACHES);
    for (int i = 0; i < site_count(world); i++)
        is_shore[i] = could_be_beach(world, i);
    for (int i = 0; i < site_count(world); i++)
        if (is_shore[i] && dice_chance(&dice, world->settings.beaches.chance_ppm))
            walk_beach(world, i, is_shore, queue);
}

bool shores_draw(struct feature_map *world)
{
    int *queue = malloc((size_t)site_count(world) * sizeof *queue);
    bool *is_shore = calloc((size_t)site_count(world), sizeof *is_shore);
    bool allocated = queue && is_shore;
    if (allocated) {
        for (int i = 0; i < site_count(world); i++) {
            bool is_land = world->sites[i].height > world->settings.band_top[BAND_SHALLOWS];
            world->sites[i].ground = is_land ? GROUND_GRASSLAND : GROUND_LAKE;
        }
        flood_from_border(world, queue);
        add_beaches(world, is_shore, queue);
        /* Sand may have closed a bay. */
        flood_from_border(world, queue);
    }
    free(queue);
    free(is_shore);
    return allocated;
}

void shores_lower_mountains(struct feature_map *world)
{
    for (int i = 0; i < site_count(world); i++) {
        struct site *site = &world->sites[i];
        if (site->relief != RELIEF_MOUNTAIN || !touches_sea(world, i))
            continue;
        site->relief = RELIEF_HILLS;
        if (site->feature == FEATURE_ROCK)
            site->feature = FEATURE_NONE;
    }
}
