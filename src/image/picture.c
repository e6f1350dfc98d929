#include "image/picture.h"

#include "base/array.h"
#include "base/disk/files.h"
#include "base/limits.h"
#include "base/workers.h"
#include "image/codec/bands.h"
#include "image/codec/encode.h"

static const struct {
    const char *name, *ending;
    int largest_side_px;
    bool is_held_whole;
    bool (*encode)(const struct picture *, struct encoding, const struct sink *);
} formats[] = {
    [FORMAT_PNG] = {"PNG", "png", LIMIT_OUTPUT_SIDE_PX, false, encode_png},
    [FORMAT_JPEG] = {"JPEG", "jpg", 65500, false, encode_jpeg},
    [FORMAT_WEBP] = {"WebP", "webp", 16383, true, encode_webp},
};

static bool copy_from_bitmap(const void *context, const struct canvas *canvas,
                             const struct reporter *reporter)
{
    (void)reporter;
    struct rect area = canvas->area;
    for (int y = area.y; y < area.y + area.height; y++)
        memcpy(canvas_at(canvas, area.x, y), bitmap_row(context, y) + area.x,
               (size_t)area.width * sizeof *canvas->pixels);
    return true;
}

struct picture picture_of_bitmap(const struct bitmap *bitmap, bool has_alpha)
{
    return (struct picture){bitmap->width, bitmap->height, has_alpha, copy_from_bitmap, bitmap};
}

struct drawing {
    const struct picture *picture;
    const struct canvas *canvas;
    const struct reporter *reporter;
    int band_height;
};

static bool draw_band(void *context, size_t number, unsigned worker)
{
    (void)worker;
    const struct drawing *drawing = context;
    struct canvas band = *drawing->canvas;
    int rows_above = (int)number * drawing->band_height;
    band.area.y += rows_above;
    band.area.height = int_min(drawing->band_height, band.area.height - rows_above);
    band.pixels = canvas_at(drawing->canvas, band.area.x, band.area.y);
    return drawing->picture->draw(drawing->picture->context, &band, drawing->reporter);
}

bool picture_draw(const struct picture *picture, const struct canvas *canvas, unsigned threads,
                  const struct reporter *reporter)
{
    return picture_draw_in_bands(picture, canvas, band_height_px(canvas->area.width), threads,
                                 reporter);
}

bool picture_draw_in_bands(const struct picture *picture, const struct canvas *canvas, int band_px,
                           unsigned threads, const struct reporter *reporter)
{
    if (canvas->area.width < 1 || canvas->area.height < 1)
        return true;
    struct drawing drawing = {picture, canvas, reporter, band_px};
    int band_count = (canvas->area.height - 1) / drawing.band_height + 1;
    return workers_run(threads, (size_t)band_count, draw_band, &drawing);
}

const char *format_ending(enum picture_format format)
{
    return formats[format].ending;
}

bool format_of_ending(struct slice ending, enum picture_format *format)
{
    for (*format = FORMAT_PNG; *format <= FORMAT_WEBP; ++*format)
        if (slice_is(ending, format_ending(*format)))
            return true;
    return false;
}

bool picture_format_of(const char *path, enum picture_format *format)
{
    static const struct {
        const char *ending;
        enum picture_format format;
    } endings[] = {{".png", FORMAT_PNG},
                   {".apng", FORMAT_PNG},
                   {".jpg", FORMAT_JPEG},
                   {".jpeg", FORMAT_JPEG},
                   {".webp", FORMAT_WEBP}};
    *format = FORMAT_PNG;
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (path_has_ending(path, endings[i].ending)) {
            *format = endings[i].format;
            return true;
        }
    return strcmp(path, "-") == 0;
}

static bool refuse_size(int width, int height, enum picture_format format, int limit,
                        const char *unit, const char *remedy, const struct origin *at,
                        const struct reporter *reporter)
{
    bool fits_png = int_max(width, height) <= formats[FORMAT_PNG].largest_side_px;
    const char *other_format = remedy ? ", or write a PNG" : "; write a PNG";
    return report_error(reporter, at, CODE_LIMIT,
                        "the picture is %dx%d, past the limit for %s of %d %s%s%s%s", width, height,
                        formats[format].name, limit, unit, remedy ? "; use " : "",
                        remedy ? remedy : "", fits_png ? other_format : "");
}

bool picture_check_size(int width, int height, enum picture_format format, const char *remedy,
                        const struct origin *at, const struct reporter *reporter)
{
    if (width < 1 || height < 1)
        return report_error(reporter, at, CODE_CANNOT_WRITE, "the picture is %dx%d, so it is empty",
                            width, height);
    if (int_max(width, height) > formats[format].largest_side_px)
        return refuse_size(width, height, format, formats[format].largest_side_px, "pixels a side",
                           remedy, at, reporter);
    if (formats[format].is_held_whole && (int64_t)width * height * 4 > LIMIT_IMAGE_BYTES)
        return refuse_size(width, height, format, LIMIT_IMAGE_BYTES / MEBIBYTE, "MiB of pixels",
                           remedy, at, reporter);
    return true;
}

bool picture_write(const struct picture *picture, const char *path, struct encoding encoding,
                   const struct reporter *reporter)
{
    const struct origin file = {.file = path};
    if (!picture_check_size(picture->width, picture->height, encoding.format, NULL,
                            strcmp(path, "-") == 0 ? NULL : &file, reporter))
        return false;
    return picture_write_and_close(picture, output_open(path, reporter), encoding, reporter);
}

bool picture_write_and_close(const struct picture *picture, struct output *output,
                             struct encoding encoding, const struct reporter *reporter)
{
    struct sink sink = {.output = output, .reporter = reporter};
    return output &&
           output_close(output, formats[encoding.format].encode(picture, encoding, &sink));
}

bool picture_encode(const struct picture *picture, struct buffer *out, struct encoding encoding,
                    const struct reporter *reporter)
{
    struct sink sink = {.memory = out, .reporter = reporter};
    return picture_check_size(picture->width, picture->height, encoding.format, NULL, NULL,
                              reporter) &&
           formats[encoding.format].encode(picture, encoding, &sink);
}
