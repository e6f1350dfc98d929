#include "scenario/terrain_name.h"

#include "rules/terrain_types.h"
#include "scenario/markup.h"

static const char *type_name(struct arena *arena, const struct ruleset *set,
                             const struct terrain_type *type)
{
    return type ? markup_to_plain(arena, ruleset_slice(set, type->name)) : "";
}

const char *terrain_name(struct arena *arena, const struct ruleset *set, struct terrain terrain)
{
    struct terrain_types types = terrain_types_of(set, terrain);
    const char *base = type_name(arena, set, types.base);
    const char *overlay = type_name(arena, set, types.overlay);
    return base && overlay
               ? arena_printf(arena, "%s%s%s", base, base[0] && overlay[0] ? ", " : "", overlay)
               : NULL;
}
