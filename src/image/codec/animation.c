#include "image/codec/animation.h"

#include "base/limits.h"
#include "image/codec/encode.h"
#include "image/codec/png_format.h"

#include <stdlib.h>

enum {
    RIFF_HEADER_BYTES = 12,
    WEBP_LONGEST_FRAME_MS = 0xFFFFFF,
    /* A WebP file starts with its length, so it is held in memory until it is whole. */
    WEBP_HELD_BYTES = LIMIT_DECODED_BYTES,
};

struct animation {
    struct animation_plan plan;
    struct origin file;
    struct sink sink;
    unsigned frames_added;
    bool failed;
    /* What a player shows so far. Kept only for opaque frames, which are stored as the pixels that
     * differ from it, with the others clear. */
    struct bitmap shown;
    uint32_t png_sequence;
    struct buffer webp_chunks, webp_frame;
};

/* The part of a frame that is stored. */
struct patch {
    const struct bitmap *whole;
    struct rect area;
    const struct bitmap *shown; /* NULL if the frames have an alpha of their own */
};

static void keep_differences(const struct bitmap *shown, const struct canvas *canvas)
{
    struct rect area = canvas->area;
    for (int y = area.y; y < area.y + area.height; y++) {
        uint32_t *row = canvas_at(canvas, area.x, y);
        const uint32_t *before = bitmap_row(shown, y) + area.x;
        for (int x = 0; x < area.width; x++) {
            uint32_t pixel = pixel_with_alpha(row[x], 255);
            row[x] = pixel == before[x] ? 0 : pixel;
        }
    }
}

static void note_shown(const struct patch *patch)
{
    struct rect area = patch->area;
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            bitmap_row(patch->shown, y)[x] = pixel_with_alpha(bitmap_row(patch->whole, y)[x], 255);
}

static bool frame_is_laid_over(const struct animation *animation)
{
    return !animation->plan.has_alpha && animation->frames_added;
}

static bool draw_patch(const void *context, const struct canvas *canvas,
                       const struct reporter *reporter)
{
    const struct patch *patch = context;
    struct canvas moved = *canvas;
    moved.area.x += patch->area.x;
    moved.area.y += patch->area.y;
    struct picture whole = picture_of_bitmap(patch->whole, true);
    if (!whole.draw(whole.context, &moved, reporter))
        return false;
    if (patch->shown)
        keep_differences(patch->shown, &moved);
    return true;
}

static bool begin_png(const struct animation *animation)
{
    const struct animation_plan *plan = &animation->plan;
    uint8_t control[8] = {0}; /* the frames, and 0 plays for no end */
    big_endian_write(control, plan->frame_count);
    return encode_png_start(plan->width, plan->height, true, &animation->sink) &&
           encode_png_chunk("acTL", control, sizeof control, &animation->sink);
}

/* A fraction of a second, as two numbers of 16 bits. */
static uint32_t png_delay(unsigned duration_ms)
{
    unsigned ticks = duration_ms;
    unsigned ticks_per_second = 1000;
    for (; ticks > UINT16_MAX && ticks_per_second > 1; ticks_per_second /= 10)
        ticks /= 10;
    return (ticks < UINT16_MAX ? ticks : UINT16_MAX) << 16 | ticks_per_second;
}

static bool add_png_frame(struct animation *animation, const struct picture *picture,
                          struct rect area, unsigned duration_ms)
{
    const uint32_t fields[] = {animation->png_sequence++, (uint32_t)area.width,
                               (uint32_t)area.height,     (uint32_t)area.x,
                               (uint32_t)area.y,          png_delay(duration_ms)};
    /* The last two bytes say that the frame stays, and how it meets what is under it. */
    uint8_t control[sizeof fields + 2] = {[sizeof fields + 1] = frame_is_laid_over(animation)};
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++)
        big_endian_write(control + 4 * i, fields[i]);
    return encode_png_chunk("fcTL", control, sizeof control, &animation->sink) &&
           encode_png_pixels(picture, animation->plan.encoding,
                             animation->frames_added ? &animation->png_sequence : NULL,
                             &animation->sink);
}

static void add_little_endian(struct buffer *out, size_t value, unsigned bytes)
{
    for (unsigned i = 0; i < bytes; i++)
        buffer_add_char(out, (char)(value >> 8 * i & 255));
}

static bool begin_webp(struct animation *animation)
{
    enum { IS_ANIMATED = 0x02, HAS_ALPHA = 0x10 };
    struct buffer *out = &animation->webp_chunks;
    buffer_add_text(out, "RIFF....WEBPVP8X");
    add_little_endian(out, 10, 4);
    add_little_endian(out, IS_ANIMATED | HAS_ALPHA, 4);
    add_little_endian(out, (size_t)animation->plan.width - 1, 3);
    add_little_endian(out, (size_t)animation->plan.height - 1, 3);
    buffer_add_text(out, "ANIM");
    add_little_endian(out, 6, 4);
    add_little_endian(out, 0, 6); /* a clear background, and 0 loops for no end */
    return !out->failed || report_no_memory(animation->sink.reporter);
}

