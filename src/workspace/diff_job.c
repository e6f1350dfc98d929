#include "workspace/diff_job.h"

#include "base/disk/folders.h"
#include "inspect/diff/picture.h"
#include "inspect/diff/report.h"
#include "render/export/names.h"

struct diff_job {
    const struct diff_request *request;
    const struct reporter *reporter;
    struct workspace *workspace;
    struct workspace tables[SIDES]; /* the same sources, each on its own base */
    const char **pictures;          /* for each pair; NULL if none is asked for */
    struct output *output;
    struct buffer text;
    struct json json;
    struct arena arena;
    bool differs;
};

static const char *map_of_pair(const struct diff_request *request, size_t pair, size_t side)
{
    return request->has_tables ? request->maps[pair] : request->sides[side];
}

/* False when memory runs out. */
static bool name_pictures(struct diff_job *job)
{
    const struct diff_request *request = job->request;
    size_t count = diff_pair_count(request);
    job->pictures = arena_calloc(&job->arena, count, sizeof(const char *));
    if (!job->pictures)
        return false;
    job->pictures[0] = request->picture;
    if (!request->is_picture_folder)
        return true;
    const struct picture_name *names = names_for_maps(
        request->has_tables ? request->maps : &request->sides[NEW], count, &job->arena);
    for (size_t i = 0; names && i < count; i++)
        if (!(job->pictures[i] =
                  path_in_folder(&job->arena, request->picture, names[i].text, "png")))
            return false;
    return names != NULL;
}

static bool check_size(const struct diff_job *job, const struct map *old_map,
                       const struct map *new_map)
{
    struct diff_layout layout = diff_layout_of(old_map, new_map, job->request->shrinking);
    return !job->pictures ||
           picture_check_size(layout.width, layout.height, job->request->encoding.format,
                              SHRINKING_REMEDY, IN_FILE(new_map->file), job->reporter);
}

static bool check_map(const struct diff_job *job, const char *path)
{
    if (path_is_scenario(path))
        return true;
    struct map *map = map_open(path, &job->workspace->sources, job->reporter);
    bool fits = map && check_size(job, map, map);
    map_free(map);
    return fits;
}

/* Comparing tables takes a while, so what can be known of their maps is checked before it. */
static bool plan_pictures(struct diff_job *job)
{
    const struct diff_request *request = job->request;
    if (!request->picture)
        return true;
    if (!name_pictures(job))
        return report_no_memory(job->reporter);
    bool is_well = !request->is_picture_folder || folder_create(request->picture, job->reporter);
    for (size_t i = 0; is_well && i < diff_pair_count(request); i++)
        is_well = output_check(job->pictures[i], job->reporter) &&
                  (!request->has_tables || check_map(job, request->maps[i]));
    return is_well;
}

static bool compare_tables(struct diff_job *job)
{
    const struct ruleset *sets[SIDES];
    for (size_t side = 0; side < SIDES; side++) {
        struct workspace *workspace = &job->tables[side];
        *workspace = *job->workspace;
        workspace->sources.base = BASE_TABLES;
        workspace->sources.base_path = job->request->sides[side];
        if (!workspace_rules(workspace, job->reporter))
            return false;
        sets[side] = workspace->rules->set;
    }
    struct rules_diff diff;
    bool found = rules_diff_find(&diff, sets[OLD], sets[NEW], job->reporter);
    if (found && job->request->as_json)
        rules_diff_to_json(&job->json, &diff);
    else if (found)
        rules_diff_to_text(&job->text, &diff);
    job->differs = !rules_diff_is_empty(&diff);
    rules_diff_release(&diff);
    return found;
}

static bool describe_pair(struct diff_job *job, const struct hexes_diff *diff, size_t pair)
{
    const struct diff_request *request = job->request;
    const char *name = path_for_messages(map_of_pair(request, pair, NEW));
    const char *path = job->pictures ? job->pictures[pair] : NULL;
    struct diff_panels panels;
    struct picture picture = hexes_diff_picture(&panels, diff, request->shrinking);
    if (path && !picture_write(&picture, path, request->encoding, job->reporter))
        return false;
    job->differs |= diff->changed_count != 0;
    if (!request->as_json) {
        hexes_diff_to_text(&job->text, diff, name);
        return output_drain(job->output, &job->text);
    }
    json_open(&job->json, NULL, '{');
    json_string(&job->json, "map", name);
    json_string(&job->json, "picture", path);
    bool written = hexes_diff_to_json(&job->json, diff, job->output, job->reporter);
    json_close(&job->json, '}');
    return written;
}

/* Both maps are read before either is matched, so that a refusal comes first. */
static bool open_pair(struct diff_job *job, size_t pair, struct side sides[SIDES])
{
    for (size_t i = 0; i < SIDES; i++) {
        sides[i].workspace = job->request->has_tables ? &job->tables[i] : job->workspace;
        if (!pair_read(&sides[i], map_of_pair(job->request, pair, i), job->reporter))
            return false;
    }
    return check_size(job, sides[OLD].map, sides[NEW].map) && pair_match(sides, job->reporter);
}

static bool compare_pair(struct diff_job *job, size_t pair)
{
    struct side sides[SIDES] = {0};
    struct hexes_diff diff = {0};
    bool is_done = open_pair(job, pair, sides) &&
                   hexes_diff_find(&diff, &sides[OLD].scene, &sides[NEW].scene,
                                   job->workspace->sources.threads, job->reporter) &&
                   describe_pair(job, &diff, pair);
    hexes_diff_release(&diff);
    pair_release(sides);
    return is_done;
}

static bool compare(struct diff_job *job)
{
    bool as_json = job->request->as_json;
    job->output = output_open("-", job->reporter);
    if (!job->output)
        return false;
    if (as_json)
        json_open(&job->json, NULL, '{');
    bool is_done = !job->request->has_tables || compare_tables(job);
    if (as_json)
        json_open(&job->json, "maps", '[');
    for (size_t i = 0; is_done && i < diff_pair_count(job->request); i++)
        is_done = compare_pair(job, i);
    if (as_json) {
        json_close(&job->json, ']');
        json_bool(&job->json, "differs", job->differs);
        buffer_add_text(&job->text, "}\n");
    }
    return output_close(job->output, is_done && output_drain(job->output, &job->text));
}

bool diff_job_run(struct workspace *workspace, const struct diff_request *request, bool *differs,
                  const struct reporter *reporter)
{
    struct diff_job job = {request, reporter, workspace, .json.out = &job.text};
    bool is_done = plan_pictures(&job) && compare(&job);
    *differs = job.differs;
    workspace_close(&job.tables[OLD]);
    workspace_close(&job.tables[NEW]);
    buffer_release(&job.text);
    arena_release(&job.arena);
    return is_done;
}
