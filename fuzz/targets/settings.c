/* The generator's settings, and a tiny world made with them. The first bytes choose its options. */
#include "../harness.h"

#include "generate/codes.h"
#include "generate/generate.h"

struct choices {
    uint8_t seed, width, height, kind, bottom, top, players, climate;
};

static struct world_options options_of(struct choices chosen)
{
    struct world_options options = world_options_default(chosen.seed);
    options.width = LEAST_WORLD_SIDE + chosen.width % 24;
    options.height = LEAST_WORLD_SIDE + chosen.height % 24;
    options.shape = chosen.kind % SHAPE_COUNT;
    options.rainfall = chosen.kind / SHAPE_COUNT % RAINFALL_COUNT;
    options.coastal_mountains = chosen.kind / SHAPE_COUNT / RAINFALL_COUNT % 2;
    options.bottom_latitude = chosen.bottom % 181 - 90;
    options.top_latitude = 90 - chosen.top % 181;
    options.players = chosen.players % (MOST_PLAYERS + 1);
    options.fair = chosen.players / (MOST_PLAYERS + 1) % 2;
    options.climate_level = chosen.climate % (MOST_CLIMATE_LEVEL + 1);
    return options;
}

void fuzz_settings(struct slice input)
{
    struct choices chosen;
    if (input.size < sizeof chosen)
        return;
    memcpy(&chosen, input.data, sizeof chosen);
    struct scratch_path path = scratch_write("input.xml", slice_from(input, sizeof chosen));
    struct generator_settings settings = generator_settings_default();
    if (!outcome(generator_settings_read(&settings, path.text, &listener)))
        return;
    struct world_options options = options_of(chosen);
    struct feature_map *world = generate_world(&options, &settings, &listener);
    if (outcome(world != NULL))
        finish_map(feature_map_to_map(world, &listener));
    feature_map_free(world);
}
