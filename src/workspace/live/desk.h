/* One map that is open for painting, for a front end that has a single thread and so no reloader.
 * Whatever fails, the last good edition stays. */
#ifndef TERRAC_WORKSPACE_LIVE_DESK_H
#define TERRAC_WORKSPACE_LIVE_DESK_H

#include "workspace/live/document.h"
#include "workspace/live/view.h"

/* A zeroed one is empty. */
struct desk {
    struct document document;
    struct loaded_rules *rules; /* the last good ones; NULL before the first */
    struct edition *edition;    /* likewise */
    bool has_conflict;          /* the map's file has changed, and the painting was kept */
    /* The hexes that were looked at. New rules are good only if they can draw those. */
    struct rect seen;
    struct view_choice seen_as;
};

void desk_release(struct desk *desk);

/* The map is the one given, or that of `map_path`, or that of the sources' scenario. */
struct desk_order {
    const struct sources *sources;
    const char *map_path;
    struct map *map;   /* taken over */
    bool replaces_map; /* with its painting. If not, the file is only read again. */
};

/* Loads the rules and the map. Any error that it reports is why the edition is out of date. False
 * if the new map cannot be read, and then nothing has changed. */
bool desk_load(struct desk *desk, struct desk_order order, const struct reporter *reporter);

/* After a change of the document. True if only the hexes that it appends to `changed` look new. */
bool desk_follow_painting(struct desk *desk, hex_list *changed, const struct reporter *reporter);

/* There must be an edition. */
bool desk_scene(struct desk *desk, const struct view_choice *choice, struct scene *scene,
                const struct reporter *reporter);
void desk_note_seen(struct desk *desk, const struct view_choice *choice, struct rect hexes);

#endif
