/* The state of playing a scenario's opening, shared by its parts. The first failure is reported
 * and remembered, and the parts then do no more. */
#ifndef TERRAC_SCENARIO_PLAYING_H
#define TERRAC_SCENARIO_PLAYING_H

#include "scenario/scenario.h"
#include "wml/tree.h"

struct event {
    const struct wml_tag *tag;
    struct slice id, names;
    bool is_doubtful; /* it has a filter, or a condition decides whether it exists */
    bool is_for_once, is_running, is_spent;
};

struct playing {
    const struct ruleset *set;
    struct scenario *scenario;
    const struct wml_tag *root;
    const struct reporter *reporter;
    const struct origin *at; /* the tag in hand */
    bool failed;
    uint64_t steps;
    ARRAY(struct slice) player_teams; /* the team_name= of each side that a person can play */
    ARRAY(struct event) events;
    unsigned tag_depth;   /* counted on through the events that are fired */
    unsigned event_depth; /* 0 among the top-level tags, where "$" is plain text */
};

/* Reports a lack of memory unless `allocated`. Gives whether all is still well. */
static inline bool playing_check(struct playing *playing, bool allocated)
{
    if (!allocated && !playing->failed)
        playing->failed = !report_no_memory(playing->reporter);
    return allocated && !playing->failed;
}

/* Reports a limit that was passed. Gives false. */
bool playing_refuse(struct playing *playing, int limit, const char *unit);
/* Counts hexes, tags and bytes that are looked at against the limit. Gives whether all is still
 * well. */
bool playing_spend(struct playing *playing, size_t steps);
/* A copy that lives as long as the scenario; empty after a failure. */
const char *playing_keep(struct playing *playing, struct slice text);
const char *playing_keep_plain(struct playing *playing, struct slice markup);
/* Whether one of these keys, which are separated by commas, names a variable. */
bool playing_varies(const struct playing *playing, const struct wml_tag *tag, const char *keys);

static inline bool list_has(struct slice list, struct slice item)
{
    return slice_has_item(list, ',', item);
}

/* From the [side] tags, or with none from the map's starts. */
void sides_read(struct playing *playing);
/* Whether a player is in one of these teams, or there is no player. */
bool sides_have_player_in(struct playing *playing, struct slice teams);

/* Plays the top-level tags, and the events that start the scenario. */
void events_play(struct playing *playing);

/* Fills the empty `cells` with the hexes that a tag's location filter picks. False if they cannot
 * be known, or on failure. The caller frees them in any case. */
bool locations_find(struct playing *playing, const struct wml_tag *filter, cell_set *cells);
bool cell_set_has(const cell_set *cells, uint32_t cell);

static inline struct hex hex_of_cell(const struct map *map, uint32_t cell)
{
    return (struct hex){(int)(cell % (uint32_t)map->width), (int)(cell / (uint32_t)map->width)};
}

typedef ARRAY(struct terrain_pattern) pattern_list;

/* The caller frees it. An empty list fits all. */
pattern_list patterns_parse(struct playing *playing, struct slice list);

/* The actions. Each gives false, and changes nothing, if its result cannot be known. */
bool play_item(struct playing *playing, const struct wml_tag *tag);
bool play_remove_item(struct playing *playing, const struct wml_tag *tag);
bool play_label(struct playing *playing, const struct wml_tag *tag);
bool play_time_area(struct playing *playing, const struct wml_tag *tag);
bool play_remove_time_area(struct playing *playing, const struct wml_tag *tag);
bool play_terrain(struct playing *playing, const struct wml_tag *tag);
bool play_terrain_mask(struct playing *playing, const struct wml_tag *tag);
bool play_replace_map(struct playing *playing, const struct wml_tag *tag);

/* Keeps the last label of each hex, unless that is empty. */
void labels_settle(struct playing *playing);

#endif
