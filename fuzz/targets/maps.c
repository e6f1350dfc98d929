/* The formats that hold a map. */
#include "../harness.h"

#include "generate/feature_map_file.h"
#include "map/map_file.h"
#include "tiled/read/read.h"

void fuzz_map(struct slice input)
{
    finish_map(map_parse(input, &(struct origin){.file = "input.map", .line = 1}, &listener));
}

void fuzz_feature_map(struct slice input)
{
    struct scratch_path path = scratch_write("input.xml", input);
    finish_map(feature_map_read_map(path.text, &listener));
}

/* Writes what stands before the next form feed as a file, and gives the rest. */
static struct slice write_part(const char *name, struct slice input)
{
    const char *end = input.data + input.size;
    const char *feed = memchr(input.data, '\f', input.size);
    scratch_write(name, slice_between(input.data, feed ? feed : end));
    return slice_between(feed ? feed + 1 : end, end);
}

static void read_tiled(const char *map_name, const char *tileset_name, const char *template_name,
                       struct slice input)
{
    write_part(template_name, write_part(tileset_name, write_part(map_name, input)));
    struct scratch_path path = scratch_path(map_name);
    struct map *map = tiled_read(path.text, (struct allowed_folders){0}, &listener);
    bool was_read = map != NULL;
    finish_map(map);
    if (was_read)
        outcome(tiled_check_replaceable(path.text, (struct allowed_folders){0}, &listener));
}

void fuzz_tmx(struct slice input)
{
    read_tiled("input.tmx", "input.tsx", "input.tx", input);
}

void fuzz_tmj(struct slice input)
{
    read_tiled("input.tmj", "input.tsj", "input.tj", input);
}
