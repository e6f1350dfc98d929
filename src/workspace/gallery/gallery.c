/* The maps go side by side, one to a thread, since loading a scenario uses one core. */
#include "workspace/gallery/gallery.h"

#include "base/workers.h"
#include "os/threads.h"
#include "render/export/gallery/site.h"

#include <stdio.h>

/* A map with more hexes would leave the other threads waiting, so its tiles get them all. */
enum { LARGE_MAP_HEXES = 200 * 200, PROBLEM_BYTES = 600 };

struct gallery {
    struct workspace *workspace;
    const struct gallery_request *request;
    const struct reporter *reporter;
    struct gallery_contents contents;
    struct gallery_site site;
    unsigned threads_per_map;
    os_mutex lock; /* for `tally`, and the contents' arena */
    struct gallery_tally *tally;
};

/* The work on one map. Its reporter keeps the first error, for the card. */
struct hanging {
    struct gallery *gallery;
    struct card *card;
    struct reporter reporter;
    enum code cause;
    char problem[PROBLEM_BYTES];
    atomic_bool has_problem, lacks_memory;
};

/* Leaves only the last part of each absolute path that starts a word or a quotation. */
static void shorten_paths(char *text)
{
    for (char *word = text; (word = strpbrk(word, " '("));) {
        word++;
        const char *slash = slice_find_last((struct slice){word, strcspn(word, " ")}, '/');
        if (slash && os_root_bytes(word))
            memmove(word, slash + 1, strlen(slash + 1) + 1);
    }
}

/* A site is published, so its cards name a file without the folders that lead to it. */
static void keep_problem(struct hanging *hanging, const struct diagnostic *diagnostic)
{
    const struct origin *at = diagnostic->at ? origin_outermost(diagnostic->at) : NULL;
    char line[16] = "";
    if (at && at->line)
        snprintf(line, sizeof line, ":%u", at->line);
    bool has_file = at && at->file;
    snprintf(hanging->problem, sizeof hanging->problem, "%s%s%s%s",
             has_file ? path_base_name(at->file) : "", has_file ? line : "", has_file ? ": " : "",
             diagnostic->message);
    shorten_paths(hanging->problem);
    hanging->cause = diagnostic->code;
}

static bool means_no_map(enum code code)
{
    return code == CODE_GENERATED_MAP || code == CODE_NO_MAP;
}

static void receive(void *context, const struct diagnostic *diagnostic)
{
    struct hanging *hanging = context;
    if (diagnostic->code == CODE_NO_MEMORY)
        hanging->lacks_memory = true;
    if (diagnostic->severity == SEVERITY_ERROR && !atomic_exchange(&hanging->has_problem, true))
        keep_problem(hanging, diagnostic);
    /* Most scenarios have something that is not shown, and the notes would bury the errors. */
    if (!means_no_map(diagnostic->code) && diagnostic->code != CODE_NOT_SHOWN)
        report_forward(hanging->gallery->reporter, diagnostic);
}

/* Sets a text of a card's to a copy that lasts. */
static bool keep_text(struct gallery *gallery, const char **kept, const char *text)
{
    os_mutex_lock(&gallery->lock);
    *kept = arena_string(&gallery->contents.arena, slice_of(text));
    os_mutex_unlock(&gallery->lock);
    return *kept || report_no_memory(gallery->reporter);
}

static struct edition *open_exhibit(struct hanging *hanging, const struct exhibit *exhibit)
{
    struct workspace *shared = hanging->gallery->workspace;
    if (!path_is_scenario(exhibit->path))
        return workspace_open(shared, exhibit->path, (struct look){0}, &hanging->reporter);
    struct workspace own = *shared;
    if (exhibit->way)
        own.sources = sources_of_way(&shared->sources, exhibit->way, exhibit->scenario);
    own.sources.threads = hanging->gallery->threads_per_map;
    if (!exhibit->way || exhibit->scenario)
        return workspace_open(&own, exhibit->way ? own.sources.scenario_file : exhibit->path,
                              (struct look){0}, &hanging->reporter);
    /* The way does not load, and trying again gives the cause with its place. */
    rules_drop(rules_load(&own.sources, NULL, &hanging->reporter));
    if (!hanging->has_problem)
        report_error(&hanging->reporter, NULL, CODE_NOT_DRAWN, "%s", exhibit->way->failure);
    return NULL;
}

