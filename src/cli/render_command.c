#include "cli/commands.h"
#include "cli/sources.h"
#include "render/compose.h"

static int run_render(const struct invocation *invocation)
{
    const char *out = option_value(invocation, "output");
    if (!out)
        return usage_error(invocation, "say where the picture goes, with -o OUT.png");
    struct encoding encoding;
    int status = encoding_from_options(invocation, out, &encoding);
    if (status != EXIT_DONE)
        return status;
    struct staged_map stage;
    status = stage_open(&stage, invocation,
                        invocation->operands.count ? invocation->operands.items[0] : NULL, NULL);
    if (status == EXIT_DONE) {
        struct picture picture = scene_picture(&stage.scene);
        status = exit_status_of(picture_write(&picture, out, encoding, invocation->reporter));
    }
    stage_close(&stage);
    return status;
}

static const struct option_spec render_options[] = {
    {"output", 'o', "OUT", "the picture", OPTION_ONCE},
    {0},
};

const struct command render_command = {
    .name = "render",
    .operands = "MAP -o OUT",
    .summary = "draw maps, with the game's own pixels",
    .examples = "terrac render --game my.map -o my.png",
    .most_operands = 1,
    .options = render_options,
    .run = run_render,
};
