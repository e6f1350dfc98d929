#include "base/suggest.h"
#include "cli/commands/commands.h"
#include "cli/console.h"
#include "cli/sources.h"
#include "inspect/choose.h"
#include "inspect/contention/report.h"
#include "rules/lookup.h"

#include <fnmatch.h>

struct request {
    const struct invocation *invocation;
    const char *out;
    bool wants_page;
    struct encoding encoding;
    struct contest_filter filter;
    bool *flags, *rules; /* the filter's */
};

static int read_terrains(struct request *request)
{
    const struct invocation *invocation = request->invocation;
    if (option_nth(invocation, "terrain", 2))
        return usage_error(invocation, "an edge has two sides, so give --terrain at most twice");
    for (size_t side = 0; side < 2; side++) {
        struct terrain_filter *list = &request->filter.terrains[side];
        list->text = option_nth(invocation, "terrain", side);
        struct slice item;
        for (struct slice rest = slice_of(list->text ? list->text : "");
             slice_next_item(&rest, ',', &item);) {
            struct terrain_pattern pattern;
            if (!terrain_pattern_parse(item, &pattern))
                return usage_error(invocation, "'%.*s' is not a terrain code, such as Gg or W*",
                                   SLICE_ARGS(item));
            if (!ARRAY_PUSH(&list->patterns, pattern))
                return exit_status_of(report_no_memory(invocation->reporter));
        }
    }
    return EXIT_DONE;
}

static int read_output(struct request *request, bool has_map)
{
    const struct invocation *invocation = request->invocation;
    const char *out = request->out = option_value(invocation, "output");
    if (!out)
        return EXIT_DONE;
    if (!has_map)
        return usage_error(invocation, "-o marks contests on a map, so name one");
    request->wants_page = path_has_ending(out, ".html") || path_has_ending(out, ".htm");
    request->encoding.threads = invocation->threads;
    if (!request->wants_page && !picture_format_of(out, &request->encoding.format))
        return usage_error(invocation, "'%s' must end in .html, .png, .jpg or .webp", out);
    return EXIT_DONE;
}

/* A misspelt code would pass for one without contests. */
static bool check_terrains(const struct request *request, const struct ruleset *set)
{
    for (size_t side = 0; side < 2 && request->filter.terrains[side].text; side++) {
        struct slice item;
        struct terrain code;
        for (struct slice rest = slice_of(request->filter.terrains[side].text);
             slice_next_item(&rest, ',', &item);)
            if (!slice_find(item, "*") && !slice_is(item, "!") && terrain_parse(item, &code) &&
                !terrain_require_known(set, code, "--terrain: ", NULL,
                                       request->invocation->reporter))
                return false;
    }
    return true;
}

static bool choose_flags(struct request *request, const struct ruleset *set)
{
    const struct reporter *reporter = request->invocation->reporter;
    const char *glob = option_value(request->invocation, "flag");
    if (!glob)
        return true;
    request->filter.flags = request->flags = calloc(set->flags.count, sizeof(bool));
    if (!request->flags)
        return report_no_memory(reporter);
    struct suggestion suggestion = suggestion_for(slice_of(glob));
    bool is_found = false;
    for (uint32_t flag = 0; flag < set->flags.count; flag++) {
        struct slice family = flag_family_name(set, flag);
        request->flags[flag] =
            slice_is(family, glob) || fnmatch(glob, ruleset_flag_name(set, flag), 0) == 0;
        is_found |= request->flags[flag];
        suggestion_offer(&suggestion, family);
    }
    return is_found ||
           report_error(reporter, NULL, CODE_UNKNOWN_FLAG, "no rule has a flag like '%s'%s", glob,
                        suggestion_hint(&suggestion));
}

static bool choose_rules(struct request *request, const struct ruleset *set)
{
    const struct reporter *reporter = request->invocation->reporter;
    const char *place = option_value(request->invocation, "rule");
    if (!place)
        return true;
    request->filter.rules = request->rules = malloc((set->rules.count + 1) * sizeof(bool));
    if (!request->rules)
        return report_no_memory(reporter);
    memset(request->rules, true, set->rules.count * sizeof(bool));
    struct buffer remark = {0};
    bool is_found = choose_by_place(set, place, request->rules, &remark);
    if (remark.failed)
        is_found = report_no_memory(reporter);
    else if (remark.size)
        report(reporter, is_found ? SEVERITY_WARNING : SEVERITY_ERROR, NULL, CODE_UNKNOWN_RULE,
               "%s", buffer_text(&remark));
    buffer_release(&remark);
    return is_found;
}

