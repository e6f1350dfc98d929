#include "inspect/swatch.h"
#include "cli/commands/commands.h"
#include "cli/sources.h"

static bool write_sheet(const struct invocation *invocation, const struct swatch *swatch,
                        struct encoding encoding)
{
    const struct reporter *reporter = invocation->reporter;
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

static bool read_terrain(const struct invocation *invocation, const char *code,
                         struct terrain *terrain)
{
    if (!terrain_parse(slice_of(code), terrain) ||
        (terrain->base == NO_LAYER && !(invocation->operands.count == 1 && code[0] == '^')))
        return usage_error(invocation, "'%s' is not a terrain code such as Gg or Gg^Fp", code);
    return !strpbrk(code, "*!") ||
           usage_error(invocation, "'%s' is a pattern; name one terrain, such as Ww", code);
}

static bool plan_sheet(const struct invocation *invocation, const struct terrain *terrains,
                       struct swatch *swatch)
{
    const struct reporter *reporter = invocation->reporter;
    const struct loaded_rules *rules = rules_from_options(invocation);
    if (!rules)
        return false;
    for (size_t i = 0; i < invocation->operands.count; i++)
        if (!terrain_require_known(rules->set, terrains[i], "", NULL, reporter))
            return false;
    bool is_distinct = option_given(invocation, "distinct");
    return invocation->operands.count == 1
               ? swatch_plan_neighbours(swatch, rules->set, terrains[0], is_distinct, reporter)
               : swatch_plan_pair(swatch, terrains[0], terrains[1], is_distinct, reporter);
}

static bool run_swatch(const struct invocation *invocation)
{
    struct terrain terrains[2] = {0};
    for (size_t i = 0; i < invocation->operands.count; i++)
        if (!read_terrain(invocation, invocation->operands.items[i], &terrains[i]))
            return false;
    const char *out = option_value(invocation, "output");
    if (!out)
        return usage_error(invocation, "say where the sheet goes, with -o OUT.png");
    struct encoding encoding;
    struct swatch swatch = {0};
    bool is_done = encoding_from_options(invocation, out, &encoding) &&
                   plan_sheet(invocation, terrains, &swatch) &&
                   write_sheet(invocation, &swatch, encoding);
    swatch_release(&swatch);
    return is_done;
}

static const struct option_spec swatch_options[] = {
    {"output", 'o', "OUT", "the sheet", OPTION_OUTPUT},
    {"distinct", 0, NULL, "leave out a pattern's rotations; without B, show one of each family",
     OPTION_ONCE},
    {0},
};

const struct command swatch_command = {
    .name = "swatch",
    .operands = "A [B] -o OUT.png",
    .summary = "draw terrain A beside all others, or beside B in every pattern of edges",
    .details =
        "With B, each of the 63 views has a hex of B in the middle, and A on the sides that its\n"
        "label names. Without B, each view has another neighbour.",
    .examples = "terrac swatch Aa Ww -o snow-on-water.png\n"
                "terrac swatch --game --distinct Gg^Fp Ds -o forest.png\n"
                "terrac swatch --game --addon My_Terrain Gzm -o neighbours.png",
    .least_operands = 1,
    .most_operands = 2,
    .takes_words = true,
    .options = swatch_options,
    .run = run_swatch,
};
