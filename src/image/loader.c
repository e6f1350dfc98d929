#include "image/loader.h"

#include "image/functions/functions.h"

enum image_result image_load(struct image_loader *loader, const char *path, struct bitmap *image,
                             const struct origin *at, const struct reporter *reporter)
{
    struct evaluation evaluation = {
        .store = loader, .path = slice_of(path), .at = at, .reporter = reporter};
    struct held_image held;
    enum image_result result = evaluate_path(&evaluation, evaluation.path, &held);
    if (result == IMAGE_LOADED && !held_image_own(&held, reporter))
        result = IMAGE_FAILED;
    if (result != IMAGE_LOADED)
        held_image_release(&held);
    *image = held.bitmap;
    return result;
}

enum image_result image_measure(struct image_loader *loader, const char *path, int *width,
                                int *height, const struct origin *at,
                                const struct reporter *reporter)
{
    struct evaluation evaluation = {
        .store = loader, .path = slice_of(path), .size_only = true, .at = at, .reporter = reporter};
    struct held_image held;
    enum image_result result = evaluate_path(&evaluation, evaluation.path, &held);
    *width = held.bitmap.width;
    *height = held.bitmap.height;
    held_image_release(&held);
    return result;
}
