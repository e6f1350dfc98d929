#include "image/loader.h"

#include "base/hash.h"
#include "image/codec/decode.h"
#include "image/functions/functions.h"

static enum image_result load(struct evaluation *evaluation, enum file_lookup lookup,
                              struct bitmap *image)
{
    struct held_image held;
    enum image_result result = evaluate_path(evaluation, evaluation->path, lookup, &held);
    if (result == IMAGE_LOADED && !held_image_own(&held, evaluation->reporter))
        result = IMAGE_FAILED;
    if (result != IMAGE_LOADED)
        held_image_release(&held);
    *image = held.bitmap;
    return result;
}

enum image_result image_load(struct image_loader *loader, const char *path, struct bitmap *image,
                             const struct origin *at, const struct reporter *reporter)
{
    struct evaluation evaluation = {
        .store = loader, .path = slice_of(path), .at = at, .reporter = reporter};
    return load(&evaluation, FILE_AS_NAMED, image);
}

enum image_result image_load_directly(struct image_loader *loader, const char *path,
                                      struct bitmap *image, const struct reporter *reporter)
{
    struct evaluation evaluation = {
        .store = loader, .path = slice_of(path), .needs_masks = true, .reporter = reporter};
    return load(&evaluation, FILE_OR_STAND_IN, image);
}

bool image_loader_is_spent(const struct image_loader *loader)
{
    return atomic_load(&loader->work) > LOADER_WORK_LIMIT;
}

bool image_is_keyed_grey(const struct image_loader *loader, struct slice file)
{
    struct buffer path = {0};
    struct buffer contents = {0};
    bool is_read = false;
    for (size_t i = 0; !is_read && i < loader->sources.root_count; i++) {
        path.size = contents.size = 0;
        buffer_printf(&path, "%s/%.*s", loader->sources.roots[i], (int)file.size, file.data);
        is_read = !path.failed && file_load(buffer_text(&path), &loader->sources.within,
                                            LIMIT_FILE_BYTES, &contents) == 0;
    }
    bool is_keyed = is_read && decode_is_keyed_grey((const uint8_t *)contents.data, contents.size);
    buffer_release(&path);
    buffer_release(&contents);
    return is_keyed;
}

enum image_result image_measure(struct image_loader *loader, const char *path, int *width,
                                int *height, const struct origin *at,
                                const struct reporter *reporter)
{
    struct evaluation evaluation = {
        .store = loader, .path = slice_of(path), .at = at, .reporter = reporter};
    evaluation.size_only = !evaluation_needs_pixels_for_size(&evaluation);
    struct held_image held;
    enum image_result result = evaluate_path(&evaluation, evaluation.path, FILE_AS_NAMED, &held);
    *width = held.bitmap.width;
    *height = held.bitmap.height;
    held_image_release(&held);
    return result;
}

struct identity {
    struct image_loader *loader;
    uint64_t key;
    unsigned file_count;
    bool is_known;
};

static void add_version(void *context, struct slice file, bool is_argument)
{
    (void)is_argument;
    struct identity *identity = context;
    bool is_wanted = identity->is_known && identity->file_count++ <= LIMIT_IMAGE_FUNCTIONS &&
                     file.size < OS_PATH_BYTES;
    uint64_t version = is_wanted ? store_version(identity->loader, file) : 0;
    identity->is_known = version != 0;
    identity->key = hash_bytes(&version, sizeof version, identity->key);
}

bool image_identify(struct image_loader *loader, const char *path, uint64_t *key)
{
    struct identity identity = {loader, hash_text(path, loader->sources_digest), .is_known = true};
    path_visit_files(slice_of(path), add_version, &identity);
    *key = identity.key;
    return identity.is_known;
}

bool image_files_are_steady(struct image_loader *loader)
{
    return versions_are_steady(&loader->versions);
}
