#include "author/kinds.h"

extern const char new_ground_cfg[], new_ground_map[], new_forest_cfg[], new_forest_map[],
    new_village_cfg[], new_village_map[], new_castle_cfg[], new_castle_map[], new_wall_cfg[],
    new_wall_map[], new_bridge_cfg[], new_bridge_map[];

const struct kind_facts *kind_facts(enum terrain_kind kind)
{
    static const struct kind_facts kinds[] = {
        [TERRAIN_GROUND] = {"ground", "Gzm", false, new_ground_cfg, new_ground_map},
        [TERRAIN_FOREST] = {"forest", "^Fzm", true, new_forest_cfg, new_forest_map},
        [TERRAIN_VILLAGE] = {"village", "^Vzm", true, new_village_cfg, new_village_map},
        [TERRAIN_CASTLE] = {"castle", "Czm", false, new_castle_cfg, new_castle_map},
        [TERRAIN_WALL] = {"wall", "Xzm", false, new_wall_cfg, new_wall_map},
        [TERRAIN_BRIDGE] = {"bridge", "^Bzm", true, new_bridge_cfg, new_bridge_map},
    };
    return &kinds[kind];
}
