#include "render/digest.h"

#include "base/hash.h"
#include "render/framing.h"

enum { BLOCK_SIDE_PX = 432 };

bool scene_digest(const struct scene *scene, uint64_t *digest, const struct reporter *reporter)
{
    struct rect whole = framing_whole(scene->match->map, 1);
    struct framed_scene framed;
    struct picture picture = framed_picture(&framed, scene, (struct framing){1, .region = whole});
    struct bitmap block;
    bool is_drawn = bitmap_create(&block, BLOCK_SIDE_PX, BLOCK_SIDE_PX, NULL, reporter);
    *digest = 0;
    for (int y = 0; is_drawn && y < whole.height; y += BLOCK_SIDE_PX) {
        for (int x = 0; is_drawn && x < whole.width; x += BLOCK_SIDE_PX) {
            struct rect area =
                rect_intersect(whole, (struct rect){x, y, BLOCK_SIDE_PX, BLOCK_SIDE_PX});
            size_t count = (size_t)area.width * (size_t)area.height;
            is_drawn = picture_draw(
                &picture, &(struct canvas){area, block.pixels, (size_t)area.width}, 1, reporter);
            for (size_t i = 0; is_drawn && i < count; i++)
                block.pixels[i] = pixel_with_alpha(block.pixels[i], 0);
            *digest = hash_bytes(block.pixels, is_drawn * count * sizeof *block.pixels, *digest);
        }
    }
    bitmap_release(&block);
    return is_drawn;
}
