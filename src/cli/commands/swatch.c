#include "inspect/swatch.h"
#include "cli/commands/commands.h"
#include "cli/sources.h"

static int write_sheet(const struct invocation *invocation, const struct swatch *swatch,
                       struct loaded_rules *rules, struct encoding encoding)
{
    const struct reporter *reporter = invocation->reporter;
    if (!terrain_require_known(rules->set, swatch->beside, "", NULL, reporter) ||
        !terrain_require_known(rules->set, swatch->middle, "", NULL, reporter))
        return EXIT_BAD_INPUT;
    struct staged_map stage;
    struct bitmap sheet = {0};
    int status = stage_adopt(&stage, invocation, swatch_map(swatch, reporter), rules);
    if (status == EXIT_DONE)
        status = exit_status_of(
            swatch_draw(swatch, &stage.scene, invocation->threads, &sheet, reporter));
    if (status == EXIT_DONE) {
        struct picture picture = picture_of_bitmap(&sheet, false);
        status = exit_status_of(
            picture_write(&picture, option_value(invocation, "output"), encoding, reporter));
    }
    bitmap_release(&sheet);
    stage_close(&stage);
    return status;
}

static int run_swatch(const struct invocation *invocation)
{
    struct terrain terrains[2];
    for (size_t i = 0; i < COUNT_OF(terrains); i++) {
        const char *code = invocation->operands.items[i];
        if (!terrain_parse(slice_of(code), &terrains[i]) || terrains[i].base == NO_LAYER)
            return usage_error(invocation, "'%s' is not a terrain code such as Gg or Gg^Fp", code);
        if (strpbrk(code, "*!"))
            return usage_error(invocation, "'%s' is a pattern; name one terrain, such as Ww", code);
    }
    const char *out = option_value(invocation, "output");
    if (!out)
        return usage_error(invocation, "say where the sheet goes, with -o OUT.png");
    struct encoding encoding;
    int status = encoding_from_options(invocation, out, &encoding);
    if (status != EXIT_DONE)
        return status;
    struct swatch swatch =
        swatch_plan(terrains[0], terrains[1], option_given(invocation, "distinct"));
    struct loaded_rules rules;
    status = rules_open(&rules, invocation, NULL);
    if (status == EXIT_DONE)
        status = write_sheet(invocation, &swatch, &rules, encoding);
    rules_close(&rules);
    return status;
}

static const struct option_spec swatch_options[] = {
    {"output", 'o', "OUT", "the sheet", OPTION_ONCE},
    {"distinct", 0, NULL, "only the 13 patterns that are not rotations of each other", OPTION_ONCE},
    {0},
};

const struct command swatch_command = {
    .name = "swatch",
    .operands = "A B -o OUT.png",
    .summary = "draw terrain A beside terrain B, in every pattern of edges",
    .details =
        "Each of the 63 views has a hex of B in the middle, and A on the sides that its label\n"
        "names.",
    .examples = "terrac swatch Aa Ww -o snow-on-water.png\n"
                "terrac swatch --game --distinct Gg^Fp Ds -o forest.png",
    .least_operands = 2,
    .most_operands = 2,
    .options = swatch_options,
    .run = run_swatch,
};
