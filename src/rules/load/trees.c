#include "rules/load/trees.h"

#include "base/hash.h"
#include "base/suggest.h"

/* The tags for scenarios come first, so that a load without one can start after them. */
static const char *const kept_tags[] = {"scenario",      "multiplayer",      "test",
                                        "tutorial",      "terrain_graphics", "terrain_type",
                                        "binary_path",   "editor_times",     "color_range",
                                        "color_palette", "game_config",      NULL};
enum { SCENARIO_TAG_COUNT = 4 };

struct reading {
    struct trees *trees;
    const struct layout *layout;
    struct inputs *inputs;
    struct wml_reading how;
    bool seeks_campaign;
    struct buffer campaign_symbols; /* with commas between */
};

static void pass_errors_on(void *context, const struct diagnostic *diagnostic)
{
    const struct reporter *reporter = ((const struct reading *)context)->how.reporter;
    if (diagnostic->severity == SEVERITY_ERROR)
        report_forward(reporter, diagnostic);
}

static bool define_symbol(const struct reading *reading, struct slice symbol)
{
    const struct sources *sources = reading->layout->sources;
    const char *equals = slice_find(symbol, "=");
    struct slice name = equals ? slice_between(symbol.data, equals) : symbol;
    for (size_t i = 0; i < sources->lists[SOURCE_UNDEFINES].count; i++)
        if (slice_is(name, sources->lists[SOURCE_UNDEFINES].items[i]))
            return true;
    struct slice body = equals ? slice_from(symbol, name.size + 1) : SLICE("");
    reading->trees->base_digest = hash_bytes(symbol.data, symbol.size, reading->trees->base_digest);
    return wml_define(reading->trees->wml, name, body);
}

static bool define_symbols(const struct reading *reading)
{
    const struct sources *sources = reading->layout->sources;
    bool defined = !reading->campaign_symbols.failed;
    if (sources->base != BASE_BARE && !sources->campaign)
        defined = defined && define_symbol(reading, SLICE("EDITOR"));
    if (sources->scenario_id && !sources->campaign && !sources->scenario_file)
        defined = defined && define_symbol(reading, SLICE("MULTIPLAYER"));
    struct slice symbol;
    for (struct slice rest = buffer_slice(&reading->campaign_symbols);
         slice_next_item(&rest, ',', &symbol);)
        defined = defined && define_symbol(reading, symbol);
    for (size_t i = 0; i < sources->lists[SOURCE_DEFINES].count; i++)
        defined =
            defined && define_symbol(reading, slice_of(sources->lists[SOURCE_DEFINES].items[i]));
    return defined;
}

static bool keep_tree(const struct reading *reading, const struct wml_tag *tree)
{
    return tree &&
           (ARRAY_PUSH(&reading->trees->roots, tree) || report_no_memory(reading->how.reporter));
}

static bool read_base(struct reading *reading)
{
    const struct layout *layout = reading->layout;
    struct wml *wml = reading->trees->wml;
    /* The base's warnings are not the user's to mend. */
    struct reporter errors_only = {pass_errors_on, reading};
    struct wml_reading how = reading->how;
    how.reporter = &errors_only;
    if (layout->sources->base == BASE_BUNDLE)
        return keep_tree(reading, wml_read(wml, &layout->data, "macros", &how)) &&
               keep_tree(reading, wml_read(wml, &layout->data, "data/terrain-graphics", &how));
    const char *entry = "_main.cfg";
    /* If the file to preprocess is the game's own entry, it must not be read twice. */
    bool is_named_last = !reading->seeks_campaign && layout->last_file.root == &layout->data &&
                         strcmp(layout->last_file.path, entry) == 0;
    return layout->sources->base != BASE_GAME || is_named_last ||
           keep_tree(reading, wml_read(wml, &layout->data, entry, &how));
}

static bool read_all(struct reading *reading)
{
    struct trees *trees = reading->trees;
    const struct layout *layout = reading->layout;
    trees->wml =
        wml_new(&layout->folders, reading->inputs, layout->version.release, layout->version.text);
    if (!trees->wml || !define_symbols(reading))
        return report_no_memory(reading->how.reporter);
    if (!read_base(reading))
        return false;
    trees->base_count = trees->roots.count;
    for (size_t i = 0; i < reading->inputs->seen.count; i++) {
        const struct input *input = reading->inputs->seen.items[i];
        uint64_t found[] = {input->fingerprint.content, input->fingerprint.kind};
        trees->base_digest =
            hash_text(input->path, hash_bytes(found, sizeof found, trees->base_digest));
    }
    for (size_t i = 0; i < layout->addons.count; i++)
        if (!keep_tree(reading, wml_read_apart(trees->wml, &layout->addons.items[i], "_main.cfg",
                                               &reading->how)))
            return false;
    wml_share_definitions(trees->wml);
    for (size_t i = 0; i < layout->rules.count; i++) {
        const struct named_file *file = &layout->rules.items[i];
        if (!keep_tree(reading, wml_read(trees->wml, file->root, file->path, &reading->how)))
            return false;
    }
    return true;
}

