#include "base/text/json.h"
#include "cli/commands/commands.h"
#include "cli/sources.h"
#include "workspace/atlas_job.h"

#include <inttypes.h>

static bool read_request(const struct invocation *invocation, struct atlas_request *request)
{
    const char *out = option_value(invocation, "output");
    if (!out)
        return usage_error(invocation, "say where the index goes, with -o NAME.json");
    if (!path_has_ending(out, ".json"))
        return usage_error(invocation, "'%s' must end in .json; the sheets go beside it", out);
    int64_t sheet_px = ATLAS_SHEET_PX;
    int64_t padding_px = ATLAS_PADDING_PX;
    int small = 0;
    if (!option_integer(invocation, "sheet-size", ATLAS_LEAST_SHEET_PX, LIMIT_ATLAS_SHEET_PX,
                        &sheet_px) ||
        !option_integer(invocation, "padding", 0, LIMIT_ATLAS_PADDING_PX, &padding_px) ||
        !option_choice(invocation, "compression", &small))
        return false;
    *request =
        (struct atlas_request){out, (int)sheet_px, (int)padding_px,
                               .encoding = {FORMAT_PNG, small, .threads = invocation->threads}};
    return true;
}

static bool print_facts(const struct invocation *invocation, const char *path,
                        struct atlas_facts facts)
{
    struct buffer text = {0};
    if (invocation->json) {
        struct json json = {.out = &text};
        json_open(&json, NULL, '{');
        json_string(&json, "output", path);
        json_integer(&json, "sheets", facts.sheets);
        json_integer(&json, "pieces", facts.pieces);
        json_integer(&json, "images", facts.images);
        json_real(&json, "fill", facts.fill, 3);
        buffer_add_text(&text, "}\n");
    } else if (!invocation->quiet) {
        buffer_printf(&text, "%" PRIu32 " piece%s on %" PRIu32 " sheet%s, %.0f%% full\n",
                      facts.pieces, PLURAL_S(facts.pieces), facts.sheets, PLURAL_S(facts.sheets),
                      100 * facts.fill);
    }
    return console_print_last(&text, invocation->reporter);
}

static bool run_atlas(const struct invocation *invocation)
{
    struct atlas_request request;
    struct atlas_facts facts;
    return read_request(invocation, &request) && check_map_operands(invocation) &&
           require_one_base(invocation) &&
           atlas_job_run(invocation->workspace, invocation->operands.items,
                         invocation->operands.count, request, &facts, invocation->reporter) &&
           print_facts(invocation, request.path, facts);
}

static const struct option_spec atlas_options[] = {
    {"output", 'o', "OUT", "the index, NAME.json; the sheets go beside it", OPTION_OUTPUT},
    {"sheet-size", 0, "N", "a sheet's greatest width and height (default: 2048)", OPTION_ONCE},
    {"padding", 0, "N", "pixels around each piece that repeat its edge (default: 2)", OPTION_ONCE},
    {"compression", 0, "fast|small", "save time or bytes (default: fast)", OPTION_ONCE},
    {0},
};

const struct command atlas_command = {
    .name = "atlas",
    .operands = "[MAP...] -o NAME.json",
    .summary = "pack the pieces of maps into a few sheets, for another game",
    .details = "The index gives each piece's place, each animation's frames and each hex's stack.\n"
               "With no MAP and no --scenario, it packs a map that has a patch of every terrain.",
    .examples = "terrac atlas island.map -o island.json\n"
                "terrac atlas maps/*.map --time night --sheet-size 4096 -o night.json\n"
                "terrac atlas --game --as-played my_scenario.cfg -o level.json",
    .most_operands = ANY_NUMBER,
    .options = atlas_options,
    .run = run_atlas,
};
