/* Each hex is stacked up in a box of its own, and added to the picture by how much of each cell it
 * covers. A halo, or a piece that spills, belongs to no one hex, so the cells that it reaches are
 * drawn at full size and averaged. */
#include "render/scale/reduced.h"

#include "render/compose.h"
#include "render/scale/lanes.h"
#include "render/scale/resample.h"
#include "render/shown/props.h"

enum { BLOCK_WIDTH_CELLS = 432, BLOCK_HEIGHT_CELLS = 216 };

/* Marks a cell that a spilling piece reaches. No colour's sum uses this bit. */
#define SPILLED_ON (UINT64_C(1) << 63)

struct block {
    const struct reduced_scene *reduced;
    const struct cell_box *box;
    const struct reporter *reporter;
    const struct bitmap *background; /* reduced, once a hex needs it */
    shown_images stack;
    struct rect area, full_area; /* in cells, and in pixels of the full picture */
    uint64_t *sums;              /* by cell of `area` */
    bool has_spill;
};

static uint64_t *sum_at(const struct block *block, int x, int y)
{
    return block->sums + (size_t)((y - block->area.y) * block->area.width + (x - block->area.x));
}

/* The reduced tile's cell that starts nearest to one of the picture's. */
static int nearest_tile_cell(int cell, int factor, int tile_px, int tile_cells)
{
    return (cell * factor % tile_px + factor / 2) / factor % tile_cells;
}

/* `place` is the box's, and `shown` the part of it that lies in the block. */
static bool fill_with_background(struct block *block, uint32_t *cells, struct rect place,
                                 struct rect shown)
{
    const struct bitmap *full = block->reduced->scene->background;
    int factor = block->box->factor;
    memset(cells, block->reduced->scene->blank_level,
           (size_t)(place.width * place.height) * sizeof *cells);
    if (!full->width)
        return true;
    if (!block->background)
        block->background =
            miniatures_background(art_miniatures(block->reduced->scene->art), full, factor);
    const struct bitmap *tile = block->background;
    if (!tile)
        return report_no_memory(block->reporter);
    int columns[HEX_SIZE_PX];
    for (int i = 0; i < shown.width; i++)
        columns[i] = nearest_tile_cell(shown.x + i, factor, full->width, tile->width);
    for (int y = shown.y; y < shown.y + shown.height; y++) {
        const uint32_t *row =
            bitmap_row(tile, nearest_tile_cell(y, factor, full->height, tile->height));
        for (int i = 0; i < shown.width; i++)
            cells[(y - place.y) * place.width + shown.x - place.x + i] = row[columns[i]];
    }
    return true;
}

/* `box` is in pixels of the full picture. */
static void mark_spill(void *context, struct rect box)
{
    struct block *block = context;
    int factor = block->box->factor;
    int left = floor_div(box.x, factor);
    int top = floor_div(box.y, factor);
    int right = floor_div(box.x + box.width - 1, factor) + 1;
    int bottom = floor_div(box.y + box.height - 1, factor) + 1;
    struct rect reach =
        rect_intersect(block->area, (struct rect){left, top, right - left, bottom - top});
    for (int y = reach.y; y < reach.y + reach.height; y++)
        for (int x = reach.x; x < reach.x + reach.width; x++)
            *sum_at(block, x, y) |= SPILLED_ON;
    block->has_spill = true;
}

static void add_box(struct block *block, const uint32_t *cells, struct rect place,
                    struct rect shown)
{
    for (int y = shown.y; y < shown.y + shown.height; y++) {
        int first = (y - place.y) * place.width + shown.x - place.x;
        const uint16_t *coverage = block->box->coverage + first;
        uint64_t *sums = sum_at(block, shown.x, y);
        for (int i = 0; i < shown.width; i++)
            sums[i] += lanes_of(cells[first + i]) * coverage[i];
    }
}

static bool piece_spills(const struct piece *piece)
{
    return size_spills(piece->window.width, piece->window.height);
}

static bool add_hex(struct block *block, struct hex hex)
{
    const struct scene *scene = block->reduced->scene;
    const struct cell_box *box = block->box;
    struct rect place = {floor_div(hex_left_px(hex), box->factor), hex_top_px(hex) / box->factor,
                         box->width, box->height};
    struct rect shown = rect_intersect(place, block->area);
    bool is_shown = shown.width && shown.height;
    if (!is_shown && !scene_hex_reaches(scene, hex, block->full_area))
        return true;
    block->stack.count = 0;
    if (!scene_stack(scene, hex, STACK_VISIBLE, &block->stack, block->reporter) ||
        !scene_add_items(scene, hex, &block->stack, block->reporter))
        return false;
    bool is_covered = false;
    for (size_t i = 0; i < block->stack.count; i++) {
        const struct piece *piece = block->stack.items[i].piece;
        if (piece_spills(piece))
            mark_spill(block,
                       (struct rect){hex_left_px(hex), hex_top_px(hex) + piece->first_row,
                                     piece->window.width, piece->end_row - piece->first_row});
        else
            is_covered = is_covered || piece->is_opaque;
    }
    if (!is_shown)
        return true;
    uint32_t cells[MOST_BOX_CELLS];
    if (is_covered)
        memset(cells, 0, (size_t)(box->width * box->height) * sizeof *cells);
    else if (!fill_with_background(block, cells, place, shown))
        return false;
    for (size_t i = 0; i < block->stack.count; i++) {
        const struct piece *piece = block->stack.items[i].piece;
        if (piece_spills(piece))
            continue;
        const struct miniature *small =
            miniature_of(art_miniatures(block->reduced->scene->art), piece, box->factor);
        if (!small)
            return report_no_memory(block->reporter);
        scene->kernels->blend(cells + small->first_cell, small->cells, small->cell_count);
    }
    add_box(block, cells, place, shown);
    return true;
}

