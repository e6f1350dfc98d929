/* Walks the tags in the game's order. A tag under a condition or in a loop is doubtful: it is
 * counted, and not played. So is an event that such a tag fires or defines. */
#include "scenario/playing.h"

static const struct action {
    const char *name;
    enum shown_kind kind;
    bool is_allowed_at_top;
    bool (*play)(struct playing *playing, const struct wml_tag *tag);
} actions[] = {
    {"item", SHOWN_ITEMS, true, play_item},
    {"remove_item", SHOWN_ITEMS, false, play_remove_item},
    {"label", SHOWN_LABELS, true, play_label},
    {"time_area", SHOWN_TIME_AREAS, true, play_time_area},
    {"remove_time_area", SHOWN_TIME_AREAS, false, play_remove_time_area},
    {"terrain", SHOWN_CHANGES, false, play_terrain},
    {"terrain_mask", SHOWN_CHANGES, false, play_terrain_mask},
    {"replace_map", SHOWN_CHANGES, false, play_replace_map},
};

enum { DEEPEST_EVENT = 20 };

static const struct action *action_named(struct slice name)
{
    for (size_t i = 0; i < COUNT_OF(actions); i++)
        if (slice_is(name, actions[i].name))
            return &actions[i];
    return NULL;
}

static void leave_out(struct playing *playing, enum shown_kind kind, const struct wml_tag *tag)
{
    struct omission *omission = &playing->scenario->left_out[kind];
    if (!omission->count++ && tag->at.file)
        omission->first =
            (struct origin){playing_keep(playing, slice_of(tag->at.file)), .line = tag->at.line};
}

static void add_event(struct playing *playing, const struct wml_tag *tag, bool is_doubtful)
{
    struct slice id = wml_value(tag, "id");
    for (size_t i = 0; id.size && i < playing->events.count && playing_spend(playing, 1); i++)
        if (slice_equals(id, wml_value(playing->events.items[i].tag, "id")))
            return;
    for (const struct wml_tag *child = tag->first_child; child; child = child->next)
        is_doubtful |= slice_starts_with(child->name, "filter");
    is_doubtful |= wml_key(tag, "filter_formula") != NULL;
    playing_check(playing,
                  ARRAY_PUSH(&playing->events, (struct event){tag, .is_doubtful = is_doubtful}));
}

/* In an event's name, a space and an underscore are the same. */
static bool is_same_name(struct slice a, struct slice b)
{
    for (size_t i = 0; a.size == b.size && i < a.size; i++)
        if ((a.data[i] == ' ' ? '_' : a.data[i]) != (b.data[i] == ' ' ? '_' : b.data[i]))
            return false;
    return a.size == b.size;
}

static bool answers_to(const struct wml_tag *event, struct slice name, struct slice id)
{
    if (id.size)
        return slice_equals(id, wml_value(event, "id"));
    struct slice names = wml_value(event, "name");
    for (struct slice own; slice_next_item(&names, ',', &own);)
        if (is_same_name(own, name))
            return true;
    return false;
}

static void play_children(struct playing *playing, const struct wml_tag *parent, bool is_doubtful);

static void fire(struct playing *playing, struct slice name, struct slice id, bool is_doubtful)
{
    size_t count = playing->events.count;
    for (size_t i = 0; i < count && playing_spend(playing, 1); i++) {
        struct event event = playing->events.items[i];
        if (event.is_running || event.is_spent || !answers_to(event.tag, name, id))
            continue;
        if (playing->event_depth == DEEPEST_EVENT &&
            !playing_refuse(playing, DEEPEST_EVENT, "events that fire each other"))
            return;
        bool may_not_run = is_doubtful || event.is_doubtful;
        playing->events.items[i].is_running = true;
        playing->event_depth++;
        play_children(playing, event.tag, may_not_run);
        playing->event_depth--;
        playing->events.items[i].is_running = false;
        playing->events.items[i].is_spent =
            may_not_run || wml_boolean(event.tag, "first_time_only", true);
    }
}

static void play_tag(struct playing *playing, const struct wml_tag *tag, bool is_doubtful)
{
    bool is_inserted = slice_is(tag->name, "insert_tag");
    const struct action *action = action_named(is_inserted ? wml_value(tag, "name") : tag->name);
    playing->at = &tag->at;
    if (slice_is(tag->name, "event")) {
        add_event(playing, tag, is_doubtful);
    } else if (!playing->event_depth && !(action && action->is_allowed_at_top)) {
        return;
    } else if (action) {
        if (is_doubtful || is_inserted || !action->play(playing, tag))
            leave_out(playing, action->kind, tag);
    } else if (slice_is(tag->name, "fire_event")) {
        fire(playing, wml_value(tag, "name"), wml_value(tag, "id"), is_doubtful);
    } else {
        play_children(playing, tag, is_doubtful || !slice_is(tag->name, "command"));
    }
}

static void play_children(struct playing *playing, const struct wml_tag *parent, bool is_doubtful)
{
    enum { STEPS_FOR_TAG = 20 };
    for (const struct wml_tag *tag = parent->first_child;
         tag && playing_spend(playing, STEPS_FOR_TAG); tag = tag->next)
        play_tag(playing, tag, is_doubtful);
}

void events_play(struct playing *playing)
{
    play_children(playing, playing->root, false);
    fire(playing, SLICE("prestart"), SLICE(""), false);
    fire(playing, SLICE("start"), SLICE(""), false);
}
