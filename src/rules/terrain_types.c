#include "rules/terrain_types.h"

static bool layer_fits(uint32_t known, uint32_t layer)
{
    return known == layer ||
           (known != NO_LAYER && layer != NO_LAYER && terrain_layer_fits(known, layer));
}

const struct terrain_type *terrain_type_find(const struct ruleset *set, struct terrain terrain)
{
    const struct terrain_type *family = NULL;
    for (size_t i = 0; i < set->types.count; i++) {
        const struct terrain_type *type = &set->types.items[i];
        if (terrain_equals(type->code, terrain))
            return type;
        if (!family && layer_fits(type->code.base, terrain.base) &&
            layer_fits(type->code.overlay, terrain.overlay))
            family = type;
    }
    return family;
}

struct terrain_types terrain_types_of(const struct ruleset *set, struct terrain terrain)
{
    const struct terrain_type *whole = terrain_type_find(set, terrain);
    if (whole || terrain.overlay == NO_LAYER)
        return (struct terrain_types){whole, NULL};
    return (struct terrain_types){
        terrain_type_find(set, (struct terrain){terrain.base, NO_LAYER}),
        terrain_type_find(set, (struct terrain){NO_LAYER, terrain.overlay})};
}

uint32_t terrain_roles(const struct ruleset *set, struct terrain terrain)
{
    struct terrain_types types = terrain_types_of(set, terrain);
    if (!types.base && !types.overlay)
        return terrain_roles_by_code(terrain);
    return (types.base ? types.base->roles : 0) | (types.overlay ? types.overlay->roles : 0);
}

static bool starts_with(uint32_t layer, char letter)
{
    return layer >> 24 == (uint32_t)letter;
}

uint32_t terrain_roles_by_code(struct terrain terrain)
{
    return (starts_with(terrain.overlay, 'V') ? ROLE_VILLAGE : 0) |
           (starts_with(terrain.base, 'K') || starts_with(terrain.overlay, 'K') ? ROLE_KEEP : 0);
}

double terrain_depth(const struct ruleset *set, struct terrain terrain)
{
    struct terrain_types types = terrain_types_of(set, terrain);
    const struct terrain_type *type =
        types.overlay && types.overlay->submerge ? types.overlay : types.base;
    double depth;
    if (!type || !slice_to_real(ruleset_slice(set, type->submerge), &depth) || depth < 0)
        return 0;
    return depth < 1 ? depth : 1;
}
