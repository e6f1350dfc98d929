#include "match/match.h"
#include "match/plain_matcher.h"
#include "match/random_world.h"
#include "support/support.h"

enum { SEEDS = 60 };

static void compare_hex(const struct match *match, struct hex hex, const struct plain_hex *plain)
{
    const struct ruleset *set = match->set;
    for (uint32_t flag = 0; flag < set->flags.count; flag++)
        if (match_has_flag(match, hex, flag) != plain->flags[flag])
            ck_abort_msg("flag %s at %d,%d", ruleset_flag_name(set, flag), hex.x, hex.y);
    if (!map_contains(match->map, hex))
        return;
    struct span placed = match_placed(match, hex);
    if (placed.count != plain->images.count)
        ck_abort_msg("%u tiles at %d,%d, not %zu", placed.count, hex.x, hex.y, plain->images.count);
    for (uint32_t i = 0; i < placed.count; i++) {
        uint32_t number = match->placed.tiles.items[placed.first + i];
        const struct rule_tile *tile = &set->tiles.items[number];
        uint32_t seed = rule_noise(&set->rules.items[tile->rule], hex_unshift(hex, tile->offset));
        if (number != plain->images.items[i].tile || seed != plain->images.items[i].seed)
            ck_abort_msg("tile %u at %d,%d", i, hex.x, hex.y);
    }
}

START_TEST(bitboards_agree_with_the_plain_matcher)
{
    uint64_t random = (uint64_t)_i;
    struct loaded_rules *rules = random_rules(&random);
    const struct ruleset *set = rules->set;
    struct map *map = random_map(&random);
    struct match *match = match_run(set, map, recorder);
    ck_assert_uint_gt(match->applications.count, 0);
    struct plain_grid plain = plain_match(set, map);
    for (struct hex hex = {-1, -1}; hex.y <= map->height; hex.y++)
        for (hex.x = -1; hex.x <= map->width; hex.x++)
            compare_hex(match, hex, plain_hex_at(&plain, hex.x - 1, hex.y - 1));
    plain_release(&plain);
    match_free(match);
    map_free(map);
    rules_drop(rules);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, bitboards_agree_with_the_plain_matcher, 0, SEEDS);
}
