/* A scene as tiles Z/X/Y, where each level is twice as large as the one before, and level 0 is one
 * tile. */
#ifndef TERRAC_RENDER_EXPORT_PYRAMID_H
#define TERRAC_RENDER_EXPORT_PYRAMID_H

#include "base/file_set/file_set.h"
#include "render/export/meter.h"
#include "render/framing.h"

enum {
    PYRAMID_TILE_PX = 256,
    PYRAMID_DEEPEST_LEVEL = 22, /* far beyond that of any map */
    PYRAMID_LONGEST_SIDE_PX = PYRAMID_TILE_PX << PYRAMID_DEEPEST_LEVEL,
};

/* What a JPEG tile has beyond the map; the other formats are clear there. As 0xBBGGRR, a grey. */
enum { PYRAMID_MARGIN_COLOUR = 0x202020 };

struct pyramid_plan {
    struct framing framing; /* of the deepest level; its region is the whole */
    struct encoding encoding;
};

/* What its page says of a pyramid. */
struct pyramid_shape {
    int width, height, deepest;
    enum picture_format format;
};

struct pyramid_shape pyramid_shape_of(const struct pyramid_plan *plan);

/* Adds the tiles to `files`. `prefix` starts their names: it is empty, or ends in a slash. */
bool pyramid_add_tiles(const struct scene *scene, const struct pyramid_plan *plan,
                       struct file_set *files, const char *prefix, const struct meter *meter,
                       const struct reporter *reporter);
/* Calls a function such as file_set_check_name for each tile, until it gives false. */
bool pyramid_each_tile(const struct map *map, const struct pyramid_plan *plan, const char *prefix,
                       bool (*visit)(struct file_set *files, const char *name),
                       struct file_set *files);
/* Whether such a pyramid has this tile, or this folder of tiles. */
bool pyramid_has_name(const struct pyramid_shape *shape, const char *name, bool is_folder);

#endif
