/* instructions PICTURE SPRITE: runs each kernel once in its plain and once in its vector form,
 * between calls of `mark`, so that an emulator can count. Prints `name<TAB>pixels` for each. */
#include "base/array.h"
#include "base/disk/files.h"
#include "image/codec/decode.h"
#include "image/codec/deflate.h"

#include <libdeflate.h>
#include <stdio.h>
#include <zlib.h>

struct work {
    const struct kernels *kernels;
    const struct bitmap *image;
    uint32_t *target; /* a copy of the image's pixels */
    uint8_t *filtered, *packed;
    void *scratch;
    size_t width, pixels;
    enum png_filter filter;
};

__attribute__((noinline)) static void mark(void)
{
    __asm__ volatile("" ::: "memory");
}

static void blend(const struct work *work)
{
    for (size_t at = 0; at < work->pixels; at += work->width)
        work->kernels->blend(work->target + at, work->image->pixels + at, work->width);
}

static void shift_colour(const struct work *work)
{
    for (size_t at = 0; at < work->pixels; at += work->width)
        work->kernels->shift_colour(work->target + at, work->width, -75, -45, 13);
}

static void unfilter(const struct work *work)
{
    for (size_t at = 0; at < work->pixels; at += work->width)
        kernels_unfilter(work->kernels, work->filter, work->target + at,
                         (uint8_t *)(work->target + at), work->image->pixels + at, work->width);
}

/* As for a PNG, each row less the one above. The kernels after it read the result. */
static void subtract(const struct work *work)
{
    const uint32_t *pixels = work->image->pixels;
    for (size_t at = 0; at < work->pixels; at += work->width)
        work->kernels->subtract(work->filtered + 3 * at, pixels + at,
                                at ? pixels + at - work->width : pixels, work->width, 3);
}

static void deflate_all(const struct work *work)
{
    deflate_rows(work->filtered, 3 * work->pixels, true, work->packed, work->scratch);
}

static void sum_adler(const struct work *work)
{
    if (work->kernels == &plain_kernels)
        adler32_z(1, work->filtered, 3 * work->pixels);
    else
        libdeflate_adler32(1, work->filtered, 3 * work->pixels);
}

static void sum_crc(const struct work *work)
{
    if (work->kernels == &plain_kernels)
        crc32_z(0, work->filtered, 3 * work->pixels);
    else
        libdeflate_crc32(0, work->filtered, 3 * work->pixels);
}

static const struct {
    const char *name;
    void (*run)(const struct work *work);
    bool takes_sprite;
    enum png_filter filter;
} subjects[] = {
    {"blend", blend, .takes_sprite = true},
    {"shift colour", shift_colour, .takes_sprite = true},
    {"unfilter sub", unfilter, true, FILTER_SUB},
    {"unfilter up", unfilter, true, FILTER_UP},
    {"unfilter average", unfilter, true, FILTER_AVERAGE},
    {"unfilter Paeth", unfilter, true, FILTER_PAETH},
    {"filter", subtract, .takes_sprite = false},
    {"deflate", deflate_all, .takes_sprite = false},
    {"Adler-32", sum_adler, .takes_sprite = false},
    {"CRC-32", sum_crc, .takes_sprite = false},
};

static bool load(const char *path, struct bitmap *image)
{
    struct buffer bytes = {0};
    bool is_loaded =
        file_read(path, &bytes, NULL) &&
        decode_image(&(struct encoded_image){(uint8_t *)bytes.data, bytes.size, .name = path},
                     kernels_select(), image);
    buffer_release(&bytes);
    return is_loaded;
}

static void run_both_forms(struct work work, void (*run)(const struct work *work))
{
    for (int is_vector = 0; is_vector < 2; is_vector++) {
        setenv("TERRAC_SIMD", is_vector ? "on" : "off", 1);
        work.kernels = kernels_select();
        memcpy(work.target, work.image->pixels, 4 * work.pixels);
        mark();
        run(&work);
        mark();
    }
}

int main(int argc, char **argv)
{
    struct bitmap images[2];
    if (argc != 3 || !load(argv[1], &images[0]) || !load(argv[2], &images[1]))
        return EXIT_FAILURE;
    size_t most_bytes = 4 * (bitmap_area(&images[0]) + bitmap_area(&images[1]));
    struct work work = {.target = malloc(most_bytes),
                        .filtered = malloc(most_bytes),
                        .packed = malloc(deflate_most_bytes(most_bytes)),
                        .scratch = malloc(deflate_scratch_bytes())};
    bool has_memory = work.target && work.filtered && work.packed && work.scratch;
    for (size_t i = 0; has_memory && i < COUNT_OF(subjects); i++) {
        work.image = &images[subjects[i].takes_sprite];
        work.width = (size_t)work.image->width;
        work.pixels = bitmap_area(work.image);
        work.filter = subjects[i].filter;
        printf("%s\t%zu\n", subjects[i].name, work.pixels);
        run_both_forms(work, subjects[i].run);
    }
    free(work.target);
    free(work.filtered);
    free(work.packed);
    free(work.scratch);
    return has_memory ? EXIT_SUCCESS : EXIT_FAILURE;
}
