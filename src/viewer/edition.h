/* One state of the rules, the images and the map, ready to draw. It never changes, and is shared by
 * the thread that made it and the one that shows it; the last to let go frees it. */
#ifndef TERRAC_VIEWER_EDITION_H
#define TERRAC_VIEWER_EDITION_H

#include "render/miniatures.h"
#include "render/scene.h"

#include <stdatomic.h>

/* Rules and their art, which outlast the editions that painting makes. */
struct tileset {
    atomic_uint holders;
    struct ruleset *set;
    struct art *art;
    struct miniatures *miniatures;
};

struct edition {
    atomic_uint holders;
    struct tileset *tileset;
    struct map *map;
    struct match *match;
    struct scene scene;
};

/* What the user chose to see, in terms that outlast a rule set. */
struct view_choice {
    char time[128]; /* as for time_find; empty for the default */
    bool is_animated, is_peeled;
    int32_t top_layer;
    uint64_t at_ms;
};

/* Takes over `set`, also when it fails. */
struct tileset *tileset_new(struct ruleset *set, const struct reporter *reporter);
void tileset_drop(struct tileset *tileset);

/* Copies `map`. */
struct edition *edition_new(struct tileset *tileset, const struct map *map,
                            const struct reporter *reporter);
struct edition *edition_hold(struct edition *edition);
void edition_drop(struct edition *edition);

struct scene edition_scene(const struct edition *edition, const struct view_choice *choice);

typedef ARRAY(struct hex) hex_list;

/* Decodes what some columns and rows of the map show, so that a broken image is met before the
 * edition is on the screen. With an `earlier` edition, appends the hexes that now look different.
 */
bool edition_prepare(const struct edition *edition, const struct edition *earlier,
                     const struct view_choice *choice, struct rect hexes, unsigned threads,
                     hex_list *changed, const struct reporter *reporter);

#endif
