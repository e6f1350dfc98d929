/* The requests that find, open and change a map. */
#include "generate/generate.h"
#include "map/map_file.h"
#include "web/exchange.h"
#include "workspace/gallery/contents.h"
#include "workspace/recognition.h"

#define SAVED_MAP "/.map"

enum { LARGEST_RADIUS = 100 };

bool answer_recognise(struct exchange *exchange)
{
    struct recognition recognition = {0};
    bool is_known = recognise(&recognition, field_text(exchange, "path"), &exchange->reporter);
    struct json *json = &exchange->reply;
    json_open(json, NULL, '{');
    json_string(json, "home", recognition.home);
    json_open(json, "found", '[');
    for (size_t i = 0; i < recognition.found.count; i++) {
        const struct usable *usable = &recognition.found.items[i];
        json_open(json, NULL, '{');
        json_string(json, "kind", use_names[usable->use]);
        json_string(json, "path", usable->path);
        json_string(json, "version", usable->version);
        json_close(json, '}');
    }
    json_close(json, ']');
    json_close(json, '}');
    recognition_release(&recognition);
    return is_known;
}

static void write_exhibit(struct json *json, const struct exhibit *exhibit, const struct card *card)
{
    struct sources one = {.scenario_file = exhibit->path};
    if (exhibit->way)
        one = sources_of_way(&one, exhibit->way, exhibit->scenario);
    json_open(json, NULL, '{');
    json_string(json, "name", card->name);
    json_string(json, "section", card->section);
    json_open(json, "map", '{');
    json_string(json, one.scenario_id ? "scenario" : "path",
                one.scenario_id ? one.scenario_id : one.scenario_file);
    json_string(json, "campaign", one.campaign);
    json_string(json, "symbols", one.symbols);
    json_close(json, '}');
    json_close(json, '}');
}

static void pass_all_but_no_maps(void *reporter, const struct diagnostic *diagnostic)
{
    if (diagnostic->code != CODE_NO_MAPS)
        report_forward(reporter, diagnostic);
}

/* Those under `folder`, or without one the sources' scenarios. */
static void write_exhibits(struct exchange *exchange, struct sources *sources, const char *folder)
{
    struct gallery_contents contents;
    struct reporter reporter = {pass_all_but_no_maps, &exchange->reporter};
    bool is_found = gallery_contents_find(
        &contents, sources, (struct gallery_choice){&folder, .path_count = folder != NULL},
        &reporter);
    for (size_t i = 0; is_found && i < contents.cards.count; i++) {
        const struct exhibit *exhibit = &contents.exhibits.items[i];
        struct card card = contents.cards.items[i];
        card.section = card.section ? card.section : folder;
        if (exhibit->way && !exhibit->scenario)
            report_error(&reporter, NULL, CODE_LEFT_OUT, "the scenarios of %s are left out: %s",
                         exhibit->way->title, exhibit->way->failure);
        else
            write_exhibit(&exchange->reply, exhibit, &card);
    }
    gallery_contents_release(&contents);
}

bool answer_exhibits(struct exchange *exchange)
{
    struct sources sources;
    bool is_read = field_sources(exchange, &sources);
    json_open(&exchange->reply, NULL, '[');
    if (is_read && (sources.base == BASE_GAME || sources.lists[SOURCE_ADDONS].count)) {
        /* With rule files, the survey would reach no farther than those. */
        sources.lists[SOURCE_RULES].count = 0;
        write_exhibits(exchange, &sources, NULL);
    }
    for (size_t i = 0; is_read && i < sources.lists[SOURCE_ADDONS].count; i++) {
        struct label maps = label_printf("%s/maps", sources.lists[SOURCE_ADDONS].items[i]);
        if (os_status(maps.text).kind == OS_FOLDER)
            write_exhibits(exchange, &sources, maps.text);
    }
    const char *folder;
    for (size_t i = 0; is_read && (folder = field_nth(exchange, "folders", i)); i++)
        write_exhibits(exchange, &sources, folder);
    json_close(&exchange->reply, ']');
    sources_release(&sources);
    return is_read;
}

