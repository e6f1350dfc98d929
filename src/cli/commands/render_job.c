#include "cli/commands/render_job.h"

struct rendering {
    struct render_job *job;
    struct render_run *run;
    const struct reporter *reporter;
    struct origin map_file;
    struct encoding encoding;
    struct framing framing;
    struct edition *edition;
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

/* The map is framed before it is matched, so that a refusal comes at once. */
static struct edition *open_map(struct rendering *rendering)
{
    struct workspace *workspace = rendering->run->invocation->workspace;
    struct loaded_rules *own_rules;
    struct map *map =
        workspace_read(workspace, rendering->job->map, &own_rules, rendering->reporter);
    struct edition *edition = NULL;
    if (map && frame_map(rendering, map))
        edition = workspace_match(workspace, map, own_rules, rendering->run->request.look,
                                  rendering->reporter);
    else
        map_free(map);
    rules_drop(own_rules);
    return edition;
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
    rendering->picture = framed_picture(&framed, &rendering->edition->scene, rendering->framing);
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
    if (!film_write(&rendering->edition->scene, plan, rendering->job->output, facts,
                    &rendering->meter, rendering->reporter))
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
           pyramid_write_tiles(&rendering->edition->scene, &plan, job->output, &rendering->meter,
                               rendering->reporter) &&
           pyramid_remove_leftovers(rendering->edition->map, &plan, earlier, job->output,
                                    rendering->reporter) &&
           pyramid_write_page(&plan, job->name, &rendering->run->leaflet, job->output,
                              rendering->reporter);
}

void render_job_run(struct render_job *job, struct render_run *run, unsigned threads)
{
    static bool (*const writers[])(struct rendering *) = {[PRODUCT_PICTURE] = write_picture,
                                                          [PRODUCT_ANIMATION] = write_animation,
                                                          [PRODUCT_PYRAMID] = write_pyramid};
    struct rendering rendering = {
        .job = job,
        .run = run,
        .reporter = run->invocation->reporter,
        .map_file = {.file = job->map ? path_for_messages(job->map) : job->name},
        .encoding = run->request.encoding,
        .meter = {advance_job, &rendering},
    };
    rendering.encoding.threads = threads;
    rendering.edition = open_map(&rendering);
    if (rendering.edition)
        job->is_written = writers[run->request.product](&rendering);
    else
        advance_job(&rendering, 1);
    progress_advance(&run->progress, 0, 1);
    edition_drop(rendering.edition);
}
