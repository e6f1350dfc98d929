#include "author/cut/pieces.h"

#include "base/disk/files.h"
#include "base/hash.h"
#include "base/limits.h"
#include "image/codec/encode.h"

#include <inttypes.h>
#include <stdio.h>

enum { SUFFIX_BYTES = 48, SEAL_TEXT_BYTES = 29, CHUNK_FRAME_BYTES = 12 };

/* `body` is a PNG up to its last chunk. Appends the seal, and that chunk. */
static bool add_seal(struct buffer *body, const char *path, const char *stem,
                     const struct reporter *reporter)
{
    uint64_t names = hash_text(path_base_name(path), hash_text(path_base_name(stem), 0));
    char text[SEAL_TEXT_BYTES + 1];
    snprintf(text, sizeof text, "terrac%ccut 1 %016" PRIx64, 0,
             hash_bytes(body->data, body->size, names));
    struct sink sink = {NULL, body, reporter};
    return encode_png_chunk("tEXt", (const uint8_t *)text, SEAL_TEXT_BYTES, &sink) &&
           encode_png_chunk("IEND", NULL, 0, &sink);
}

bool piece_is_sealed(const char *path, const char *stem)
{
    enum { TAIL_BYTES = SEAL_TEXT_BYTES + 2 * CHUNK_FRAME_BYTES };
    struct buffer file = {0};
    struct buffer resealed = {0};
    bool is_sealed = !file_peek(path, MEBIBYTE, &file) && file.size > TAIL_BYTES;
    if (is_sealed)
        buffer_append(&resealed, file.data, file.size - TAIL_BYTES);
    is_sealed = is_sealed && !resealed.failed && add_seal(&resealed, path, stem, NULL) &&
                slice_equals(buffer_slice(&file), buffer_slice(&resealed));
    buffer_release(&file);
    buffer_release(&resealed);
    return is_sealed;
}

static bool save(struct pieces *pieces, const char *suffix, const struct bitmap *image,
                 bool is_sealed)
{
    struct buffer name = {0};
    struct buffer png = {0};
    struct picture picture = picture_of_bitmap(image, true);
    buffer_printf(&name, "%s%s.png", pieces->stem, suffix);
    const char *path = buffer_text(&name);
    bool is_saved = (!name.failed || report_no_memory(pieces->reporter)) &&
                    picture_encode(&picture, &png, (struct encoding){.small = true, .threads = 1},
                                   pieces->reporter);
    if (is_saved && is_sealed) {
        png.size -= CHUNK_FRAME_BYTES;
        is_saved = add_seal(&png, path, pieces->stem, pieces->reporter);
    }
    is_saved = is_saved && file_set_save(pieces->files, path, buffer_slice(&png));
    pieces->count += is_saved;
    buffer_release(&name);
    buffer_release(&png);
    return is_saved;
}

bool pieces_save(struct pieces *pieces, const char *suffix, const struct bitmap *image)
{
    return save(pieces, suffix, image, false);
}

bool pieces_save_tiles(struct pieces *pieces, const struct tile_set *set)
{
    struct bitmap image = {0};
    bool is_saved = bitmap_create(&image, HEX_SIZE_PX, HEX_SIZE_PX, NULL, pieces->reporter);
    for (int i = 0; is_saved && i < set->count; i++) {
        for (int y = 0; y < HEX_SIZE_PX; y++)
            for (int x = 0; x < HEX_SIZE_PX; x++)
                bitmap_row(&image, y)[x] =
                    distance_to_hex(x, y) < 0 ? set->tiles[i].pixels[lattice_cell(x, y)] : 0;
        char number[SUFFIX_BYTES];
        snprintf(number, sizeof number, "%d", i + 1);
        is_saved = save(pieces, i ? number : "", &image, true);
    }
    bitmap_release(&image);
    return is_saved;
}

static bool save_run(struct pieces *pieces, const char *infix, struct edge_run run,
                     const struct bitmap *image)
{
    struct buffer suffix = {0};
    buffer_add_text(&suffix, infix);
    for (int i = 0; i < run.count; i++)
        buffer_printf(&suffix, "-%s",
                      hex_dir_name((enum hex_dir)((run.first + i) % HEX_DIR_COUNT)));
    const char *text = buffer_text(&suffix);
    bool is_saved =
        suffix.failed ? report_no_memory(pieces->reporter) : save(pieces, text, image, true);
    buffer_release(&suffix);
    return is_saved;
}

static bool save_runs(struct pieces *pieces, const char *infix, const struct ground_tile *tile,
                      struct fringe fringe)
{
    /* A ring's first rotation takes all six edges, so the other five would never be drawn. */
    enum { RUNS = (HEX_DIR_COUNT - 1) * HEX_DIR_COUNT + 1 };
    struct bitmap image = {0};
    bool is_saved = bitmap_create(&image, HEX_SIZE_PX, HEX_SIZE_PX, NULL, pieces->reporter);
    for (int i = 0; is_saved && i < RUNS; i++) {
        struct edge_run run = {i % HEX_DIR_COUNT, i / HEX_DIR_COUNT + 1};
        fringe_draw(tile, fringe, run, &image);
        is_saved = save_run(pieces, infix, run, &image);
    }
    bitmap_release(&image);
    return is_saved;
}

bool pieces_save_fringes(struct pieces *pieces, const struct ground_tile *tile,
                         struct fringe fringe)
{
    return save_runs(pieces, "", tile, fringe);
}

bool pieces_save_shores(struct pieces *pieces, const struct ground_tile *tile, struct fringe land)
{
    enum { SHORE_PX = 5 };
    struct fringe shore = {land.style == EDGE_HARD ? EDGE_HARD : EDGE_RAGGED, SHORE_PX, land.seed};
    return save_runs(pieces, SHORE_INFIX, tile, shore);
}

bool pieces_save_corners(struct pieces *pieces, enum corner_shape last, corner_painter *paint,
                         const void *context)
{
    static const char *const shapes[] = {"convex", "concave", "cw", "ccw"};
    struct bitmap image = {0};
    bool is_saved =
        bitmap_create(&image, CORNER_WIDTH_PX, CORNER_HEIGHT_PX, NULL, pieces->reporter);
    for (int i = 0; is_saved && i < ((int)last + 1) * CORNER_COUNT; i++) {
        struct wall_corner corner = {(enum corner)(i % CORNER_COUNT),
                                     (enum corner_shape)(i / CORNER_COUNT)};
        char suffix[SUFFIX_BYTES];
        snprintf(suffix, sizeof suffix, "-%s-%s", shapes[corner.shape], corner_name(corner.which));
        is_saved = paint(context, corner, &image) && pieces_save(pieces, suffix, &image);
    }
    bitmap_release(&image);
    return is_saved;
}
