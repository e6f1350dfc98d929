/* Seeded numbers (SplitMix64). Each step draws from a stream of its own, so that a change to one
 * step leaves the others alone. Never draw twice in one expression: C does not fix the order. */
#ifndef TERRAC_GENERATE_RANDOM_H
#define TERRAC_GENERATE_RANDOM_H

#include "generate/settings/settings.h"

/* Add only to the end. If one of these changes its number, every seed gives another world. */
enum stream {
    STREAM_LAYOUT,
    STREAM_REFINEMENT,
    STREAM_WARP_ACROSS,
    STREAM_WARP_DOWN,
    STREAM_ROUGHNESS,
    STREAM_CRESTS,
    STREAM_BEACHES,
    STREAM_RIVERS,
    STREAM_ROCK,
    STREAM_TOWNS,
    STREAM_BELTS,
    STREAM_MOISTURE,
    STREAM_PLATES,
    STREAM_PLATES_ACROSS,
    STREAM_PLATES_DOWN,
    STREAM_PLAYERS,
    STREAM_ICE,
    STREAM_ICE_FRONT,
    STREAM_RAINFALL,
    STREAM_REEF,
    STREAM_MARSH,
    STREAM_RAINFOREST,
    STREAM_FOREST,
    STREAM_OASES,
    STREAM_FISSURES,
    STREAM_STRAITS,
    STREAM_ROADS,
};

struct dice {
    uint64_t state;
};

/* The number at `position` of the sequence that `key` names. */
static inline uint64_t dice_scramble(uint64_t key, uint64_t position)
{
    uint64_t bits = key + (position + 1) * 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

static inline struct dice dice_for(uint64_t seed, enum stream stream)
{
    return (struct dice){dice_scramble(dice_scramble(seed, 0), stream)};
}

/* For one hex, so that its numbers do not depend on the order in which hexes are visited. */
static inline struct dice dice_at(uint64_t seed, enum stream stream, int index)
{
    return (struct dice){dice_for(seed, stream).state + (uint64_t)index};
}

/* From 0 to `bound` - 1; 0 if `bound` is 0. */
static inline int dice_below(struct dice *dice, int bound)
{
    dice->state = dice_scramble(dice->state, 0);
    return (int)((dice->state >> 32) * (uint64_t)bound >> 32);
}

static inline int dice_between(struct dice *dice, int least, int most)
{
    return least + dice_below(dice, most - least + 1);
}

static inline bool dice_chance(struct dice *dice, int chance_ppm)
{
    return dice_below(dice, WHOLE_PPM) < chance_ppm;
}

/* Picks `wanted` of `left` candidates, all equally likely, as they are offered one by one. */
struct lottery {
    int wanted, left;
};

static inline bool lottery_wins(struct lottery *lottery, struct dice *dice)
{
    bool wins = dice_below(dice, lottery->left--) < lottery->wanted;
    lottery->wanted -= wins;
    return wins;
}

#endif
