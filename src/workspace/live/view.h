/* How a user chooses to see an edition: at which time of day, moving or still, and to which layer.
 */
#ifndef TERRAC_WORKSPACE_LIVE_VIEW_H
#define TERRAC_WORKSPACE_LIVE_VIEW_H

#include "render/changes.h"
#include "workspace/edition.h"

/* Unlike a `struct look`, it points into no rule set, and so outlasts a reload. */
struct view_choice {
    char time[128]; /* as for time_find; empty for the default */
    bool is_animated, is_peeled;
    int32_t top_layer;
    shown_set shown;
    uint64_t at_ms;
};

/* Matches a copy of `map`, so that it can be seen in any way. It warns of unknown codes and of
 * dropped rules. The edition has its scenario only if `choice` shows something of it. */
struct edition *view_edition(struct loaded_rules *rules, const struct map *map,
                             const struct view_choice *choice, const struct reporter *reporter);
/* The edition must have been made with an animated look. */
struct scene view_scene(const struct edition *edition, const struct view_choice *choice);
/* Steps through the rules' times of day, each id once, and then back to the default. */
void view_next_time(struct view_choice *choice, const struct ruleset *set);
/* Takes off (-1) or puts back (1) one of the layers that `hexes` have. */
void view_peel(struct view_choice *choice, const struct match *match, struct rect hexes,
               int direction);

/* Zoomed far out, only the middle of the view is worth preparing. */
struct rect view_middle(struct rect hexes);
/* Decodes the images of `hexes`, so that a broken one is met before the edition is on the screen.
 * With an `earlier` edition, appends the hexes that look different from it to `changed`. */
bool view_prepare(const struct edition *edition, const struct edition *earlier,
                  const struct view_choice *choice, struct rect hexes, hex_list *changed,
                  const struct reporter *reporter);

#endif
