/* The corners of hexes, where three meet. Walls and castles are drawn corner by corner. */
#ifndef TERRAC_INSPECT_CORNERS_H
#define TERRAC_INSPECT_CORNERS_H

#include "rules/ruleset.h"

/* Clockwise. Corner N lies between the edges N and N + 1 of enum hex_dir. */
enum corner { CORNER_TR, CORNER_R, CORNER_BR, CORNER_BL, CORNER_L, CORNER_TL, CORNER_COUNT };

enum { CORNER_HEXES = 3 };

/* "tr", "r" and so on. */
const char *corner_name(enum corner corner);
/* CORNER_COUNT if the word names none. */
enum corner corner_parse(struct slice word);

/* The hexes at a corner of `hex`, clockwise. Number 0 is `hex` itself. */
static inline struct hex corner_hex(struct hex hex, enum corner corner, unsigned number)
{
    return number ? hex_neighbor(hex, (corner + number - 1) % HEX_DIR_COUNT) : hex;
}

/* Which of its own corners that is, to one of those hexes. */
static inline enum corner corner_seen_from(enum corner corner, unsigned number)
{
    return (corner + 2 * number) % CORNER_COUNT;
}

/* The tiles of a rule that is about one corner, clockwise. */
struct corner_tiles {
    const struct rule_tile *tiles[CORNER_HEXES];
    enum corner corner; /* of the first tile's hex: CORNER_TR or CORNER_R */
};

/* False unless just three of the rule's tiles have conditions, and those meet at a corner. */
bool rule_corner_tiles(const struct ruleset *set, uint32_t rule, struct corner_tiles *found);

/* The corner of its hex that a tile claims with a flag of the kind FLAG_OF_CORNER, or CORNER_COUNT.
 * The flag's last word tells it. But a rule that claims on only one of a corner's three hexes names
 * its flag after its image, and there the rule's shape tells it. */
enum corner corner_of_claim(const struct ruleset *set, const struct rule_tile *tile, uint32_t flag);

#endif
