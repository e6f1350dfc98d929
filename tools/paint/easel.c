#include "easel.h"

#include <errno.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { PATH_BYTES = 4096 };

bool easel_start(struct easel *easel, const char *stem, int variation, const char *postfix)
{
    if (variation > 1)
        (void)snprintf(easel->name, sizeof easel->name, "%s%d%s.png", stem, variation, postfix);
    else
        (void)snprintf(easel->name, sizeof easel->name, "%s%s.png", stem, postfix);
    easel->seed = seed_branch(seed_of_text(stem), variation);
    return strncmp(easel->name, easel->prefix, strlen(easel->prefix)) == 0;
}

static uint8_t to_byte(double value, int step)
{
    int rounded = step * (int)(clamp_unit(value) * 255 / step + 0.5);
    return (uint8_t)(rounded > 255 ? 255 : rounded);
}

static uint8_t *to_bytes(const struct picture *picture, int step)
{
    uint8_t *bytes = allocate(picture->width * picture->height, 4);
    uint8_t *out = bytes;
    for (int i = 0; i < picture->width * picture->height; i++, out += 4) {
        struct color color = picture->pixels[i];
        out[3] = to_byte(color.alpha, step);
        if (out[3] == 0)
            continue;
        out[0] = to_byte(color.red, step);
        out[1] = to_byte(color.green, step);
        out[2] = to_byte(color.blue, step);
    }
    return bytes;
}

/* A failure shows when the file is written. */
static void make_folders_of(char *path)
{
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        (void)mkdir(path, 0777);
        *slash = '/';
    }
}

/* Both return the cause of a failure, or NULL. */
static const char *write_file(png_image *image, char *path, const struct picture *picture,
                              const uint8_t *bytes)
{
    char draft[PATH_BYTES + sizeof ".part"];
    (void)snprintf(draft, sizeof draft, "%s.part", path);
    make_folders_of(path);
    image->width = (png_uint_32)picture->width;
    image->height = (png_uint_32)picture->height;
    image->format = PNG_FORMAT_RGBA;
    if (!png_image_write_to_file(image, draft, 0, bytes, 0, NULL))
        return image->message;
    return rename(draft, path) == 0 ? NULL : strerror(errno);
}

static const char *compare_file(png_image *image, const char *path, const struct picture *picture,
                                const uint8_t *bytes)
{
    if (!png_image_begin_read_from_file(image, path))
        return image->message;
    if (image->width != (png_uint_32)picture->width ||
        image->height != (png_uint_32)picture->height)
        return "its size differs from the painted one";
    image->format = PNG_FORMAT_RGBA;
    uint8_t *stored = allocate(picture->width * picture->height, 4);
    const char *cause = NULL;
    if (!png_image_finish_read(image, NULL, stored, 0, NULL))
        cause = image->message;
    else if (memcmp(stored, bytes, (size_t)4 * image->width * image->height) != 0)
        cause = "its pixels differ from the painted ones";
    free(stored);
    return cause;
}

void easel_finish(struct easel *easel, struct picture picture, int color_step)
{
    uint8_t *bytes = to_bytes(&picture, color_step);
    png_image image = {.version = PNG_IMAGE_VERSION};
    char path[PATH_BYTES];
    const char *cause = "the path is too long";
    if (snprintf(path, sizeof path, "%s/%s", easel->folder, easel->name) < PATH_BYTES)
        cause = easel->compare ? compare_file(&image, path, &picture, bytes)
                               : write_file(&image, path, &picture, bytes);
    if (cause) {
        (void)fprintf(stderr, "%s: error: %s\n", path, cause);
        easel->failed++;
    }
    easel->finished++;
    png_image_free(&image);
    free(bytes);
    free(picture.pixels);
}