static void write_times(struct json *json, const struct ruleset *set)
{
    json_open(json, "times", '[');
    struct view_choice choice = {0};
    struct time_of_day time;
    while (set && (view_next_time(&choice, set), choice.time[0]) &&
           time_find(set, choice.time, &time, NULL)) {
        json_open(json, NULL, '{');
        json_string(json, "name", choice.time);
        json_integer(json, "red", time.red);
        json_integer(json, "green", time.green);
        json_integer(json, "blue", time.blue);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void write_map(struct json *json, const struct edition *edition)
{
    if (!edition) {
        json_string(json, "map", NULL);
        return;
    }
    json_open(json, "map", '{');
    json_integer(json, "columns", edition->map->width);
    json_integer(json, "rows", edition->map->height);
    json_integer(json, "widthPx", map_picture_width_px(edition->map));
    json_integer(json, "heightPx", map_picture_height_px(edition->map));
    json_close(json, '}');
}

/* `changed` is NULL if anything may have. */
static bool reply_state(struct exchange *exchange, const hex_list *changed)
{
    const struct desk *desk = &exchange->engine->desk;
    const struct document *document = &desk->document;
    const struct ruleset *set = desk->rules ? desk->rules->set : NULL;
    struct json *json = &exchange->reply;
    json_open(json, NULL, '{');
    write_map(json, desk->edition);
    if (changed) {
        json_open(json, "changed", '[');
        for (size_t i = 0; i < changed->count; i++)
            reply_rect(exchange, NULL, hex_box(changed->items[i]));
        json_close(json, ']');
    } else {
        json_string(json, "changed", "all");
    }
    json_string(json, "release", set ? release_name(set->image_sources.release) : NULL);
    write_times(json, set);
    json_bool(json, "canUndo", document->applied_count > 0);
    json_bool(json, "canRedo", document->applied_count < document->changes.count);
    json_bool(json, "isEdited", document_is_edited(document));
    json_bool(json, "hasConflict", desk->has_conflict);
    json_close(json, '}');
    return true;
}

/* True if there were any. */
static bool forget_contests(struct engine *engine)
{
    bool had_any = engine->contests.set != NULL;
    contention_report_release(&engine->contests);
    engine->contests = (struct contention_report){0};
    return had_any;
}

static struct map *generate(const struct exchange *exchange)
{
    struct world_options options = world_options_default(0);
    int64_t seed = 0;
    int shape = (int)options.shape;
    int rainfall = (int)options.rainfall;
    if (!field_integer(exchange, "map.seed", 0, INT64_MAX, &seed) ||
        !field_int(exchange, "map.width", &options.width) ||
        !field_int(exchange, "map.height", &options.height) ||
        !field_int(exchange, "map.players", &options.players) ||
        !field_int(exchange, "map.south", &options.bottom_latitude) ||
        !field_int(exchange, "map.north", &options.top_latitude) ||
        !field_choice(exchange, "map.shape", shape_names, SHAPE_COUNT, &shape) ||
        !field_choice(exchange, "map.rainfall", rainfall_names, RAINFALL_COUNT, &rainfall))
        return NULL;
    options.seed = (uint64_t)seed;
    options.shape = (enum world_shape)shape;
    options.rainfall = (enum rainfall)rainfall;
    options.fair = field_is_true(exchange, "map.fair");
    struct generator_settings settings = generator_settings_default();
    return generate_world_map(&options, &settings, &exchange->reporter);
}

static bool load(struct exchange *exchange, const struct sources *sources)
{
    struct desk_order order = {sources, field_text(exchange, "map.path"),
                               .replaces_map = field_is_true(exchange, "replacesMap")};
    const char *text = field_text(exchange, "map.text");
    if (order.replaces_map && !order.map_path && !sources->scenario_id)
        order.map = text ? map_parse(slice_of(text), IN_FILE("the map"), &exchange->reporter)
                         : generate(exchange);
    forget_contests(exchange->engine);
    brushes_release(&exchange->engine->brushes);
    return desk_load(&exchange->engine->desk, order, &exchange->reporter);
}

bool answer_load(struct exchange *exchange)
{
    struct sources sources;
    struct desk *desk = &exchange->engine->desk;
    struct edition *earlier = desk->edition ? edition_hold(desk->edition) : NULL;
    bool is_loaded = field_sources(exchange, &sources) && load(exchange, &sources) &&
                     reply_state(exchange, desk->edition == earlier ? &(hex_list){0} : NULL);
    edition_drop(earlier);
    sources_release(&sources);
    return is_loaded;
}

static bool reply_painting(struct exchange *exchange, bool has_changed)
{
    hex_list changed = {0};
    bool had_contests = has_changed && forget_contests(exchange->engine);
    bool is_local = !has_changed ||
                    desk_follow_painting(&exchange->engine->desk, &changed, &exchange->reporter);
    reply_state(exchange, is_local && !had_contests ? &changed : NULL);
    free(changed.items);
    return true;
}

bool answer_paint(struct exchange *exchange)
{
    struct hex from;
    struct hex to;
    struct stamp stamp;
    int64_t radius = 0;
    if (!require_edition(exchange) || !field_hex(exchange, "from.", &from) ||
        !field_hex(exchange, "to.", &to) || !field_terrain(exchange, &stamp.terrain) ||
        !field_integer(exchange, "radius", 0, LARGEST_RADIUS, &radius))
        return false;
    struct document *document = &exchange->engine->desk.document;
    stamp.radius = (int)radius;
    return map_require_hex(document->map, from, &exchange->reporter) &&
           map_require_hex(document->map, to, &exchange->reporter) &&
           reply_painting(exchange, document_paint(document, from, to, stamp, &exchange->reporter));
}

bool answer_end_stroke(struct exchange *exchange)
{
    document_end_stroke(&exchange->engine->desk.document);
    return reply_painting(exchange, false);
}

bool answer_undo(struct exchange *exchange)
{
    return reply_painting(exchange, document_undo(&exchange->engine->desk.document));
}

bool answer_redo(struct exchange *exchange)
{
    return reply_painting(exchange, document_redo(&exchange->engine->desk.document));
}

bool answer_map_text(struct exchange *exchange)
{
    const struct map *map = exchange->engine->desk.document.map;
    return (map || require_edition(exchange)) && map_write(map, SAVED_MAP, &exchange->reporter) &&
           file_read(SAVED_MAP, exchange->bytes, &exchange->reporter) && !os_remove(SAVED_MAP);
}
