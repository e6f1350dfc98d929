/* Each moving hex knows when it next changes, and after how long it repeats. A step looks again
 * only at the hexes that are due. The whole picture repeats at the least common multiple of their
 * loops. */
#include "render/export/timeline.h"

bool timeline_init(struct timeline *timeline, const struct framed_scene *framed,
                   const struct reporter *reporter)
{
    const struct scene *scene = framed->scaled.reduced.scene;
    *timeline = (struct timeline){.scene = *scene, .start_ms = scene->look.at_ms};
    struct rect hexes = framed_hexes(framed);
    for (int y = hexes.y; y < hexes.y + hexes.height; y++)
        for (int x = hexes.x; x < hexes.x + hexes.width; x++) {
            struct hex hex = {x, y};
            struct hex_motion motion;
            if (!hex_motion_find(scene, hex, &motion, &timeline->scratch, reporter))
                return false;
            struct rect reach = framed_reach(framed, motion.reach);
            if (motion.next_change_ms != NEVER_MS && reach.width && reach.height &&
                !ARRAY_PUSH(&timeline->hexes,
                            (struct moving_hex){hex, reach, motion.loop_ms, motion.next_change_ms,
                                                motion.next_change_ms, false}))
                return report_no_memory(reporter);
        }
    return true;
}

void timeline_release(struct timeline *timeline)
{
    free(timeline->hexes.items);
    free(timeline->scratch.items);
    *timeline = (struct timeline){0};
}

uint64_t timeline_next_change_ms(const struct timeline *timeline)
{
    uint64_t next_ms = NEVER_MS;
    for (size_t i = 0; i < timeline->hexes.count; i++)
        if (timeline->hexes.items[i].next_change_ms < next_ms)
            next_ms = timeline->hexes.items[i].next_change_ms;
    return next_ms;
}

bool timeline_step(struct timeline *timeline, uint64_t at_ms, const struct reporter *reporter)
{
    timeline->scene.look.at_ms = at_ms;
    for (size_t i = 0; i < timeline->hexes.count; i++) {
        struct moving_hex *moving = &timeline->hexes.items[i];
        moving->has_changed = moving->next_change_ms <= at_ms;
        if (!moving->has_changed)
            continue;
        struct hex_motion motion;
        if (!hex_motion_find(&timeline->scene, moving->hex, &motion, &timeline->scratch, reporter))
            return false;
        moving->next_change_ms = motion.next_change_ms;
    }
    return true;
}

void timeline_rewind(struct timeline *timeline)
{
    timeline->scene.look.at_ms = timeline->start_ms;
    for (size_t i = 0; i < timeline->hexes.count; i++)
        timeline->hexes.items[i].next_change_ms = timeline->hexes.items[i].first_change_ms;
}

uint64_t timeline_loop_ms(const struct timeline *timeline)
{
    uint64_t loop_ms = 1;
    for (size_t i = 0; i < timeline->hexes.count; i++)
        loop_ms = loops_join(loop_ms, timeline->hexes.items[i].loop_ms);
    return loop_ms;
}

static int compare_loops(const void *first, const void *second)
{
    uint64_t first_ms = ((const struct moving_hex *)first)->loop_ms;
    uint64_t second_ms = ((const struct moving_hex *)second)->loop_ms;
    return (first_ms > second_ms) - (first_ms < second_ms);
}

/* Joins `common_ms` with the loop of the most hexes that it does not yet serve, if any fits. */
static uint64_t join_commonest(const struct timeline *timeline, uint64_t common_ms,
                               uint64_t longest_ms)
{
    const struct moving_hex *hexes = timeline->hexes.items;
    uint64_t best_ms = common_ms;
    size_t most = 0;
    for (size_t first = 0, end = 0; first < timeline->hexes.count; first = end) {
        while (end < timeline->hexes.count && hexes[end].loop_ms == hexes[first].loop_ms)
            end++;
        uint64_t joined_ms = loops_join(common_ms, hexes[first].loop_ms);
        if (joined_ms != common_ms && joined_ms <= longest_ms && end - first > most) {
            most = end - first;
            best_ms = joined_ms;
        }
    }
    return best_ms;
}

uint64_t timeline_common_loop_ms(struct timeline *timeline, uint64_t longest_ms)
{
    array_sort(timeline->hexes.items, timeline->hexes.count, sizeof *timeline->hexes.items,
               compare_loops);
    uint64_t common_ms = 1;
    for (uint64_t before_ms = 0; common_ms != before_ms;) {
        before_ms = common_ms;
        common_ms = join_commonest(timeline, common_ms, longest_ms);
    }
    return common_ms;
}
