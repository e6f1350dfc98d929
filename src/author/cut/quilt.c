/* Blending two parts of a texture gives ghosts, so they are sewn together along a line on which
 * they look alike.
 *
 * The first tile is a patch a little larger than a hex. Laid on every hex, it overlaps its own
 * copies in a band along the edges. Of many random patches, the one that best fits itself there is
 * taken. Each later tile is the first with another patch sewn into its middle, chosen likewise.
 *
 * To find the seam, each cloth spreads from the pixels that are surely its own, and takes the cells
 * in which the cloths differ most first. So the fronts meet where they differ least. Only the two
 * pixels on each side of the seam are blended. */
#include "author/cut/quilt.h"

#include "author/cut/texture.h"
#include "base/numbers.h"

#include <stdlib.h>

enum {
    MARGIN_PX = 10, /* by which the first patch overhangs the hex */
    FEATHER_PX = 2,
    RIM_PX = FEATHER_PX + 1,               /* that no later patch enters */
    BAND_PX = 14,                          /* from the hex's edge to where a later patch is sure */
    INSET_PX = MARGIN_PX + FEATHER_PX + 2, /* the slanted edges meet further out */
    SIDE_PX = HEX_SIZE_PX + 2 * INSET_PX,
    SPOTS = SIDE_PX * SIDE_PX,
    BLOT_PX = 7,
    TRIES = 1200,
    LEVELS = 256,
    SCORE_UNIT = 1024,
    NO_STITCH = -1,
};

/* The first tile has one cloth: its patch. A later one lies on a second: the first tile. */
enum cloth { CLOTH_PATCH, CLOTH_FIRST_TILE, CLOTH_COUNT };

/* A spot is a pixel of the square around the hex. A stitch is a spot of one cloth. */
struct quilt {
    const struct bitmap *texture;
    uint32_t mean;
    int64_t contrast;                /* a pixel's usual difference from that mean */
    const struct ground_tile *first; /* NULL while that is made */
    struct pixel_offset patches[MOST_TILES];
    int patch_count;

    int depths[SPOTS], cells[SPOTS]; /* by spot: subpixels inside the hex, and the lattice's cell */
    int homes[LATTICE_CELLS];        /* the spot of each cell that lies in the hex */
    int band[SPOTS], band_size;      /* the spots at which a patch must fit */

    int mismatches[LATTICE_CELLS];
    int owners[LATTICE_CELLS];        /* stitches */
    int heads[LEVELS], tails[LEVELS]; /* a queue of stitches for each mismatch */
    int links[CLOTH_COUNT * SPOTS];   /* to the next in its queue */
    bool was_queued[CLOTH_COUNT * SPOTS];
    unsigned sums[LATTICE_CELLS][CHANNEL_COUNT]; /* the last is the weight */

    int worst_blot;
    int blots[]; /* by pixel of the texture: how much the part around it stands out */
};

static uint32_t patch_pixel(const struct quilt *quilt, struct pixel_offset patch, int spot)
{
    return bitmap_row(quilt->texture, patch.y + spot / SIDE_PX)[patch.x + spot % SIDE_PX];
}

/* What a patch has to fit at a spot of the band. */
static uint32_t rival_pixel(const struct quilt *quilt, struct pixel_offset patch, int spot)
{
    int cell = quilt->cells[spot];
    return quilt->first ? quilt->first->pixels[cell]
                        : patch_pixel(quilt, patch, quilt->homes[cell]);
}

static bool is_allowed(const struct quilt *quilt, enum cloth cloth, int spot)
{
    int least_px = !quilt->first ? -MARGIN_PX : cloth == CLOTH_PATCH ? RIM_PX : 0;
    return quilt->depths[spot] > least_px * SUBPIXELS;
}

static bool is_sure(const struct quilt *quilt, enum cloth cloth, int spot)
{
    int depth = quilt->depths[spot];
    if (cloth == CLOTH_FIRST_TILE)
        return quilt->first && depth > 0 && depth <= RIM_PX * SUBPIXELS;
    return depth > (quilt->first ? BAND_PX : MARGIN_PX) * SUBPIXELS;
}

static void find_band(struct quilt *quilt)
{
    quilt->band_size = 0;
    for (int spot = 0; spot < SPOTS; spot++)
        if (is_allowed(quilt, CLOTH_PATCH, spot) && !is_sure(quilt, CLOTH_PATCH, spot) &&
            (quilt->first || quilt->depths[spot] < 0))
            quilt->band[quilt->band_size++] = spot;
}

/* Lower is better. A plain patch fits anything, but would draw the grid in plain lines. So the
 * misfit is measured against the band's own contrast, and that should be the texture's. */
static int64_t score_fit(const struct quilt *quilt, struct pixel_offset patch)
{
    int64_t misfit = 0;
    int64_t contrast = 1;
    for (int i = 0; i < quilt->band_size; i++) {
        uint32_t own = patch_pixel(quilt, patch, quilt->band[i]);
        uint32_t rival = rival_pixel(quilt, patch, quilt->band[i]);
        misfit += pixel_difference(own, rival);
        contrast += pixel_difference(own, quilt->mean) + pixel_difference(rival, quilt->mean);
    }
    int64_t usual = 2 * quilt->contrast * quilt->band_size + 1;
    return misfit * SCORE_UNIT / contrast + llabs(contrast - usual) * SCORE_UNIT / (2 * usual);
}

