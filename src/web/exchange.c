#include "web/exchange.h"

#include <inttypes.h>
#include <stdio.h>

/* Far beyond any map, and small enough that sums of pixels cannot overflow. */
enum { LARGEST_NUMBER = 1 << 22 };

const char *field_nth(const struct exchange *exchange, const char *name, size_t number)
{
    const char *end = exchange->fields.data + exchange->fields.size;
    for (const char *key = exchange->fields.data; key < end;) {
        const char *value = key + strlen(key) + 1;
        if (strcmp(key, name) == 0 && number-- == 0)
            return value;
        key = value + strlen(value) + 1;
    }
    return NULL;
}

bool field_is_true(const struct exchange *exchange, const char *name)
{
    const char *text = field_text(exchange, name);
    return text && strcmp(text, "true") == 0;
}

bool field_integer(const struct exchange *exchange, const char *name, int64_t least, int64_t most,
                   int64_t *value)
{
    const char *text = field_text(exchange, name);
    return !text || slice_to_integer(slice_of(text), least, most, value) ||
           report_error(&exchange->reporter, NULL, CODE_USAGE,
                        "%s takes a whole number from %" PRId64 " to %" PRId64 ", not '%s'", name,
                        least, most, text);
}

bool field_int(const struct exchange *exchange, const char *name, int *value)
{
    int64_t wide = *value;
    bool is_read = field_integer(exchange, name, -LARGEST_NUMBER, LARGEST_NUMBER, &wide);
    *value = (int)wide;
    return is_read;
}

bool field_choice(const struct exchange *exchange, const char *name, const char *const *choices,
                  int count, int *value)
{
    const char *text = field_text(exchange, name);
    for (int i = 0; text && i < count; i++) {
        if (strcmp(text, choices[i]) == 0) {
            *value = i;
            return true;
        }
    }
    return !text ||
           report_error(&exchange->reporter, NULL, CODE_USAGE, "%s cannot be '%s'", name, text);
}

bool field_hex(const struct exchange *exchange, const char *prefix, struct hex *hex)
{
    *hex = (struct hex){0};
    return field_int(exchange, label_printf("%sx", prefix).text, &hex->x) &&
           field_int(exchange, label_printf("%sy", prefix).text, &hex->y);
}

bool field_rect(const struct exchange *exchange, const char *prefix, struct rect *area)
{
    return field_int(exchange, label_printf("%sx", prefix).text, &area->x) &&
           field_int(exchange, label_printf("%sy", prefix).text, &area->y) &&
           field_int(exchange, label_printf("%swidth", prefix).text, &area->width) &&
           field_int(exchange, label_printf("%sheight", prefix).text, &area->height);
}

bool field_terrain(const struct exchange *exchange, struct terrain *terrain)
{
    const char *code = field_text(exchange, "terrain");
    return (code && terrain_parse(slice_of(code), terrain)) ||
           report_error(&exchange->reporter, NULL, CODE_USAGE,
                        "'%s' is not a terrain code, such as Gg or ^Fp", code ? code : "");
}

static bool add_list(const struct exchange *exchange, const char *name, struct sources *sources,
                     enum source_list list)
{
    const char *item;
    for (size_t i = 0; (item = field_nth(exchange, name, i)); i++)
        if (!ARRAY_PUSH(&sources->lists[list], item))
            return false;
    return true;
}

bool field_sources(const struct exchange *exchange, struct sources *sources)
{
    const char *game = field_text(exchange, "sources.game");
    const char *tables = field_text(exchange, "sources.tables");
    *sources = (struct sources){game ? BASE_GAME : BASE_BUNDLE, game,
                                .campaign = field_text(exchange, "map.campaign"),
                                .scenario_id = field_text(exchange, "map.scenario"),
                                .symbols = field_text(exchange, "map.symbols")};
    if (tables)
        sources_add_tables(sources, tables);
    else if (!game && field_is_true(exchange, "sources.bare"))
        sources->base = BASE_BARE;
    return (add_list(exchange, "sources.addons", sources, SOURCE_ADDONS) &&
            add_list(exchange, "sources.rules", sources, SOURCE_RULES) &&
            add_list(exchange, "sources.images", sources, SOURCE_IMAGES) &&
            add_list(exchange, "sources.allow", sources, SOURCE_ALLOWED) &&
            add_list(exchange, "sources.defines", sources, SOURCE_DEFINES) &&
            (!field_is_true(exchange, "sources.asPlayed") || sources_as_played(sources))) ||
           report_no_memory(&exchange->reporter);
}

bool field_scene(const struct exchange *exchange, struct view_choice *choice, struct scene *scene)
{
    const char *time = field_text(exchange, "view.time");
    int64_t at_ms = -1;
    int64_t top_layer = INT64_MAX;
    if (!require_edition(exchange) || !field_integer(exchange, "view.atMs", 0, INT64_MAX, &at_ms) ||
        !field_integer(exchange, "view.topLayer", INT32_MIN, INT32_MAX, &top_layer))
        return false;
    *choice =
        (struct view_choice){.is_animated = at_ms >= 0,
                             .is_peeled = top_layer != INT64_MAX,
                             .top_layer = (int32_t)top_layer,
                             .shown = field_is_true(exchange, "view.things") ? SHOWN_OVER_MAP : 0,
                             .at_ms = at_ms < 0 ? 0 : (uint64_t)at_ms};
    snprintf(choice->time, sizeof choice->time, "%s", time ? time : "");
    return desk_scene(&exchange->engine->desk, choice, scene, &exchange->reporter);
}

bool require_edition(const struct exchange *exchange)
{
    return exchange->engine->desk.edition ||
           report_error(&exchange->reporter, NULL, CODE_USAGE, "no map is open");
}

void reply_rect(struct exchange *exchange, const char *key, struct rect area)
{
    struct json *json = &exchange->reply;
    json_open(json, key, '{');
    json_integer(json, "x", area.x);
    json_integer(json, "y", area.y);
    json_integer(json, "width", area.width);
    json_integer(json, "height", area.height);
    json_close(json, '}');
}

void reply_pixels(struct exchange *exchange, const struct bitmap *bitmap)
{
    reply_rect(exchange, NULL, (struct rect){0, 0, bitmap->width, bitmap->height});
    buffer_append(exchange->bytes, bitmap->pixels, bitmap_area(bitmap) * sizeof *bitmap->pixels);
}
