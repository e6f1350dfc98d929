/* The page holds the map as one JPEG, the marks as SVG, and every hex's explanation. Those are much
 * alike, so each column of them is deflated, and the browser unpacks the one that is clicked. */
#include "base/disk/output.h"
#include "base/text/escape.h"
#include "base/text/form.h"
#include "base/text/packing.h"
#include "base/workers.h"
#include "inspect/contention/report.h"
#include "inspect/explain/report.h"
#include "render/overlay.h"
#include "render/scale/scaled.h"

#include <math.h>

extern const char contention_html[], contention_css[], contention_js[], contest_html[];

enum { MOST_PIXELS = 16 << 20, LONGEST_SIDE_PX = 16000, CONTESTS_LISTED = 2000 };

static bool add_picture(struct form *page, const struct scene *scene, unsigned threads,
                        const struct reporter *reporter)
{
    int width = map_picture_width_px(scene->match->map);
    int height = map_picture_height_px(scene->match->map);
    double scale = fmin(sqrt(MOST_PIXELS / ((double)width * height)),
                        (double)LONGEST_SIDE_PX / int_max(width, height));
    struct scaled_scene scaled;
    struct picture picture = scaled_picture(&scaled, scene, scale);
    struct buffer jpeg = {0};
    bool encoded =
        picture_encode(&picture, &jpeg,
                       (struct encoding){FORMAT_JPEG, .small = true, .threads = threads}, reporter);
    buffer_printf(form_slot(page, "{{width}}"), "%d", width);
    buffer_printf(form_slot(page, "{{height}}"), "%d", height);
    buffer_printf(form_slot(page, "{{size}}"), "%d %d", width, height);
    pack_base64(form_slot(page, "{{jpeg}}"), buffer_slice(&jpeg));
    buffer_release(&jpeg);
    return encoded;
}

static void add_hex_marks(struct buffer *out, const struct map *map, struct hex hex, unsigned marks)
{
    for (enum hex_dir dir = HEX_N; dir < HEX_DIR_COUNT; dir++) {
        bool is_neighbors_job = dir >= HEX_S && map_contains(map, hex_neighbor(hex, dir));
        struct point from = hex_corner_px(hex, dir);
        struct point to = hex_corner_px(hex, dir + 1);
        if (marks >> dir & 1 && !is_neighbors_job)
            buffer_printf(out, "M%d %dl%d %d", (int)from.x, (int)from.y, (int)(to.x - from.x),
                          (int)(to.y - from.y));
    }
    if (marks & CONTESTED_HEX)
        buffer_printf(out, "M%d %dh0", hex_left_px(hex) + HEX_SIZE_PX / 2,
                      hex_top_px(hex) + HEX_SIZE_PX / 2);
}

static void add_marks(struct buffer *out, const struct contention_report *report,
                      enum concern concern, unsigned kind)
{
    const struct map *map = report->scene->match->map;
    for (struct hex hex = {0, 0}; hex.y < map->height; hex.y++)
        for (hex.x = 0; hex.x < map->width; hex.x++)
            add_hex_marks(out, map, hex, contention_marks_shown(report, hex, concern) & kind);
}

static void add_contest(struct buffer *out, const struct ruleset *set,
                        const struct contest *contest)
{
    static const char *const classes[CONCERN_COUNT] = {"", "won", "lost"};
    struct form row = {out, contest_html};
    struct hex hex = contest->example;
    buffer_add_text(form_slot(&row, "{{class}}"), classes[contest->concern]);
    escape_html(form_slot(&row, "{{loser}}"), slice_of(rule_label(set, contest->loser).text));
    escape_html(form_slot(&row, "{{flag}}"), flag_family_name(set, contest->flag));
    escape_html(form_slot(&row, "{{winner}}"), slice_of(rule_label(set, contest->winner).text));
    escape_html(form_slot(&row, "{{terrains}}"), slice_of(contest_terrains_label(contest).text));
    buffer_printf(form_slot(&row, "{{count}}"), "%u", contest->count);
    buffer_printf(form_slot(&row, "{{hex}}"), "%d,%d", hex.x, hex.y);
    buffer_printf(form_slot(&row, "{{hex}}"), "%d,%d", hex.x, hex.y);
    form_slot(&row, NULL);
}