/* Every hex has the first tile's rim, so anything that catches the eye there shows the grid. */
static int64_t score_blots(const struct quilt *quilt, struct pixel_offset patch)
{
    const int *blots = quilt->blots + patch.y * quilt->texture->width + patch.x;
    int worst = 0;
    for (int spot = 0; spot < SPOTS; spot++)
        if (abs(quilt->depths[spot]) < BAND_PX * SUBPIXELS && is_allowed(quilt, CLOTH_PATCH, spot))
            worst = int_max(worst, blots[spot / SIDE_PX * quilt->texture->width + spot % SIDE_PX]);
    return (int64_t)worst * SCORE_UNIT / (quilt->worst_blot + 1);
}

/* Patches from one place would give tiles that look alike. */
static int score_nearness(const struct quilt *quilt, struct pixel_offset patch)
{
    int score = 0;
    for (int i = 0; i < quilt->patch_count; i++) {
        int apart_px =
            int_max(abs(patch.x - quilt->patches[i].x), abs(patch.y - quilt->patches[i].y));
        score += ease_between(HEX_SIZE_PX / 2, 0, apart_px) * SCORE_UNIT / FULL_SHARE;
    }
    return score;
}

/* A texture that repeats has each patch at several places. */
static bool repeats_a_tile(const struct quilt *quilt, struct pixel_offset patch)
{
    for (int i = 0; i < quilt->patch_count; i++) {
        int64_t difference = 0;
        for (int spot = 0; spot < SPOTS; spot += SIDE_PX + 1)
            difference += pixel_difference(patch_pixel(quilt, patch, spot),
                                           patch_pixel(quilt, quilt->patches[i], spot));
        if (4 * difference < quilt->contrast * SIDE_PX)
            return true;
    }
    return false;
}

/* The seed favours some parts of the texture, or every seed would find the one best patch. */
static int64_t score_patch(const struct quilt *quilt, struct pixel_offset patch, uint32_t seed)
{
    uint32_t part = (uint32_t)(patch.y / BAND_PX * quilt->texture->width + patch.x / BAND_PX);
    return score_fit(quilt, patch) + (quilt->first ? 0 : score_blots(quilt, patch)) +
           score_nearness(quilt, patch) + (repeats_a_tile(quilt, patch) ? 4 * SCORE_UNIT : 0) +
           scramble(~seed, part) % (SCORE_UNIT / 4);
}

static struct pixel_offset choose_patch(const struct quilt *quilt, uint32_t seed)
{
    struct pixel_offset best = {0};
    int64_t best_score = INT64_MAX;
    for (uint32_t i = 0; i < TRIES; i++) {
        struct pixel_offset patch = {
            (int)(scramble(seed, 2 * i) % (uint32_t)(quilt->texture->width - SIDE_PX + 1)),
            (int)(scramble(seed, 2 * i + 1) % (uint32_t)(quilt->texture->height - SIDE_PX + 1))};
        int64_t score = score_patch(quilt, patch, seed);
        if (score < best_score) {
            best_score = score;
            best = patch;
        }
    }
    return best;
}

/* Each spot of the band also counts for the cells around it, which makes the seam less jagged. */
static void measure_mismatches(struct quilt *quilt, struct pixel_offset patch)
{
    memset(quilt->mismatches, 0, sizeof quilt->mismatches);
    for (int i = 0; i < quilt->band_size; i++) {
        int spot = quilt->band[i];
        int mismatch = square_root(
            pixel_difference(patch_pixel(quilt, patch, spot), rival_pixel(quilt, patch, spot)));
        for (int near = 0; near < 9; near++)
            quilt->mismatches[quilt->cells[spot + (near / 3 - 1) * SIDE_PX + near % 3 - 1]] +=
                mismatch;
    }
}

static void enqueue(struct quilt *quilt, int stitch, int level)
{
    quilt->was_queued[stitch] = true;
    quilt->links[stitch] = NO_STITCH;
    if (quilt->heads[level] == NO_STITCH)
        quilt->heads[level] = stitch;
    else
        quilt->links[quilt->tails[level]] = stitch;
    quilt->tails[level] = stitch;
}

static int dequeue(struct quilt *quilt)
{
    for (int level = LEVELS - 1; level >= 0; level--) {
        int stitch = quilt->heads[level];
        if (stitch != NO_STITCH) {
            quilt->heads[level] = quilt->links[stitch];
            return stitch;
        }
    }
    return NO_STITCH;
}

static void spread_from(struct quilt *quilt, int stitch)
{
    static const int steps[] = {-SIDE_PX, 1, SIDE_PX, -1};
    for (int i = 0; i < 4; i++) {
        int next = stitch + steps[i];
        if (!quilt->was_queued[next] && is_allowed(quilt, (enum cloth)(next / SPOTS), next % SPOTS))
            enqueue(quilt, next,
                    int_min(quilt->mismatches[quilt->cells[next % SPOTS]] / 9, LEVELS - 2));
    }
}

