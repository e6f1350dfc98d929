#include "inspect/rule_names.h"

bool place_is_users(const struct ruleset *set, uint32_t place)
{
    return place != NONE && set->files.items[set->places.items[place].file].owner == OWNER_USER;
}

uint32_t place_call(const struct ruleset *set, uint32_t tag)
{
    uint32_t place = tag;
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

bool type_is_users(const struct ruleset *set, const struct terrain_type *type)
{
    return place_is_users(set, place_call(set, type->place));
}

static bool chain_has(const struct ruleset *set, uint32_t link, uint32_t place)
{
    while (link != NONE && link != place)
        link = set->places.items[link].caller;
    return link != NONE;
}

uint32_t rule_call_beside(const struct ruleset *set, uint32_t rule, uint32_t rival)
{
    const struct source_place *places = set->places.items;
    uint32_t call = rule_call(set, rule);
    uint32_t other = rule_call(set, rival);
    if (call == NONE || other == NONE || places[call].file != places[other].file ||
        places[call].line != places[other].line)
        return call;
    for (uint32_t link = set->rules.items[rule].place;
         link != NONE && !chain_has(set, set->rules.items[rival].place, link);
         link = places[link].caller)
        if (place_is_users(set, link) == place_is_users(set, call))
            call = link;
    return call;
}

struct origin place_line(const struct ruleset *set, uint32_t place)
{
    if (place == NONE)
        return (struct origin){.file = "(built-in)"};
    const struct source_place *at = &set->places.items[place];
    return (struct origin){ruleset_text(set, set->files.items[at->file].shown), .line = at->line};
}

const char *place_macro(const struct ruleset *set, uint32_t link, uint32_t tag)
{
    while (tag != NONE && set->places.items[tag].caller != link)
        tag = set->places.items[tag].caller;
    return tag == NONE ? "" : ruleset_text(set, set->places.items[tag].macro);
}

struct label place_label(const struct ruleset *set, uint32_t place)
{
    if (place == NONE)
        return (struct label){"built-in"};
    struct origin at = place_line(set, place);
    bool keeps_folder = place_is_users(set, place) && strlen(at.file) < sizeof(struct label) / 3;
    return label_printf("%.255s:%u", keeps_folder ? at.file : path_base_name(at.file), at.line);
}

static struct label call_label(const struct ruleset *set, uint32_t call, uint32_t tag)
{
    const char *macro = place_macro(set, call, tag);
    struct label place = place_label(set, call);
    return macro[0] ? label_printf("%s %s", place.text, macro) : place;
}

struct label rule_label(const struct ruleset *set, uint32_t rule)
{
    if (rule == NONE)
        return (struct label){"the map"};
    uint32_t tag = set->rules.items[rule].place;
    uint32_t outermost = ruleset_outermost(set, tag);
    uint32_t call = place_call(set, tag);
    struct label label = call_label(set, call, tag);
    return call == outermost
               ? label
               : label_printf("%s > %s", call_label(set, outermost, tag).text, label.text);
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

/* From the outermost call inwards. */
static void add_macros(struct json *json, const struct origin *at)
{
    if (!at || !at->caller)
        return;
    add_macros(json, at->caller);
    json_open(json, NULL, '{');
    json_string(json, "name", at->macro);
    json_string(json, "file", at->caller->file);
    json_integer(json, "line", at->caller->line);
    json_close(json, '}');
}

static void line_to_json(struct json *json, const char *key, struct origin at)
{
    if (!at.file) {
        json_string(json, key, NULL);
        return;
    }
    json_open(json, key, '{');
    json_string(json, "file", at.file);
    json_integer(json, "line", at.line);
    json_close(json, '}');
}

void origin_to_json(struct json *json, struct origin call, const struct origin *at)
{
    line_to_json(json, "call", call);
    json_open(json, "macros", '[');
    add_macros(json, at);
    json_close(json, ']');
}

void rule_to_json(struct json *json, const char *key, const struct ruleset *set, uint32_t rule)
{
    if (rule == NONE) {
        json_string(json, key, NULL);
        return;
    }
    struct origin_chain chain;
    uint32_t tag = set->rules.items[rule].place;
    struct origin outermost = place_line(set, ruleset_outermost(set, tag));
    json_open(json, key, '{');
    json_integer(json, "id", rule);
    json_string(json, "file", outermost.file);
    json_integer(json, "line", outermost.line);
    json_integer(json, "rotation", set->rules.items[rule].rotation);
    json_string(json, "label", rule_label(set, rule).text);
    json_bool(json, "yours", rule_is_users(set, rule));
    origin_to_json(json, place_line(set, place_call(set, tag)), ruleset_origin(set, tag, &chain));
    line_to_json(json, "tag", place_line(set, tag));
    json_close(json, '}');
}

const struct rule_variant *rule_first_variant(const struct ruleset *set, const struct rule *rule)
{
    if (rule_is_dropped(rule))
        return &set->variants.items[rule->dropped_by];
    FOR_EACH_IN (tile, set->tiles, rule->tiles)
        FOR_EACH_IN (image, set->images, tile->images)
            return &set->variants.items[image->variants.first];
    return NULL;
}
