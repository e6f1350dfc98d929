#include "workspace/gallery/gallery.h"
#include "base/text/json.h"
#include "cli/commands/commands.h"
#include "cli/pictures.h"
#include "cli/progress.h"
#include "cli/sources.h"
#include "inspect/prose.h"
#include "render/export/gallery/index.h"

struct watched_run {
    struct console *console;
    struct progress progress;
};

static void begin_progress(void *context, size_t map_count)
{
    struct watched_run *run = context;
    run->progress = progress_begin(run->console, map_count);
}

static void show_progress(void *context, double share, size_t maps)
{
    progress_advance(&((struct watched_run *)context)->progress, share, maps);
}

static bool check_choice(const struct invocation *invocation)
{
    const struct sources *sources = &invocation->workspace->sources;
    const char *path = first_operand(invocation);
    bool is_multiplayer_only = option_given(invocation, "multiplayer");
    if (is_multiplayer_only && sources->campaign)
        return usage_error(invocation, "give --campaign or --multiplayer, not both");
    if (path && sources->scenario_id)
        return usage_error(invocation, "--scenario brings its own map, so '%s' is one too many",
                           path);
    if (!path && sources->base != BASE_GAME && !sources_name_wml(sources))
        return usage_error(invocation, "name a folder of maps, an --addon, or --game with perhaps "
                                       "a --campaign");
    return require_one_base(invocation);
}

static bool read_request(struct gallery_request *request, const struct invocation *invocation)
{
    static const enum picture_format formats[] = {FORMAT_JPEG, FORMAT_PNG, FORMAT_WEBP};
    int format = 0;
    int small = 0;
    request->choice =
        (struct gallery_choice){invocation->operands.items, invocation->operands.count,
                                .is_multiplayer_only = option_given(invocation, "multiplayer")};
    request->title = option_value(invocation, "title");
    request->folder = option_value(invocation, "output");
    request->framing.has_grid = option_given(invocation, "grid");
    if (!request->folder || strcmp(request->folder, "-") == 0)
        return usage_error(invocation, "say which folder the site goes to, with -o DIR");
    bool is_read = check_choice(invocation) && option_choice(invocation, "format", &format) &&
                   option_choice(invocation, "compression", &small) &&
                   shrinking_from_options(invocation, true, &request->framing.shrinking);
    request->encoding = (struct encoding){formats[format], small, .threads = invocation->threads};
    return is_read;
}

static const struct {
    const char *key, *words;
} outcome_names[OUTCOME_COUNT] = {
    [OUTCOME_DRAWN] = {"drawn", "drawn"},
    [OUTCOME_KEPT] = {"unchanged", "unchanged"},
    [OUTCOME_NO_MAP] = {"without_map", "with no map to draw"},
    [OUTCOME_FAILED] = {"failed", "failed"},
};

static void add_tally_json(struct buffer *out, const struct gallery_tally *tally)
{
    struct json json = {.out = out};
    json_open(&json, NULL, '{');
    for (enum map_outcome outcome = 0; outcome < OUTCOME_COUNT; outcome++)
        json_integer(&json, outcome_names[outcome].key, (int64_t)tally->by_outcome[outcome]);
    json_close(&json, '}');
    buffer_add_char(out, '\n');
}

static void add_tally_text(struct buffer *out, const struct gallery_tally *tally,
                           const char *folder)
{
    prose_add(out, "%s%s" GALLERY_PAGE " has %zu card%s", folder,
              slice_ends_with(slice_of(folder), "/") ? "" : "/", tally->maps,
              PLURAL_S(tally->maps));
    const char *separator = ":";
    for (enum map_outcome outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
        if (!tally->by_outcome[outcome])
            continue;
        prose_add(out, "%s %zu %s", separator, tally->by_outcome[outcome],
                  outcome_names[outcome].words);
        separator = ",";
    }
    buffer_add_text(out, ".\n");
}

static bool run_gallery(const struct invocation *invocation)
{
    struct watched_run run = {.console = invocation->console};
    struct gallery_request request = {
        .begin = begin_progress, .advance = show_progress, .context = &run};
    struct gallery_tally tally;
    bool is_made = read_request(&request, invocation) &&
                   gallery_make(invocation->workspace, &request, &tally, invocation->reporter);
    console_hide_bar(invocation->console);
    if (!is_made)
        return false;
    struct buffer text = {0};
    if (invocation->json)
        add_tally_json(&text, &tally);
    else if (!invocation->quiet)
        add_tally_text(&text, &tally, request.folder);
    size_t failures = tally.by_outcome[OUTCOME_FAILED];
    return console_print_last(&text, invocation->reporter) &&
           (!failures ||
            report_error(invocation->reporter, NULL, CODE_NOT_DRAWN,
                         "%zu of %zu maps %s not drawn; the site is written, and says why",
                         failures, tally.maps, failures == 1 ? "was" : "were"));
}

static const struct option_spec gallery_options[] = {
    {"output", 'o', "DIR", "the site's folder", OPTION_PATH},
    {"multiplayer", 0, NULL, "show the multiplayer scenarios, and no campaign", OPTION_ONCE},
    {"title", 0, "TEXT", "the site's heading (default: the name of what it shows)", OPTION_ONCE},
    {"format", 0, "jpg|png|webp", "of the pictures (default: jpg)", OPTION_ONCE},
    {"compression", 0, "fast|small", "save time or bytes (default: fast)", OPTION_ONCE},
    SHRINKING_OPTIONS,
    {"grid", 0, NULL, "draw the hex grid", OPTION_ONCE},
    {0},
};

const struct command gallery_command = {
    .name = "gallery",
    .operands = "[MAP|DIR]... -o DIR",
    .summary = "make a site of previews, of an add-on, a campaign or a folder of maps",
    .details =
        "With no operand it shows the scenarios of --campaign, of each --addon, or of the\n"
        "whole --game. All are drawn as played, with everything shown. A second run redraws\n"
        "only what changed. A bad map gets a card that says why, and the exit status is 1.",
    .examples = "terrac gallery --game --addon My_Campaign -o site\n"
                "terrac gallery --game --campaign Two_Brothers -o site\n"
                "terrac gallery --game --multiplayer --scale 1/2 -o site\n"
                "terrac gallery maps -o site",
    .most_operands = ANY_NUMBER,
    .options = gallery_options,
    .run = run_gallery,
};