/* A frame holds the same chunk as a still file does. */
static bool add_webp_frame(struct animation *animation, const struct picture *picture,
                           struct rect area, unsigned duration_ms)
{
    enum { FRAME_HEADER_BYTES = 16, REPLACES = 0x02 };
    const struct reporter *reporter = animation->sink.reporter;
    animation->webp_frame.size = 0;
    if (!picture_encode(picture, &animation->webp_frame, animation->plan.encoding, reporter))
        return false;
    struct slice chunk = slice_from(buffer_slice(&animation->webp_frame), RIFF_HEADER_BYTES);
    struct buffer *out = &animation->webp_chunks;
    if (out->size + chunk.size > WEBP_HELD_BYTES)
        return report_error(reporter, &animation->file, CODE_LIMIT,
                            "the animation passes the limit for WebP of %d MiB; use PNG, --scale "
                            "or --region",
                            WEBP_HELD_BYTES / MEBIBYTE);
    buffer_add_text(out, "ANMF");
    add_little_endian(out, FRAME_HEADER_BYTES + chunk.size, 4);
    add_little_endian(out, (size_t)area.x / 2, 3);
    add_little_endian(out, (size_t)area.y / 2, 3);
    add_little_endian(out, (size_t)area.width - 1, 3);
    add_little_endian(out, (size_t)area.height - 1, 3);
    add_little_endian(out,
                      duration_ms < WEBP_LONGEST_FRAME_MS ? duration_ms : WEBP_LONGEST_FRAME_MS, 3);
    buffer_add_char(out, frame_is_laid_over(animation) ? 0 : REPLACES);
    buffer_add_slice(out, chunk);
    return !out->failed || report_no_memory(reporter);
}

static bool finish_webp(struct animation *animation)
{
    struct buffer *out = &animation->webp_chunks;
    uint32_t length = (uint32_t)out->size - 8;
    memcpy(out->data + 4, &length, sizeof length);
    return sink_write(&animation->sink, out->data, out->size);
}

static bool is_webp(const struct animation *animation)
{
    return animation->plan.encoding.format == FORMAT_WEBP;
}

static bool check_plan(const struct animation_plan *plan, const struct origin *file,
                       const struct reporter *reporter)
{
    if (plan->encoding.format == FORMAT_JPEG)
        return report_error(reporter, file, CODE_CANNOT_WRITE,
                            "JPEG cannot hold an animation; use .png or .webp");
    if (!plan->frame_count)
        return report_error(reporter, file, CODE_CANNOT_WRITE, "the animation has no frames");
    return picture_check_size(plan->width, plan->height, plan->encoding.format, NULL, file,
                              reporter);
}

static bool start_shown(struct animation *animation)
{
    const struct animation_plan *plan = &animation->plan;
    if (plan->has_alpha)
        return true;
    animation->shown = (struct bitmap){plan->width, plan->height, NULL};
    animation->shown.pixels = calloc(bitmap_area(&animation->shown), sizeof(uint32_t));
    return animation->shown.pixels || report_no_memory(animation->sink.reporter);
}

struct animation *animation_begin(const char *path, struct animation_plan plan,
                                  const struct reporter *reporter)
{
    struct origin file = {.file = strcmp(path, "-") == 0 ? "(standard output)" : path};
    if (!check_plan(&plan, &file, reporter))
        return NULL;
    struct animation *animation = malloc(sizeof *animation);
    if (!animation) {
        report_no_memory(reporter);
        return NULL;
    }
    plan.encoding.lossless = true;
    *animation =
        (struct animation){.plan = plan,
                           .file = file,
                           .sink = {.output = output_open(path, reporter), .reporter = reporter}};
    if (animation->sink.output && start_shown(animation) &&
        (is_webp(animation) ? begin_webp(animation) : begin_png(animation)))
        return animation;
    animation_finish(animation, false);
    return NULL;
}

static struct rect area_to_store(const struct animation *animation, struct rect changed)
{
    struct rect all = {0, 0, animation->plan.width, animation->plan.height};
    struct rect area = animation->frames_added ? rect_intersect(all, changed) : all;
    if (!area.width || !area.height)
        return (struct rect){0, 0, 1, 1};
    if (!is_webp(animation))
        return area;
    /* WebP places frames on even pixels only. */
    return (struct rect){area.x - area.x % 2, area.y - area.y % 2, area.width + area.x % 2,
                         area.height + area.y % 2};
}

bool animation_add_frame(struct animation *animation, const struct bitmap *whole,
                         struct rect changed, unsigned duration_ms)
{
    struct patch patch = {whole, area_to_store(animation, changed),
                          animation->plan.has_alpha ? NULL : &animation->shown};
    struct picture picture = {patch.area.width, patch.area.height, true, draw_patch, &patch};
    animation->failed = animation->failed || !(is_webp(animation) ? add_webp_frame : add_png_frame)(
                                                 animation, &picture, patch.area, duration_ms);
    if (patch.shown)
        note_shown(&patch);
    animation->frames_added++;
    return !animation->failed;
}

bool animation_finish(struct animation *animation, bool keep)
{
    if (!animation)
        return false;
    keep = keep && !animation->failed;
    if (keep && animation->frames_added != animation->plan.frame_count)
        keep = report_error(animation->sink.reporter, &animation->file, CODE_CANNOT_WRITE,
                            "the animation has %u frames, but %u were planned",
                            animation->frames_added, animation->plan.frame_count);
    if (keep)
        keep = is_webp(animation) ? finish_webp(animation)
                                  : encode_png_chunk("IEND", NULL, 0, &animation->sink);
    keep = output_close(animation->sink.output, keep);
    bitmap_release(&animation->shown);
    buffer_release(&animation->webp_chunks);
    buffer_release(&animation->webp_frame);
    free(animation);
    return keep;
}
