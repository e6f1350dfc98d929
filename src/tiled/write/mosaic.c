#include "tiled/write/mosaic.h"

#include "tiled/format.h"

void mosaic_release(struct mosaic *mosaic)
{
    names_release(&mosaic->tiles);
    free(mosaic->stacked.items);
    free(mosaic->stack_ends.items);
}

size_t mosaic_frame_count(const struct mosaic *mosaic, uint32_t tile)
{
    return names_slice(&mosaic->tiles, tile).size / sizeof(struct mosaic_frame);
}

struct mosaic_frame mosaic_frame(const struct mosaic *mosaic, uint32_t tile, size_t index)
{
    struct mosaic_frame frame;
    memcpy(&frame, names_text(&mosaic->tiles, tile) + index * sizeof frame, sizeof frame);
    return frame;
}

static uint32_t stack_start(const struct mosaic *mosaic, size_t cell)
{
    return cell ? mosaic->stack_ends.items[cell - 1] : 0;
}

uint32_t mosaic_tile_at(const struct mosaic *mosaic, size_t cell, uint32_t layer)
{
    uint32_t end = mosaic->stack_ends.items[cell];
    return layer < end - stack_start(mosaic, cell) ? mosaic->stacked.items[end - 1 - layer] : NONE;
}

bool mosaic_number_tile(struct mosaic *mosaic, const struct mosaic_frame *frames, size_t count,
                        uint32_t *tile)
{
    *tile =
        names_intern(&mosaic->tiles, (struct slice){(const char *)frames, count * sizeof *frames});
    if (*tile == NO_NAME)
        return report_no_memory(mosaic->reporter);
    return *tile < LIMIT_TMX_TILES ||
           report_error(mosaic->reporter, IN_FILE(mosaic->scene->match->map->file), CODE_LIMIT,
                        "the export needs more than the limit of %d different tiles",
                        LIMIT_TMX_TILES);
}

bool mosaic_number_still(struct mosaic *mosaic, struct tile_image *image, uint32_t *tile)
{
    struct mosaic_frame frame = {0};
    return tile_images_add(mosaic->images, image, &frame.image) &&
           mosaic_number_tile(mosaic, &frame, 1, tile);
}

bool mosaic_stack(struct mosaic *mosaic, uint32_t tile)
{
    if (mosaic->stacked.count >= LIMIT_TMX_CELLS)
        return report_error(mosaic->reporter, IN_FILE(mosaic->scene->match->map->file), CODE_LIMIT,
                            "the export needs more than the limit of %d cells in all",
                            LIMIT_TMX_CELLS);
    return ARRAY_PUSH(&mosaic->stacked, tile) || report_no_memory(mosaic->reporter);
}

bool mosaic_end_hex(struct mosaic *mosaic)
{
    uint32_t end = (uint32_t)mosaic->stacked.count;
    uint32_t depth = end - stack_start(mosaic, mosaic->stack_ends.count);
    mosaic->depth = depth > mosaic->depth ? depth : mosaic->depth;
    return ARRAY_PUSH(&mosaic->stack_ends, end) || report_no_memory(mosaic->reporter);
}