static void share_out_cells(struct quilt *quilt)
{
    memset(quilt->was_queued, 0, sizeof quilt->was_queued);
    for (int level = 0; level < LEVELS; level++)
        quilt->heads[level] = NO_STITCH;
    for (int cell = 0; cell < LATTICE_CELLS; cell++)
        quilt->owners[cell] = NO_STITCH;
    for (int stitch = 0; stitch < CLOTH_COUNT * SPOTS; stitch++)
        if (is_sure(quilt, (enum cloth)(stitch / SPOTS), stitch % SPOTS))
            enqueue(quilt, stitch, LEVELS - 1);
    for (int stitch; (stitch = dequeue(quilt)) != NO_STITCH;) {
        int *owner = &quilt->owners[quilt->cells[stitch % SPOTS]];
        if (*owner == NO_STITCH) {
            *owner = stitch;
            spread_from(quilt, stitch);
        }
    }
}

/* A stitch gives its cloth a say in the cells around it. */
static void feather(struct quilt *quilt, struct pixel_offset patch, int stitch)
{
    static const unsigned weights[2 * FEATHER_PX + 1] = {1, 4, 6, 4, 1};
    for (int y = -FEATHER_PX; y <= FEATHER_PX; y++) {
        for (int x = -FEATHER_PX; x <= FEATHER_PX; x++) {
            int spot = stitch % SPOTS + y * SIDE_PX + x;
            int cell = quilt->cells[spot];
            uint32_t pixel = stitch / SPOTS == CLOTH_PATCH ? patch_pixel(quilt, patch, spot)
                                                           : quilt->first->pixels[cell];
            unsigned weight = weights[y + FEATHER_PX] * weights[x + FEATHER_PX];
            for (unsigned channel = 0; channel < CHANNEL_ALPHA; channel++)
                quilt->sums[cell][channel] += weight * pixel_channel(pixel, channel);
            quilt->sums[cell][CHANNEL_ALPHA] += weight;
        }
    }
}

static void sew(struct quilt *quilt, struct pixel_offset patch, struct ground_tile *tile)
{
    measure_mismatches(quilt, patch);
    share_out_cells(quilt);
    memset(quilt->sums, 0, sizeof quilt->sums);
    for (int cell = 0; cell < LATTICE_CELLS; cell++)
        feather(quilt, patch,
                quilt->owners[cell] == NO_STITCH ? quilt->homes[cell] : quilt->owners[cell]);
    for (int cell = 0; cell < LATTICE_CELLS; cell++) {
        const unsigned *sums = quilt->sums[cell];
        unsigned weight = sums[CHANNEL_ALPHA];
        tile->pixels[cell] =
            pixel_of((sums[0] + weight / 2) / weight, (sums[1] + weight / 2) / weight,
                     (sums[2] + weight / 2) / weight, 255);
    }
}

static void survey(struct quilt *quilt, const struct bitmap *texture)
{
    struct rect whole = {0, 0, texture->width, texture->height};
    quilt->texture = texture;
    quilt->mean = texture_mean(texture, whole);
    int64_t contrast = 0;
    for (int y = 0; y < texture->height; y++) {
        for (int x = 0; x < texture->width; x++) {
            struct rect around = {x - BLOT_PX / 2, y - BLOT_PX / 2, BLOT_PX, BLOT_PX};
            int blot =
                pixel_difference(texture_mean(texture, rect_intersect(around, whole)), quilt->mean);
            quilt->blots[y * texture->width + x] = blot;
            quilt->worst_blot = int_max(quilt->worst_blot, blot);
            contrast += pixel_difference(bitmap_row(texture, y)[x], quilt->mean);
        }
    }
    quilt->contrast = contrast / int_max(whole.width * whole.height, 1);
}

static void lay_out_spots(struct quilt *quilt)
{
    for (int spot = 0; spot < SPOTS; spot++) {
        int x = spot % SIDE_PX - INSET_PX;
        int y = spot / SIDE_PX - INSET_PX;
        quilt->depths[spot] = -distance_to_hex(x, y);
        quilt->cells[spot] = lattice_cell(x, y);
        if (quilt->depths[spot] > 0)
            quilt->homes[quilt->cells[spot]] = spot;
    }
}

bool quilt_tiles(const struct bitmap *texture, uint32_t seed, struct tile_set *set,
                 const struct reporter *reporter)
{
    struct quilt *quilt = calloc(1, sizeof *quilt + bitmap_area(texture) * sizeof *quilt->blots);
    if (!quilt)
        return report_no_memory(reporter);
    survey(quilt, texture);
    lay_out_spots(quilt);
    for (int i = 0; i < set->count; i++) {
        find_band(quilt);
        struct pixel_offset patch = choose_patch(quilt, scramble(seed, (uint32_t)i));
        sew(quilt, patch, &set->tiles[i]);
        quilt->patches[quilt->patch_count++] = patch;
        quilt->first = &set->tiles[0];
    }
    free(quilt);
    return true;
}
