#include "workspace/live/reloader.h"

#include "author/sampler.h"
#include "generate/generate.h"
#include "workspace/editing.h"
#include "workspace/live/watcher.h"

#include <stdio.h>

enum { GENERATED_SEED = 1 };

/* From this size on, a user would feel it if the first stroke had to index the match. */
enum { LARGE_MAP_HEXES = 100000 };

/* What the front end has asked for since the thread last looked. */
struct request {
    bool is_stop, wants_edition;
    unsigned changes;
    struct map *map;
    char map_path[OS_PATH_BYTES];
    struct view_choice choice;
    struct rect hexes;
};

struct reloader {
    struct reloader_setup setup;
    os_thread thread;
    bool is_running;

    os_mutex lock; /* guards the next four, which both threads use */
    struct request request;
    struct news news;
    bool has_news;
    bool is_serving;

    /* The rest is the thread's own. While it is not serving, the lock's holder may paint. */
    struct sources sources;
    struct watcher watcher;
    bool has_read_inputs; /* some load got as far as reading a file */
    char map_path[OS_PATH_BYTES];
    struct loaded_rules *rules;
    struct map *map; /* NULL while the edition's is the latest */
    struct edition *edition;
    bool is_outdated;        /* the rules or the map are newer than the edition */
    bool has_reloaded;       /* a file was read since the edition was made */
    bool is_watching_inputs; /* every file that `rules` came from is watched */
    /* One for each step, so that a problem stays until its own step succeeds. */
    struct problem_log rules_log, map_log, match_log;
};

static void watch_input(void *context, const char *path, enum input_kind kind)
{
    struct reloader *reloader = context;
    reloader->has_read_inputs = true;
    watcher_add_path(&reloader->watcher, path, CHANGED_RULES);
    if (kind == INPUT_FOLDER)
        watcher_add_folder(&reloader->watcher, path, FOLDER_OF_WML);
}

/* True if the rules changed before their folders were watched. */
static bool watch_inputs(struct reloader *reloader)
{
    const struct ruleset *set = reloader->rules->set;
    int newest_watch = reloader->watcher.newest_watch;
    for (size_t i = 0; i < set->inputs.count; i++)
        watch_input(reloader, ruleset_text(set, set->inputs.items[i].path),
                    (enum input_kind)set->inputs.items[i].fingerprint.kind);
    for (size_t i = 0; i < set->image_roots.count; i++)
        watcher_add_folder(&reloader->watcher, ruleset_text(set, set->image_roots.items[i]),
                           FOLDER_OF_IMAGES);
    reloader->is_watching_inputs = true;
    return reloader->watcher.newest_watch != newest_watch &&
           !ruleset_is_fresh(set, &set->image_sources.within, 1);
}

/* If one of these is missing, the load stops before it has listed any input to watch. */
static void watch_named_paths(struct reloader *reloader)
{
    const struct sources *sources = &reloader->sources;
    for (size_t list = SOURCE_ADDONS; list <= SOURCE_IMAGES; list++)
        for (size_t i = 0; i < sources->lists[list].count; i++)
            watcher_add_path(&reloader->watcher, sources->lists[list].items[i], CHANGED_RULES);
    if (sources->base_path)
        watcher_add_path(&reloader->watcher, sources->base_path, CHANGED_RULES);
    if (sources->scenario_file)
        watcher_add_path(&reloader->watcher, sources->scenario_file, CHANGED_RULES);
}

