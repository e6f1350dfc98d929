/* The geometry of turning a rule by sixths, clockwise. */
#ifndef TERRAC_RULES_COMPILE_ROTATION_H
#define TERRAC_RULES_COMPILE_ROTATION_H

#include "rules/ruleset.h"

/* Turns the offsets, and moves them back to the origin's corner as the game does. */
void tiles_turn(struct rule_tile *tiles, size_t count, unsigned sixths);
/* Turns the image's base about the middle of its hex. */
void image_base_turn(struct rule_image *image, unsigned sixths);

/* Where an offset's box starts, in an image that is laid over the whole rule. */
static inline int offset_left_px(struct hex_offset offset)
{
    return offset.x * HEX_COLUMN_PX;
}

static inline int offset_top_px(struct hex_offset offset)
{
    return offset.y * HEX_SIZE_PX + offset.x % 2 * (HEX_SIZE_PX / 2);
}

#endif
