#include "render/motion.h"

#include "render/shown/props.h"

uint64_t loops_join(uint64_t first_ms, uint64_t second_ms)
{
    if (first_ms == NEVER_MS || second_ms == NEVER_MS)
        return NEVER_MS;
    uint64_t divisor = first_ms;
    for (uint64_t rest = second_ms; rest;) {
        uint64_t next = divisor % rest;
        divisor = rest;
        rest = next;
    }
    uint64_t joined_ms;
    return __builtin_mul_overflow(first_ms / divisor, second_ms, &joined_ms) ? NEVER_MS : joined_ms;
}

bool hex_motion_find(const struct scene *scene, struct hex hex, struct hex_motion *motion,
                     shown_images *scratch, const struct reporter *reporter)
{
    *motion = (struct hex_motion){
        NEVER_MS, 1, {hex_left_px(hex), hex_top_px(hex), HEX_SIZE_PX, HEX_SIZE_PX}};
    scene_add_halo_motion(scene, motion);
    scratch->count = 0;
    /* An image that is clear now may show in its next frame. */
    if (!scene_stack(scene, hex, STACK_WHOLE, scratch, reporter))
        return false;
    bool is_covered = false;
    for (size_t i = scratch->count; i-- > 0;) {
        const struct shown_image *shown = &scratch->items[i];
        bool may_spill = scene->spill_width_px && !shown->image->is_cut;
        if (is_covered && !may_spill)
            continue;
        uint32_t left_ms;
        choice_frame_at(scene->match->set, shown->choice, scene->look.at_ms + shown->start_ms,
                        &left_ms);
        if (shown->choice->frames.count == 1 || !shown->choice->duration_ms) {
            is_covered = is_covered || shown->piece->is_opaque;
            continue;
        }
        if (scene->look.at_ms + left_ms < motion->next_change_ms)
            motion->next_change_ms = scene->look.at_ms + left_ms;
        motion->loop_ms = loops_join(motion->loop_ms, shown->choice->duration_ms);
        if (may_spill) {
            motion->reach.width = int_max(HEX_SIZE_PX, scene->spill_width_px);
            motion->reach.height = int_max(HEX_SIZE_PX, scene->spill_height_px);
        }
    }
    return true;
}

bool hexes_next_change(const struct scene *scene, struct rect hexes, uint64_t soon_ms,
                       uint64_t *next_ms, const struct reporter *reporter)
{
    shown_images stack = {0};
    bool found = true;
    *next_ms = NEVER_MS;
    for (int i = 0; found && i<hexes.width * hexes.height && * next_ms> soon_ms; i++) {
        struct hex hex = {hexes.x + i % hexes.width, hexes.y + i / hexes.width};
        struct hex_motion motion;
        found = hex_motion_find(scene, hex, &motion, &stack, reporter);
        if (found && motion.next_change_ms < *next_ms)
            *next_ms = motion.next_change_ms;
    }
    free(stack.items);
    return found;
}
