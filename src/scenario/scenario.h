/* A scenario as it stands when play begins: after its top-level tags and its prestart and start
 * events. What depends on a variable or a condition is left out, and counted. */
#ifndef TERRAC_SCENARIO_SCENARIO_H
#define TERRAC_SCENARIO_SCENARIO_H

#include "rules/lookup.h"
#include "scenario/shown.h"

/* No text below is NULL. `name`, `description` and a label's `text` are plain, without markup. */

struct scenario_side {
    int number;      /* from 1 */
    uint32_t colour; /* as from pixel_of */
    bool is_player;  /* a person can play it */
    bool has_start;
    struct hex start;
};

struct scenario_item {
    struct hex hex;
    const char *image, *halo; /* as written; one may be empty */
    const char *name;
    double z_order;  /* the higher is drawn later */
    double submerge; /* how deep it lies in water; 1 is as deep as a unit stands */
    struct origin at;
};

struct scenario_label {
    struct hex hex;
    const char *text;
    uint32_t colour; /* as from pixel_of */
};

/* Hexes by their map_index, in rising order. */
typedef ARRAY(uint32_t) cell_set;

struct time_area {
    const char *id;
    cell_set cells;          /* of the scenario's `map` */
    struct time_of_day time; /* its `id` is NULL if the area has no schedule of its own */
};

/* The tags of one kind that were left out. */
struct omission {
    size_t count;
    struct origin first;
};

struct scenario {
    const char *id, *name, *description;
    struct map *map; /* with the terrain as the events leave it */
    ARRAY(struct scenario_side) sides;
    int player_count;
    ARRAY(struct scenario_item) items;   /* in the order of their placing */
    ARRAY(struct scenario_label) labels; /* at most one on a hex, row by row */
    ARRAY(struct time_area) areas;       /* where they overlap, the last counts */
    struct omission left_out[SHOWN_KIND_COUNT];
    struct arena arena;
};

/* The scenario that `set` was loaded with. If there was none, it is that of `map` alone, with no
 * name and a side for each numbered start; otherwise `map` is not used. It borrows nothing. */
struct scenario *scenario_read(const struct ruleset *set, const struct map *map,
                               const struct reporter *reporter);
void scenario_free(struct scenario *scenario);

/* Gives one note that counts what was left out of the `shown` kinds, if anything was. */
void scenario_note_omissions(const struct scenario *scenario, shown_set shown,
                             const struct reporter *reporter);

#endif
