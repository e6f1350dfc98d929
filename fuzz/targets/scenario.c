/* A scenario is played, and drawn with all that can be shown of it. */
#include "../harness.h"

#include "render/framing.h"
#include "workspace/workspace.h"

enum { LARGEST_MAP_DRAWN_HEXES = 400 };

static void require_all_on_the_map(const struct scenario *scenario)
{
    const struct map *map = scenario->map;
    for (size_t i = 0; i < scenario->sides.count; i++)
        REQUIRE(!scenario->sides.items[i].has_start ||
                map_contains(map, scenario->sides.items[i].start));
    for (size_t i = 0; i < scenario->items.count; i++)
        REQUIRE(map_contains(map, scenario->items.items[i].hex));
    for (size_t i = 0; i < scenario->labels.count; i++)
        REQUIRE(map_contains(map, scenario->labels.items[i].hex));
    for (size_t i = 0; i < scenario->areas.count; i++) {
        const cell_set *cells = &scenario->areas.items[i].cells;
        for (size_t j = 0; j < cells->count; j++)
            REQUIRE(cells->items[j] < map_hex_count(map) &&
                    (!j || cells->items[j - 1] < cells->items[j]));
    }
}

static void draw_first_inner_row(const struct edition *edition)
{
    enum { WIDEST_PX = 240, MIDDLE_PX = 90 };
    struct framing framing = {1, .region = framing_whole(edition->map, 1)};
    if (map_hex_count(edition->map) > LARGEST_MAP_DRAWN_HEXES)
        return;
    struct framed_scene framed;
    struct picture picture = framed_picture(&framed, &edition->scene, framing);
    uint32_t pixels[WIDEST_PX];
    struct rect row = {0, int_min(MIDDLE_PX, picture.height - 1), int_min(WIDEST_PX, picture.width),
                       1};
    outcome(picture.draw(picture.context, &(struct canvas){row, pixels, WIDEST_PX}, &listener));
}

void fuzz_scenario(struct slice input)
{
    struct scratch_path path = scratch_write("input.cfg", input);
    struct scratch_path images = scratch_path(".");
    struct workspace workspace = {
        {.base = BASE_BARE, .no_cache = true}, .is_lenient = true, .shown = SHOWN_ALL};
    REQUIRE(ARRAY_PUSH(&workspace.sources.lists[SOURCE_IMAGES], images.text));
    struct look look = {.is_animated = input.size % 2, .at_ms = input.size};
    struct edition *edition = workspace_open(&workspace, path.text, look, &listener);
    outcome(edition != NULL);
    if (edition) {
        require_all_on_the_map(edition->scenario);
        draw_first_inner_row(edition);
    }
    edition_drop(edition);
    workspace_close(&workspace);
    sources_release(&workspace.sources);
}