/* The page counts by family, so a report that counts by flag is surveyed again. */
static bool add_contests(struct form *page, const struct contention_report *report,
                         const struct reporter *reporter)
{
    struct contest_filter filter = report->filter;
    struct contention families = {0};
    bool is_split = filter.query.splits_families;
    filter.query.splits_families = false;
    bool found = !is_split || contention_find(&families, report->scene->match, &filter, reporter);
    const struct contention *listed = is_split ? &families : &report->contention;
    size_t count = listed->contests.count;
    buffer_printf(form_slot(page, "{{count}}"), "%zu%s", count,
                  count > CONTESTS_LISTED ? ", of which the first are listed" : "");
    form_slot(page, "{{contests}}");
    for (size_t i = 0; i < count && i < CONTESTS_LISTED; i++)
        add_contest(page->out, report->set, &listed->contests.items[i]);
    contention_release(&families);
    return found;
}

struct columns {
    const struct scene *scene;
    const struct reporter *reporter;
    struct explainer *explainers[LIMIT_THREADS];
    struct buffer *packed; /* by column */
};

static bool explain_column(void *context, size_t x, unsigned worker)
{
    struct columns *columns = context;
    const struct match *match = columns->scene->match;
    struct explainer **explainer = &columns->explainers[worker];
    if (!*explainer)
        *explainer = explainer_new(columns->scene, columns->reporter);
    struct explain_report report = {.match = match};
    struct buffer text = {0};
    bool done = *explainer != NULL;
    for (struct hex hex = {(int)x, 0}; done && hex.y < match->map->height; hex.y++) {
        done =
            explain_hex(*explainer, hex, report.question, &report.explanation, columns->reporter);
        if (done)
            explain_report_text(&text, &report);
        buffer_add_char(&text, '\f');
    }
    pack_deflated(&columns->packed[x], buffer_slice(&text));
    columns->packed[x].failed |= text.failed;
    buffer_release(&text);
    explain_report_release(&report);
    return done;
}

static bool add_explanations(struct buffer *out, const struct scene *scene, unsigned threads,
                             const struct reporter *reporter)
{
    const struct map *map = scene->match->map;
    size_t count = (size_t)map->width;
    struct columns columns = {scene, reporter, .packed = calloc(count, sizeof(struct buffer))};
    if (!columns.packed)
        return report_no_memory(reporter);
    bool done = workers_run(threads, count, explain_column, &columns);
    for (size_t x = 0; x < count; x++) {
        buffer_printf(out, "'%s',\n", buffer_text(&columns.packed[x]));
        out->failed |= columns.packed[x].failed;
        buffer_release(&columns.packed[x]);
    }
    for (size_t worker = 0; worker < COUNT_OF(columns.explainers); worker++)
        explainer_free(columns.explainers[worker]);
    free(columns.packed);
    return done;
}

static bool add_page(struct buffer *out, const struct contention_report *report, unsigned threads,
                     const struct reporter *reporter)
{
    const struct map *map = report->scene->match->map;
    struct slice name = slice_of(map->file ? path_base_name(map->file) : "the map");
    struct form page = {out, contention_html};
    buffer_add_text(form_slot(&page, "{{style}}"), contention_css);
    escape_html(form_slot(&page, "{{map}}"), name);
    if (!add_picture(&page, report->scene, threads, reporter))
        return false;
    for (enum concern concern = CONCERN_NONE; concern < CONCERN_COUNT; concern++) {
        add_marks(form_slot(&page, "{{edges}}"), report, concern, CONTESTED_EDGES);
        add_marks(form_slot(&page, "{{dots}}"), report, concern, CONTESTED_HEX);
    }
    escape_html(form_slot(&page, "{{map}}"), name);
    if (!add_contests(&page, report, reporter))
        return false;
    buffer_printf(form_slot(&page, "{{rows}}"), "%d", map->height);
    bool done = add_explanations(form_slot(&page, "{{columns}}"), report->scene, threads, reporter);
    buffer_add_text(form_slot(&page, "{{script}}"), contention_js);
    form_slot(&page, NULL);
    return done;
}

bool contention_check_page_size(const struct map *map, const struct reporter *reporter)
{
    if (map_hex_count(map) > LIMIT_PAGE_HEXES)
        return report_error(reporter, IN_FILE(map->file), CODE_LIMIT,
                            "the map has more than the limit of %d hexes for a page; write a "
                            "picture, or use 'terrac view'",
                            LIMIT_PAGE_HEXES);
    return true;
}

bool contention_report_page(const struct contention_report *contents, const char *path,
                            unsigned threads, const struct reporter *reporter)
{
    struct buffer page = {0};
    bool saved = add_page(&page, contents, threads, reporter) && output_save(path, &page, reporter);
    buffer_release(&page);
    return saved;
}
