#include "inspect/rule_names.h"

#include <stdio.h>

static bool place_is_users(const struct ruleset *set, uint32_t place)
{
    return place != NONE && !set->files.items[set->places.items[place].file].is_base;
}

uint32_t rule_call(const struct ruleset *set, uint32_t rule)
{
    uint32_t place = set->rules.items[rule].place;
    while (place != NONE && set->places.items[place].caller != NONE) {
        uint32_t caller = set->places.items[place].caller;
        if (!place_is_users(set, place) && place_is_users(set, caller))
            return caller;
        place = caller;
    }
    return place;
}

bool rule_is_users(const struct ruleset *set, uint32_t rule)
{
    return rule != NONE && place_is_users(set, rule_call(set, rule));
}

static void label_add(struct label *label, struct slice text)
{
    size_t used = strlen(label->text);
    (void)snprintf(label->text + used, sizeof label->text - used, "%.*s", SLICE_ARGS(text));
}

struct label place_label(const struct ruleset *set, uint32_t place)
{
    struct label label = {"built-in"};
    if (place == NONE)
        return label;
    const struct source_place *at = &set->places.items[place];
    const char *path = ruleset_text(set, set->files.items[at->file].shown);
    bool keeps_folder = place_is_users(set, place) && strlen(path) < sizeof label.text / 3;
    (void)snprintf(label.text, sizeof label.text, "%.255s:%u",
                   keeps_folder ? path : path_base_name(path), at->line);
    return label;
}

/* Adds `call`, and the macro that it calls on the way down to `tag`. */
static void label_add_call(struct label *label, const struct ruleset *set, uint32_t call,
                           uint32_t tag)
{
    struct label place = place_label(set, call);
    label_add(label, slice_of(place.text));
    while (tag != NONE && set->places.items[tag].caller != call)
        tag = set->places.items[tag].caller;
    if (tag == NONE)
        return;
    label_add(label, SLICE(" "));
    label_add(label, slice_of(ruleset_text(set, set->places.items[tag].macro)));
}

struct label rule_label(const struct ruleset *set, uint32_t rule)
{
    if (rule == NONE)
        return (struct label){"the map"};
    struct label label = {""};
    uint32_t tag = set->rules.items[rule].place;
    uint32_t outermost = ruleset_outermost(set, tag);
    uint32_t call = rule_call(set, rule);
    label_add_call(&label, set, outermost, tag);
    if (call != outermost) {
        label_add(&label, SLICE(" > "));
        label_add_call(&label, set, call, tag);
    }
    return label;
}

static text_id first_image_name(const struct ruleset *set, const struct rule *rule)
{
    if (rule_is_dropped(rule))
        return set->variants.items[rule->dropped_by].name;
    FOR_EACH_IN (tile, set->tiles, rule->tiles) {
        if (!tile->images.count || tile->no_draw)
            continue;
        struct span variants = set->images.items[tile->images.first].variants;
        return set->variants.items[variants.first + variants.count - 1].name;
    }
    return 0;
}

struct label rule_image_label(const struct ruleset *set, uint32_t rule)
{
    struct label label = {""};
    if (rule == NONE)
        return label;
    size_t size = 0;
    bool in_brackets = false;
    for (const char *at = ruleset_text(set, first_image_name(set, &set->rules.items[rule]));
         *at && (in_brackets || !strchr("~:,", *at)) && size + 1 < sizeof label.text; at++) {
        in_brackets = *at == '[' || (in_brackets && *at != ']');
        if (at[0] == '@' && at[1] == 'V')
            at++;
        else
            label.text[size++] = *at;
    }
    return label;
}

void rule_to_json(struct json *json, const char *key, const struct ruleset *set, uint32_t rule)
{
    if (rule == NONE) {
        json_string(json, key, NULL);
        return;
    }
    struct origin_chain chain;
    const struct origin *tag = ruleset_origin(set, set->rules.items[rule].place, &chain);
    const struct origin *outermost = tag ? origin_outermost(tag) : NULL;
    json_open(json, key, '{');
    json_integer(json, "id", rule);
    json_string(json, "file", outermost ? outermost->file : "(built-in)");
    json_integer(json, "line", outermost ? outermost->line : 0);
    json_integer(json, "rotation", set->rules.items[rule].rotation);
    json_open(json, "macros", '[');
    for (const struct origin *call = outermost; call && call != tag; call--) {
        json_open(json, NULL, '{');
        json_string(json, "name", call[-1].macro);
        json_string(json, "file", call->file);
        json_integer(json, "line", call->line);
        json_close(json, '}');
    }
    json_close(json, ']');
    json_close(json, '}');
}
