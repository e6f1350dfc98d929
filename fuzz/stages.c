/* The later stages, which must cope with whatever a parser has accepted. */
#include "harness.h"

#include "base/hash.h"
#include "map/map_file.h"
#include "render/compose.h"

#define TINY_MAP "Gg, Gg, Ww, Ww\nGg, Ww, Gg^Fp, Ds\nCh, Gg, Gg, _off^_usr\n"

enum { LARGEST_MAP_WRITTEN_HEXES = 10000 };

struct ruleset *load_rules(struct sources sources, const char *rules_file)
{
    struct scratch_path images = scratch_path(".");
    sources.no_cache = true;
    REQUIRE(ARRAY_PUSH(&sources.lists[SOURCE_IMAGES], images.text));
    REQUIRE(!rules_file || ARRAY_PUSH(&sources.lists[SOURCE_RULES], rules_file));
    struct ruleset *set = ruleset_load(&sources, NULL, &listener);
    sources_release(&sources);
    outcome(set != NULL);
    return set;
}

/* Only a strip, since blending under the sanitizers would take most of the time. */
static uint64_t draw_strip(const struct match *match, struct art *art, struct look look)
{
    enum { WIDTH_PX = 160, HEIGHT_PX = 2, TOP_PX = 71 };
    struct scene scene;
    if (!outcome(scene_init(&scene, match, art, look, &listener)))
        return 0;
    uint32_t pixels[WIDTH_PX * HEIGHT_PX];
    struct picture picture = scene_picture(&scene);
    struct canvas canvas = {{0, TOP_PX, WIDTH_PX, HEIGHT_PX}, pixels, WIDTH_PX};
    if (!outcome(picture.draw(picture.context, &canvas, &listener)))
        return 0;
    for (size_t i = 0; i < COUNT_OF(pixels); i++)
        pixels[i] = pixel_with_alpha(pixels[i], 255);
    return hash_bytes(pixels, sizeof pixels, 0);
}

uint64_t draw_tiny_map_with(const struct ruleset *set, struct art *art)
{
    struct map *map = map_parse(SLICE(TINY_MAP), IN_FILE("tiny.map"), &listener);
    REQUIRE(map);
    outcome(map_check_codes(set, map, &listener));
    struct match *match = match_run(set, map, &listener);
    uint64_t hash = outcome(match != NULL) ? draw_strip(match, art, (struct look){0}) : 0;
    if (hash) {
        struct look later = {.is_animated = true, .at_ms = 1234};
        if (set->times.count)
            later.time = time_by_number(set, 0);
        hash += draw_strip(match, art, later);
    }
    match_free(match);
    map_free(map);
    return hash;
}

uint64_t draw_tiny_map(const struct ruleset *set)
{
    struct art *art = art_new(set, &listener);
    REQUIRE(art);
    uint64_t hash = draw_tiny_map_with(set, art);
    art_free(art);
    return hash;
}

static void require_same_after_writing(const struct map *map)
{
    struct scratch_path path = scratch_path("written.map");
    if (!outcome(map_write(map, path.text, &listener)))
        return;
    struct map *again = map_read(path.text, &listener);
    REQUIRE(again && again->width == map->width && again->height == map->height);
    REQUIRE(again->labels.count == map->labels.count);
    for (struct hex hex = {0, 0}; hex.y < map->height; hex.y++)
        for (hex.x = 0; hex.x < map->width; hex.x++)
            REQUIRE(terrain_equals(map_get(map, hex), map_get(again, hex)));
    map_free(again);
}

void finish_map(struct map *map)
{
    outcome(map != NULL);
    if (!map)
        return;
    for (size_t i = 0; i < map->labels.count; i++)
        REQUIRE(map_contains(map, map->labels.items[i].hex));
    if (map_hex_count(map) <= LARGEST_MAP_WRITTEN_HEXES)
        require_same_after_writing(map);
    map_free(map);
}
