/* Image paths with their functions. Measuring must agree with loading. */
#include "../harness.h"

#include "base/disk/files.h"
#include "image/functions/functions.h"

/* All but this much of a path's work is spent beforehand, so that large images are refused early.
 */
enum { WORK_LEFT = 200000 };

static enum image_result evaluate(struct image_loader *store, struct slice path, bool size_only,
                                  struct held_image *image)
{
    struct evaluation evaluation = {
        .store = store, .path = path, .work = IMAGE_WORK_LIMIT - WORK_LEFT, .reporter = &listener};
    evaluation.size_only = size_only && !evaluation_needs_pixels_for_size(&evaluation);
    enum image_result result = evaluate_path(&evaluation, path, FILE_AS_NAMED, image);
    outcome(result != IMAGE_FAILED);
    return result;
}

static void try_path(struct slice input, enum release release)
{
    static const struct named_colours colours[] = {
        {"magenta", "F49AC1,3F0016,00FF00", false, false},
        {"teal", "30CBC0,FFFFFF,000000,30CBC0", true, true},
        {"short", "12,,xyz", true, true}};
    struct arena arena = {0};
    const char *root = path_resolve(&arena, scratch_path(".").text);
    REQUIRE(root);
    struct image_sources sources = {&root, 1, {&root, 1}, colours, COUNT_OF(colours), release};
    struct image_loader *store = image_loader_new(&sources);
    REQUIRE(store);
    struct held_image image = {0};
    struct held_image size = {0};
    enum image_result loaded = evaluate(store, input, false, &image);
    enum image_result measured = evaluate(store, input, true, &size);
    if (loaded == IMAGE_LOADED)
        REQUIRE(measured == IMAGE_LOADED && size.bitmap.width == image.bitmap.width &&
                size.bitmap.height == image.bitmap.height);
    held_image_release(&image);
    held_image_release(&size);
    image_loader_free(store);
    arena_release(&arena);
}

void fuzz_image_path(struct slice input)
{
    /* A path reaches the loader as a C string. */
    input.size = strnlen(input.data, input.size);
    for (enum release release = 0; release < RELEASE_COUNT; release++)
        try_path(input, release);
}
