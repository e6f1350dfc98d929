#include "cli/commands/commands.h"
#include "cli/console.h"
#include "cli/pictures.h"
#include "cli/sources.h"
#include "inspect/contention/report.h"

struct request {
    const struct invocation *invocation;
    const char *out;
    bool wants_page;
    struct encoding encoding;
    struct shrinking shrinking;
};

static bool check_terrain_syntax(const struct invocation *invocation)
{
    if (option_nth(invocation, "terrain", 2))
        return usage_error(invocation, "an edge has two sides, so give --terrain at most twice");
    const char *list;
    for (size_t side = 0; (list = option_nth(invocation, "terrain", side)); side++)
        for (struct slice item, rest = slice_of(list); slice_next_item(&rest, ',', &item);)
            if (!terrain_pattern_parse(item, &(struct terrain_pattern){0}))
                return usage_error(invocation, "'%.*s' is not a terrain code, such as Gg or W*",
                                   SLICE_ARGS(item));
    return true;
}

static bool read_output(struct request *request, bool has_map)
{
    const struct invocation *invocation = request->invocation;
    const char *out = request->out = option_value(invocation, "output");
    if (!out)
        return true;
    if (!has_map)
        return usage_error(invocation, "-o marks contests on a map, so name one");
    request->wants_page = path_has_ending(out, ".html") || path_has_ending(out, ".htm");
    request->encoding.threads = invocation->threads;
    if (!request->wants_page && !picture_format_of(out, &request->encoding.format))
        return usage_error(invocation, "'%s' must end in .html, .png, .jpg or .webp", out);
    return true;
}

static bool check_size(void *context, const struct map *map, const struct reporter *reporter)
{
    const struct request *request = context;
    if (request->wants_page)
        return contention_check_page_size(map, reporter);
    struct rect whole = framing_whole(map, framing_scale(map, request->shrinking));
    return !request->out || picture_check_size(whole.width, whole.height, request->encoding.format,
                                               SHRINKING_REMEDY, IN_FILE(map->file), reporter);
}

static bool write_marks(const struct request *request, const struct contention_report *report)
{
    const struct invocation *invocation = request->invocation;
    if (request->wants_page)
        return contention_report_page(report, request->out, invocation->threads,
                                      invocation->reporter);
    struct marked_map marked;
    struct picture picture = contention_report_picture(
        &marked, report, framing_scale(report->scene->match->map, request->shrinking));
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
static bool survey(const struct request *request, const struct ruleset *set,
                   const struct scene *scene)
{
    const struct invocation *invocation = request->invocation;
    struct contest_query query = {
        option_value(invocation, "flag"),
        option_value(invocation, "rule"),
        {option_nth(invocation, "terrain", 0), option_nth(invocation, "terrain", 1)},
        .splits_families = invocation->json,
        .shows_all = option_given(invocation, "all"),
        .takes_hidden = option_given(invocation, "hidden")};
    struct contention_report report;
    bool done =
        contention_report_init(&report, set, scene, query, invocation->threads,
                               invocation->reporter) &&
        (!request->out || write_marks(request, &report)) &&
        ((request->out && strcmp(request->out, "-") == 0) || print_report(invocation, &report));
    contention_report_release(&report);
    return done;
}

static bool run_contention(const struct invocation *invocation)
{
    struct request request = {.invocation = invocation};
    bool has_map = first_operand(invocation) || option_given(invocation, "scenario");
    if (!check_terrain_syntax(invocation) || !read_output(&request, has_map) ||
        !shrinking_from_options(invocation, request.out && !request.wants_page, &request.shrinking))
        return false;
    if (!has_map) {
        const struct loaded_rules *rules = rules_from_options(invocation);
        return rules && survey(&request, rules->set, NULL);
    }
    struct edition *edition =
        edition_through_gate(invocation, first_operand(invocation),
                             (struct map_gate){check_size, &request}, (struct look){0});
    bool is_done = edition && survey(&request, edition->rules->set, &edition->scene);
    edition_drop(edition);
    return is_done;
}

static const struct option_spec contention_options[] = {
    {"flag", 0, "GLOB", "only this flag, or family of flags such as 'transition'", OPTION_ONCE},
    {"rule", 0, "FILE:LINE", "only what this line, or file, wins or loses", OPTION_PATH},
    {"terrain", 0, "LIST", "only edges with such terrain; twice for both sides", OPTION_REPEATS},
    {"all", 0, NULL, "list every contest and pair, and the losses that are meant", OPTION_ONCE},
    {"hidden", 0, NULL, "without a map, also pair the types with hidden=yes", OPTION_ONCE},
    {"output", 'o', "OUT", "also mark the map: a picture, or a .html page to click on",
     OPTION_OUTPUT},
    SHRINKING_OPTIONS,
    {0},
};

const struct command contention_command = {
    .name = "contention",
    .operands = "[MAP]",
    .summary = "list which rules lose which flags to which",
    .details =
        "Without a map it tries every pair of terrain types, and says which call owns their\n"
        "edge, which are shadowed, and which pairs have no transition.\n"
        "On a picture, what your rules lose is red, what they win blue, and the rest yellow.",
    .examples = "terrac contention --rules my.cfg my.map\n"
                "terrac contention --rules my.cfg my.map -o contests.html\n"
                "terrac contention --game --terrain Ha --terrain 'W*'",
    .most_operands = 1,
    .options = contention_options,
    .run = run_contention,
};
