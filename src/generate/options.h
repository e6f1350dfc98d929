/* The options that shape a world, which `terrac generate` and the library both take. */
#ifndef TERRAC_GENERATE_OPTIONS_H
#define TERRAC_GENERATE_OPTIONS_H

#include "base/options.h"
#include "generate/feature_map.h"

// clang-format off
#define WORLD_OPTIONS \
    {"seed", 0, "N", "the world's number (default: random, and printed)", OPTION_ONCE}, \
    {"size", 0, "WxH", "hexes inside the border (default: 84x54)", OPTION_ONCE}, \
    {"shape", 0, "island|continents", "one island (the default), or land from pole to pole", \
     OPTION_ONCE}, \
    {"rainfall", 0, "arid|normal|wet|random", "how much forest, marsh and oasis (default: normal)", \
     OPTION_ONCE}, \
    {"climate", 0, "N", "melt this many layers of polar ice, from 0 to 7", OPTION_ONCE}, \
    {"latitudes", 0, "A..B", "those of the bottom and top rows (default: -90..90)", OPTION_ONCE}, \
    {"coastal-mountains", 0, NULL, "let mountains touch the sea", OPTION_ONCE}, \
    {"players", 0, "N", "add castles for up to 9 players, far apart and joined by land", \
     OPTION_ONCE}, \
    {"fair", 0, NULL, "give the players (default: 2) equal villages, and lay roads", OPTION_ONCE}, \
    {"settings", 0, "FILE", "change the generator's numbers", OPTION_INPUT}
// clang-format on

/* Changes those of `options` that were given. */
bool world_options_read(struct world_options *options, const given_options *given,
                        const struct reporter *reporter);
/* The defaults, changed by the file that --settings names. */
bool world_settings_read(struct generator_settings *settings, const given_options *given,
                         const struct reporter *reporter);

#endif