static bool load_rules(struct reloader *reloader)
{
    const struct reporter *reporter = &reloader->rules_log.reporter;
    struct loaded_rules *rules;
    int newest_watch;
    watch_named_paths(reloader);
    /* A failed load tells which folders to watch. The user may have mended the mistake just before
     * that, unheard, so load again until no new folder turns up. */
    do {
        problem_clear(&reloader->rules_log.problem);
        newest_watch = reloader->watcher.newest_watch;
        rules = rules_load(&reloader->sources, &(struct input_listener){watch_input, reloader},
                           reporter);
    } while (!rules && reloader->watcher.newest_watch != newest_watch);
    if (!rules)
        return false;
    bool is_first = !reloader->rules;
    rules_drop(reloader->rules);
    reloader->rules = rules;
    reloader->is_watching_inputs = false;
    /* Art is watched before it is first drawn, or a save just after that would go unheard. */
    if (is_first && watch_inputs(reloader))
        load_rules(reloader);
    return true;
}

/* `path` is NULL for the scenario's map. */
static struct map *read_map(struct reloader *reloader, const char *path)
{
    problem_clear(&reloader->map_log.problem);
    if (reloader->map_path[0])
        watcher_add_path(&reloader->watcher, reloader->map_path, CHANGED_MAP);
    if (path)
        return map_open(path, &reloader->sources, &reloader->map_log.reporter);
    return map_of_scenario(reloader->rules->set, reloader->setup.workspace->shown,
                           &reloader->map_log.reporter);
}

static bool takes_scenario_map(const struct reloader *reloader)
{
    return !reloader->map_path[0] &&
           (reloader->sources.scenario_file || reloader->sources.scenario_id);
}

/* With add-ons and no map, the map follows the rules. */
static bool takes_sampler(const struct reloader *reloader)
{
    return !reloader->setup.map_path && !reloader->map_path[0] && !takes_scenario_map(reloader) &&
           reloader->sources.lists[SOURCE_ADDONS].count;
}

/* The add-ons' own terrains, or a world if there are none. */
static struct map *invent_map(struct reloader *reloader)
{
    const struct reporter *reporter = &reloader->map_log.reporter;
    struct map *map = NULL;
    problem_clear(&reloader->map_log.problem);
    if (takes_sampler(reloader) && !sampler_map(reloader->rules->set, &map, reporter))
        return NULL;
    return map ? map
               : generate_map(GENERATED_SEED, DEFAULT_WORLD_WIDTH, DEFAULT_WORLD_HEIGHT, reporter);
}

static const struct map *latest_map(const struct reloader *reloader)
{
    return reloader->map || !reloader->edition ? reloader->map : reloader->edition->map;
}

static void make_edition(struct reloader *reloader, const struct request *request,
                         struct news *news)
{
    const struct reporter *reporter = &reloader->match_log.reporter;
    problem_clear(&reloader->match_log.problem);
    reloader->match_log.warnings = (struct warnings){0};
    struct edition *edition =
        view_edition(reloader->rules, latest_map(reloader), &request->choice, reporter);
    const struct edition *earlier = reloader->has_reloaded ? reloader->edition : NULL;
    if (!edition || !view_prepare(edition, earlier, &request->choice, request->hexes,
                                  &news->changed, reporter)) {
        edition_drop(edition);
        return;
    }
    if (edition->scenario)
        scenario_note_omissions(edition->scenario,
                                request->choice.shown | reloader->setup.workspace->shown, reporter);
    if (map_hex_count(edition->map) >= LARGE_MAP_HEXES)
        edition_prepare_editing(edition, NULL);
    map_free(reloader->map);
    reloader->map = NULL;
    news->is_reload = earlier != NULL;
    news->edition = edition_hold(edition);
    edition_drop(reloader->edition);
    reloader->edition = edition;
    reloader->is_outdated = false;
}

