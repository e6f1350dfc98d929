#include "cli/commands/commands.h"
#include "cli/pictures.h"
#include "cli/sources.h"
#include "os/files.h"
#include "rules/tables/read.h"
#include "workspace/diff_job.h"

static bool check_sides(const struct invocation *invocation, const struct diff_request *request)
{
    for (size_t side = 0; side < SIDES; side++) {
        const char *path = request->sides[side];
        struct os_status status = os_status(path);
        /* This comes first, so that a misspelt name is not refused as the wrong kind of file. */
        if (strcmp(path, "-") != 0 && status.kind == OS_NOTHING)
            return file_report(path, status.error, invocation->reporter);
        if (request->has_tables && !path_is_tables(path) && !path_has_ending(path, ".xml"))
            return usage_error(invocation, "'%s' is not tables; give two tables, or two maps",
                               path);
    }
    return true;
}

static bool check_two_maps(const struct invocation *invocation, const struct diff_request *request)
{
    if (request->map_count)
        return usage_error(invocation, "'%s' is one too many: only two tables take further maps",
                           request->maps[0]);
    return require_one_base(invocation) && require_one_map(invocation, request->sides[OLD]) &&
           require_one_map(invocation, request->sides[NEW]);
}

static bool check_two_tables(const struct invocation *invocation,
                             const struct diff_request *request)
{
    if (option_given(invocation, "game") || option_given(invocation, "tables") ||
        option_given(invocation, "bare"))
        return usage_error(invocation, "the two tables are the bases, so give no other");
    for (size_t i = 0; i < request->map_count; i++) {
        if (strcmp(request->maps[i], "-") == 0)
            return usage_error(invocation, "each map is read twice, so it cannot be '-'");
        if (!require_one_map(invocation, request->maps[i]))
            return false;
    }
    return true;
}

static bool read_picture_options(const struct invocation *invocation, struct diff_request *request)
{
    const char *out = request->picture = option_value(invocation, "output");
    size_t count = diff_pair_count(request);
    if (!shrinking_from_options(invocation, out != NULL, &request->shrinking))
        return false;
    if (!out)
        return true;
    if (!count)
        return usage_error(invocation, "a picture needs a map after the two tables");
    if (strcmp(out, "-") == 0)
        return usage_error(invocation, "the differences go to standard output, so -o needs a file");
    request->is_picture_folder = count > 1 || slice_ends_with(slice_of(out), "/");
    if (!request->is_picture_folder)
        return encoding_from_options(invocation, out, &request->encoding);
    request->encoding = (struct encoding){.threads = invocation->threads};
    enum picture_format format;
    return !picture_format_of(out, &format) ||
           usage_error(invocation, "with several maps, -o names a folder");
}

static bool run_diff(const struct invocation *invocation)
{
    const char *const *operands = invocation->operands.items;
    struct diff_request request = {
        .sides = {operands[OLD], operands[NEW]},
        .has_tables = path_is_tables(operands[OLD]) || path_is_tables(operands[NEW]),
        .maps = operands + SIDES,
        .map_count = invocation->operands.count - SIDES,
        .as_json = invocation->json,
    };
    bool differs;
    return check_sides(invocation, &request) &&
           (request.has_tables ? check_two_tables : check_two_maps)(invocation, &request) &&
           read_picture_options(invocation, &request) &&
           diff_job_run(invocation->workspace, &request, &differs, invocation->reporter) &&
           !differs;
}

static const struct option_spec diff_options[] = {
    {"output", 'o', "OUT", "draw before, after and difference; a folder for several maps",
     OPTION_PATH},
    SHRINKING_OPTIONS,
    {0},
};

const struct command diff_command = {
    .name = "diff",
    .operands = "OLD NEW [MAP...]",
    .summary = "say what changed between two tables, or two maps",
    .details = "For two tables or packs: the rules that were removed, added and moved, and the\n"
               "hexes of each MAP that look different. For two maps: the hexes that change.\n"
               "It exits with 1 if anything differs.",
    .examples = "terrac diff old.xml new.xml\n"
                "terrac diff old.xml new.xml my.map -o changes.png\n"
                "terrac diff --game old.map new.map --json",
    .least_operands = SIDES,
    .most_operands = ANY_NUMBER,
    .options = diff_options,
    .run = run_diff,
};
