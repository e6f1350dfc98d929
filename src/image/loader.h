/* Turns an image path, with its functions, into pixels. */
#ifndef TERRAC_IMAGE_LOADER_H
#define TERRAC_IMAGE_LOADER_H

#include "base/disk/files.h"
#include "base/release.h"
#include "image/bitmap.h"

/* A [color_palette] key, or a [color_range] id, with its list of RRGGBB. */
struct named_colours {
    const char *name, *list;
    bool is_range;
    bool is_for_side; /* a range with default=yes: the first is side 1's, and so on */
};

struct image_sources {
    const char *const *roots; /* folders that hold terrain/, in the order of the search */
    size_t root_count;
    struct confinement within;
    const struct named_colours *colours;
    size_t colour_count;
    enum release release;
};

enum image_result {
    IMAGE_LOADED,
    IMAGE_MISSING, /* no root has the path's first file; nothing was reported */
    IMAGE_FAILED,  /* reported */
};

/* It keeps the files that paths with functions read, since many paths share them. Any number of
 * threads may use it at once. */
struct image_loader;

/* What `sources` points to must outlive the loader. NULL when memory runs out. */
struct image_loader *image_loader_new(const struct image_sources *sources);
void image_loader_free(struct image_loader *loader);

/* `path` is whole, such as "terrain/water/ford.png~O(0.5)". `at` is who asked for it, and may be
 * NULL. The caller releases `image`. */
enum image_result image_load(struct image_loader *loader, const char *path, struct bitmap *image,
                             const struct origin *at, const struct reporter *reporter);

/* The same for a path that a user asks for, and not a rule. Where the release lets another image
 * stand in for a missing first file, it does. A MASK whose file is missing is an error. */
enum image_result image_load_directly(struct image_loader *loader, const char *path,
                                      struct bitmap *image, const struct reporter *reporter);

/* Whether the limit on the work of all paths was passed, so that no more can be loaded. */
bool image_loader_is_spent(const struct image_loader *loader);

/* Whether `file` is a grey PNG with a tRNS chunk, which the game draws in yellows. */
bool image_is_keyed_grey(const struct image_loader *loader, struct slice file);

/* The size that image_load would give, from the file's header alone where that settles it. Damage
 * behind the header is not noticed. */
enum image_result image_measure(struct image_loader *loader, const char *path, int *width,
                                int *height, const struct origin *at,
                                const struct reporter *reporter);

/* Gives a key that stands for the path's pixels in any run: it changes with each file that they are
 * made from, and when another file comes to hide one. False if no such key can be given. */
bool image_identify(struct image_loader *loader, const char *path, uint64_t *key);
/* False once a file has changed under the loader, whose keys and pixels may then disagree. */
bool image_files_are_steady(struct image_loader *loader);

#endif
