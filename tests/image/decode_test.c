/* Every kind of PNG, written by libpng from seeded samples, and damaged files. */
#include "base/array.h"
#include "image/codec/decode.h"
#include "image/codec/png_format.h"
#include "support/support.h"

#include <png.h>
#include <zlib.h>

enum { WIDTH = 37, HEIGHT = 19, AREA = WIDTH * HEIGHT };

struct kind {
    int colour_type, depth;
    bool has_transparency;
};

static const struct kind kinds[] = {
    {PNG_COLOR_TYPE_RGBA, 8, false},        {PNG_COLOR_TYPE_RGBA, 16, false},
    {PNG_COLOR_TYPE_RGB, 8, false},         {PNG_COLOR_TYPE_RGB, 8, true},
    {PNG_COLOR_TYPE_RGB, 16, false},        {PNG_COLOR_TYPE_RGB, 16, true},
    {PNG_COLOR_TYPE_GRAY, 1, false},        {PNG_COLOR_TYPE_GRAY, 2, false},
    {PNG_COLOR_TYPE_GRAY, 4, false},        {PNG_COLOR_TYPE_GRAY, 8, false},
    {PNG_COLOR_TYPE_GRAY, 16, false},       {PNG_COLOR_TYPE_GRAY_ALPHA, 8, false},
    {PNG_COLOR_TYPE_GRAY_ALPHA, 16, false}, {PNG_COLOR_TYPE_PALETTE, 1, false},
    {PNG_COLOR_TYPE_PALETTE, 2, true},      {PNG_COLOR_TYPE_PALETTE, 4, true},
    {PNG_COLOR_TYPE_PALETTE, 8, false},     {PNG_COLOR_TYPE_PALETTE, 8, true},
};

struct sample_file {
    struct buffer bytes;
    uint32_t expected[AREA];
};

static void append_bytes(png_structp png, png_bytep data, size_t size)
{
    buffer_append(png_get_io_ptr(png), data, size);
}

static uint32_t palette_entry(unsigned index, struct kind kind)
{
    bool has_alpha = kind.has_transparency && index < 1U << kind.depth >> 1;
    return pixel_of(index, 255 - index, index * 3 % 256, has_alpha ? index * 2 : 255);
}

/* `samples` has the high byte of each, and the first pixel's are the key. */
static uint32_t expected_pixel(struct kind kind, const uint8_t *samples, const uint8_t *key)
{
    unsigned grey = kind.depth < 8 ? samples[0] * 255U / ((1U << kind.depth) - 1) : samples[0];
    unsigned alpha = kind.has_transparency && memcmp(samples, key, 3) == 0 ? 0 : 255;
    switch (kind.colour_type) {
    case PNG_COLOR_TYPE_PALETTE:
        return palette_entry(samples[0], kind);
    case PNG_COLOR_TYPE_GRAY:
        return pixel_of(grey, grey, grey, alpha);
    case PNG_COLOR_TYPE_GRAY_ALPHA:
        return pixel_of(grey, grey, grey, samples[1]);
    case PNG_COLOR_TYPE_RGB:
        return pixel_of(samples[0], samples[1], samples[2], alpha);
    default:
        return pixel_of(samples[0], samples[1], samples[2], samples[3]);
    }
}

static void set_colours(png_structp png, png_infop info, struct kind kind, const uint8_t *key)
{
    png_set_gAMA_fixed(png, info, 100000);
    if (kind.colour_type != PNG_COLOR_TYPE_PALETTE) {
        png_color_16 colour = {.red = key[0], .green = key[1], .blue = key[2]};
        if (kind.has_transparency)
            png_set_tRNS(png, info, NULL, 0, &colour);
        return;
    }
    png_color colours[256];
    png_byte alphas[256];
    for (unsigned i = 0; i < 256; i++) {
        uint32_t entry = palette_entry(i, kind);
        memcpy(&colours[i], &entry, sizeof *colours);
        alphas[i] = (png_byte)pixel_alpha(entry);
    }
    png_set_PLTE(png, info, colours, 1 << kind.depth);
    if (kind.has_transparency)
        png_set_tRNS(png, info, alphas, 1 << kind.depth >> 1, NULL);
}

