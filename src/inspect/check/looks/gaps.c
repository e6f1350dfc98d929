#include "inspect/check/looks/gaps.h"

#include "base/slice.h"

enum { LEAST_SHOWING = 64 };

struct gaps gaps_new(void)
{
    struct gaps gaps;
    memset(&gaps, 255, sizeof gaps);
    return gaps;
}

void gaps_lay(struct gaps *gaps, const struct piece *piece)
{
    for (int y = piece->first_row; y < int_min(piece->end_row, HEX_SIZE_PX); y++) {
        struct piece_row row = piece_row(piece, y);
        for (int x = row.start; x < int_min(row.end, HEX_SIZE_PX); x++)
            gaps->showing[y][x] = (uint8_t)(gaps->showing[y][x] *
                                            (255 - pixel_alpha(row.pixels[x - row.start])) / 255);
    }
}

int gaps_count(const struct gaps *gaps, struct hex *first_px)
{
    int count = 0;
    for (int y = 0; y < HEX_SIZE_PX; y++)
        for (int x = hex_mask_inset_px(y); x < HEX_SIZE_PX - hex_mask_inset_px(y); x++)
            if (gaps->showing[y][x] >= LEAST_SHOWING && !count++)
                *first_px = (struct hex){x, y};
    return count;
}
