/* Four steps. Clear pixels are filled from their rows. A large image is shrunk, and a small one
 * repeated. Then the broad light and shade are taken out, since they would show as a spot on every
 * hex. */
#include "author/cut/texture.h"

#include "author/cut/lattice.h"
#include "base/disk/files.h"
#include "image/codec/decode.h"

#include <stdlib.h>

enum { USUAL_SIDE_PX = 256, MOST_SIDE_PX = 640, LIGHT_RADIUS_PX = 16, LEAST_SOLID_ALPHA = 128 };

static bool decode_file(const char *path, struct bitmap *image, const struct reporter *reporter)
{
    struct buffer bytes = {0};
    bool is_read = file_read(path, &bytes, reporter);
    struct encoded_image file = {(const uint8_t *)buffer_slice(&bytes).data, bytes.size,
                                 path_for_messages(path), NULL, reporter};
    is_read = is_read && decode_image(&file, kernels_select(), image);
    buffer_release(&bytes);
    return is_read;
}

static bool is_hex_tile(const struct bitmap *image)
{
    bool is_tile = image->width == HEX_SIZE_PX && image->height == HEX_SIZE_PX &&
                   !pixel_alpha(image->pixels[0]);
    for (int i = 0; is_tile && i < HEX_SIZE_PX * HEX_SIZE_PX; i++)
        is_tile = distance_to_hex(i % HEX_SIZE_PX, i / HEX_SIZE_PX) > 0 ||
                  pixel_alpha(image->pixels[i]) >= LEAST_SOLID_ALPHA;
    return is_tile;
}

/* A ground's tile becomes a field of itself, which repeats as a rectangle. */
static bool lay_out_tile(struct bitmap *image, const struct reporter *reporter)
{
    struct bitmap field;
    if (!bitmap_create(&field, 2 * HEX_COLUMN_PX, HEX_SIZE_PX, NULL, reporter))
        return false;
    for (int y = 0; y < field.height; y++) {
        for (int x = 0; x < field.width; x++) {
            struct hex hex = hex_at_pixel(x, y);
            bitmap_row(&field, y)[x] = bitmap_row(image, y - hex_top_px(hex))[x - hex_left_px(hex)];
        }
    }
    bitmap_release(image);
    *image = field;
    return true;
}

/* Walks to and fro over `size` places. */
static int reflect(int place, int size)
{
    place -= floor_div(place, 2 * size) * 2 * size;
    return place < size ? place : 2 * size - 1 - place;
}

/* Closes the gaps of a row, and mirrors it out to its full width. False if it is all clear. */
static bool fill_row(uint32_t *row, int width)
{
    int first = 0;
    while (first < width && pixel_alpha(row[first]) < LEAST_SOLID_ALPHA)
        first++;
    int count = 0;
    for (int x = first; x < width; x++)
        if (pixel_alpha(row[x]) >= LEAST_SOLID_ALPHA)
            row[first + count++] = row[x];
    for (int x = 0; count && x < width; x++)
        row[x] = row[first + reflect(x - first, count)];
    return count;
}

static bool fill_clear_pixels(struct bitmap *image, const char *path,
                              const struct reporter *reporter)
{
    int kept = 0;
    for (int y = 0; y < image->height; y++)
        if (fill_row(bitmap_row(image, y), image->width))
            memmove(bitmap_row(image, kept++), bitmap_row(image, y),
                    (size_t)image->width * sizeof *image->pixels);
    image->height = kept;
    return kept || report_error(reporter, IN_FILE(path_for_messages(path)), CODE_BAD_IMAGE,
                                "this texture is transparent all over, so there is nothing to cut");
}

uint32_t texture_mean(const struct bitmap *image, struct rect area)
{
    uint64_t count = (uint64_t)area.width * (uint64_t)area.height;
    uint64_t sums[CHANNEL_ALPHA] = {count / 2, count / 2, count / 2};
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            for (unsigned channel = 0; channel < CHANNEL_ALPHA; channel++)
                sums[channel] += pixel_channel(bitmap_row(image, y)[x], channel);
    return pixel_of((unsigned)(sums[0] / count), (unsigned)(sums[1] / count),
                    (unsigned)(sums[2] / count), 255);
}

