#include "inspect/advice.h"
#include "inspect/contention/report.h"

static void write_family(struct json *json, const struct ruleset *set, uint32_t flag)
{
    struct buffer name = {0};
    buffer_add_slice(&name, flag_family_name(set, flag));
    json_string(json, "family", buffer_text(&name));
    json->out->failed |= name.failed;
    buffer_release(&name);
}

static void write_terrains(struct json *json, const char *key, const struct terrain *terrains)
{
    json_open(json, key, '[');
    for (size_t i = 0; i < 2; i++)
        json_string(json, NULL,
                    terrain_equals(terrains[i], NULL_TERRAIN) ? NULL
                                                              : terrain_format(terrains[i]).text);
    json_close(json, ']');
}

static void write_contest(struct json *json, const struct contention_report *report,
                          const struct contest *contest)
{
    const struct ruleset *set = report->set;
    json_open(json, NULL, '{');
    json_string(json, "flag", ruleset_flag_name(set, contest->flag));
    write_family(json, set, contest->flag);
    rule_to_json(json, "winner", set, contest->winner);
    rule_to_json(json, "loser", set, contest->loser);
    json_integer(json, "count", contest->count);
    json_bool(json, "meant", contest->is_meant);
    json_open(json, "example", '{');
    if (report->scene) {
        json_integer(json, "x", contest->example.x);
        json_integer(json, "y", contest->example.y);
    }
    write_terrains(json, "terrains", contest->terrains);
    json_close(json, '}');
    struct buffer fix = {0};
    advice_contest_fix(&fix, set, contest->loser, contest->winner);
    json_string(json, "fix", fix.size ? buffer_text(&fix) : NULL);
    json->out->failed |= fix.failed;
    buffer_release(&fix);
    json_close(json, '}');
}

/* Rules go by id, since there are tens of thousands of pairs. */
static void write_stakes(struct json *json, const char *key, const struct contention_report *report,
                         struct span stakes, bool *is_named)
{
    json_open(json, key, '[');
    FOR_EACH_IN (stake, report->pairing.stakes, stakes) {
        json_open(json, NULL, '{');
        write_family(json, report->set, stake->flag);
        json_integer(json, "rule", stake->rule);
        is_named[stake->rule] = true;
        if (stake->winner != NONE) {
            json_integer(json, "winner", stake->winner);
            is_named[stake->winner] = true;
        }
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void write_pairs(struct json *json, const struct contention_report *report, bool *is_named)
{
    const struct pairing *pairing = &report->pairing;
    json_open(json, "pairs", '[');
    for (size_t i = 0; i < pairing->pairs.count; i++) {
        const struct terrain_pair *pair = &pairing->pairs.items[i];
        if (!report_tells_of_pair(report, pair))
            continue;
        json_open(json, NULL, '{');
        write_terrains(json, "terrains", pair->terrains);
        write_stakes(json, "owners", report, pair->owners, is_named);
        write_stakes(json, "shadowed", report, pair->shadowed, is_named);
        json_close(json, '}');
    }
    json_close(json, ']');
    json_open(json, "no_transition", '[');
    for (size_t i = 0; i < pairing->pairs.count; i++) {
        const struct terrain_pair *pair = &pairing->pairs.items[i];
        if (pair_lacks_transition(pair) && report_tells_of_pair(report, pair))
            write_terrains(json, NULL, pair->terrains);
    }
    json_close(json, ']');
    json_integer(json, "hidden_types", (int64_t)pairing->hidden_type_count);
    json_open(json, "large_rules", '[');
    for (size_t i = 0; i < pairing->large_rules.count; i++)
        rule_to_json(json, NULL, report->set, pairing->large_rules.items[i]);
    json_close(json, ']');
    json_open(json, "rules", '[');
    for (uint32_t rule = 0; rule < report->set->rules.count; rule++)
        if (is_named[rule])
            rule_to_json(json, NULL, report->set, rule);
    json_close(json, ']');
}

void contention_report_json(struct buffer *out, const struct contention_report *report)
{
    struct json json = {.out = out};
    json_open(&json, NULL, '{');
    json_open(&json, "contests", '[');
    for (size_t i = 0; i < report->contention.contests.count; i++)
        write_contest(&json, report, &report->contention.contests.items[i]);
    json_close(&json, ']');
    if (!report->scene) {
        bool *is_named = calloc(report->set->rules.count + 1, sizeof *is_named);
        out->failed |= !is_named;
        if (is_named)
            write_pairs(&json, report, is_named);
        free(is_named);
    }
    json_close(&json, '}');
    buffer_add_char(out, '\n');
}