static bool study_edition(struct hanging *hanging, const struct edition *edition,
                          struct pyramid_plan *plan)
{
    struct gallery *gallery = hanging->gallery;
    struct card *card = hanging->card;
    const struct scenario *scenario = edition->scenario;
    card->columns = int_max(0, edition->map->width - 2);
    card->rows = int_max(0, edition->map->height - 2);
    card->player_count = scenario->player_count;
    plan->encoding = gallery->request->encoding;
    if (map_hex_count(edition->map) < LARGE_MAP_HEXES)
        plan->encoding.threads = gallery->threads_per_map;
    if ((scenario->name[0] && !keep_text(gallery, &card->name, scenario->name)) ||
        (scenario->id[0] && !keep_text(gallery, &card->id, scenario->id)) ||
        !keep_text(gallery, &card->description, scenario->description)) {
        hanging->lacks_memory = true;
        return false;
    }
    return rules_tell_of_dropped(edition->rules, &hanging->reporter) &&
           framing_choose(&plan->framing, &gallery->request->framing, edition->map,
                          IN_FILE(edition->map->file), &hanging->reporter) &&
           site_study_map(card, &edition->scene, scenario, plan, &hanging->reporter);
}

static void advance_map(void *context, double share)
{
    const struct gallery *gallery = context;
    gallery->request->advance(gallery->request->context, share / (double)gallery->tally->maps, 0);
}

static bool give_problem_card(struct hanging *hanging, enum map_outcome *outcome)
{
    const char *problem = hanging->problem;
    if (hanging->cause == CODE_GENERATED_MAP)
        problem = "The game generates this map anew each time that it is played.";
    else if (hanging->cause == CODE_NO_MAP)
        problem = "This scenario has no map of its own.";
    *outcome = means_no_map(hanging->cause) ? OUTCOME_NO_MAP : OUTCOME_FAILED;
    advance_map(hanging->gallery, 1);
    return !hanging->lacks_memory && keep_text(hanging->gallery, &hanging->card->problem, problem);
}

/* False only for what stops the whole gallery: a lack of memory, or a file that cannot be written.
 */
static bool hang_map(void *context, size_t number, unsigned worker)
{
    (void)worker;
    struct gallery *gallery = context;
    struct hanging hanging = {gallery, &gallery->contents.cards.items[number],
                              .reporter = {receive, &hanging}};
    struct edition *edition = open_exhibit(&hanging, &gallery->contents.exhibits.items[number]);
    struct pyramid_plan plan;
    enum map_outcome outcome;
    bool goes_on;
    if (edition && study_edition(&hanging, edition, &plan)) {
        bool is_kept;
        goes_on = site_add_map(&gallery->site, hanging.card, &edition->scene, &plan,
                               &(struct meter){advance_map, gallery}, &is_kept);
        outcome = is_kept ? OUTCOME_KEPT : OUTCOME_DRAWN;
    } else {
        goes_on = give_problem_card(&hanging, &outcome);
    }
    edition_drop(edition);
    os_mutex_lock(&gallery->lock);
    gallery->tally->by_outcome[outcome]++;
    os_mutex_unlock(&gallery->lock);
    gallery->request->advance(gallery->request->context, 0, 1);
    return goes_on;
}

/* Plain maps need their rules before the threads start. */
static bool open_shared_rules(struct gallery *gallery)
{
    for (size_t i = 0; i < gallery->contents.exhibits.count; i++) {
        if (path_is_scenario(gallery->contents.exhibits.items[i].path))
            continue;
        struct loaded_rules *rules = workspace_rules(gallery->workspace, gallery->reporter);
        return rules && rules_tell_of_dropped(rules, gallery->reporter);
    }
    return true;
}

static bool write_site(struct gallery *gallery)
{
    const struct gallery_request *request = gallery->request;
    const struct gallery_contents *contents = &gallery->contents;
    struct gallery_index index = {request->title ? request->title : contents->title,
                                  contents->cards.items, contents->cards.count};
    unsigned threads = request->encoding.threads;
    gallery->threads_per_map = index.count < threads ? threads / (unsigned)index.count : 1;
    gallery->tally->maps = index.count;
    request->begin(request->context, index.count);
    bool is_whole = site_open(&gallery->site, request->folder, &index, gallery->reporter) &&
                    open_shared_rules(gallery) &&
                    workers_run(threads, index.count, hang_map, gallery);
    return site_close(&gallery->site, is_whole ? &index : NULL);
}

bool gallery_make(struct workspace *workspace, const struct gallery_request *request,
                  struct gallery_tally *tally, const struct reporter *reporter)
{
    *tally = (struct gallery_tally){0};
    workspace->shown = SHOWN_ALL;
    if (!sources_as_played(&workspace->sources))
        return report_no_memory(reporter);
    struct gallery gallery = {workspace, request, reporter, .lock = OS_MUTEX_INIT, .tally = tally};
    bool is_made =
        gallery_contents_find(&gallery.contents, &workspace->sources, request->choice, reporter) &&
        write_site(&gallery);
    gallery_contents_release(&gallery.contents);
    os_mutex_release(&gallery.lock);
    return is_made;
}
