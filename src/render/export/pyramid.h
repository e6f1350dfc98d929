/* A scene as tiles Z/X/Y, where each level is twice as large as the one before, and level 0 is one
 * tile. */
#ifndef TERRAC_RENDER_EXPORT_PYRAMID_H
#define TERRAC_RENDER_EXPORT_PYRAMID_H

#include "render/export/meter.h"
#include "render/framing.h"

enum { PYRAMID_TILE_PX = 256 };

/* What a JPEG tile has beyond the map; the other formats are clear there. As 0xBBGGRR, a grey. */
enum { PYRAMID_MARGIN_COLOUR = 0x202020 };

struct pyramid_plan {
    struct framing framing; /* of the deepest level; its region is the whole */
    struct encoding encoding;
};

int pyramid_deepest_level(const struct pyramid_plan *plan);

/* "png", "jpg" or "webp". */
const char *format_ending(enum picture_format format);

/* Creates `folder` if need be. */
bool pyramid_write_tiles(const struct scene *scene, const struct pyramid_plan *plan,
                         const char *folder, const struct meter *meter,
                         const struct reporter *reporter);

/* What a folder held before. */
struct earlier_pyramid {
    int level_count; /* 0 if there was none */
    enum picture_format format;
};

/* Removes the earlier pyramid's tiles that `plan` does not replace, and no other file. */
bool pyramid_remove_leftovers(const struct map *map, const struct pyramid_plan *plan,
                              struct earlier_pyramid earlier, const char *folder,
                              const struct reporter *reporter);

#endif