/* In place. Of what is still very large, it keeps the top left. */
static void shrink_image(struct bitmap *image, int shrink)
{
    int side = int_min(image->width, image->height);
    shrink = int_clamp(shrink ? shrink : (side + USUAL_SIDE_PX / 2) / USUAL_SIDE_PX, 1, side);
    struct bitmap small = {int_min(image->width / shrink, MOST_SIDE_PX),
                           int_min(image->height / shrink, MOST_SIDE_PX), image->pixels};
    for (int y = 0; y < small.height; y++)
        for (int x = 0; x < small.width; x++)
            bitmap_row(&small, y)[x] =
                texture_mean(image, (struct rect){x * shrink, y * shrink, shrink, shrink});
    *image = small;
}

/* Whether opposite edges differ little more than neighbouring pixels do. */
static bool is_seamless(const struct bitmap *image)
{
    int64_t at_edges = 0;
    int64_t everywhere = 0;
    for (int y = 0; y < image->height; y++) {
        const uint32_t *row = bitmap_row(image, y);
        const uint32_t *next_row = bitmap_row(image, (y + 1) % image->height);
        for (int x = 0; x < image->width; x++) {
            int across = pixel_difference(row[x], row[(x + 1) % image->width]);
            int down = pixel_difference(row[x], next_row[x]);
            everywhere += across + down;
            at_edges += (x == image->width - 1 ? across : 0) + (y == image->height - 1 ? down : 0);
        }
    }
    return at_edges * (int64_t)bitmap_area(image) <= everywhere * (image->width + image->height);
}

static bool extend(const struct bitmap *image, struct bitmap *texture,
                   const struct reporter *reporter)
{
    bool repeats = is_seamless(image);
    int more_px = repeats ? HEX_SIZE_PX : 0;
    if (!bitmap_create(texture, int_max(image->width + more_px, TEXTURE_LEAST_SIDE_PX),
                       int_max(image->height + more_px, TEXTURE_LEAST_SIDE_PX), NULL, reporter))
        return false;
    for (int y = 0; y < texture->height; y++) {
        const uint32_t *row =
            bitmap_row(image, repeats ? y % image->height : reflect(y, image->height));
        for (int x = 0; x < texture->width; x++)
            bitmap_row(texture, y)[x] = row[repeats ? x % image->width : reflect(x, image->width)];
    }
    return true;
}

/* Blurs each row, and writes it as a column. So two calls blur both ways. */
static void blur_and_turn(const int *from, int *to, int width, int height)
{
    for (int y = 0; y < height; y++, from += width) {
        int sum = 0;
        for (int x = -LIGHT_RADIUS_PX; x <= LIGHT_RADIUS_PX; x++)
            sum += from[reflect(x, width)];
        for (int x = 0; x < width; x++) {
            to[x * height + y] = sum / (2 * LIGHT_RADIUS_PX + 1);
            sum += from[reflect(x + LIGHT_RADIUS_PX + 1, width)] -
                   from[reflect(x - LIGHT_RADIUS_PX, width)];
        }
    }
}

static bool even_out_light(struct bitmap *texture, const struct reporter *reporter)
{
    size_t area = bitmap_area(texture);
    int *light = calloc(2 * area, sizeof *light);
    if (!light)
        return report_no_memory(reporter);
    uint32_t mean = texture_mean(texture, (struct rect){0, 0, texture->width, texture->height});
    for (unsigned channel = 0; channel < CHANNEL_ALPHA; channel++) {
        for (size_t i = 0; i < area; i++)
            light[i] = (int)pixel_channel(texture->pixels[i], channel) * FULL_SHARE;
        for (int pass = 0; pass < 2; pass++) {
            blur_and_turn(light, light + area, texture->width, texture->height);
            blur_and_turn(light + area, light, texture->height, texture->width);
        }
        for (size_t i = 0; i < area; i++) {
            uint32_t *pixel = &texture->pixels[i];
            int value = (int)(pixel_channel(*pixel, channel) + pixel_channel(mean, channel)) -
                        (light[i] + FULL_SHARE / 2) / FULL_SHARE;
            *pixel &= ~(255U << 8 * channel);
            *pixel |= (uint32_t)int_clamp(value, 0, 255) << 8 * channel;
        }
    }
    free(light);
    return true;
}

bool texture_read(const char *path, int shrink, struct bitmap *texture,
                  const struct reporter *reporter)
{
    struct bitmap image = {0};
    *texture = (struct bitmap){0};
    bool is_read = decode_file(path, &image, reporter) &&
                   (!is_hex_tile(&image) || lay_out_tile(&image, reporter)) &&
                   fill_clear_pixels(&image, path, reporter);
    if (is_read)
        shrink_image(&image, shrink);
    is_read = is_read && extend(&image, texture, reporter) && even_out_light(texture, reporter);
    bitmap_release(&image);
    return is_read;
}
