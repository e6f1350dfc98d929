#include "generate/codes.h"

static const struct ground_codes *codes_of_ground(const struct code_settings *codes,
                                                  enum ground ground)
{
    switch (ground) {
    case GROUND_PLAINS:
        return &codes->plains;
    case GROUND_DESERT:
        return &codes->desert;
    case GROUND_TUNDRA:
        return &codes->tundra;
    case GROUND_SNOW:
        return &codes->snow;
    default:
        return &codes->grassland;
    }
}

static struct terrain bare_terrain(const struct generator_settings *settings,
                                   const struct site *site)
{
    const struct code_settings *codes = &settings->codes;
    switch (site->ground) {
    case GROUND_OCEAN:
        return site->height > settings->band_top[BAND_DEEP_OCEAN] ? codes->ocean
                                                                  : codes->deep_ocean;
    case GROUND_COAST:
        return codes->coast;
    case GROUND_LAKE:
        return codes->lake;
    case GROUND_RIVER:
        return codes->river;
    case GROUND_BEACH:
        return codes->beach;
    default:
        break;
    }
    const struct ground_codes *ground = codes_of_ground(codes, site->ground);
    if (site->relief != RELIEF_MOUNTAIN)
        return site->relief == RELIEF_FLAT ? ground->flat : ground->hills;
    return site->height > settings->band_top[BAND_MOUNTAINS] ? codes->snow_peak : ground->mountain;
}

struct terrain site_terrain(const struct generator_settings *settings, const struct site *site)
{
    const struct code_settings *codes = &settings->codes;
    struct terrain bare = bare_terrain(settings, site);
    switch (site->feature) {
    case FEATURE_ICE:
        return codes->ice;
    case FEATURE_REEF:
        return codes->reef;
    case FEATURE_MARSH:
        return codes->marsh;
    case FEATURE_FISSURE:
        return codes->fissure;
    case FEATURE_CASTLE:
        return site->player ? codes->keep : codes->castle;
    case FEATURE_RAINFOREST:
        return (struct terrain){bare.base, codes->rainforest.overlay};
    case FEATURE_OASIS:
        return (struct terrain){bare.base, codes->oasis.overlay};
    case FEATURE_FLOODPLAIN:
        return (struct terrain){bare.base, codes->floodplain.overlay};
    case FEATURE_ROCK:
        return (struct terrain){bare.base, codes->rock.overlay};
    case FEATURE_FOREST:
        return (struct terrain){bare.base, codes_of_ground(codes, site->ground)->forest.overlay};
    case FEATURE_TOWN:
        return (struct terrain){bare.base, codes_of_ground(codes, site->ground)->town.overlay};
    default:
        return bare;
    }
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
