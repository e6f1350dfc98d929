/* For shell tests: convert ROOT < JOBS
 * Each line of JOBS is OUTPUT, a tab and an image path. An OUTPUT with "small" in its name is
 * compressed with care. */
#include "image/loader.h"
#include "image/picture.h"

#include <stdio.h>

static void print_diagnostic(void *context, const struct diagnostic *diagnostic)
{
    (void)context;
    fprintf(stderr, "%s [%s]\n", diagnostic->message, code_name(diagnostic->code));
}

static const struct reporter printer = {.receive = print_diagnostic};

static bool convert(struct image_loader *loader, const char *path, const char *output)
{
    struct bitmap image;
    if (image_load(loader, path, &image, NULL, &printer) != IMAGE_LOADED)
        return report_error(&printer, NULL, CODE_BAD_IMAGE, "%s did not load", path);
    int width;
    int height;
    bool agrees = image_measure(loader, path, &width, &height, NULL, &printer) == IMAGE_LOADED &&
                  width == image.width && height == image.height;
    struct picture picture = picture_of_bitmap(&image, true);
    struct encoding encoding = {.small = strstr(output, "small") != NULL, .threads = 2};
    bool written = picture_format_of(output, &encoding.format) &&
                   picture_write(&picture, output, encoding, &printer);
    bitmap_release(&image);
    return agrees ? written
                  : report_error(&printer, NULL, CODE_BAD_IMAGE, "%s is measured wrongly", path);
}

static const char *cut_field(char **rest, char end)
{
    char *field = *rest;
    *rest = strchr(field, end);
    if (*rest)
        *(*rest)++ = '\0';
    return field;
}

int main(int count, char **arguments)
{
    char real[OS_PATH_BYTES];
    const char *root = real;
    if (os_resolve(arguments[count - 1], real) != 0)
        return 1;
    struct image_sources sources = {.roots = &root, .root_count = 1, .within = {&root, 1}};
    struct image_loader *loader = image_loader_new(&sources);
    bool all_done = loader != NULL;
    char line[8192];
    while (loader && fgets(line, sizeof line, stdin)) {
        char *rest = line;
        const char *output = cut_field(&rest, '\t');
        all_done &= rest && convert(loader, cut_field(&rest, '\n'), output);
    }
    image_loader_free(loader);
    return !all_done;
}
