/* The requests that ask why the picture is as it is. */
#include "inspect/check/forms.h"
#include "inspect/explain/report.h"
#include "render/framing.h"
#include "scenario/terrain_name.h"
#include "web/exchange.h"
#include "workspace/checkup.h"

static bool reply_hex(struct exchange *exchange, struct hex hex)
{
    const struct edition *edition = exchange->engine->desk.edition;
    struct json *json = &exchange->reply;
    if (!edition || !map_contains(edition->map, hex))
        return true;
    struct arena arena = {0};
    struct terrain terrain = map_get(edition->map, hex);
    const char *name = terrain_name(&arena, edition->rules->set, terrain);
    json->out->failed |= !name;
    json_open(json, NULL, '{');
    json_integer(json, "x", hex.x);
    json_integer(json, "y", hex.y);
    json_string(json, "terrain", terrain_format(terrain).text);
    json_string(json, "name", name);
    reply_rect(exchange, "box", hex_box(hex));
    json_close(json, '}');
    arena_release(&arena);
    return true;
}

bool answer_hex(struct exchange *exchange)
{
    struct hex hex;
    return field_hex(exchange, "", &hex) && reply_hex(exchange, hex);
}

bool answer_hex_at(struct exchange *exchange)
{
    int x_px = 0;
    int y_px = 0;
    return field_int(exchange, "x", &x_px) && field_int(exchange, "y", &y_px) &&
           reply_hex(exchange, hex_at_pixel(x_px, y_px));
}

bool answer_explain(struct exchange *exchange)
{
    struct view_choice choice;
    struct scene scene;
    struct hex hex;
    if (!field_scene(exchange, &choice, &scene) || !field_hex(exchange, "", &hex))
        return false;
    struct explain_report report;
    bool is_told =
        explain_report_init(&report, &scene, hex, (struct question){0}, &exchange->reporter);
    if (is_told)
        explain_report_json(exchange->reply.out, &report);
    explain_report_release(&report);
    return is_told;
}

static void write_boxes(struct exchange *exchange, const char *key, const uint8_t *fortunes,
                        unsigned wanted, struct rect hexes)
{
    const struct map *map = exchange->engine->desk.edition->map;
    json_open(&exchange->reply, key, '[');
    for (struct hex hex = {0, hexes.y}; hex.y < hexes.y + hexes.height; hex.y++)
        for (hex.x = hexes.x; hex.x < hexes.x + hexes.width; hex.x++)
            if (fortunes[map_index(map, hex)] & wanted)
                reply_rect(exchange, NULL, hex_box(hex));
    json_close(&exchange->reply, ']');
}

bool answer_outcomes(struct exchange *exchange)
{
    if (!require_edition(exchange))
        return false;
    const struct match *match = exchange->engine->desk.edition->match;
    struct rect area = framing_whole(match->map, 1);
    int64_t rule = -1;
    if (!field_integer(exchange, "rule", 0, (int64_t)match->set->rules.count - 1, &rule) ||
        !field_rect(exchange, "area.", &area))
        return false;
    if (rule < 0)
        return report_error(&exchange->reporter, NULL, CODE_USAGE, "say which rule");
    uint8_t *fortunes = call_fortunes(match, (uint32_t)rule, &exchange->reporter);
    if (!fortunes)
        return false;
    struct rect hexes = scaled_hexes_near(area, 1, match->map->width, match->map->height);
    json_open(&exchange->reply, NULL, '{');
    write_boxes(exchange, "won", fortunes, CALL_WON, hexes);
    write_boxes(exchange, "lost", fortunes, CALL_LOST, hexes);
    json_close(&exchange->reply, '}');
    free(fortunes);
    return true;
}

/* What keeps the rules from loading is a finding too, so only a lack of memory is a failure. */
bool answer_check(struct exchange *exchange)
{
    struct sources sources;
    struct findings findings = {0};
    bool is_checked = field_sources(exchange, &sources);
    if (is_checked) {
        checkup_run(&sources, (struct checkup_plan){.failures_are_findings = true}, &findings,
                    &exchange->reporter);
        is_checked = !findings.failed;
    }
    if (is_checked)
        findings_format_json(exchange->reply.out, &findings);
    findings_release(&findings);
    sources_release(&sources);
    return is_checked;
}

bool answer_contention(struct exchange *exchange)
{
    if (!require_edition(exchange))
        return false;
    const struct edition *edition = exchange->engine->desk.edition;
    struct contest_query query = {.flag_glob = field_text(exchange, "flag"),
                                  .place = field_text(exchange, "rule")};
    struct contention_report report;
    bool is_told = contention_report_init(&report, edition->rules->set, &edition->scene, query, 1,
                                          &exchange->reporter);
    if (is_told)
        contention_report_json(exchange->reply.out, &report);
    contention_report_release(&report);
    return is_told;
}