/* Hands `news` to the front end, merged with any that it has not taken yet. */
static void publish(struct reloader *reloader, struct news *news)
{
    struct news *kept = &reloader->news;
    os_mutex_lock(&reloader->lock);
    if (news->read_map) {
        map_free(kept->read_map);
        kept->read_map = news->read_map;
    }
    if (news->edition) {
        edition_drop(kept->edition);
        kept->edition = news->edition;
    }
    if (news->is_reload) {
        hex_list older = kept->changed;
        kept->changed = news->changed;
        kept->is_reload = true;
        news->changed = older;
    }
    kept->problem = reloader->rules_log.problem.text[0] ? reloader->rules_log.problem
                    : reloader->map_log.problem.text[0] ? reloader->map_log.problem
                                                        : reloader->match_log.problem;
    kept->warnings = reloader->match_log.warnings;
    kept->watch_error = reloader->watcher.error;
    reloader->has_news = true;
    reloader->is_serving = false;
    os_mutex_unlock(&reloader->lock);
    free(news->changed.items);
    if (reloader->setup.wake)
        reloader->setup.wake(reloader->setup.wake_context);
}

static void serve(struct reloader *reloader, const struct request *request)
{
    struct news news = {0};
    if (request->map) {
        map_free(reloader->map);
        reloader->map = request->map;
    }
    if (request->map_path[0]) {
        memcpy(reloader->map_path, request->map_path, sizeof reloader->map_path);
        watcher_add_path(&reloader->watcher, reloader->map_path, CHANGED_MAP);
        problem_clear(&reloader->map_log.problem);
    }
    bool has_new_rules = (request->changes & CHANGED_RULES) && load_rules(reloader);
    if (has_new_rules && takes_scenario_map(reloader))
        news.read_map = read_map(reloader, NULL);
    else if (has_new_rules && takes_sampler(reloader))
        news.read_map = invent_map(reloader);
    else if ((request->changes & CHANGED_MAP) && reloader->map_path[0])
        news.read_map = read_map(reloader, reloader->map_path);
    reloader->is_outdated = reloader->is_outdated || request->map || has_new_rules;
    reloader->has_reloaded = reloader->has_reloaded || has_new_rules || news.read_map;
    /* A map that was just read goes to the front end, and the edition waits for the answer. */
    if (!news.read_map && (has_new_rules || request->wants_edition)) {
        if (reloader->is_outdated && reloader->rules && latest_map(reloader))
            make_edition(reloader, request, &news);
        reloader->has_reloaded = reloader->has_reloaded && reloader->is_outdated;
    }
    publish(reloader, &news);
}

static void *run(void *context)
{
    struct reloader *reloader = context;
    for (;;) {
        bool is_stale = reloader->rules && !reloader->is_watching_inputs && watch_inputs(reloader);
        unsigned changes = is_stale ? CHANGED_RULES : watcher_wait(&reloader->watcher);
        os_mutex_lock(&reloader->lock);
        struct request request = reloader->request;
        reloader->request = (struct request){.choice = request.choice, .hexes = request.hexes};
        request.changes |= changes;
        bool has_work = request.changes || request.wants_edition || request.map_path[0];
        reloader->is_serving = has_work;
        os_mutex_unlock(&reloader->lock);
        if (request.is_stop) {
            map_free(request.map);
            return NULL;
        }
        if (has_work)
            serve(reloader, &request);
    }
}

static bool read_first(struct reloader *reloader)
{
    const struct reloader_setup *setup = &reloader->setup;
    const char *path = setup->map_path;
    struct news news = {0};
    if (path_is_scenario(path)) {
        reloader->sources.scenario_file = path;
    } else {
        /* Only a regular file is followed, since a pipe cannot be read twice. */
        if (strcmp(path, "-") != 0 && os_status(path).kind == OS_FILE)
            snprintf(reloader->map_path, sizeof reloader->map_path, "%s", path);
        if (!(news.read_map = read_map(reloader, path)))
            return false;
    }
    if (!path && !takes_scenario_map(reloader) && !takes_sampler(reloader) &&
        !(news.read_map = invent_map(reloader)))
        return false;
    bool has_rules = load_rules(reloader);
    if (has_rules && !news.read_map)
        news.read_map = takes_sampler(reloader) ? invent_map(reloader) : read_map(reloader, NULL);
    /* The files are watched before this returns, so that no later change can be missed. */
    if (has_rules && watch_inputs(reloader))
        reloader_read_again(reloader);
    publish(reloader, &news);
    if (!has_rules)
        return reloader->has_read_inputs;
    struct time_of_day time;
    return time_find(reloader->rules->set, setup->workspace->time, &time, setup->reporter);
}

