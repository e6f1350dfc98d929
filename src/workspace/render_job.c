#include "workspace/render_job.h"

#include "render/export/pyramid_folder.h"

struct rendering {
    struct render_job *job;
    struct render_run *run;
    const struct reporter *reporter;
    struct origin map_file;
    struct encoding encoding;
    struct framing framing;
    struct edition *edition;
    struct minimap minimap;
    struct meter meter;
    struct picture picture;
    struct pyramid_folder pyramid;
};

static void advance_job(void *context, double share)
{
    struct rendering *rendering = context;
    rendering->run->advance(rendering->run->context, share * rendering->job->share, 0);
}

/* Settles the picture's size, and refuses what cannot be written. */
static bool frame_map(void *context, const struct map *map, const struct reporter *reporter)
{
    struct rendering *rendering = context;
    const struct render_request *request = &rendering->run->request;
    if (!framing_choose(&rendering->framing, &request->framing, map, &rendering->map_file,
                        reporter))
        return false;
    int width = rendering->job->width = rendering->framing.region.width;
    int height = rendering->job->height = rendering->framing.region.height;
    if (request->product == PRODUCT_PYRAMID)
        return pyramid_folder_open(&rendering->pyramid, rendering->job->output, map,
                                   &(struct pyramid_plan){rendering->framing, rendering->encoding},
                                   &rendering->run->leaflet, reporter);
    return (request->product == PRODUCT_ANIMATION ? film_check_size : picture_check_size)(
        width, height, request->encoding.format, request->size_remedy, &rendering->map_file,
        reporter);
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

static bool write_pyramid(struct rendering *rendering)
{
    struct pyramid_plan plan = {rendering->framing, rendering->encoding};
    struct file_set *files = rendering->pyramid.files;
    rendering->pyramid.files = NULL;
    bool is_whole = pyramid_add_tiles(&rendering->edition->scene, &plan, files, "",
                                      &rendering->meter, rendering->reporter) &&
                    pyramid_add_page(&rendering->edition->scene, &plan, rendering->job->name, files,
                                     rendering->reporter);
    return file_set_close(files, is_whole);
}

static bool prepare_minimap(struct rendering *rendering)
{
    if (!rendering->run->request.framing.is_minimap)
        return true;
    rendering->framing.minimap = &rendering->minimap;
    return minimap_init(&rendering->minimap, &rendering->edition->scene, rendering->reporter);
}

void render_job_run(struct render_job *job, struct render_run *run, unsigned threads)
{
    static bool (*const writers[])(struct rendering *) = {[PRODUCT_PICTURE] = write_picture,
                                                          [PRODUCT_ANIMATION] = write_animation,
                                                          [PRODUCT_PYRAMID] = write_pyramid};
    struct rendering rendering = {
        .job = job,
        .run = run,
        .reporter = run->reporter,
        .map_file = {.file = job->map ? path_for_messages(job->map) : job->name},
        .encoding = run->request.encoding,
        .meter = {advance_job, &rendering},
    };
    rendering.encoding.threads = threads;
    if (run->request.product == PRODUCT_PYRAMID || output_check(job->output, run->reporter))
        rendering.edition = workspace_open_through(run->workspace, job->map,
                                                   (struct map_gate){frame_map, &rendering},
                                                   run->request.look, run->reporter);
    if (rendering.edition && rules_tell_of_dropped(rendering.edition->rules, rendering.reporter) &&
        prepare_minimap(&rendering))
        job->is_written = writers[run->request.product](&rendering);
    else
        advance_job(&rendering, 1);
    file_set_close(rendering.pyramid.files, false);
    run->advance(run->context, 0, 1);
    minimap_release(&rendering.minimap);
    edition_drop(rendering.edition);
}
