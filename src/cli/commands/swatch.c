#include "inspect/swatch.h"
#include "cli/commands/commands.h"
#include "cli/sources.h"

static bool write_sheet(const struct invocation *invocation, const struct swatch *swatch,
                        struct encoding encoding)
{
    const struct reporter *reporter = invocation->reporter;
    const struct loaded_rules *rules = rules_from_options(invocation);
    if (!rules || !terrain_require_known(rules->set, swatch->beside, "", NULL, reporter) ||
        !terrain_require_known(rules->set, swatch->middle, "", NULL, reporter))
        return false;
    struct edition *edition = workspace_match(invocation->workspace, swatch_map(swatch, reporter),
                                              NULL, (struct look){0}, reporter);
    struct bitmap sheet = {0};
    bool is_done =
        edition && swatch_draw(swatch, &edition->scene, invocation->threads, &sheet, reporter);
    struct picture picture = picture_of_bitmap(&sheet, false);
    is_done =
        is_done && picture_write(&picture, option_value(invocation, "output"), encoding, reporter);
    bitmap_release(&sheet);
    edition_drop(edition);
    return is_done;
}

static bool run_swatch(const struct invocation *invocation)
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
    struct swatch swatch =
        swatch_plan(terrains[0], terrains[1], option_given(invocation, "distinct"));
    return encoding_from_options(invocation, out, &encoding) &&
           write_sheet(invocation, &swatch, encoding);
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
