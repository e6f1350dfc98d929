#include "cli/commands/commands.h"
#include "cli/console.h"
#include "cli/sources.h"
#include "inspect/explain/options.h"
#include "inspect/explain/report.h"

struct request {
    const char *map; /* NULL with --scenario */
    struct hex hex;
    struct question question;
    const char *out;
    struct encoding encoding;
};

static bool read_request(const struct invocation *invocation, struct request *request)
{
    size_t count = invocation->operands.count;
    const char *place = invocation->operands.items[count - 1];
    int numbers[2];
    if (!parse_integers(place, ',', 2, INT32_MIN, INT32_MAX, numbers))
        return count == 1
                   ? usage_error(invocation, "say which hex, as X,Y after the map")
                   : usage_error(invocation, "'%s' is not a hex; write X,Y, as in 12,7", place);
    *request = (struct request){count > 1 ? first_operand(invocation) : NULL,
                                {numbers[0], numbers[1]},
                                .out = option_value(invocation, "output")};
    return question_read(&request->question, &invocation->options, invocation->reporter) &&
           (!request->out || encoding_from_options(invocation, request->out, &request->encoding));
}

static bool write_report(const struct invocation *invocation, const struct request *request,
                         const struct explain_report *report)
{
    if (request->out) {
        struct picture picture = explain_report_picture(report);
        if (!picture_write(&picture, request->out, request->encoding, invocation->reporter))
            return false;
        if (strcmp(request->out, "-") == 0)
            return true;
    }
    struct buffer text = {0};
    (invocation->json ? explain_report_json : explain_report_text)(&text, report);
    return console_print_last(&text, invocation->reporter);
}

static bool explain(const struct invocation *invocation, const struct request *request,
                    const struct scene *scene)
{
    struct explain_report report;
    bool done = explain_report_init(&report, scene, request->hex, request->question,
                                    invocation->reporter) &&
                write_report(invocation, request, &report);
    explain_report_release(&report);
    return done;
}

static bool has_hex(void *hex, const struct map *map, const struct reporter *reporter)
{
    return explain_check_hex(map, *(const struct hex *)hex, reporter);
}

static bool run_explain(const struct invocation *invocation)
{
    struct request request = {0};
    if (!read_request(invocation, &request))
        return false;
    struct edition *edition = edition_through_gate(
        invocation, request.map, (struct map_gate){has_hex, &request.hex}, (struct look){0});
    bool is_done = edition && explain(invocation, &request, &edition->scene);
    edition_drop(edition);
    return is_done;
}

static const struct option_spec explain_options[] = {
    QUESTION_OPTIONS,
    {"output", 'o', "OUT.png", "also draw the hex's images, layer by layer", OPTION_OUTPUT},
    {0},
};

const struct command explain_command = {
    .name = "explain",
    .operands = "MAP X,Y",
    .summary = "say why a hex looks as it does",
    .details =
        "Lists the hex's images, flags and edges, each with the line that put it there, and\n"
        "then the rules whose terrain fits but that lost, with the cause and a fix.\n"
        "Coordinates are the game's: 1,1 is the first hex inside the border.",
    .examples = "terrac explain --rules my.cfg my.map 12,7\n"
                "terrac explain --rules my.cfg my.map 12,7 --image 'drift*'\n"
                "terrac explain --game my.map 12,7 --edge ne -o stack.png",
    .least_operands = 1,
    .most_operands = 2,
    .options = explain_options,
    .run = run_explain,
};
