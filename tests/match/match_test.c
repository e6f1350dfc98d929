#include "match/match.h"
#include "match/plain_matcher.h"
#include "rules/load/load.h"
#include "support/support.h"

enum { SEEDS = 60, RULES = 25 };

#define PICK(random, choices) ((choices)[random_below(random, COUNT_OF(choices))])

static void add_random_tile(struct buffer *wml, uint64_t *random)
{
    static const char *const types[] = {"",     "*",    "Gg",  "G*",   "Gg^",      "W*,H*",
                                        "*^F*", "!,W*", "!,*", "Rare", "!,Gs,!,G*"};
    static const char *const keys[] = {"set_flag", "no_flag", "has_flag", "set_no_flag"};
    static const char *const flags[] = {"a", "b", "c", "e-@R0", "e-@R3", "_board", "_border"};
    /* A far tile reads across the words of a column. */
    uint32_t x = random_below(random, 3);
    uint32_t y = random_below(random, random_below(random, 12) ? 3 : 70);
    buffer_printf(wml, "[tile]\nx,y=%u,%u\ntype=%s\n", x, y, PICK(random, types));
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (random_below(random, 4) == 0)
            buffer_printf(wml, "%s=%s\n", keys[i], PICK(random, flags));
    if (random_below(random, 8) == 0)
        buffer_add_text(wml, "no_draw=yes\n");
    if (random_below(random, 2))
        buffer_add_text(wml, "[image]\nname=a.png\n[/image]\n");
    buffer_add_text(wml, "[/tile]\n");
}

static struct ruleset *random_rules(uint64_t *random)
{
    static const char *const settings[] = {"",
                                           "",
                                           "probability=40",
                                           "probability=0",
                                           "mod_x=2",
                                           "mod_y=3",
                                           "x,y=2,3",
                                           "precedence=-1",
                                           "rotations=n,ne,se,s,sw,nw",
                                           "rotations=n,ne,skip,s,sw,nw"};
    struct buffer wml = {0};
    for (int rule = 0; rule < RULES; rule++) {
        buffer_printf(&wml, "[terrain_graphics]\n%s\n", PICK(random, settings));
        buffer_printf(&wml, "%s\n", PICK(random, settings));
        for (uint32_t tiles = 1 + random_below(random, 3); tiles > 0; tiles--)
            add_random_tile(&wml, random);
        buffer_add_text(&wml, "[/terrain_graphics]\n");
    }
    write_file("rules.cfg", buffer_text(&wml));
    write_file("terrain/a.png", "matching never opens an image");
    buffer_release(&wml);
    struct sources sources = {.base = BASE_BARE, .no_cache = true};
    ck_assert(ARRAY_PUSH(&sources.lists[SOURCE_RULES], "rules.cfg"));
    ck_assert(ARRAY_PUSH(&sources.lists[SOURCE_IMAGES], "."));
    struct ruleset *set = ruleset_load(&sources, NULL, recorder);
    ck_assert_msg(set != NULL, "%s", recorded());
    sources_release(&sources);
    return set;
}

static struct map *random_map(uint64_t *random)
{
    static const char *const codes[] = {"Gg", "Gg", "Gs", "Gg^Fp", "Ww", "Hh^Fp"};
    static const int heights[] = {2, 7, 12, 61, 62, 63, 130};
    int width = 2 + (int)random_below(random, 12);
    struct map *map = map_new(width, PICK(random, heights), NULL_TERRAIN, NULL, recorder);
    for (struct hex hex = {0, 0}; hex.y < map->height; hex.y++) {
        for (hex.x = 0; hex.x < map->width; hex.x++) {
            const char *code = random_below(random, 300) ? PICK(random, codes) : "Rare";
            struct terrain terrain;
            if (!terrain_parse(slice_of(code), &terrain) || !map_set(map, hex, terrain, recorder))
                ck_abort();
        }
    }
    return map;
}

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
    struct ruleset *set = random_rules(&random);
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
    ruleset_free(set);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, bitboards_agree_with_the_plain_matcher, 0, SEEDS);
}