static void make_file(struct sample_file *file, struct kind kind, int interlace, int filters,
                      size_t chunk_bytes)
{
    file->bytes = (struct buffer){0};
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, &file->bytes, append_bytes, NULL);
    png_set_compression_buffer_size(png, chunk_bytes);
    png_set_filter(png, 0, filters);
    png_set_IHDR(png, info, WIDTH, HEIGHT, kind.depth, kind.colour_type, interlace, 0, 0);

    uint64_t seed = 7;
    uint8_t samples[AREA][4] = {0};
    uint8_t data[AREA * 8];
    png_bytep rows[HEIGHT];
    uint8_t *end = data;
    for (int i = 0; i < AREA; i++) {
        if (i % WIDTH == 0)
            rows[i / WIDTH] = end;
        for (int channel = 0; channel < png_get_channels(png, info); channel++) {
            *end++ = samples[i][channel] =
                (uint8_t)random_below(&seed, 1U << int_min(kind.depth, 8));
            if (kind.depth == 16)
                *end++ = (uint8_t)random_below(&seed, 256);
        }
        file->expected[i] = expected_pixel(kind, samples[i], samples[0]);
    }
    set_colours(png, info, kind, samples[0]);
    png_set_rows(png, info, rows);
    png_write_png(png, info, PNG_TRANSFORM_PACKING, NULL);
    png_destroy_write_struct(&png, &info);
}

static struct encoded_image encoded(const void *bytes, size_t size)
{
    return (struct encoded_image){bytes, size, "art.png", NULL, recorder};
}

START_TEST(each_kind_gives_the_games_pixels)
{
    struct sample_file file;
    make_file(&file, kinds[_i / 2], _i % 2, PNG_ALL_FILTERS, 8192);
    struct encoded_image source = encoded(file.bytes.data, file.bytes.size);
    struct bitmap image;
    ck_assert_msg(decode_image(&source, kernels_select(), &image), "%s", recorded());
    ck_assert(image.width == WIDTH && image.height == HEIGHT);
    ck_assert_mem_eq(image.pixels, file.expected, sizeof file.expected);
    bitmap_release(&image);
    buffer_release(&file.bytes);
}
END_TEST

static const struct kind usual_kinds[] = {{PNG_COLOR_TYPE_RGBA, 8, false},
                                          {PNG_COLOR_TYPE_RGB, 8, false},
                                          {PNG_COLOR_TYPE_PALETTE, 8, true}};

START_TEST(the_fast_path_takes_each_filter_and_split_data)
{
    struct sample_file file;
    make_file(&file, usual_kinds[_i / 4 / FILTER_COUNT], 0,
              PNG_FILTER_NONE << _i / 4 % FILTER_COUNT, _i & 1 ? 100 : 8192);
    struct encoded_image source = encoded(file.bytes.data, file.bytes.size);
    struct bitmap image = {WIDTH, HEIGHT, NULL};
    ck_assert(decode_png_quickly(&source, _i & 2 ? kernels_select() : &plain_kernels, &image));
    ck_assert_mem_eq(image.pixels, file.expected, sizeof file.expected);
    bitmap_release(&image);
    buffer_release(&file.bytes);
}
END_TEST

/* Decodes a copy of just `size` bytes, so that a sanitizer sees a read past them. */
static void expect_intact_or_reported(const struct sample_file *file, size_t size)
{
    void *copy = memcpy(malloc(size + !size), file->bytes.data, size);
    struct encoded_image source = encoded(copy, size);
    struct bitmap image;
    forget_recorded();
    if (decode_image(&source, kernels_select(), &image) && !*recorded())
        ck_assert_mem_eq(image.pixels, file->expected, sizeof file->expected);
    else
        assert_contains(recorded(), "art.png");
    bitmap_release(&image);
    free(copy);
}

