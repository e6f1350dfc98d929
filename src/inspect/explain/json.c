#include "inspect/advice.h"
#include "inspect/explain/report.h"

static void write_hex(struct json *json, const char *key, struct hex hex)
{
    json_open(json, key, '{');
    json_integer(json, "x", hex.x);
    json_integer(json, "y", hex.y);
    json_close(json, '}');
}

static void write_images(struct json *json, const struct ruleset *set, const shown_images *stack)
{
    json_open(json, "images", '[');
    for (size_t i = 0; i < stack->count; i++) {
        json_open(json, NULL, '{');
        json_string(json, "path", ruleset_text(set, stack->items[i].frame->path));
        json_integer(json, "layer", stack->items[i].image->layer);
        json_bool(json, "hidden", image_hidden_by(stack, i) != NULL);
        json_bool(json, "foreground", image_is_foreground(stack->items[i].image));
        json_integer(json, "base_y", stack->items[i].image->base_y);
        rule_to_json(json, "rule", set, stack->items[i].tile->rule);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void write_flags(struct json *json, const char *key, const struct ruleset *set,
                        const held_flags *flags)
{
    json_open(json, key, '[');
    for (size_t i = 0; i < flags->count; i++) {
        json_open(json, NULL, '{');
        json_string(json, "flag", flags->items[i].name);
        write_hex(json, "hex", flags->items[i].hex);
        rule_to_json(json, "rule", set, flags->items[i].rule);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void write_terrain(struct json *json, const char *key, const struct map *map, struct hex hex)
{
    json_string(json, key, map_contains(map, hex) ? terrain_format(map_get(map, hex)).text : NULL);
}

static void write_edges(struct json *json, const struct explain_report *report)
{
    json_open(json, "edges", '[');
    for (enum hex_dir dir = HEX_N; dir < HEX_DIR_COUNT; dir++) {
        json_open(json, NULL, '{');
        json_string(json, "edge", hex_dir_name(dir));
        write_terrain(json, "terrain", report->match->map,
                      hex_neighbor(report->explanation.hex, dir));
        write_flags(json, "holders", report->match->set, &report->explanation.edges[dir]);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void write_corners(struct json *json, const struct explain_report *report)
{
    json_open(json, "corners", '[');
    for (enum corner corner = CORNER_TR; corner < CORNER_COUNT; corner++) {
        json_open(json, NULL, '{');
        json_string(json, "corner", corner_name(corner));
        json_open(json, "terrains", '[');
        for (unsigned number = 1; number < CORNER_HEXES; number++)
            write_terrain(json, NULL, report->match->map,
                          corner_hex(report->explanation.hex, corner, number));
        json_close(json, ']');
        write_flags(json, "holders", report->match->set, &report->explanation.corners[corner]);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void write_loss(struct json *json, const struct explain_report *report,
                       const struct outcome *loss)
{
    const struct ruleset *set = report->match->set;
    const struct verdict *verdict = &loss->verdict;
    const struct rule *rule = &set->rules.items[loss->attempt.rule];
    json_string(json, "reason", reason_name(verdict->reason));
    json_string(json, "flag", verdict->flag == NONE ? NULL : ruleset_flag_name(set, verdict->flag));
    rule_to_json(json, "winner", set, verdict->winner);
    write_hex(json, "hex", verdict->hex);
    json_string(json, "missing_file", rule_is_dropped(rule) ? rule_missing_file(set, rule) : NULL);
    json_bool(json, "by_design", loss->is_by_design);
    json_bool(json, "of_frame", loss->is_of_frame);
    struct buffer sentence = {0};
    advice_cause(&sentence, report->match, report->explanation.hex, loss);
    json_string(json, "cause", buffer_text(&sentence));
    sentence.size = 0;
    advice_fix(&sentence, report->match, loss);
    json_string(json, "fix", sentence.size ? buffer_text(&sentence) : NULL);
    json->out->failed |= sentence.failed;
    buffer_release(&sentence);
}

static void write_outcomes(struct json *json, const struct explain_report *report,
                           const outcomes *list)
{
    for (size_t i = 0; i < list->count; i++) {
        const struct outcome *outcome = &list->items[i];
        json_open(json, NULL, '{');
        rule_to_json(json, "rule", report->match->set, outcome->attempt.rule);
        json_open(json, "edges", '[');
        for (enum hex_dir dir = HEX_N; dir < HEX_DIR_COUNT; dir++)
            if (outcome->edges >> dir & 1)
                json_string(json, NULL, hex_dir_name(dir));
        json_close(json, ']');
        if (outcome->verdict.reason != REASON_APPLIED)
            write_loss(json, report, outcome);
        json_close(json, '}');
    }
}

void explain_report_json(struct buffer *out, const struct explain_report *report)
{
    const struct explanation *explanation = &report->explanation;
    const struct ruleset *set = report->match->set;
    struct json json = {.out = out};
    json_open(&json, NULL, '{');
    json_integer(&json, "x", explanation->hex.x);
    json_integer(&json, "y", explanation->hex.y);
    json_string(&json, "terrain",
                terrain_format(map_get(report->match->map, explanation->hex)).text);
    json_string(&json, "note", report->remark.size ? report->remark.data : NULL);
    write_images(&json, set, &explanation->images);
    write_flags(&json, "flags", set, &explanation->flags);
    write_edges(&json, report);
    write_corners(&json, report);
    json_open(&json, "applied", '[');
    write_outcomes(&json, report, &explanation->won);
    json_close(&json, ']');
    json_open(&json, "lost", '[');
    write_outcomes(&json, report, &explanation->lost);
    write_outcomes(&json, report, &explanation->frame_losses);
    json_close(&json, ']');
    json_close(&json, '}');
    buffer_add_char(out, '\n');
}