static struct slice default_difficulty(const struct wml_tag *campaign)
{
    struct slice symbol = {0};
    FOR_EACH_CHILD (difficulty, campaign, "difficulty")
        if (!symbol.data || wml_boolean(difficulty, "default", false))
            symbol = wml_value(difficulty, "define");
    return symbol.size ? symbol : SLICE("NORMAL");
}

static void note_campaign_symbols(struct reading *reading, const struct wml_tag *campaign)
{
    struct slice symbols[] = {wml_value(campaign, "define"), wml_value(campaign, "extra_defines"),
                              default_difficulty(campaign),
                              slice_is(wml_value(campaign, "type"), "mp") ? SLICE("MULTIPLAYER")
                                                                          : SLICE("")};
    for (size_t i = 0; i < COUNT_OF(symbols); i++) {
        buffer_add_char(&reading->campaign_symbols, ',');
        buffer_add_slice(&reading->campaign_symbols, symbols[i]);
    }
}

static const struct wml_tag *campaign_in(const struct trees *trees, const char *id)
{
    for (size_t i = 0; i < trees->roots.count; i++)
        FOR_EACH_CHILD (campaign, trees->roots.items[i], "campaign")
            if (slice_is(wml_value(campaign, "id"), id))
                return campaign;
    return NULL;
}

static void report_unknown_campaign(const struct reading *reading, const char *id)
{
    struct buffer known = {0};
    struct suggestion suggestion = suggestion_for(slice_of(id));
    for (size_t i = 0; i < reading->trees->roots.count; i++) {
        FOR_EACH_CHILD (campaign, reading->trees->roots.items[i], "campaign") {
            suggestion_offer(&suggestion, wml_value(campaign, "id"));
            buffer_add_text(&known, known.size ? ", " : "; there are ");
            buffer_add_slice(&known, wml_value(campaign, "id"));
        }
    }
    const char *hint = known.size ? buffer_text(&known) : "; campaigns come from --game or --addon";
    report_error(reading->how.reporter, NULL, CODE_UNKNOWN_CAMPAIGN, "there is no campaign '%s'%s",
                 id, suggestion.nearest[0] ? suggestion_hint(&suggestion) : hint);
    buffer_release(&known);
}

/* A campaign's symbols are in its own WML, so that is first read without them. */
static bool find_campaign(struct reading *reading)
{
    static const char *const campaign_tags[] = {"campaign", NULL};
    const char *id = reading->layout->sources->campaign;
    struct wml_reading usual = reading->how;
    reading->how.kept_tags = campaign_tags;
    reading->seeks_campaign = true;
    bool read = read_all(reading);
    if (read && !campaign_in(reading->trees, id)) {
        /* Some campaigns are defined only under MULTIPLAYER, so look again with that. */
        trees_release(reading->trees);
        buffer_add_text(&reading->campaign_symbols, "MULTIPLAYER");
        read = read_all(reading);
    }
    const struct wml_tag *campaign = read ? campaign_in(reading->trees, id) : NULL;
    if (campaign)
        note_campaign_symbols(reading, campaign);
    else if (read)
        report_unknown_campaign(reading, id);
    reading->how = usual;
    reading->seeks_campaign = false;
    trees_release(reading->trees);
    return campaign != NULL;
}

bool trees_read(struct trees *trees, const struct layout *layout, struct inputs *inputs,
                const struct wml_reading *last_reading, const struct reporter *reporter)
{
    *trees = (struct trees){0};
    const struct sources *sources = layout->sources;
    bool needs_scenarios = sources->scenario_id && !sources->scenario_file;
    struct reading reading = {trees, layout, inputs,
                              .how = {kept_tags + (needs_scenarios ? 0 : SCENARIO_TAG_COUNT),
                                      .threads = sources->threads, .reporter = reporter,
                                      .minds_terrain_only = true}};
    bool succeeded = (!sources->campaign || find_campaign(&reading)) && read_all(&reading);
    buffer_release(&reading.campaign_symbols);
    if (!succeeded || !layout->last_file.root)
        return succeeded;
    reading.how.kept_tags = NULL;
    trees->last_file = wml_read(trees->wml, layout->last_file.root, layout->last_file.path,
                                last_reading ? last_reading : &reading.how);
    return trees->last_file != NULL;
}

void trees_release(struct trees *trees)
{
    wml_free(trees->wml);
    free(trees->roots.items);
    *trees = (struct trees){0};
}
