#include "generate/codes.h"

static struct terrain bare_terrain(const struct generator_settings *settings,
                                   const struct site *site)
{
    if (site->ground == GROUND_OCEAN && site->height <= settings->band_top[BAND_DEEP_OCEAN])
        return settings->codes.deep_ocean;
    if (site->relief == RELIEF_MOUNTAIN && site->height > settings->band_top[BAND_MOUNTAINS])
        return settings->codes.snow_peak;
    return settings->codes.grounds[site->ground].reliefs[site->relief];
}

static struct terrain feature_terrain(const struct code_settings *codes, const struct site *site)
{
    if (site->feature == FEATURE_FOREST)
        return codes->grounds[site->ground].forest;
    if (site->feature == FEATURE_TOWN)
        return codes->grounds[site->ground].town;
    if (site->feature == FEATURE_BRIDGE)
        return codes->bridges[site->axis];
    return site->player ? codes->keep : codes->features[site->feature];
}

struct terrain site_terrain(const struct generator_settings *settings, const struct site *site)
{
    struct terrain bare = bare_terrain(settings, site);
    if (site->feature == FEATURE_NONE)
        return bare;
    struct terrain feature = feature_terrain(&settings->codes, site);
    return terrain_is_overlay(feature) ? (struct terrain){bare.base, feature.overlay} : feature;
}

static bool fill_map(const struct feature_map *world, struct map *map,
                     const struct reporter *reporter)
{
    struct map_code code = map->codes.items[0];
    uint16_t number = 0;
    for (int i = 0; i < site_count(world); i++) {
        const struct site *site = &world->sites[i];
        struct terrain terrain = site_terrain(&world->settings, site);
        if (!terrain_equals(terrain, code.terrain)) {
            code.terrain = terrain;
            if (!map_number_code(map, code, &number, reporter))
                return false;
        }
        map->cells[i] = number;
        char side = (char)('0' + site->player);
        if (site->player &&
            !map_add_label(map, site_hex(world, i), (struct slice){&side, 1}, reporter))
            return false;
    }
    return true;
}

struct map *feature_map_to_map(const struct feature_map *world, const struct reporter *reporter)
{
    struct terrain first = site_terrain(&world->settings, &world->sites[0]);
    struct map *map = map_new(world->width, world->height, first, NULL, reporter);
    if (map && fill_map(world, map, reporter))
        return map;
    map_free(map);
    return NULL;
}
