#include "scenario/playing.h"

/* The script has a tag's latest key first. */
static bool unpack_key(const struct ruleset *set, const struct script_line *line,
                       const struct wml_key ***end, struct arena *arena)
{
    struct wml_key *key = arena_alloc(arena, sizeof *key);
    if (!key)
        return false;
    *key =
        (struct wml_key){ruleset_slice(set, line->name), .value = ruleset_slice(set, line->value)};
    **end = key;
    *end = &key->earlier;
    return true;
}

/* Leaves `*line` on the line that closes the tag. NULL when memory runs out. */
static struct wml_tag *unpack_tag(const struct ruleset *set, const struct script_line **line,
                                  struct arena *arena)
{
    struct wml_tag *tag = arena_alloc(arena, sizeof *tag);
    if (!tag)
        return NULL;
    *tag = (struct wml_tag){
        ruleset_slice(set, (*line)->name),
        .at = {(*line)->value ? ruleset_text(set, (*line)->value) : NULL, .line = (*line)->line}};
    const struct wml_key **keys_end = &tag->last_key;
    struct wml_tag **children_end = &tag->first_child;
    while ((++*line)->kind != SCRIPT_CLOSE) {
        if ((*line)->kind == SCRIPT_KEY) {
            if (!unpack_key(set, *line, &keys_end, arena))
                return NULL;
            continue;
        }
        *children_end = unpack_tag(set, line, arena);
        if (!*children_end)
            return NULL;
        children_end = &(*children_end)->next;
    }
    return tag;
}

/* [replace_map] can shrink the map under what was placed before. */
static void drop_what_is_off_the_map(struct scenario *scenario)
{
    size_t kept = 0;
    for (size_t i = 0; i < scenario->items.count; i++)
        if (map_contains(scenario->map, scenario->items.items[i].hex))
            scenario->items.items[kept++] = scenario->items.items[i];
    scenario->items.count = kept;
    kept = 0;
    for (size_t i = 0; i < scenario->labels.count; i++)
        if (map_contains(scenario->map, scenario->labels.items[i].hex))
            scenario->labels.items[kept++] = scenario->labels.items[i];
    scenario->labels.count = kept;
    for (size_t i = 0; i < scenario->sides.count; i++) {
        struct scenario_side *side = &scenario->sides.items[i];
        side->has_start = side->has_start && map_contains(scenario->map, side->start);
    }
}

static void play(struct playing *playing)
{
    struct scenario *scenario = playing->scenario;
    scenario->id = playing_keep(playing, wml_value(playing->root, "id"));
    scenario->name = playing_keep_plain(playing, wml_value(playing->root, "name"));
    scenario->description = playing_keep_plain(playing, wml_value(playing->root, "description"));
    sides_read(playing);
    events_play(playing);
    labels_settle(playing);
    drop_what_is_off_the_map(scenario);
}

struct scenario *scenario_read(const struct ruleset *set, const struct map *map,
                               const struct reporter *reporter)
{
    struct playing playing = {set, calloc(1, sizeof(struct scenario)), .reporter = reporter};
    if (!playing_check(&playing, playing.scenario))
        return NULL;
    struct arena tags = {0};
    const struct script_line *line = set->script.items;
    const struct wml_tag no_tags = {0};
    playing.root = set->script.count ? unpack_tag(set, &line, &tags) : &no_tags;
    if (playing_check(&playing, playing.root))
        playing.scenario->map =
            set->script.count ? scenario_map(set, reporter) : map_copy(map, reporter);
    if (playing.scenario->map)
        play(&playing);
    free(playing.player_teams.items);
    free(playing.events.items);
    arena_release(&tags);
    if (playing.scenario->map && !playing.failed)
        return playing.scenario;
    scenario_free(playing.scenario);
    return NULL;
}

void scenario_free(struct scenario *scenario)
{
    if (!scenario)
        return;
    for (size_t i = 0; i < scenario->areas.count; i++)
        free(scenario->areas.items[i].cells.items);
    free(scenario->areas.items);
    free(scenario->labels.items);
    free(scenario->items.items);
    free(scenario->sides.items);
    map_free(scenario->map);
    arena_release(&scenario->arena);
    free(scenario);
}

void scenario_note_omissions(const struct scenario *scenario, shown_set shown,
                             const struct reporter *reporter)
{
    static const char *const nouns[SHOWN_KIND_COUNT] = {"start", "item", "label", "time area",
                                                        "terrain change"};
    struct buffer counts = {0};
    const struct origin *first = NULL;
    for (enum shown_kind kind = 0; kind < SHOWN_KIND_COUNT; kind++) {
        const struct omission *omission = &scenario->left_out[kind];
        if (!is_shown(shown, kind) || !omission->count)
            continue;
        buffer_printf(&counts, "%s%zu %s%s", first ? ", " : "", omission->count, nouns[kind],
                      PLURAL_S(omission->count));
        first = first ? first : &omission->first;
    }
    if (first)
        report(reporter, SEVERITY_NOTE, first->file ? first : NULL, CODE_NOT_SHOWN,
               "what depends on a variable or a condition, as this does, is left out: %s",
               buffer_text(&counts));
    buffer_release(&counts);
}
