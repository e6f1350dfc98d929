#include "base/text/json.h"
#include "cli/commands/commands.h"
#include "cli/commands/render_request.h"
#include "cli/pictures.h"
#include "cli/progress.h"
#include "cli/sources.h"
#include "workspace/render_batch.h"

enum { FAILURES_NAMED = 10 };

static void describe_job(struct json *json, const struct render_job *job,
                         const struct render_request *request)
{
    json_open(json, NULL, '{');
    json_string(json, "map", job->map ? job->map : job->name);
    json_string(json, "output", job->output);
    json_bool(json, "written", job->is_written);
    if (job->is_written) {
        json_integer(json, "width", job->width);
        json_integer(json, "height", job->height);
    }
    if (job->is_written && request->product == PRODUCT_ANIMATION) {
        json_integer(json, "frames", job->film.frame_count);
        json_integer(json, "duration_ms", job->film.duration_ms);
        json_bool(json, "seamless", job->film.duration_ms % job->film.loop_ms == 0);
    }
    json_close(json, '}');
}

static bool print_jobs(const struct render_run *run, const struct render_job *jobs, size_t count)
{
    struct buffer text = {0};
    struct json json = {.out = &text};
    json_open(&json, NULL, '{');
    json_open(&json, "pictures", '[');
    for (size_t i = 0; i < count; i++)
        describe_job(&json, &jobs[i], &run->request);
    json_close(&json, ']');
    json_close(&json, '}');
    buffer_add_char(&text, '\n');
    return console_print_last(&text, run->reporter);
}

/* Lists the maps that failed, since an error such as a damaged image does not name them. */
static bool sum_up(const struct render_job *jobs, size_t count, const struct reporter *reporter)
{
    if (count == 1)
        return jobs[0].is_written;
    struct buffer list = {0};
    size_t failures = 0;
    for (size_t i = 0; i < count; i++)
        if (!jobs[i].is_written && ++failures <= FAILURES_NAMED)
            buffer_printf(&list, "%s%s", failures > 1 ? ", " : "", path_for_messages(jobs[i].map));
    if (failures)
        report_error(reporter, NULL, CODE_NOT_DRAWN, "%zu of %zu maps %s not drawn: %s%s", failures,
                     count, failures == 1 ? "was" : "were", buffer_text(&list),
                     failures > FAILURES_NAMED ? ", ..." : "");
    buffer_release(&list);
    return !failures;
}

static void show_progress(void *progress, double share, size_t maps)
{
    progress_advance(progress, share, maps);
}

static bool run_render(const struct invocation *invocation)
{
    static const char *const scenario_only[] = {NULL};
    size_t count = invocation->operands.count ? invocation->operands.count : 1;
    struct progress progress = progress_begin(invocation->console, count);
    struct render_run run = {invocation->workspace, invocation->reporter, show_progress,
                             .context = &progress};
    if (!render_request_read(&run.request, invocation))
        return false;
    struct arena arena = {0};
    const struct render_job *jobs = render_batch_run(
        &run, invocation->operands.count ? invocation->operands.items : scenario_only, count,
        &arena);
    console_hide_bar(invocation->console);
    bool is_done = jobs && (!invocation->json || print_jobs(&run, jobs, count)) &&
                   sum_up(jobs, count, invocation->reporter);
    arena_release(&arena);
    return is_done;
}

static const struct option_spec render_options[] = {
    {"output", 'o', "OUT", "a .png, .jpg or .webp; a folder; or - for standard output",
     OPTION_PATH},
    {"format", 0, "png|jpg|webp", "for a folder, a pyramid or - (default: png)", OPTION_ONCE},
    {"compression", 0, "fast|small", "save time or bytes (default: fast)", OPTION_ONCE},
    {"lossless", 0, NULL, "keep every pixel in a WebP", OPTION_ONCE},
    SHRINKING_OPTIONS,
    {"region", 0, "X,Y,W,H", "draw only these pixels of the (scaled) picture", OPTION_ONCE},
    {"grid", 0, NULL, "draw the hex grid", OPTION_ONCE},
    {"coords", 0, NULL, "write the coordinates on the hexes", OPTION_ONCE},
    SHOW_OPTION,
    {"minimap", 0, NULL, "draw a small picture, with one flat colour for each hex", OPTION_ONCE},
    {"pyramid", 0, "DIR", "write tiles, and a page that pans and zooms them", OPTION_PATH},
    {"at", 0, "MS", "draw this moment of the animations", OPTION_ONCE},
    {"animate", 0, NULL, "write a loop, as animated PNG or WebP", OPTION_ONCE},
    {"duration", 0, "MS", "the loop's length (default: its own, cut to 6 s at most)", OPTION_ONCE},
    {"frame-ms", 0, "MS", "show each frame for at least this long (default: 50)", OPTION_ONCE},
    {0},
};

const struct command render_command = {
    .name = "render",
    .operands = "MAP... -o OUT",
    .summary = "draw maps, with the game's own pixels",
    .details = "A MAP of - is read from standard input. Several maps go into a folder, each under\n"
               "its own name; if one is bad, the others are still drawn.",
    .examples = "terrac render --game my.map -o my.png\n"
                "terrac render --game maps/*.map --fit 400x300 --format jpg -o previews/\n"
                "terrac render my.map --grid --coords --region 0,0,800,600 -o corner.png\n"
                "terrac render --game my_scenario.cfg --show all --as-played -o preview.png\n"
                "terrac render --game my.map --animate --scale 0.5 -o my.webp\n"
                "terrac render world.map --pyramid site",
    .most_operands = ANY_NUMBER,
    .options = render_options,
    .run = run_render,
};
