/* Copies into the rule set what a picture of a scenario can show: its name, its sides, and the
 * tags that place things or change terrain, with the events and conditions around them.
 * src/scenario gives them their meaning, and only when it is asked to. */
#include "rules/load/loading.h"
#include "wml/shown_value.h"

static const char *const actions[] = {
    "item",    "remove_item",  "label",       "time_area",  "remove_time_area",
    "terrain", "terrain_mask", "replace_map", "fire_event", "insert_tag",
    NULL};
static const char *const containers[] = {
    "event", "command", "if",  "then",    "else",   "elseif",  "switch", "case",
    "while", "do",      "for", "foreach", "repeat", "message", "option", "random_placement",
    NULL};
static const char *const scenario_keys[] = {"id", "name", "description", NULL};
static const char *const event_keys[] = {"id", "name", "first_time_only", "filter_formula", NULL};
static const char *const side_keys[] = {"controller", "allow_player", "color", "team_name", "x",
                                        "y",          "location_id",  NULL};

static bool is_listed(struct slice name, const char *const *names)
{
    while (*names && !slice_is(name, *names))
        names++;
    return *names != NULL;
}

static void add_line(struct builder *builder, enum script_kind kind, struct slice name,
                     struct slice value, unsigned line)
{
    struct script_line added = {kind, builder_text(builder, name), builder_text(builder, value),
                                line};
    (void)BUILDER_ADD(builder, script, added);
}

static void open_tag(struct builder *builder, const struct wml_tag *tag)
{
    const struct origin *at = origin_outermost(&tag->at);
    add_line(builder, SCRIPT_OPEN, tag->name, slice_of(at->file ? at->file : ""), at->line);
}

static void close_tag(struct builder *builder)
{
    add_line(builder, SCRIPT_CLOSE, SLICE(""), SLICE(""), 0);
}

static void add_key(struct builder *builder, const struct wml_key *key)
{
    struct buffer text = {0};
    wml_add_shown_value(&text, key);
    if (builder_check(builder, !text.failed))
        add_line(builder, SCRIPT_KEY, key->name, buffer_slice(&text), 0);
    buffer_release(&text);
}

/* With NULL for `wanted`, all of them. */
static void add_keys(struct builder *builder, const struct wml_tag *tag, const char *const *wanted)
{
    for (const struct wml_key *key = tag->last_key; key; key = key->earlier)
        if (!wanted || is_listed(key->name, wanted))
            add_key(builder, key);
}

/* The text of the map file that `file_key` names becomes the key `text_key`. Most loads never play
 * the script, so a file that cannot be read is not reported here. */
static void add_map_text(struct loading *loading, const struct wml_tag *tag, const char *file_key,
                         const char *text_key)
{
    const struct wml_key *name = wml_key(tag, file_key);
    struct builder *builder = &loading->builder;
    if (builder->failed || !name || !name->value.size || !tag->at.file ||
        slice_find(name->value, "$"))
        return;
    const struct input *file = map_file_read(loading, name, &tag->at, NULL);
    loading->event_map_bytes += file ? file->text.size : 0;
    builder->at = &tag->at;
    if (loading->map_paths_tried > LIMIT_INCLUDES)
        builder_refuse(builder, "the maps of this scenario's events are looked for at",
                       LIMIT_INCLUDES, "paths");
    else if (loading->event_map_bytes > LIMIT_FILE_BYTES)
        builder_refuse(builder, "the maps of this scenario's events take",
                       LIMIT_FILE_BYTES / MEBIBYTE, "MiB");
    else if (file)
        add_line(builder, SCRIPT_KEY, slice_of(text_key), file->text, 0);
    builder->at = NULL;
}

static void add_whole(struct loading *loading, const struct wml_tag *tag)
{
    open_tag(&loading->builder, tag);
    if (slice_is(tag->name, "terrain_mask"))
        add_map_text(loading, tag, "mask_file", "mask");
    if (slice_is(tag->name, "replace_map"))
        add_map_text(loading, tag, "map_file", "map_data");
    add_keys(&loading->builder, tag, NULL);
    for (const struct wml_tag *child = tag->first_child; child; child = child->next)
        add_whole(loading, child);
    close_tag(&loading->builder);
}

static void add_side(struct builder *builder, const struct wml_tag *tag)
{
    open_tag(builder, tag);
    add_keys(builder, tag, side_keys);
    const struct wml_tag *leader = wml_find(tag->first_child, "leader");
    if (leader)
        add_side(builder, leader);
    close_tag(builder);
}

static bool add_actions(struct loading *loading, const struct wml_tag *parent);

/* One that holds no action is taken back. */
static bool add_container(struct loading *loading, const struct wml_tag *tag)
{
    struct builder *builder = &loading->builder;
    size_t start = builder->set->script.count;
    open_tag(builder, tag);
    if (!add_actions(loading, tag)) {
        builder->set->script.count = start;
        return false;
    }
    add_keys(builder, tag, event_keys);
    for (const struct wml_tag *child = tag->first_child; child; child = child->next) {
        if (slice_starts_with(child->name, "filter")) {
            open_tag(builder, child);
            close_tag(builder);
        }
    }
    close_tag(builder);
    return true;
}

/* False if there is none. */
static bool add_actions(struct loading *loading, const struct wml_tag *parent)
{
    bool has_any = false;
    for (const struct wml_tag *tag = parent->first_child; tag; tag = tag->next) {
        if (is_listed(tag->name, actions)) {
            add_whole(loading, tag);
            has_any = true;
        } else if (is_listed(tag->name, containers)) {
            has_any |= add_container(loading, tag);
        }
    }
    return has_any;
}

bool script_add(struct loading *loading, const struct wml_tag *scenario)
{
    struct builder *builder = &loading->builder;
    open_tag(builder, scenario);
    add_keys(builder, scenario, scenario_keys);
    FOR_EACH_CHILD (side, scenario, "side")
        add_side(builder, side);
    add_actions(loading, scenario);
    close_tag(builder);
    return !builder->failed;
}