START_TEST(damage_never_changes_pixels_in_silence)
{
    struct sample_file file;
    make_file(&file, usual_kinds[_i], 0, PNG_ALL_FILTERS, 1000);
    for (size_t offset = 0; offset < file.bytes.size; offset += offset < 100 ? 1 : 7) {
        expect_intact_or_reported(&file, offset);
        file.bytes.data[offset] ^= 0x10;
        expect_intact_or_reported(&file, file.bytes.size);
        file.bytes.data[offset] ^= 0x10;
    }
    buffer_release(&file.bytes);
}
END_TEST

static void expect_refusal(const void *bytes, size_t size, const char *message)
{
    struct encoded_image source = encoded(bytes, size);
    struct bitmap image;
    forget_recorded();
    ck_assert(!decode_image(&source, kernels_select(), &image));
    ck_assert_ptr_null(image.pixels);
    assert_contains(recorded(), message);
}

static void set_size(uint8_t *png, uint32_t width, uint32_t height)
{
    uint8_t *header = png + IHDR_OFFSET;
    big_endian_write(header, width);
    big_endian_write(header + 4, height);
    big_endian_write(header + IHDR_BYTES, (uint32_t)crc32(0, header - 4, 4 + IHDR_BYTES));
}

START_TEST(a_refusal_names_its_cause)
{
    struct sample_file file;
    make_file(&file, kinds[0], 0, PNG_ALL_FILTERS, 8192);
    uint8_t *bytes = (uint8_t *)file.bytes.data;
    size_t size = file.bytes.size;
    expect_refusal("", 0, "art.png: it is empty");
    expect_refusal("GIF89a", 6, "art.png: it is not a PNG, JPEG or WebP file");
    expect_refusal(bytes, 20, "art.png: its header is damaged or cut short");
    expect_refusal(bytes, size / 2, "art.png: the file is cut short");
    bytes[size - 13] ^= 1;
    expect_refusal(bytes, size, "art.png: IDAT: CRC error");
    bytes[size - 13] ^= 1;
    set_size(bytes, WIDTH, HEIGHT + 1);
    expect_refusal(bytes, size, "art.png: Not enough image data");
    set_size(bytes, 0, 1);
    expect_refusal(bytes, size, "art.png is 0x1, so it has no pixels");
    set_size(bytes, 0xFFFFFFFF, 0xFFFFFFFF);
    expect_refusal(bytes, size, "art.png is 4294967295x4294967295, past the limit");
    set_size(bytes, 9000, 9000);
    expect_refusal(bytes, size, "256 MiB [limit]");
    buffer_release(&file.bytes);
}
END_TEST

START_TEST(other_formats_are_measured_before_they_are_decoded)
{
    static const char jpeg[] = "\xFF\xD8\xFF\xE0\0\4ab\xFF\xC0\0\x11\x08\x75\x30\x4E\x20\3";
    static const char webp[] = "RIFF\0\0\0\0WEBPVP8X\n\0\0\0\0\0\0\0\x1F\x4E\0\x2F\x75\0";
    expect_refusal(jpeg, sizeof jpeg, "art.png is 20000x30000, past the limit");
    expect_refusal(webp, sizeof webp, "art.png is 20000x30000, past the limit");
    expect_refusal(jpeg, 12, "its header is damaged");
    expect_refusal(webp, 29, "its header is damaged");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_kind_gives_the_games_pixels, 0, 2 * COUNT_OF(kinds));
    tcase_add_loop_test(tests, the_fast_path_takes_each_filter_and_split_data, 0,
                        COUNT_OF(usual_kinds) * 4 * FILTER_COUNT);
    tcase_add_loop_test(tests, damage_never_changes_pixels_in_silence, 0, COUNT_OF(usual_kinds));
    tcase_add_test(tests, a_refusal_names_its_cause);
    tcase_add_test(tests, other_formats_are_measured_before_they_are_decoded);
}
