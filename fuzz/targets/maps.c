/* The three formats that hold a map. */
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

/* What follows a form feed is a tileset in a file of its own. */
void fuzz_tmx(struct slice input)
{
    const char *end = input.data + input.size;
    const char *feed = memchr(input.data, '\f', input.size);
    scratch_write("input.tsx", slice_between(feed ? feed + 1 : end, end));
    struct scratch_path path =
        scratch_write("input.tmx", slice_between(input.data, feed ? feed : end));
    struct map *map = tiled_read(path.text, (struct allowed_folders){0}, &listener);
    bool was_read = map != NULL;
    finish_map(map);
    if (was_read)
        outcome(tiled_check_replaceable(path.text, (struct allowed_folders){0}, &listener));
}
