#include "image/store.h"

#include "base/disk/inputs.h"
#include "base/hash.h"
#include "image/codec/decode.h"

#include <errno.h>
#include <stdio.h>

struct kept_file {
    struct bitmap bitmap; /* without pixels, it may still have the size */
    bool decoding;
};

static uint64_t digest_of(const struct image_sources *sources)
{
    uint64_t digest = sources->release;
    for (size_t i = 0; i < sources->colour_count; i++) {
        const struct named_colours *colours = &sources->colours[i];
        bool kinds[] = {colours->is_range, colours->is_for_side};
        digest = hash_bytes(kinds, sizeof kinds, digest);
        digest = hash_text(colours->name, hash_text(colours->list, digest));
    }
    return digest;
}

struct image_loader *image_loader_new(const struct image_sources *sources)
{
    struct image_loader *store = malloc(sizeof *store);
    if (!store)
        return NULL;
    *store = (struct image_loader){*sources,
                                   kernels_select(),
                                   .sources_digest = digest_of(sources),
                                   .versions.lock = OS_MUTEX_INIT,
                                   .lock = OS_MUTEX_INIT,
                                   .decoded = OS_CONDITION_INIT,
                                   .listings.within = sources->within};
    store->index =
        (struct folder_index){&store->listings, sources->roots, .root_count = sources->root_count};
    return store;
}

void image_loader_free(struct image_loader *loader)
{
    if (!loader)
        return;
    for (size_t i = 0; i < loader->files.count; i++)
        bitmap_release(&loader->files.items[i].bitmap);
    free(loader->files.items);
    names_release(&loader->names);
    folder_index_release(&loader->index);
    inputs_release(&loader->listings);
    versions_release(&loader->versions);
    os_condition_release(&loader->decoded);
    os_mutex_release(&loader->lock);
    free(loader);
}

bool held_image_own(struct held_image *image, const struct reporter *reporter)
{
    if (!image->borrowed)
        return true;
    struct bitmap copy;
    if (!bitmap_create(&copy, image->bitmap.width, image->bitmap.height, NULL, reporter))
        return false;
    memcpy(copy.pixels, image->bitmap.pixels, bitmap_area(&copy) * sizeof *copy.pixels);
    *image = (struct held_image){.bitmap = copy};
    return true;
}

void held_image_release(struct held_image *image)
{
    if (!image->borrowed)
        bitmap_release(&image->bitmap);
    *image = (struct held_image){0};
}

/* Reads as much of the file as `mode` needs. Returns 0, or the error. */
static int read_contents(const char *path, const struct confinement *within, enum store_mode mode,
                         struct buffer *contents, uint64_t *version)
{
    int descriptor;
    struct os_status status;
    int error = file_open(path, within, &descriptor, &status);
    if (error)
        return error;
    uint8_t head[DECODE_PNG_HEAD_BYTES];
    size_t got = 0;
    if (status.kind == OS_FOLDER)
        error = ENOENT;
    else if (mode == STORE_SIZE_ONLY)
        error = os_read(descriptor, head, sizeof head, &got);
    buffer_append(contents, head, got);
    *version = error ? 0 : file_version(&status);
    if (!error && mode != STORE_VERSION_ONLY && !(got == sizeof head && decode_is_png(head, got)))
        error = file_read_rest(descriptor, status.bytes - got, contents);
    os_close(descriptor);
    return contents->failed ? ENOMEM : error;
}

static enum image_result read_file(const struct image_loader *store, const char *path,
                                   enum store_mode mode, struct bitmap *image, uint64_t *version,
                                   const struct origin *at, const struct reporter *reporter)
{
    struct buffer contents = {0};
    int error = read_contents(path, &store->sources.within, mode, &contents, version);
    struct encoded_image file = {(const uint8_t *)contents.data, contents.size, path, at, reporter};
    enum image_result result = IMAGE_FAILED;
    if (error == ENOENT || error == ENOTDIR || error == ENAMETOOLONG)
        result = IMAGE_MISSING;
    else if (error == ENOMEM)
        report_no_memory(reporter);
    else if (error)
        report_error(reporter, at, error == FILE_TOO_LARGE ? CODE_LIMIT : CODE_CANNOT_READ,
                     "cannot read the image %s: %s", path, file_error_text(error));
    else if (mode == STORE_VERSION_ONLY ||
             (mode == STORE_SIZE_ONLY ? decode_size(&file, &image->width, &image->height)
                                      : decode_image(&file, store->kernels, image)))
        result = IMAGE_LOADED;
    buffer_release(&contents);
    return result;
}