struct reloader *reloader_new(const struct reloader_setup *setup)
{
    struct reloader *reloader = calloc(1, sizeof *reloader);
    if (!reloader) {
        report_no_memory(setup->reporter);
        return NULL;
    }
    reloader->setup = *setup;
    reloader->sources = setup->workspace->sources;
    reloader->lock = (os_mutex)OS_MUTEX_INIT;
    problem_log_open(&reloader->rules_log, setup->reporter);
    problem_log_open(&reloader->map_log, setup->reporter);
    problem_log_open(&reloader->match_log, setup->reporter);
    if (watcher_open(&reloader->watcher, setup->reporter) && read_first(reloader))
        return reloader;
    reloader_free(reloader);
    return NULL;
}

bool reloader_start(struct reloader *reloader)
{
    int error = os_thread_start(&reloader->thread, run, reloader);
    reloader->is_running = !error;
    return !error || report_error(reloader->setup.reporter, NULL, CODE_NO_THREAD,
                                  "cannot start a thread: %s", strerror(error));
}

static struct request *begin_request(struct reloader *reloader)
{
    os_mutex_lock(&reloader->lock);
    return &reloader->request;
}

static void send_request(struct reloader *reloader)
{
    os_mutex_unlock(&reloader->lock);
    os_watch_wake(reloader->watcher.watch);
}

void reloader_free(struct reloader *reloader)
{
    if (!reloader)
        return;
    if (reloader->is_running) {
        begin_request(reloader)->is_stop = true;
        send_request(reloader);
        os_thread_join(reloader->thread);
    }
    watcher_close(&reloader->watcher);
    map_free(reloader->request.map);
    map_free(reloader->news.read_map);
    edition_drop(reloader->news.edition);
    free(reloader->news.changed.items);
    edition_drop(reloader->edition);
    map_free(reloader->map);
    rules_drop(reloader->rules);
    free(reloader);
}

void reloader_submit(struct reloader *reloader, struct map *map)
{
    struct request *request = begin_request(reloader);
    request->wants_edition = true;
    if (map) {
        map_free(request->map);
        request->map = map;
    }
    send_request(reloader);
}

bool reloader_paint(struct reloader *reloader, struct edition *edition, const struct map *map)
{
    os_mutex_lock(&reloader->lock);
    bool painted = !reloader->is_serving && !reloader->request.wants_edition &&
                   !reloader->is_outdated && edition == reloader->edition &&
                   edition_follow(edition, map);
    os_mutex_unlock(&reloader->lock);
    return painted;
}

void reloader_follow(struct reloader *reloader, const char *map_path)
{
    struct request *request = begin_request(reloader);
    snprintf(request->map_path, sizeof request->map_path, "%s", map_path);
    send_request(reloader);
}

void reloader_read_again(struct reloader *reloader)
{
    begin_request(reloader)->changes = CHANGED_RULES | CHANGED_MAP;
    send_request(reloader);
}

void reloader_set_view(struct reloader *reloader, const struct view_choice *choice,
                       struct rect hexes)
{
    struct request *request = begin_request(reloader);
    request->choice = *choice;
    request->hexes = hexes;
    os_mutex_unlock(&reloader->lock);
}

bool reloader_take_news(struct reloader *reloader, struct news *news)
{
    os_mutex_lock(&reloader->lock);
    bool has_news = reloader->has_news;
    if (has_news) {
        *news = reloader->news;
        reloader->news = (struct news){0};
        reloader->has_news = false;
    }
    os_mutex_unlock(&reloader->lock);
    return has_news;
}
