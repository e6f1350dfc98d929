#include "cli/commands/render_job.h"

#include "workspace/open_map.h"

struct rendering {
    struct render_job *job;
    struct render_run *run;
    const struct reporter *reporter;
    struct origin map_file;
    struct encoding encoding;
    struct framing framing;
    struct staged_map stage;
    struct miniatures *miniatures;
    struct meter meter;
    struct picture picture;
};

static void advance_job(void *context, double share)
{
    struct rendering *rendering = context;
    progress_advance(&rendering->run->progress, share * rendering->job->share, 0);
}

static bool choose_region(struct rendering *rendering, struct rect whole)
{
    struct rect wanted = rendering->run->request.region;
    struct rect region = wanted.width ? rect_intersect(wanted, whole) : whole;
    if (!region.width || !region.height)
        return report_error(rendering->reporter, &rendering->map_file, CODE_BAD_REGION,
                            "the region starts at %d,%d, outside the picture, which is %dx%d",
                            wanted.x, wanted.y, whole.width, whole.height);
    if (region.width < wanted.width || region.height < wanted.height)
        report_warning(rendering->reporter, &rendering->map_file, CODE_BAD_REGION,
                       "the picture is %dx%d, so the region is cut to %d,%d,%d,%d", whole.width,
                       whole.height, region.x, region.y, region.width, region.height);
    rendering->framing.region = region;
    return true;
}

/* Settles the picture's size, and refuses one that cannot be written. */
static bool frame_map(struct rendering *rendering, const struct map *map)
{
    const struct render_request *request = &rendering->run->request;
    double scale = request->fit_width
                       ? framing_scale_to_fit(map, request->fit_width, request->fit_height)
                       : request->scale;
    rendering->framing = (struct framing){scale, {0}, request->has_grid, request->has_coordinates};
    struct rect whole = framing_whole(map, scale);
    if (!choose_region(rendering, whole))
        return false;
    if (request->has_grid && !overlay_grid_fits(map, whole.height))
        report_warning(rendering->reporter, &rendering->map_file, CODE_NO_GRID,
                       "at this scale the grid would hide the map, so it is left out");
    int width = rendering->job->width = rendering->framing.region.width;
    int height = rendering->job->height = rendering->framing.region.height;
    return request->product == PRODUCT_PYRAMID ||
           (request->product == PRODUCT_ANIMATION ? film_check_size : picture_check_size)(
               width, height, request->encoding.format, &rendering->map_file, rendering->reporter);
}

/* A plain map is framed before it is matched, so that a refusal comes at once. */
static int stage_map(struct rendering *rendering)
{
    struct render_run *run = rendering->run;
    const char *path = rendering->job->map;
    if (!path || path_is_scenario(path)) {
        int status = stage_open(&rendering->stage, run->invocation, path, NULL);
        return status == EXIT_DONE ? exit_status_of(frame_map(rendering, rendering->stage.map))
                                   : status;
    }
    struct map *map;
    int status = map_from_operand(run->invocation, path, &map);
    if (status != EXIT_DONE)
        return status;
    if (frame_map(rendering, map))
        return stage_adopt(&rendering->stage, run->invocation, map, &run->rules);
    map_free(map);
    return EXIT_BAD_INPUT;
}

static bool set_moment(struct rendering *rendering)
{
    const struct render_request *request = &rendering->run->request;
    struct scene *scene = &rendering->stage.scene;
    struct look look = scene->look;
    look.is_animated = true;
    look.at_ms = request->at_ms;
    return !request->is_animated ||
           scene_init(scene, scene->match, scene->art, look, rendering->reporter);
}

static bool draw_and_count(const void *context, const struct canvas *canvas,
                           const struct reporter *reporter)
{
    const struct rendering *rendering = context;
    const struct picture *picture = &rendering->picture;
    bool drawn = picture->draw(picture->context, canvas, reporter);
    meter_advance(&rendering->meter, (double)canvas->area.width * canvas->area.height /
                                         picture->width / picture->height);
    return drawn;
}

static bool write_picture(struct rendering *rendering)
{
    struct framed_scene framed;
    rendering->picture =
        framed_picture(&framed, &rendering->stage.scene, rendering->miniatures, rendering->framing);
    struct picture counted = rendering->picture;
    counted.draw = draw_and_count;
    counted.context = rendering;
    return picture_write(&counted, rendering->job->output, rendering->encoding,
                         rendering->reporter);
}

static bool write_animation(struct rendering *rendering)
{
    const struct render_request *request = &rendering->run->request;
    struct film_plan plan = {rendering->framing, request->duration_ms, request->shortest_frame_ms,
                             rendering->encoding};
    struct film_facts *facts = &rendering->job->film;
    if (!film_write(&rendering->stage.scene, rendering->miniatures, plan, rendering->job->output,
                    facts, &rendering->meter, rendering->reporter))
        return false;
    if (facts->loop_ms == 1)
        report_warning(rendering->reporter, &rendering->map_file, CODE_NO_MOTION,
                       "nothing moves in this picture, so the animation has one frame");
    else if (!request->duration_ms && facts->duration_ms != facts->loop_ms)
        report_warning(
            rendering->reporter, &rendering->map_file, CODE_LOOP_CUT,
            "the picture takes over %d s to repeat, so the animation is cut to %u ms and "
            "some hexes jump when it starts again; --duration sets the length",
            FILM_LONGEST_LOOP_MS / 1000, facts->duration_ms);
    return true;
}

/* The page comes last, so a new folder that has one is complete. */
static bool write_pyramid(struct rendering *rendering)
{
    const struct render_job *job = rendering->job;
    struct pyramid_plan plan = {rendering->framing, rendering->encoding};
    struct earlier_pyramid earlier;
    return pyramid_read_page(&earlier, job->output, rendering->reporter) &&
           pyramid_write_tiles(&rendering->stage.scene, rendering->miniatures, &plan, job->output,
                               &rendering->meter, rendering->reporter) &&
           pyramid_remove_leftovers(rendering->stage.scene.match->map, &plan, earlier, job->output,
                                    rendering->reporter) &&
           pyramid_write_page(&plan, job->name, &rendering->run->leaflet, job->output,
                              rendering->reporter);
}

static bool write_product(struct rendering *rendering)
{
    static bool (*const writers[])(struct rendering *) = {[PRODUCT_PICTURE] = write_picture,
                                                          [PRODUCT_ANIMATION] = write_animation,
                                                          [PRODUCT_PYRAMID] = write_pyramid};
    struct render_run *run = rendering->run;
    bool shares_rules = rendering->stage.rules == &run->rules;
    rendering->miniatures = shares_rules ? run->miniatures : miniatures_new(rendering->reporter);
    bool written =
        rendering->miniatures && set_moment(rendering) && writers[run->request.product](rendering);
    if (!shares_rules)
        miniatures_free(rendering->miniatures);
    return written;
}

void render_job_run(struct render_job *job, struct render_run *run, unsigned threads)
{
    struct rendering rendering = {
        .job = job,
        .run = run,
        .reporter = run->invocation->reporter,
        .map_file = {.file = job->map ? path_for_messages(job->map) : job->name},
        .encoding = run->request.encoding,
        .meter = {advance_job, &rendering},
    };
    rendering.encoding.threads = threads;
    job->status = stage_map(&rendering);
    if (job->status == EXIT_DONE)
        job->status = exit_status_of(write_product(&rendering));
    else
        advance_job(&rendering, 1);
    progress_advance(&run->progress, 0, 1);
    stage_close(&rendering.stage);
}
