#include "render/piece.h"

#include <stdlib.h>

struct sprite *sprite_new(const struct bitmap *image, const struct kernels *kernels)
{
    struct sprite *head = malloc(sprite_bytes(image->height, 0));
    if (!head)
        return NULL;
    size_t count = 0;
    for (int y = 0; y < image->height; y++) {
        size_t start;
        size_t end;
        kernels->find_visible(bitmap_row(image, y), (size_t)image->width, &start, &end);
        head->rows[y] = (struct sprite_row){(uint32_t)count, (uint16_t)start, (uint16_t)end};
        count += end - start;
    }
    struct sprite *sprite = realloc(head, sprite_bytes(image->height, count));
    if (!sprite) {
        free(head);
        return NULL;
    }
    sprite->width = image->width;
    sprite->height = image->height;
    sprite->pixel_count = count;
    sprite_link(sprite);
    for (int y = 0; y < image->height; y++) {
        struct sprite_row row = sprite->rows[y];
        memcpy(sprite->pixels + row.first_pixel, bitmap_row(image, y) + row.start,
               (size_t)(row.end - row.start) * sizeof(uint32_t));
    }
    return sprite;
}

struct piece piece_of(const struct sprite *sprite, struct rect window,
                      const struct kernels *kernels)
{
    struct piece piece = {sprite, window, .first_row = window.height};
    int opaque_rows = 0;
    int end_row = int_min(window.height, sprite->height - window.y);
    for (int y = int_max(0, -window.y); y < end_row; y++) {
        struct piece_row row = piece_row(&piece, y);
        unsigned least;
        unsigned most;
        kernels->alpha_range(row.pixels, (size_t)(row.end - row.start), &least, &most);
        if (!most)
            continue;
        piece.first_row = int_min(piece.first_row, y);
        piece.end_row = y + 1;
        opaque_rows += y < HEX_SIZE_PX && least == 255 &&
                       row.end - row.start == HEX_SIZE_PX - 2 * hex_mask_inset_px(y);
    }
    piece.is_opaque = window.width == HEX_SIZE_PX && opaque_rows == HEX_SIZE_PX;
    return piece;
}

void piece_blend(const struct piece *piece, const struct canvas *canvas, int x, int y,
                 const struct kernels *kernels)
{
    struct rect area = canvas->area;
    int end_row = int_min(piece->end_row, area.y + area.height - y);
    for (int i = int_max(piece->first_row, area.y - y); i < end_row; i++) {
        struct piece_row row = piece_row(piece, i);
        int start = int_max(row.start, area.x - x);
        int end = int_min(row.end, area.x + area.width - x);
        if (start < end)
            kernels->blend(canvas_at(canvas, x + start, y + i), row.pixels + (start - row.start),
                           (size_t)(end - start));
    }
}

static void copy_pixels(uint32_t *to, const uint32_t *from, size_t count)
{
    memcpy(to, from, count * sizeof *to);
}

void piece_copy(const struct piece *piece, const struct canvas *canvas)
{
    struct rect area = canvas->area;
    for (int y = area.y; y < area.y + area.height; y++)
        memset(canvas_at(canvas, area.x, y), 0, (size_t)area.width * sizeof(uint32_t));
    piece_blend(piece, canvas, 0, 0, &(const struct kernels){.blend = copy_pixels});
}

bool piece_to_bitmap(const struct piece *piece, struct bitmap *bitmap,
                     const struct reporter *reporter)
{
    if (!bitmap_create(bitmap, piece->window.width, piece->window.height, NULL, reporter))
        return false;
    struct canvas canvas = canvas_of(bitmap);
    piece_copy(piece, &canvas);
    return true;
}
