#include "workspace/atlas_job.h"

#include "inspect/swatch.h"
#include "render/export/names.h"

struct atlas_job {
    struct workspace *workspace;
    const struct reporter *reporter;
    struct atlas_export *export;
    struct loaded_rules *last_rules; /* held for atlas_export_add */
    size_t hexes;
};

static bool count_hexes(void *context, const struct map *map, const struct reporter *reporter)
{
    struct atlas_job *job = context;
    job->hexes += map_hex_count(map);
    return job->hexes <= LIMIT_ATLAS_HEXES ||
           report_error(reporter, IN_FILE(map->file), CODE_LIMIT,
                        "with this map, the atlas has more than the limit of %d hexes",
                        LIMIT_ATLAS_HEXES);
}

/* Takes over `edition`, which may be NULL. */
static bool add_edition(struct atlas_job *job, struct edition *edition, const char *name)
{
    bool is_added = edition && rules_tell_of_dropped(edition->rules, job->reporter) &&
                    atlas_export_add(job->export, &edition->scene, name);
    rules_drop(job->last_rules);
    job->last_rules = rules_hold(edition ? edition->rules : NULL);
    edition_drop(edition);
    return is_added;
}

static bool add_map(struct atlas_job *job, const char *path, const char *name)
{
    struct map_gate gate = {count_hexes, job};
    return add_edition(
        job, workspace_open_through(job->workspace, path, gate, (struct look){0}, job->reporter),
        name);
}

static bool add_maps(struct atlas_job *job, const char *const *maps, size_t count)
{
    job->workspace->draws_one_map = count == 1;
    struct arena arena = {0};
    const struct picture_name *names = names_for_maps(maps, count, &arena);
    bool are_added = names || report_no_memory(job->reporter);
    for (size_t i = 0; are_added && i < count; i++) {
        if (names[i].is_changed)
            report_warning(job->reporter, IN_FILE(maps[i]), CODE_SAME_NAME,
                           "another map has the same name, so the index calls this one %s",
                           names[i].text);
        are_added = add_map(job, maps[i], names[i].text);
    }
    arena_release(&arena);
    return are_added;
}

static bool add_sample(struct atlas_job *job)
{
    const struct reporter *reporter = job->reporter;
    const struct loaded_rules *rules = workspace_rules(job->workspace, reporter);
    struct swatch swatch = {0};
    bool is_added = rules && swatch_plan_all(&swatch, rules->set, reporter) &&
                    add_edition(job,
                                workspace_match(job->workspace, swatch_map(&swatch, reporter), NULL,
                                                (struct look){0}, reporter),
                                "terrains");
    swatch_release(&swatch);
    return is_added;
}

bool atlas_job_run(struct workspace *workspace, const char *const *maps, size_t count,
                   struct atlas_request request, struct atlas_facts *facts,
                   const struct reporter *reporter)
{
    request.time = workspace->time;
    struct atlas_job job = {workspace, reporter, .export = atlas_export_open(request, reporter)};
    const char *scenario = workspace->sources.scenario_id;
    bool is_filled = job.export && (count      ? add_maps(&job, maps, count)
                                    : scenario ? add_map(&job, NULL, scenario)
                                               : add_sample(&job));
    rules_drop(job.last_rules);
    return atlas_export_close(job.export, is_filled, facts);
}
