#include "render/sprite_source.h"

#include "base/hash.h"

#include <stdlib.h>

void sprite_source_release(struct sprite_source *source)
{
    shelf_close(source->shelf);
    os_mutex_release(&source->lock);
}

/* Keeps the image's middle, and centres it in a hex's box. The game blends it onto a clear image,
 * which darkens translucent pixels. */
static bool fit_to_hex(struct bitmap *image, const struct kernels *kernels)
{
    if (image->width == HEX_SIZE_PX && image->height == HEX_SIZE_PX)
        return true;
    struct bitmap fitted = {HEX_SIZE_PX, HEX_SIZE_PX, NULL};
    fitted.pixels = calloc(bitmap_area(&fitted), sizeof *fitted.pixels);
    int width = int_min(image->width, HEX_SIZE_PX);
    int height = int_min(image->height, HEX_SIZE_PX);
    for (int y = 0; fitted.pixels && y < height; y++)
        kernels->blend(
            bitmap_row(&fitted, y + (HEX_SIZE_PX - height) / 2) + (HEX_SIZE_PX - width) / 2,
            bitmap_row(image, y + (image->height - height) / 2) + (image->width - width) / 2,
            (size_t)width);
    bitmap_release(image);
    *image = fitted;
    return fitted.pixels != NULL;
}

static struct sprite *decode(const struct sprite_source *source, const char *path, bool is_fitted,
                             const struct origin *at, const struct reporter *reporter)
{
    struct bitmap image;
    enum image_result result = image_load(source->loader, path, &image, at, reporter);
    if (result == IMAGE_MISSING)
        report_error(reporter, at, CODE_MISSING_IMAGE,
                     "%s is in none of the image folders; name its folder with --images", path);
    if (result != IMAGE_LOADED)
        return NULL;
    struct sprite *sprite = !is_fitted || fit_to_hex(&image, source->kernels)
                                ? sprite_new(&image, source->kernels)
                                : NULL;
    bitmap_release(&image);
    if (!sprite)
        report_no_memory(reporter);
    return sprite;
}

static struct shelf *find_shelf(struct sprite_source *source)
{
    os_mutex_lock(&source->lock);
    if (source->may_open_shelf)
        source->shelf = shelf_open("art");
    source->may_open_shelf = false;
    struct shelf *shelf = source->shelf;
    os_mutex_unlock(&source->lock);
    return shelf;
}

struct listener {
    const struct reporter *reporter;
    bool has_heard;
};

static void pass_on(void *context, const struct diagnostic *diagnostic)
{
    struct listener *listener = context;
    listener->has_heard = true;
    report_forward(listener->reporter, diagnostic);
}

struct sprite *sprite_load(struct sprite_source *source, const char *path, bool is_fitted,
                           const struct origin *at, const struct reporter *reporter)
{
    struct shelf *shelf = find_shelf(source);
    uint64_t key;
    if (!shelf || !image_identify(source->loader, path, &key))
        return decode(source, path, is_fitted, at, reporter);
    key = hash_bytes(&is_fitted, sizeof is_fitted, key);
    struct sprite *sprite = shelf_get(shelf, key);
    if (sprite) {
        sprite_link(sprite);
        return sprite;
    }
    /* An image with a warning is decoded in each run, so that each gives the warning. */
    struct listener listener = {reporter, false};
    sprite = decode(source, path, is_fitted, at, &(struct reporter){pass_on, &listener});
    if (sprite && !listener.has_heard && image_files_are_steady(source->loader))
        shelf_put(shelf, key, sprite, sprite_bytes(sprite->height, sprite->pixel_count));
    return sprite;
}
