#include "render/scale/miniatures.h"

#include "os/threads.h"
#include "render/scale/lanes.h"

#include <stdatomic.h>

enum { FACTOR_COUNT = 5, MINIATURE_BUCKETS = 1 << 14 };

struct reduction {
    struct cell_box box;
    /* A hash table by the piece's number. It only grows, so reading needs no lock. */
    _Atomic(struct miniature *) buckets[MINIATURE_BUCKETS];
    struct bitmap background;
};

struct miniatures {
    struct reduction reductions[FACTOR_COUNT];
    os_mutex background_lock;
};

static const int factors[FACTOR_COUNT] = {2, 3, 6, 9, LARGEST_REDUCTION};

static size_t place_of_factor(int factor)
{
    size_t place = 0;
    while (place + 1 < FACTOR_COUNT && factors[place] != factor)
        place++;
    return place;
}

static void measure_box(struct cell_box *box, int factor)
{
    box->factor = factor;
    box->margin_px = (HEX_COLUMN_PX - PICTURE_CROP_X_PX) % factor;
    box->width = (box->margin_px + HEX_SIZE_PX + factor - 1) / factor;
    box->height = HEX_SIZE_PX / factor;
    for (int y = 0; y < HEX_SIZE_PX; y++)
        for (int x = hex_mask_inset_px(y); x < HEX_SIZE_PX - hex_mask_inset_px(y); x++)
            box->mask_px[y / factor * box->width + (x + box->margin_px) / factor]++;
    int cell_px = factor * factor;
    for (int i = 0; i < box->width * box->height; i++)
        box->coverage[i] = (uint16_t)(((box->mask_px[i] << COVERAGE_BITS) + cell_px / 2) / cell_px);
}

struct miniatures *miniatures_new(void)
{
    struct miniatures *miniatures = calloc(1, sizeof *miniatures);
    if (!miniatures)
        return NULL;
    miniatures->background_lock = (os_mutex)OS_MUTEX_INIT;
    for (size_t i = 0; i < FACTOR_COUNT; i++)
        measure_box(&miniatures->reductions[i].box, factors[i]);
    return miniatures;
}

void miniatures_free(struct miniatures *miniatures)
{
    for (size_t i = 0; miniatures && i < FACTOR_COUNT; i++) {
        struct reduction *reduction = &miniatures->reductions[i];
        for (size_t bucket = 0; bucket < MINIATURE_BUCKETS; bucket++)
            for (struct miniature *next, *each = reduction->buckets[bucket]; each; each = next) {
                next = each->next;
                free(each);
            }
        bitmap_release(&reduction->background);
    }
    free(miniatures);
}

const struct cell_box *miniatures_box(const struct miniatures *miniatures, int factor)
{
    return &miniatures->reductions[place_of_factor(factor)].box;
}

/* One column of pixels in a row of cells. Colours are weighed by alpha. */
struct column_sum {
    uint64_t red_blue, green_alpha;
};

static void add_piece_row(struct column_sum *columns, struct piece_row row)
{
    for (int x = row.start; x < row.end; x++) {
        uint64_t pixel = row.pixels[x - row.start];
        uint64_t alpha = pixel >> 24;
        columns[x].red_blue += ((pixel & 0xFF) | (pixel & 0xFF0000) << 16) * alpha;
        columns[x].green_alpha += ((pixel >> 8 & 0xFF) | UINT64_C(1) << 32) * alpha;
    }
}

static uint32_t average_cell(const struct column_sum *columns, int factor, unsigned mask_px)
{
    struct column_sum sum = {0};
    for (int i = 0; i < factor; i++) {
        sum.red_blue += columns[i].red_blue;
        sum.green_alpha += columns[i].green_alpha;
    }
    uint32_t alpha = (uint32_t)(sum.green_alpha >> 32);
    if (!alpha)
        return 0;
    return pixel_of(((uint32_t)sum.red_blue + alpha / 2) / alpha,
                    ((uint32_t)sum.green_alpha + alpha / 2) / alpha,
                    ((uint32_t)(sum.red_blue >> 32) + alpha / 2) / alpha,
                    (alpha + mask_px / 2) / mask_px);
}

static struct miniature *reduce_piece(const struct piece *piece, const struct cell_box *box)
{
    int factor = box->factor;
    int first_row = piece->first_row / factor;
    int end_row = int_max(first_row, (piece->end_row + factor - 1) / factor);
    size_t count = (size_t)(end_row - first_row) * (size_t)box->width;
    struct miniature *miniature = malloc(sizeof *miniature + count * sizeof(uint32_t));
    if (!miniature)
        return NULL;
    *miniature = (struct miniature){piece, NULL, (size_t)(first_row * box->width), count};
    uint32_t *cell = miniature->cells;
    for (int row = first_row; row < end_row; row++) {
        struct column_sum columns[HEX_SIZE_PX + LARGEST_REDUCTION] = {0};
        int end_y = int_min((row + 1) * factor, piece->end_row);
        for (int y = int_max(row * factor, piece->first_row); y < end_y; y++)
            add_piece_row(columns + box->margin_px, piece_row(piece, y));
        for (int x = 0; x < box->width; x++)
            *cell++ =
                average_cell(columns + x * factor, factor, box->mask_px[row * box->width + x]);
    }
    return miniature;
}

/* Two threads may each add the same piece, which does no harm. */
const struct miniature *miniature_of(struct miniatures *miniatures, const struct piece *piece,
                                     int factor)
{
    struct reduction *reduction = &miniatures->reductions[place_of_factor(factor)];
    _Atomic(struct miniature *) *bucket = &reduction->buckets[piece->number % MINIATURE_BUCKETS];
    for (const struct miniature *known = atomic_load(bucket); known; known = known->next)
        if (known->piece == piece)
            return known;
    struct miniature *made = reduce_piece(piece, &reduction->box);
    while (made && !atomic_compare_exchange_weak(bucket, &made->next, made))
        continue;
    return made;
}

/* The tile repeats, so its last cells take in its first pixels. */
static uint32_t average_of_tile(const struct bitmap *tile, int left, int top, int factor)
{
    uint64_t sum = 0;
    for (int y = top; y < top + factor; y++) {
        const uint32_t *row = bitmap_row(tile, y % tile->height);
        for (int x = left; x < left + factor; x++)
            sum += lanes_of(row[x < tile->width ? x : x % tile->width]);
    }
    return lanes_average(sum, (unsigned)(factor * factor));
}

const struct bitmap *miniatures_background(struct miniatures *miniatures,
                                           const struct bitmap *background, int factor)
{
    struct bitmap *reduced = &miniatures->reductions[place_of_factor(factor)].background;
    os_mutex_lock(&miniatures->background_lock);
    if (!reduced->pixels && bitmap_create(reduced, (background->width + factor - 1) / factor,
                                          (background->height + factor - 1) / factor, NULL, NULL))
        for (int y = 0; y < reduced->height; y++)
            for (int x = 0; x < reduced->width; x++)
                bitmap_row(reduced, y)[x] =
                    average_of_tile(background, x * factor, y * factor, factor);
    bool is_made = reduced->pixels != NULL;
    os_mutex_unlock(&miniatures->background_lock);
    return is_made ? reduced : NULL;
}
