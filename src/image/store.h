/* Finds image files under the roots, decodes them, and keeps those that it is asked to. */
#ifndef TERRAC_IMAGE_STORE_H
#define TERRAC_IMAGE_STORE_H

#include "base/limits.h"
#include "base/names.h"
#include "image/folder_index.h"
#include "image/kernels/kernels.h"
#include "image/loader.h"
#include "image/versions.h"
#include "os/threads.h"

#include <stdatomic.h>

/* Once this much is kept, other files are decoded each time they are asked for. */
enum { STORE_KEPT_BYTES = LIMIT_DECODED_BYTES / 6 };

struct image_loader {
    struct image_sources sources;
    const struct kernels *kernels;
    _Atomic uint64_t work;   /* what its paths took of LOADER_WORK_LIMIT */
    uint64_t sources_digest; /* of what decides an image beside its files */
    struct file_versions versions;
    os_mutex lock; /* guards what follows */
    os_condition decoded;
    struct names names;
    ARRAY(struct kept_file) files; /* by the number of the name */
    size_t kept_bytes;
    struct inputs listings; /* of `index` */
    struct folder_index index;
};

/* Borrowed pixels belong to the store, and must not be changed. */
struct held_image {
    struct bitmap bitmap;
    bool borrowed;
    bool was_kept; /* so this reading decoded nothing */
};

enum store_mode {
    STORE_PASS, /* the file is unlikely to be asked for again */
    STORE_KEEP,
    STORE_SIZE_ONLY,    /* gives no pixels */
    STORE_VERSION_ONLY, /* only notes the file in `versions` */
};

enum image_result store_read(struct image_loader *store, struct slice name, enum store_mode mode,
                             struct held_image *image, const struct origin *at,
                             const struct reporter *reporter);

/* As file_version gave it when the file was first met. 0 if it is missing or cannot be read. */
uint64_t store_version(struct image_loader *store, struct slice name);

/* Replaces borrowed pixels with a copy. */
bool held_image_own(struct held_image *image, const struct reporter *reporter);
void held_image_release(struct held_image *image);

#endif
