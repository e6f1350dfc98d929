#include "base/text/json.h"
#include "inspect/info/info.h"

static const char *text_or_null(const char *text)
{
    return text[0] ? text : NULL;
}

static void open_place(struct json *json, const char *key, const char *text, struct hex hex)
{
    json_open(json, NULL, '{');
    json_string(json, key, text_or_null(text));
    json_integer(json, "x", hex.x);
    json_integer(json, "y", hex.y);
}

static void add_terrains(struct json *json, const struct map_info *info)
{
    json_open(json, "terrains", '[');
    for (size_t i = 0; i < info->terrains.count; i++) {
        const struct terrain_count *terrain = &info->terrains.items[i];
        json_open(json, NULL, '{');
        json_string(json, "code", terrain_format(terrain->terrain).text);
        json_string(json, "name", text_or_null(terrain->name));
        json_integer(json, "count", (int64_t)terrain->count);
        json_close(json, '}');
    }
    json_close(json, ']');
    json_open(json, "addons", '[');
    for (uint32_t i = 0; i < names_count(&info->addons); i++)
        json_string(json, NULL, names_text(&info->addons, i));
    json_close(json, ']');
    json_open(json, "unknown_terrains", '[');
    for (size_t i = 0; i < info->unknown.count; i++)
        json_string(json, NULL, terrain_format(info->unknown.items[i]).text);
    json_close(json, ']');
}

static void add_things(struct json *json, const struct scenario *scenario)
{
    json_open(json, "items", '[');
    for (size_t i = 0; i < scenario->items.count; i++) {
        const struct scenario_item *item = &scenario->items.items[i];
        open_place(json, "image", item->image, item->hex);
        json_string(json, "halo", text_or_null(item->halo));
        json_close(json, '}');
    }
    json_close(json, ']');
    json_open(json, "labels", '[');
    for (size_t i = 0; i < scenario->labels.count; i++) {
        open_place(json, "text", scenario->labels.items[i].text, scenario->labels.items[i].hex);
        json_close(json, '}');
    }
    json_close(json, ']');
}

void map_info_json(struct buffer *out, const struct map_info *info)
{
    struct json json = {.out = out};
    json_open(&json, NULL, '{');
    json_string(&json, "id", text_or_null(info->scenario->id));
    json_string(&json, "name", text_or_null(info->scenario->name));
    json_integer(&json, "width", info->columns);
    json_integer(&json, "height", info->rows);
    json_integer(&json, "players", info->scenario->player_count);
    json_integer(&json, "sides", (int64_t)info->scenario->sides.count);
    json_open(&json, "starts", '[');
    for (size_t i = 0; i < info->starts.count; i++) {
        open_place(&json, "name", info->starts.items[i].name, info->starts.items[i].hex);
        json_close(&json, '}');
    }
    json_close(&json, ']');
    json_integer(&json, "villages", (int64_t)info->village_count);
    json_integer(&json, "keeps", (int64_t)info->keep_count);
    add_terrains(&json, info);
    add_things(&json, info->scenario);
    json_close(&json, '}');
    buffer_add_char(out, '\n');
}
