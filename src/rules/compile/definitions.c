#include "rules/compile/definitions.h"

#include "base/numbers.h"
#include "wml/shown_value.h"

static text_id value_text(struct builder *builder, const struct wml_tag *tag, const char *key)
{
    return builder_text(builder, wml_value(tag, key));
}

static text_id name_text(struct builder *builder, const struct wml_tag *type)
{
    struct buffer name = {0};
    wml_add_shown_value(
        &name, wml_key(type, wml_value(type, "editor_name").size ? "editor_name" : "name"));
    builder_check(builder, !name.failed);
    text_id text = builder_text(builder, buffer_slice(&name));
    buffer_release(&name);
    return text;
}

static bool add_type(struct compiler *compiler, const struct wml_tag *tag)
{
    struct builder *builder = compiler->builder;
    struct slice code = slice_trim(wml_value(tag, "string"));
    struct terrain_type type;
    if (!terrain_parse(code, &type.code))
        return true; /* `check` tells of it */
    if (builder->set->types.count >= LIMIT_TERRAIN_TYPES)
        return builder_refuse(builder, "there are", LIMIT_TERRAIN_TYPES, "terrain types");
    type.id = value_text(builder, tag, "id");
    type.name = name_text(builder, tag);
    type.is_hidden = wml_boolean(tag, "hidden", false);
    type.symbol = value_text(builder, tag, "symbol_image");
    type.submerge = value_text(builder, tag, "submerge");
    type.roles = (wml_boolean(tag, "gives_income", false) ? ROLE_VILLAGE : 0) |
                 (wml_boolean(tag, "recruit_from", false) ? ROLE_KEEP : 0);
    type.place = compiler_place(compiler, &tag->at);
    return BUILDER_ADD(builder, types, type);
}

int time_tint(const struct wml_tag *time, const char *channel)
{
    return int_clamp(wml_integer(time, channel, 0), -LARGEST_TINT, LARGEST_TINT);
}

uint32_t schedule_current_time(const struct wml_tag *schedule, uint32_t time_count)
{
    int64_t count = time_count;
    return (uint32_t)((wml_integer(schedule, "current_time", 0) % count + count) % count);
}

void times_add(struct builder *builder, const struct wml_tag *schedule)
{
    FOR_EACH_CHILD (tag, schedule, "time") {
        struct schedule_time time = {value_text(builder, tag, "id"), time_tint(tag, "red"),
                                     time_tint(tag, "green"), time_tint(tag, "blue")};
        if (!BUILDER_ADD(builder, times, time))
            return;
    }
}

static void add_colours(struct builder *builder, const struct wml_tag *parent)
{
    FOR_EACH_CHILD (tag, parent, "color_range") {
        struct colour_list range = {value_text(builder, tag, "id"), value_text(builder, tag, "rgb"),
                                    true, wml_boolean(tag, "default", false)};
        if (!BUILDER_ADD(builder, colours, range))
            return;
    }
    FOR_EACH_CHILD (tag, parent, "color_palette") {
        for (const struct wml_key *key = tag->last_key; key; key = key->earlier) {
            struct colour_list palette = {builder_text(builder, key->name),
                                          builder_text(builder, key->value), false, false};
            if (!BUILDER_ADD(builder, colours, palette))
                return;
        }
    }
}

bool definitions_add(struct compiler *compiler, const struct wml_tag *root)
{
    struct builder *builder = compiler->builder;
    FOR_EACH_CHILD (type, root, "terrain_type")
        if (!add_type(compiler, type))
            return false;
    /* Several schedules have a "dawn", and the first one counts, so the usual schedule goes first.
     */
    for (int is_usual = 1; is_usual >= 0; is_usual--)
        FOR_EACH_CHILD (schedule, root, "editor_times")
            if (slice_is(wml_value(schedule, "id"), "default") == is_usual)
                times_add(builder, schedule);
    FOR_EACH_CHILD (settings, root, "game_config")
        add_colours(builder, settings);
    add_colours(builder, root);
    return !builder->failed;
}
