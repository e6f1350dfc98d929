/* Rows are summed first, then columns. A weight depends only on its place in the whole picture, so
 * a picture drawn in parts equals one drawn whole. */
#include "render/scale/resample.h"

#include "render/scale/lanes.h"

#include <stdlib.h>

enum {
    WEIGHT_BITS = 12,
    /* The source is drawn in blocks: small enough for the CPU's cache, yet many hexes wide. */
    BLOCK_WIDTH_PX = 864,
    BLOCK_HEIGHT_PX = 216,
};

/* One direction of the picture. */
struct axis {
    int64_t source_px, target_px;
};

static int first_source(struct axis axis, int target)
{
    return (int)(target * axis.source_px / axis.target_px);
}

static int end_source(struct axis axis, int target)
{
    return (int)(((target + 1) * axis.source_px + axis.target_px - 1) / axis.target_px);
}

/* How much of a target pixel lies before a source pixel. */
static int64_t share_before(struct axis axis, int target, int source)
{
    int64_t before = source * axis.target_px - target * axis.source_px;
    if (before <= 0 || before >= axis.source_px)
        return before <= 0 ? 0 : 1 << WEIGHT_BITS;
    return ((before << WEIGHT_BITS) + axis.source_px / 2) / axis.source_px;
}

/* Each weight is a difference of two shares, so that rounding cannot change their sum. */
static uint16_t weight_of(struct axis axis, int target, int source)
{
    return (uint16_t)(share_before(axis, target, source + 1) - share_before(axis, target, source));
}

/* The source's columns that make one column of the target. */
struct column_span {
    int first, count;
};

/* Some of the canvas's columns, from top to bottom. */
struct strip {
    const struct picture *source;
    struct axis across, down;
    struct rect area, source_area;
    struct canvas block;
    uint64_t *sums; /* by source column */
    struct column_span *spans;
    uint16_t *weights; /* of all spans, in turn */
};

static void plan_columns(struct strip *strip)
{
    uint16_t *weight = strip->weights;
    for (int i = 0; i < strip->area.width; i++) {
        int x = strip->area.x + i;
        int first = first_source(strip->across, x);
        int end = end_source(strip->across, x);
        strip->spans[i] = (struct column_span){first - strip->source_area.x, end - first};
        for (int source = first; source < end; source++)
            *weight++ = weight_of(strip->across, x, source);
    }
}

/* Rows are asked for from the top down. NULL after an error. */
static const uint32_t *source_row(struct strip *strip, int y, const struct reporter *reporter)
{
    struct rect *block = &strip->block.area;
    if (y >= block->y + block->height) {
        *block = rect_intersect(
            strip->source_area,
            (struct rect){strip->source_area.x, y, strip->source_area.width, BLOCK_HEIGHT_PX});
        if (!strip->source->draw(strip->source->context, &strip->block, reporter))
            return NULL;
    }
    return canvas_at(&strip->block, block->x, y);
}

static bool sum_rows(struct strip *strip, int y, const struct reporter *reporter)
{
    size_t count = (size_t)strip->source_area.width;
    uint64_t *sums = strip->sums;
    memset(sums, 0, count * sizeof *sums);
    int end = end_source(strip->down, y);
    for (int source = first_source(strip->down, y); source < end; source++) {
        const uint32_t *row = source_row(strip, source, reporter);
        if (!row)
            return false;
        uint64_t weight = weight_of(strip->down, y, source);
        for (size_t x = 0; x < count; x++)
            sums[x] += lanes_of(row[x]) * weight;
    }
    return true;
}

/* Each channel's sum has one spare bit, which keeps half a level between the two passes. */
static void sum_columns(const struct strip *strip, uint32_t *out)
{
    const uint16_t *weight = strip->weights;
    for (int x = 0; x < strip->area.width; x++) {
        struct column_span span = strip->spans[x];
        uint64_t sum = 0;
        for (int i = span.first; i < span.first + span.count; i++)
            sum += lanes_shift(strip->sums[i], WEIGHT_BITS - 1) * *weight++;
        out[x] = lanes_to_pixel(lanes_shift(sum, WEIGHT_BITS + 1));
    }
}

static bool draw_strip(const struct resampling *resampling, const struct canvas *canvas,
                       struct rect area, const struct reporter *reporter)
{
    if (!area.width || !area.height)
        return true;
    const struct picture *source = &resampling->source;
    struct rect source_area =
        rect_rescale(area, resampling->width, resampling->height, source->width, source->height);
    size_t columns = (size_t)source_area.width;
    size_t rows = (size_t)int_min(source_area.height, BLOCK_HEIGHT_PX);
    struct strip strip = {
        .source = source,
        .across = {source->width, resampling->width},
        .down = {source->height, resampling->height},
        .area = area,
        .source_area = source_area,
        .block = {.pixels = malloc(columns * rows * sizeof(uint32_t)), .stride_px = columns},
        .sums = malloc(columns * sizeof *strip.sums),
        .spans = calloc((size_t)area.width, sizeof *strip.spans),
        .weights = calloc(columns + (size_t)area.width, sizeof *strip.weights),
    };
    bool drawn = (strip.block.pixels && strip.sums && strip.spans && strip.weights) ||
                 report_no_memory(reporter);
    if (drawn)
        plan_columns(&strip);
    for (int y = area.y; drawn && y < area.y + area.height; y++) {
        drawn = sum_rows(&strip, y, reporter);
        if (drawn)
            sum_columns(&strip, canvas_at(canvas, area.x, y));
    }
    free(strip.block.pixels);
    free(strip.sums);
    free(strip.spans);
    free(strip.weights);
    return drawn;
}

static bool draw_resampled(const void *context, const struct canvas *canvas,
                           const struct reporter *reporter)
{
    const struct resampling *resampling = context;
    int64_t fitting = (int64_t)BLOCK_WIDTH_PX * resampling->width / resampling->source.width;
    struct rect strip = canvas->area;
    strip.width = int_max(1, (int)fitting);
    for (; strip.x < canvas->area.x + canvas->area.width; strip.x += strip.width)
        if (!draw_strip(resampling, canvas, rect_intersect(strip, canvas->area), reporter))
            return false;
    return true;
}

struct picture resampled_picture(const struct resampling *resampling)
{
    if (resampling->width == resampling->source.width &&
        resampling->height == resampling->source.height)
        return resampling->source;
    return (struct picture){resampling->width, resampling->height, false, draw_resampled,
                            resampling};
}

struct rect rect_rescale(struct rect area, int source_width, int source_height, int width,
                         int height)
{
    struct axis across = {width, source_width};
    struct axis down = {height, source_height};
    int x = first_source(across, area.x);
    int y = first_source(down, area.y);
    return (struct rect){x, y, end_source(across, area.x + area.width - 1) - x,
                         end_source(down, area.y + area.height - 1) - y};
}