static bool join_path(char path[OS_PATH_BYTES], const char *root, struct slice name)
{
    return snprintf(path, OS_PATH_BYTES, "%s/%.*s", root, (int)name.size, name.data) <
           OS_PATH_BYTES;
}

/* The roots that have the file's folder are tried first. The others can only fail, but may tell
 * why: a folder that cannot be listed hides those in it from the index. */
static enum image_result search_roots(struct image_loader *store, struct slice name,
                                      enum store_mode mode, struct bitmap *image,
                                      const struct origin *at, const struct reporter *reporter)
{
    struct root_numbers holders;
    os_mutex_lock(&store->lock);
    bool is_indexed = folder_index_find(&store->index, folder_of_image(name), &holders);
    os_mutex_unlock(&store->lock);
    if (!is_indexed) {
        report_no_memory(reporter);
        return IMAGE_FAILED;
    }
    uint64_t version = 0;
    enum image_result result = IMAGE_MISSING;
    size_t tries = holders.count + store->sources.root_count;
    for (size_t i = 0; result == IMAGE_MISSING && i < tries; i++) {
        char path[OS_PATH_BYTES];
        size_t root = i < holders.count ? holders.items[i] : i - holders.count;
        if (join_path(path, store->sources.roots[root], name))
            result = read_file(store, path, mode, image, &version, at, reporter);
    }
    versions_note(&store->versions, name, version);
    return result;
}

uint64_t store_version(struct image_loader *store, struct slice name)
{
    uint64_t version;
    if (!versions_find(&store->versions, name, &version)) {
        search_roots(store, name, STORE_VERSION_ONLY, NULL, NULL, NULL);
        versions_find(&store->versions, name, &version);
    }
    return version;
}

/* Lends the image if it is kept. Otherwise it may return a number, which the caller must pass to
 * settle_claim once it has decoded the file. Until then, other threads wait for that file. */
static uint32_t borrow_or_claim(struct image_loader *store, struct slice name, enum store_mode mode,
                                struct held_image *image)
{
    os_mutex_lock(&store->lock);
    uint32_t number = names_find(&store->names, name);
    if (number == NO_NAME && mode != STORE_PASS && ARRAY_RESERVE(&store->files, 1)) {
        number = names_intern(&store->names, name);
        if (number != NO_NAME)
            store->files.items[store->files.count++] = (struct kept_file){0};
    }
    if (number != NO_NAME) {
        while (store->files.items[number].decoding)
            os_condition_wait(&store->decoded, &store->lock);
        struct kept_file *file = &store->files.items[number];
        bool is_kept = file->bitmap.pixels != NULL;
        *image = (struct held_image){file->bitmap, is_kept, is_kept};
        file->decoding = !image->borrowed && mode == STORE_KEEP;
        if (!file->decoding)
            number = NO_NAME;
    }
    os_mutex_unlock(&store->lock);
    return number;
}

static void settle_claim(struct image_loader *store, uint32_t number, struct held_image *image)
{
    size_t bytes = bitmap_area(&image->bitmap) * sizeof *image->bitmap.pixels;
    os_mutex_lock(&store->lock);
    store->files.items[number].decoding = false;
    if (image->bitmap.pixels && store->kept_bytes + bytes <= STORE_KEPT_BYTES) {
        store->files.items[number].bitmap = image->bitmap;
        store->kept_bytes += bytes;
        image->borrowed = true;
    }
    os_mutex_unlock(&store->lock);
    os_condition_wake_all(&store->decoded);
}

/* Sizes are kept, since the frames of an animation are often crops of one file. */
static void remember_size(struct image_loader *store, struct slice name, struct bitmap size)
{
    os_mutex_lock(&store->lock);
    uint32_t number = names_find(&store->names, name);
    if (number != NO_NAME && !store->files.items[number].bitmap.pixels)
        store->files.items[number].bitmap = size;
    os_mutex_unlock(&store->lock);
}

enum image_result store_read(struct image_loader *store, struct slice name, enum store_mode mode,
                             struct held_image *image, const struct origin *at,
                             const struct reporter *reporter)
{
    *image = (struct held_image){0};
    if (name.size >= OS_PATH_BYTES)
        return IMAGE_MISSING;
    uint32_t claim = borrow_or_claim(store, name, mode, image);
    if (image->borrowed || (mode == STORE_SIZE_ONLY && image->bitmap.width))
        return IMAGE_LOADED;
    *image = (struct held_image){0};
    enum image_result result = search_roots(store, name, mode, &image->bitmap, at, reporter);
    if (claim != NO_NAME)
        settle_claim(store, claim, image);
    if (mode == STORE_SIZE_ONLY && result == IMAGE_LOADED)
        remember_size(store, name, image->bitmap);
    return result;
}