static bool write_marks(const struct request *request, const struct contention_report *report)
{
    const struct invocation *invocation = request->invocation;
    if (request->wants_page)
        return contention_report_page(report, request->out, invocation->threads,
                                      invocation->reporter);
    struct picture picture = contention_report_picture(report);
    return picture_write(&picture, request->out, request->encoding, invocation->reporter);
}

static bool print_report(const struct invocation *invocation,
                         const struct contention_report *report)
{
    struct buffer text = {0};
    (invocation->json ? contention_report_json : contention_report_text)(&text, report);
    return console_print_last(&text, invocation->reporter);
}

/* `scene` is NULL where there is no map. */
static bool survey(struct request *request, const struct ruleset *set, const struct scene *scene)
{
    const struct invocation *invocation = request->invocation;
    if (!check_terrains(request, set) || !choose_flags(request, set) || !choose_rules(request, set))
        return false;
    struct contention contention = {0};
    struct pairing pairing = {0};
    struct contention_report report = {set,
                                       scene ? &contention : &pairing.contention,
                                       &request->filter,
                                       scene,
                                       scene ? NULL : &pairing,
                                       option_given(invocation, "all")};
    request->filter.splits_families = invocation->json && !request->wants_page;
    bool found =
        scene ? contention_find(&contention, scene->match, &request->filter, invocation->reporter)
              : pairing_find(&pairing, set, &request->filter, invocation->threads,
                             invocation->reporter);
    bool done = found && (!request->out || write_marks(request, &report));
    if (done && scene && invocation->json && request->wants_page) {
        /* The page counts by family, and JSON by flag. */
        contention_release(&contention);
        request->filter.splits_families = true;
        done = contention_find(&contention, scene->match, &request->filter, invocation->reporter);
    }
    if (done && !(request->out && strcmp(request->out, "-") == 0))
        done = print_report(invocation, &report);
    contention_release(&contention);
    pairing_release(&pairing);
    return done;
}

static int survey_map(struct request *request)
{
    struct staged_map stage;
    int status = stage_open(&stage, request->invocation, first_operand(request->invocation), NULL);
    if (status == EXIT_DONE)
        status = exit_status_of(survey(request, stage.match->set, &stage.scene));
    stage_close(&stage);
    return status;
}

static int survey_pairs(struct request *request)
{
    struct loaded_rules rules;
    int status = rules_open(&rules, request->invocation, NULL);
    if (status == EXIT_DONE)
        status = exit_status_of(survey(request, rules.set, NULL));
    rules_close(&rules);
    return status;
}

static int run_contention(const struct invocation *invocation)
{
    struct request request = {.invocation = invocation};
    bool has_map = first_operand(invocation) || option_given(invocation, "scenario");
    int status = read_terrains(&request);
    if (status == EXIT_DONE)
        status = read_output(&request, has_map);
    if (status == EXIT_DONE)
        status = has_map ? survey_map(&request) : survey_pairs(&request);
    free(request.filter.terrains[0].patterns.items);
    free(request.filter.terrains[1].patterns.items);
    free(request.flags);
    free(request.rules);
    return status;
}

static const struct option_spec contention_options[] = {
    {"flag", 0, "GLOB", "only this flag, or family of flags such as 'transition'", OPTION_ONCE},
    {"rule", 0, "FILE:LINE", "only what this line, or file, wins or loses", OPTION_ONCE},
    {"terrain", 0, "LIST", "only edges with such terrain; twice for both sides", OPTION_REPEATS},
    {"all", 0, NULL, "list every contest and pair, not just one screen", OPTION_ONCE},
    {"output", 'o', "OUT", "also mark the map: a picture, or a .html page to click on",
     OPTION_ONCE},
    {0},
};

const struct command contention_command = {
    .name = "contention",
    .operands = "[MAP]",
    .summary = "list which rules lose which flags to which",
    .details =
        "Without a map it tries every pair of terrain types, and says which call owns their\n"
        "edge, which are shadowed, and which pairs have no transition.\n"
        "On a picture, contests of your rules are red and those among the base's yellow.",
    .examples = "terrac contention --rules my.cfg my.map\n"
                "terrac contention --rules my.cfg my.map -o contests.html\n"
                "terrac contention --game --terrain Ha --terrain 'W*'",
    .most_operands = 1,
    .options = contention_options,
    .run = run_contention,
};
