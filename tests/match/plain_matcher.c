#include "match/plain_matcher.h"

struct point {
    int x, y;
};

struct visit {
    struct terrain terrain;
    struct point at;
};

struct plain_hex *plain_hex_at(const struct plain_grid *grid, int x, int y)
{
    if (x < -2 || y < -2 || x > grid->width + 1 || y > grid->height + 1)
        return NULL;
    return &grid->hexes[(y + 2) * (grid->width + 4) + x + 2];
}

static struct point shift(struct point p, int dx, int dy)
{
    struct point result = {p.x + dx, p.y + dy};
    if (dx % 2 != 0 && dx > 0 && p.x % 2 != 0)
        result.y++;
    if (dx % 2 != 0 && dx < 0 && p.x % 2 == 0)
        result.y--;
    return result;
}

static uint32_t noise(struct point p, uint32_t hash)
{
    uint32_t a = (uint32_t)(p.x + 92872973) ^ 918273;
    uint32_t b = (uint32_t)(p.y + 1672517) ^ 128123;
    uint32_t c = (hash + 127390) ^ 13923787;
    uint32_t sum = a * b * c + a * b + b * c + a * c + a + b + c;
    return sum * sum;
}

static struct plain_hex *hex_of_tile(const struct plain_grid *grid, struct point origin,
                                     const struct rule_tile *tile)
{
    struct point at = shift(origin, tile->offset.x, tile->offset.y);
    return plain_hex_at(grid, at.x, at.y);
}

static bool applies(const struct plain_grid *grid, const struct ruleset *set,
                    const struct rule *rule, struct point origin)
{
    if ((rule->mod_x > 0 && origin.x % rule->mod_x != 0) ||
        (rule->mod_y > 0 && origin.y % rule->mod_y != 0))
        return false;
    if (rule->only_at.x && (rule->only_at.x != origin.x + 1 || rule->only_at.y != origin.y + 1))
        return false;
    if (rule->probability != 100 && (int)(noise(origin, rule->hash) % 100) > rule->probability)
        return false;
    FOR_EACH_IN (tile, set->tiles, rule->tiles) {
        const struct plain_hex *hex = hex_of_tile(grid, origin, tile);
        if (!hex || !type_list_fits(set, tile->type_list, hex->terrain))
            return false;
        FOR_EACH_IN (flag, set->numbers, tile->flags[FLAG_NO])
            if (hex->flags[*flag])
                return false;
        FOR_EACH_IN (flag, set->numbers, tile->flags[FLAG_HAS])
            if (!hex->flags[*flag])
                return false;
    }
    return true;
}

static void apply(const struct plain_grid *grid, const struct ruleset *set, const struct rule *rule,
                  struct point origin)
{
    FOR_EACH_IN (tile, set->tiles, rule->tiles) {
        struct plain_hex *hex = hex_of_tile(grid, origin, tile);
        struct plain_image image = {(uint32_t)(tile - set->tiles.items), noise(origin, rule->hash)};
        if (!tile->no_draw && tile->images.count && !ARRAY_PUSH(&hex->images, image))
            abort();
        FOR_EACH_IN (flag, set->numbers, tile->flags[FLAG_SET])
            hex->flags[*flag] = true;
    }
}

static void match_rule(const struct plain_grid *grid, const struct ruleset *set,
                       const struct rule *rule, const struct visit *listed, size_t count)
{
    const struct rule_tile *pivot = NULL;
    size_t fewest = 0;
    FOR_EACH_IN (tile, set->tiles, rule->tiles) {
        size_t fitting = 0;
        for (size_t i = 0; i < count; i++)
            fitting += type_list_fits(set, tile->type_list, listed[i].terrain);
        if (!pivot || fitting < fewest) {
            pivot = tile;
            fewest = fitting;
        }
    }
    for (size_t i = 0; pivot && i < count; i++) {
        struct point origin = shift(listed[i].at, -pivot->offset.x, -pivot->offset.y);
        if (type_list_fits(set, pivot->type_list, listed[i].terrain) &&
            applies(grid, set, rule, origin))
            apply(grid, set, rule, origin);
    }
}

static int compare_visits(const void *left, const void *right)
{
    const struct visit *a = left;
    const struct visit *b = right;
    int order = terrain_compare(a->terrain, b->terrain);
    return order ? order : a->at.x != b->at.x ? a->at.x - b->at.x : a->at.y - b->at.y;
}

struct plain_grid plain_match(const struct ruleset *set, const struct map *map)
{
    struct plain_grid grid = {map->width - 2, map->height - 2, NULL};
    size_t size = (size_t)(grid.width + 4) * (size_t)(grid.height + 4);
    grid.hexes = calloc(size, sizeof *grid.hexes);
    struct visit *listed = calloc(size, sizeof *listed);
    size_t count = 0;
    for (size_t i = 0; i < size; i++) {
        struct plain_hex *hex = &grid.hexes[i];
        int x = (int)i % (grid.width + 4) - 2;
        int y = (int)i / (grid.width + 4) - 2;
        hex->terrain = map_get(map, (struct hex){x + 1, y + 1});
        hex->flags = calloc(set->flags.count, sizeof *hex->flags);
        if (x > grid.width || y > grid.height)
            continue;
        bool inside = x >= 0 && y >= 0 && x < grid.width && y < grid.height;
        hex->flags[inside ? FLAG_BOARD : FLAG_BORDER] = true;
        listed[count++] = (struct visit){hex->terrain, {x, y}};
    }
    qsort(listed, count, sizeof *listed, compare_visits);
    for (size_t i = 0; i < set->rules.count; i++)
        if (!rule_is_dropped(&set->rules.items[i]))
            match_rule(&grid, set, &set->rules.items[i], listed, count);
    free(listed);
    return grid;
}

void plain_release(struct plain_grid *grid)
{
    for (int i = 0; i < (grid->width + 4) * (grid->height + 4); i++) {
        free(grid->hexes[i].flags);
        free(grid->hexes[i].images.items);
    }
    free(grid->hexes);
}
