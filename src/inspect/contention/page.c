/* The page holds the map as one JPEG, the marks as SVG, and every hex's explanation. Those are much
 * alike, so each column of them is deflated, and the browser unpacks the one that is clicked. */
#include "base/escape.h"
#include "base/output.h"
#include "base/workers.h"
#include "inspect/contention/page_template.h"
#include "inspect/contention/report.h"
#include "inspect/explain/report.h"
#include "render/overlay.h"
#include "render/scaled.h"

#include <math.h>
#include <zlib.h>

enum { MOST_PIXELS = 16 << 20, LONGEST_SIDE_PX = 16000, CONTESTS_LISTED = 2000 };

static void add_base64(struct buffer *out, const void *data, size_t size)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const uint8_t *bytes = data;
    for (size_t at = 0; at < size; at += 3) {
        uint32_t group = 0;
        for (size_t i = 0; i < 3; i++)
            group = group << 8 | (at + i < size ? bytes[at + i] : 0);
        char text[] = "====";
        for (size_t i = 0; i < 4 && at + i <= size; i++)
            text[i] = digits[group >> (18 - 6 * i) & 63];
        buffer_append(out, text, 4);
    }
}

static bool add_picture(struct buffer *out, const struct scene *scene, unsigned threads,
                        const struct reporter *reporter)
{
    int width = map_picture_width_px(scene->match->map);
    int height = map_picture_height_px(scene->match->map);
    double scale = fmin(sqrt(MOST_PIXELS / ((double)width * height)),
                        (double)LONGEST_SIDE_PX / int_max(width, height));
    struct miniatures *miniatures = miniatures_new(reporter);
    if (!miniatures)
        return false;
    struct scaled_scene scaled;
    struct picture picture = scaled_picture(&scaled, scene, miniatures, scale);
    struct buffer jpeg = {0};
    bool encoded =
        picture_encode(&picture, &jpeg,
                       (struct encoding){FORMAT_JPEG, .small = true, .threads = threads}, reporter);
    buffer_printf(
        out,
        "<main><svg role=img aria-label='The map' width=%d height=%d viewBox='0 0 %d %d'>\n"
        "<image width=%d height=%d preserveAspectRatio=none href='data:image/jpeg;base64,",
        width, height, width, height, width, height);
    add_base64(out, jpeg.data, jpeg.size);
    buffer_add_text(out, "'/>\n");
    buffer_release(&jpeg);
    miniatures_free(miniatures);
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

static void add_marks(struct buffer *out, const struct contention_report *report, bool is_users,
                      unsigned kind)
{
    const struct map *map = report->scene->match->map;
    buffer_printf(out, "<path class='%s%s' d='", is_users ? "users" : "base",
                  kind == CONTESTED_HEX ? " dots" : "");
    for (struct hex hex = {0, 0}; hex.y < map->height; hex.y++)
        for (hex.x = 0; hex.x < map->width; hex.x++)
            add_hex_marks(out, map, hex, contention_marks_shown(report, hex, is_users) & kind);
    buffer_add_text(out, "'/>\n");
}

static void add_cell(struct buffer *out, struct slice text)
{
    buffer_add_text(out, "<td>");
    escape_html(out, text);
}

static void add_contests(struct buffer *out, const struct ruleset *set,
                         const struct contention *contention)
{
    size_t count = contention->contests.count;
    buffer_printf(out,
                  "<h2>Contests: %zu%s</h2>\n"
                  "<table><tr><th>loser<th>flag<th>winner<th>count<th>example\n",
                  count, count > CONTESTS_LISTED ? ", of which the first are listed" : "");
    for (size_t i = 0; i < count && i < CONTESTS_LISTED; i++) {
        const struct contest *contest = &contention->contests.items[i];
        struct hex hex = contest->example;
        buffer_add_text(out, contest->concern ? "<tr class=users>" : "<tr>");
        add_cell(out, slice_of(rule_label(set, contest->loser).text));
        add_cell(out, flag_family_name(set, contest->flag));
        add_cell(out, slice_of(rule_label(set, contest->winner).text));
        buffer_printf(out, "<td>%u<td><a href='#%d,%d'>%d,%d</a>\n", contest->count, hex.x, hex.y,
                      hex.x, hex.y);
    }
    buffer_add_text(out, "</table>\n");
}

/* The page counts by family, so a report that counts by flag is surveyed again. */
static bool add_families(struct buffer *out, const struct contention_report *report,
                         const struct reporter *reporter)
{
    struct contest_filter filter = report->filter;
    struct contention families = {0};
    bool is_split = filter.query.splits_families;
    filter.query.splits_families = false;
    bool found = !is_split || contention_find(&families, report->scene->match, &filter, reporter);
    add_contests(out, report->set, is_split ? &families : &report->contention);
    contention_release(&families);
    return found;
}

static void add_deflated(struct buffer *out, const struct buffer *text)
{
    uLongf size = compressBound(text->size);
    Bytef *packed = text->failed ? NULL : malloc(size);
    if (packed && compress(packed, &size, (const Bytef *)text->data, text->size) == Z_OK)
        add_base64(out, packed, size);
    else
        out->failed = true;
    free(packed);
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
    add_deflated(&columns->packed[x], &text);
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
    buffer_printf(out, "const rows = %d, columns = [\n", map->height);
    for (size_t x = 0; x < count; x++) {
        buffer_printf(out, "'%s',\n", buffer_text(&columns.packed[x]));
        out->failed |= columns.packed[x].failed;
        buffer_release(&columns.packed[x]);
    }
    buffer_add_text(out, "];\n");
    for (size_t worker = 0; worker < COUNT_OF(columns.explainers); worker++)
        explainer_free(columns.explainers[worker]);
    free(columns.packed);
    return done;
}

static void add_title(struct buffer *out, const char *tag, const struct map *map)
{
    buffer_printf(out, "<%s>Contention in ", tag);
    escape_html(out, slice_of(map->file ? path_base_name(map->file) : "the map"));
    buffer_printf(out, "</%s>\n", tag);
}

static bool add_page(struct buffer *out, const struct contention_report *report, unsigned threads,
                     const struct reporter *reporter)
{
    const struct map *map = report->scene->match->map;
    buffer_add_text(out, page_head);
    add_title(out, "title", map);
    if (!add_picture(out, report->scene, threads, reporter))
        return false;
    for (int is_users = 0; is_users < 2; is_users++) {
        add_marks(out, report, is_users, CONTESTED_EDGES);
        add_marks(out, report, is_users, CONTESTED_HEX);
    }
    buffer_add_text(out, "<path id=chosen /></svg></main>\n<aside>");
    add_title(out, "h1", map);
    buffer_add_text(out,
                    "<p><b class=users>Red</b> marks contests of your rules, and <b class=base>"
                    "yellow</b> those among the base's.\n"
                    "<label><input type=checkbox id=fit checked> Fit the map</label></p>\n"
                    "<pre id=answer aria-live=polite>Click a hex to have it explained. "
                    "The arrow keys then move on.</pre>\n");
    if (!add_families(out, report, reporter))
        return false;
    buffer_add_text(out, "</aside>\n<script>\n");
    if (!add_explanations(out, report->scene, threads, reporter))
        return false;
    buffer_add_text(out, page_script);
    buffer_add_text(out, "</script>\n</html>\n");
    return true;
}

bool contention_report_page(const struct contention_report *contents, const char *path,
                            unsigned threads, const struct reporter *reporter)
{
    const struct map *map = contents->scene->match->map;
    if (map_hex_count(map) > LIMIT_PAGE_HEXES)
        return report_error(reporter, IN_FILE(map->file), CODE_LIMIT,
                            "the map has more than the limit of %d hexes for a page; write a "
                            "picture, or use 'terrac view'",
                            LIMIT_PAGE_HEXES);
    struct buffer page = {0};
    bool saved = add_page(&page, contents, threads, reporter) && output_save(path, &page, reporter);
    buffer_release(&page);
    return saved;
}
