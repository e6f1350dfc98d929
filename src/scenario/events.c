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

enum { DEEPEST_EVENT = 20, STEPS_FOR_TAG = 20, COMPARED_BYTES_IN_STEP = 8 };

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
    struct event event = {tag, wml_value(tag, "id"), wml_value(tag, "name"),
                          .is_doubtful = is_doubtful || wml_key(tag, "filter_formula"),
                          .is_for_once = wml_boolean(tag, "first_time_only", true)};
    for (size_t i = 0; event.id.size && i < playing->events.count; i++)
        if (!playing_spend(playing, 1 + event.id.size / COMPARED_BYTES_IN_STEP) ||
            slice_equals(event.id, playing->events.items[i].id))
            return;
    for (const struct wml_tag *child = tag->first_child; child; child = child->next)
        event.is_doubtful |= slice_starts_with(child->name, "filter");
    playing_check(playing, ARRAY_PUSH(&playing->events, event));
}

/* In an event's name, a space and an underscore are the same. */
static bool is_same_name(struct slice a, struct slice b)
{
    for (size_t i = 0; a.size == b.size && i < a.size; i++)
        if ((a.data[i] == ' ' ? '_' : a.data[i]) != (b.data[i] == ' ' ? '_' : b.data[i]))
            return false;
    return a.size == b.size;
}

static bool answers_to(struct event event, struct slice name, struct slice id)
{
    if (id.size)
        return slice_equals(id, event.id);
    for (struct slice own; slice_next_item(&event.names, ',', &own);)
        if (is_same_name(own, name))
            return true;
    return false;
}

static void play_children(struct playing *playing, const struct wml_tag *parent, bool is_doubtful);

static void fire(struct playing *playing, struct slice name, struct slice id, bool is_doubtful)
{
    size_t count = playing->events.count;
    for (size_t i = 0; i < count; i++) {
        struct event event = playing->events.items[i];
        if (!playing_spend(playing, 1 + event.names.size + event.id.size / COMPARED_BYTES_IN_STEP))
            return;
        if (event.is_running || event.is_spent || !answers_to(event, name, id))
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
        playing->events.items[i].is_spent = may_not_run || event.is_for_once;
    }
}

/* A tag is read anew each time that it is played, so its size counts each time. An action also
 * reads all the tags inside it. */
static size_t steps_to_read(const struct wml_tag *tag, bool is_in_action)
{
    size_t steps = 1;
    for (const struct wml_key *key = tag->last_key; key; key = key->earlier)
        steps += 1 + key->value.size;
    for (const struct wml_tag *child = tag->first_child; child; child = child->next)
        steps += is_in_action ? steps_to_read(child, true) : 1;
    return steps;
}

static void play_tag(struct playing *playing, const struct wml_tag *tag, bool is_doubtful)
{
    bool is_inserted = slice_is(tag->name, "insert_tag");
    const struct action *action = action_named(is_inserted ? wml_value(tag, "name") : tag->name);
    playing->at = &tag->at;
    if (!playing_spend(playing, STEPS_FOR_TAG + steps_to_read(tag, action)))
        return;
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
    if (parent->first_child && playing->tag_depth == LIMIT_TAG_DEPTH)
        playing_refuse(playing, LIMIT_TAG_DEPTH,
                       "tags inside each other, with those of fired events");
    playing->tag_depth++;
    for (const struct wml_tag *tag = parent->first_child; tag && !playing->failed; tag = tag->next)
        play_tag(playing, tag, is_doubtful);
    playing->tag_depth--;
}

void events_play(struct playing *playing)
{
    play_children(playing, playing->root, false);
    fire(playing, SLICE("prestart"), SLICE(""), false);
    fire(playing, SLICE("start"), SLICE(""), false);
}
