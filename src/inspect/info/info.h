/* What a map or a scenario holds, as it stands when play begins. */
#ifndef TERRAC_INSPECT_INFO_INFO_H
#define TERRAC_INSPECT_INFO_INFO_H

#include "scenario/scenario.h"

struct terrain_count {
    struct terrain terrain;
    const char *name; /* empty if it has none */
    size_t count;
};

/* Sizes and counts leave the border out. */
struct map_info {
    struct scenario *scenario;
    int columns, rows;
    ARRAY(struct map_label) starts; /* the sides', and then the map's other named places */
    size_t village_count, keep_count;
    ARRAY(struct terrain_count) terrains; /* the commonest first */
    struct names addons;                  /* those that define a terrain of the map's */
    ARRAY(struct terrain) unknown;        /* codes that no type has; each gets a warning */
    struct arena arena;
};

/* `set` and `map` are as for scenario_read. Release `info` after a failure too. */
bool map_info_gather(struct map_info *info, const struct ruleset *set, const struct map *map,
                     const struct reporter *reporter);
void map_info_release(struct map_info *info);

void map_info_text(struct buffer *out, const struct map_info *info);
void map_info_json(struct buffer *out, const struct map_info *info);

#endif
