/* A picture that is drawn on demand, part by part, so that it never has to be whole in memory. */
#ifndef TERRAC_IMAGE_PICTURE_H
#define TERRAC_IMAGE_PICTURE_H

#include "base/disk/output.h"
#include "image/bitmap.h"

/* The caller's memory for `area` of a picture. `pixels` is the area's top left. */
struct canvas {
    struct rect area;
    uint32_t *pixels;
    size_t stride_px;
};

/* The pixel at `x`, `y` of the picture, which must lie in the canvas's area. */
static inline uint32_t *canvas_at(const struct canvas *canvas, int x, int y)
{
    return canvas->pixels + (size_t)(y - canvas->area.y) * canvas->stride_px +
           (size_t)(x - canvas->area.x);
}

static inline struct canvas canvas_of(const struct bitmap *bitmap)
{
    return (struct canvas){
        {0, 0, bitmap->width, bitmap->height}, bitmap->pixels, (size_t)bitmap->width};
}

struct picture {
    int width, height;
    bool has_alpha; /* if not, the alpha bytes that `draw` leaves mean nothing */
    /* Sets every pixel of an area inside the picture. Threads call it at once. */
    bool (*draw)(const void *context, const struct canvas *canvas, const struct reporter *reporter);
    const void *context;
};

/* `bitmap` must outlive the picture. */
struct picture picture_of_bitmap(const struct bitmap *bitmap, bool has_alpha);

/* Draws the canvas's area in bands, on several threads. */
bool picture_draw(const struct picture *picture, const struct canvas *canvas, unsigned threads,
                  const struct reporter *reporter);
bool picture_draw_in_bands(const struct picture *picture, const struct canvas *canvas, int band_px,
                           unsigned threads, const struct reporter *reporter);

enum picture_format { FORMAT_PNG, FORMAT_JPEG, FORMAT_WEBP };

struct encoding {
    enum picture_format format;
    bool small; /* spend time to save bytes */
    unsigned threads;
    bool lossless; /* for WebP; PNG always is, and JPEG never */
};

/* "png", "jpg" or "webp". */
const char *format_ending(enum picture_format format);
bool format_of_ending(struct slice ending, enum picture_format *format);
/* By the ending; "-" is PNG. False if the ending is not a picture's. */
bool picture_format_of(const char *path, enum picture_format *format);

/* Reports a size that the format cannot hold. `remedy` names the options with which the front end
 * makes a smaller picture, as in "--scale or --fit". It and `at` may be NULL. */
bool picture_check_size(int width, int height, enum picture_format format, const char *remedy,
                        const struct origin *at, const struct reporter *reporter);

/* Refuses a size that the format cannot hold before it draws anything. `path` may be "-". */
bool picture_write(const struct picture *picture, const char *path, struct encoding encoding,
                   const struct reporter *reporter);
/* `output` may be NULL. The picture's size must have passed picture_check_size. */
bool picture_write_and_close(const struct picture *picture, struct output *output,
                             struct encoding encoding, const struct reporter *reporter);
/* Appends the file's bytes. */
bool picture_encode(const struct picture *picture, struct buffer *out, struct encoding encoding,
                    const struct reporter *reporter);

#endif
