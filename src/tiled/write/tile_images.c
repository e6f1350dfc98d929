#include "tiled/write/tile_images.h"

#include "base/hash.h"
#include "tiled/format.h"

static bool check_count(const struct tile_images *images)
{
    int limit = images->is_for_sheets ? LIMIT_TMX_SHEET_IMAGES : LIMIT_TMX_TILES;
    return images->stored.count < (size_t)limit ||
           report_error(images->reporter, IN_FILE(images->map_path), CODE_LIMIT,
                        "the export needs more than the limit of %d different tiles%s", limit,
                        images->is_for_sheets ? " in sheets; leave out --flat or --atlas" : "");
}

static bool store(struct tile_images *images, struct tile_image *image,
                  struct stored_tile_image *stored)
{
    if (images->is_for_sheets) {
        stored->kept = arena_copy(&images->arena, image, sizeof *image);
        return stored->kept || report_no_memory(images->reporter);
    }
    struct bitmap bitmap = tile_bitmap(image);
    struct picture picture = picture_of_bitmap(&bitmap, true);
    return tile_folder_add(images->folder, &picture, 1, &stored->file);
}

bool tile_images_add(struct tile_images *images, struct tile_image *image, uint32_t *number)
{
    for (size_t i = 0; i < TILE_PIXELS; i++)
        image->pixels[i] = pixel_alpha(image->pixels[i]) ? image->pixels[i] : 0;
    uint64_t hashes[] = {hash_bytes(image, sizeof *image, 0), hash_bytes(image, sizeof *image, 1)};
    *number = names_intern(&images->hashes, (struct slice){(const char *)hashes, sizeof hashes});
    if (*number == NO_NAME)
        return report_no_memory(images->reporter);
    if (*number < images->stored.count)
        return true;
    struct stored_tile_image stored = {0};
    return check_count(images) && store(images, image, &stored) &&
           (ARRAY_PUSH(&images->stored, stored) || report_no_memory(images->reporter));
}

void tile_images_release(struct tile_images *images)
{
    names_release(&images->hashes);
    free(images->stored.items);
    arena_release(&images->arena);
}
