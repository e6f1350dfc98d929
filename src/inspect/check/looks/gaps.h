/* Where something shows through the pieces on a hex. */
#ifndef TERRAC_INSPECT_CHECK_GAPS_H
#define TERRAC_INSPECT_CHECK_GAPS_H

#include "render/piece.h"

enum { LEAST_HOLE_PX = 8 };

/* For each pixel of a hex's box, how much shows through, from 0 to 255. */
struct gaps {
    uint8_t showing[HEX_SIZE_PX][HEX_SIZE_PX];
};

/* Those of a bare hex. */
struct gaps gaps_new(void);
void gaps_lay(struct gaps *gaps, const struct piece *piece);
/* The pixels of the hex where a quarter or more shows through. */
int gaps_count(const struct gaps *gaps, struct hex *first_px);

#endif