static int count_marked(const struct block *block, int x, int y, int most)
{
    int count = 0;
    while (count < most && *sum_at(block, x + count, y) & SPILLED_ON)
        count++;
    return count;
}

/* Unmarks the run of marked cells that starts at `x`, `y`, and the rows below that repeat it. */
static struct rect take_marked(const struct block *block, int x, int y)
{
    struct rect area = block->area;
    struct rect taken = {x, y, count_marked(block, x, y, area.x + area.width - x), 0};
    for (; y < area.y + area.height && count_marked(block, x, y, taken.width) == taken.width; y++)
        for (int i = 0; i < taken.width; i++)
            *sum_at(block, x + i, y) &= ~SPILLED_ON;
    taken.height = y - taken.y;
    return taken;
}

static bool redraw_spills(const struct block *block, const struct canvas *canvas)
{
    struct picture full = scene_picture(block->reduced->scene);
    struct resampling resampling = {full, full.width / block->box->factor,
                                    full.height / block->box->factor};
    struct picture exact = resampled_picture(&resampling);
    struct rect area = block->area;
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++) {
            if (!(*sum_at(block, x, y) & SPILLED_ON))
                continue;
            struct canvas run = *canvas;
            run.area = take_marked(block, x, y);
            run.pixels = canvas_at(canvas, x, y);
            if (!exact.draw(exact.context, &run, block->reporter))
                return false;
        }
    return true;
}

static bool draw_block(struct block *block, const struct canvas *canvas)
{
    struct rect area = block->area;
    int factor = block->box->factor;
    memset(block->sums, 0, (size_t)(area.width * area.height) * sizeof *block->sums);
    block->has_spill = false;
    block->full_area =
        (struct rect){area.x * factor, area.y * factor, area.width * factor, area.height * factor};
    struct rect hexes = scene_hexes_reaching(block->reduced->scene, block->full_area);
    for (int y = hexes.y; y < hexes.y + hexes.height; y++)
        for (int x = hexes.x; x < hexes.x + hexes.width; x++)
            if (!add_hex(block, (struct hex){x, y}))
                return false;
    scene_visit_halos(block->reduced->scene, block->full_area, mark_spill, block);
    for (int y = area.y; y < area.y + area.height; y++) {
        const uint64_t *sums = sum_at(block, area.x, y);
        uint32_t *out = canvas_at(canvas, area.x, y);
        for (int x = 0; x < area.width; x++)
            out[x] = lanes_to_pixel(lanes_shift(sums[x], COVERAGE_BITS));
    }
    return !block->has_spill || redraw_spills(block, canvas);
}

static bool draw_reduced(const void *context, const struct canvas *canvas,
                         const struct reporter *reporter)
{
    const struct reduced_scene *reduced = context;
    struct rect area = canvas->area;
    size_t cell_count = (size_t)int_clamp(area.width, 1, BLOCK_WIDTH_CELLS) *
                        (size_t)int_clamp(area.height, 1, BLOCK_HEIGHT_CELLS);
    struct block block = {reduced,
                          miniatures_box(art_miniatures(reduced->scene->art), reduced->factor),
                          reporter, .sums = malloc(cell_count * sizeof *block.sums)};
    bool drawn = block.sums || report_no_memory(reporter);
    for (int y = area.y; drawn && y < area.y + area.height; y += BLOCK_HEIGHT_CELLS)
        for (int x = area.x; drawn && x < area.x + area.width; x += BLOCK_WIDTH_CELLS) {
            block.area =
                rect_intersect(area, (struct rect){x, y, BLOCK_WIDTH_CELLS, BLOCK_HEIGHT_CELLS});
            drawn = draw_block(&block, canvas);
        }
    free(block.sums);
    free(block.stack.items);
    return drawn;
}

struct picture reduced_picture(const struct reduced_scene *reduced)
{
    struct picture full = scene_picture(reduced->scene);
    if (reduced->factor == 1)
        return full;
    return (struct picture){full.width / reduced->factor, full.height / reduced->factor, false,
                            draw_reduced, reduced};
}
