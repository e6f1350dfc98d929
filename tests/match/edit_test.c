/* After each of many random edits, an edition must equal a new one of the same map. With
 * $EDITED_GAME, the rules are those of the game in that folder. $EDIT_ROUNDS multiplies the seeds.
 */
#include "match/edit_checks.h"
#include "match/random_world.h"
#include "support/support.h"

enum { RANDOM_SEEDS = 40, RANDOM_EDITS = 50, REAL_SEEDS = 4, REAL_EDITS = 250 };
enum { LARGEST_BATCH = 5, PALETTE_SIZE = 6, EDITS_PER_WORDING = 25, EDITS_PER_PICTURE = 50 };

struct trial {
    uint64_t random;
    struct loaded_rules *rules;
    struct edition *edited, *fresh;
    /* Few codes make their counts cross, and so the plans change. */
    struct terrain palette[PALETTE_SIZE];
    size_t changed_plans;
};

static struct edition *new_edition(const struct trial *trial, const struct map *map)
{
    struct edition *edition =
        edition_new(trial->rules, map_copy(map, recorder), (struct look){0}, recorder);
    if (!edition)
        ck_abort_msg("%s", recorded());
    return edition;
}

static struct terrain random_layer(struct trial *trial, bool is_overlay)
{
    const struct ruleset *set = trial->rules->set;
    for (;;) {
        struct terrain code =
            set->types.items[random_below(&trial->random, (uint32_t)set->types.count)].code;
        if (terrain_is_overlay(code) == is_overlay && !strchr(terrain_format(code).text, '*'))
            return code;
    }
}

static struct terrain any_terrain(struct trial *trial)
{
    if (!trial->rules->set->types.count)
        return random_terrain(&trial->random);
    struct terrain terrain = random_layer(trial, false);
    if (terrain.overlay == NO_LAYER && random_below(&trial->random, 3) == 0)
        terrain.overlay = random_layer(trial, true).overlay;
    return terrain;
}

/* The palette drifts. */
static struct terrain next_terrain(struct trial *trial)
{
    struct terrain *terrain = &PICK(&trial->random, trial->palette);
    if (!terrain->base || random_below(&trial->random, 8) == 0)
        *terrain = any_terrain(trial);
    return *terrain;
}

static struct hex random_hex(struct trial *trial)
{
    const struct map *map = trial->edited->map;
    int x = (int)random_below(&trial->random, (uint32_t)map->width);
    return (struct hex){x, (int)random_below(&trial->random, (uint32_t)map->height)};
}

/* Mostly one hex. Makes the same change to `map`. */
static size_t choose_edits(struct trial *trial, struct hex_edit *edits, struct map *map)
{
    uint32_t tries = random_below(&trial->random, 6) ? 1 : LARGEST_BATCH;
    size_t count = 0;
    while (tries--) {
        edits[count].hex = random_hex(trial);
        edits[count].terrain = next_terrain(trial);
        size_t twin = 0;
        while (!hex_equals(edits[twin].hex, edits[count].hex))
            twin++;
        if (twin == count && map_set(map, edits[count].hex, edits[count].terrain, recorder))
            count++;
    }
    return count;
}

static void edit(struct trial *trial, const struct hex_edit *edits, size_t count)
{
    if (!edition_edit(trial->edited, edits, count, recorder))
        ck_abort_msg("%s", recorded());
}

static void count_changed_plans(struct trial *trial, const struct match *before)
{
    for (size_t rule = 0; rule < before->set->rules.count; rule++) {
        uint32_t old_pivot = before->outcomes[rule].pivot;
        uint32_t pivot = trial->fresh->match->outcomes[rule].pivot;
        trial->changed_plans += pivot != old_pivot && pivot != NONE && old_pivot != NONE;
    }
}

static void check_slowly(struct trial *trial, const struct edition *before, struct hex hex)
{
    const struct match *match = trial->fresh->match;
    struct span placed = match_placed(match, hex);
    check_pixels(trial->edited, before, trial->fresh);
    if (placed.count) {
        uint32_t tile = match->placed.tiles.items[placed.first + placed.count - 1];
        check_same_fortunes(trial->edited, trial->fresh, match->set->tiles.items[tile].rule);
    }
}

static void edit_and_check(struct trial *trial, int number)
{
    struct edition *before = trial->fresh;
    struct map *map = map_copy(before->map, recorder);
    struct hex_edit edits[LARGEST_BATCH];
    size_t count = choose_edits(trial, edits, map);
    /* Some edits give up at once, and some halfway. */
    ck_assert(edition_prepare_editing(trial->edited, recorder));
    editor_limit_steps(trial->edited->editor,
                       number % 5 == 3 ? random_below(&trial->random, 2000) : SIZE_MAX);
    if (random_below(&trial->random, 10) == 0) {
        edit(trial, edits, count);
        editor_undo(trial->edited->editor);
        check_same_match(trial->edited, before);
    }
    edit(trial, edits, count);
    trial->fresh = new_edition(trial, map);
    check_same_match(trial->edited, trial->fresh);
    check_same_explanation(trial->edited, trial->fresh,
                           number % 2 ? edits[0].hex : random_hex(trial),
                           number % EDITS_PER_WORDING == 0);
    check_changes(trial->edited, before, trial->fresh);
    if (number % EDITS_PER_PICTURE == 0 && map->height < 20)
        check_slowly(trial, before, edits[0].hex);
    count_changed_plans(trial, before->match);
    edition_drop(before);
    map_free(map);
}

static void run_trial(struct trial *trial, struct map *map, int edit_count)
{
    trial->edited = new_edition(trial, map);
    trial->fresh = new_edition(trial, map);
    map_free(map);
    for (int i = edit_count; i-- > 0;)
        edit_and_check(trial, i);
    edition_drop(trial->edited);
    edition_drop(trial->fresh);
    rules_drop(trial->rules);
}

START_TEST(edits_under_random_rules)
{
    struct trial trial = {.random = (uint64_t)_i};
    trial.rules = random_rules(&trial.random);
    run_trial(&trial, random_map(&trial.random), RANDOM_EDITS);
}
END_TEST

static struct loaded_rules *real_rules(void)
{
    const char *game = getenv("EDITED_GAME");
    struct sources sources = {.base = game ? BASE_GAME : BASE_BUNDLE, .base_path = game};
    struct loaded_rules *rules = rules_load(&sources, NULL, recorder);
    ck_assert_msg(rules != NULL, "%s", recorded());
    return rules;
}

/* In patches, so that the rules of many tiles find room. */
static struct map *patchy_map(struct trial *trial, int width, int height)
{
    struct map *map = map_new(width, height, next_terrain(trial), NULL, recorder);
    for (struct hex hex = {1, 0}; hex.x < width; hex.x++) {
        for (hex.y = 0; hex.y < height; hex.y++) {
            struct hex near = hex_neighbor(hex, random_below(&trial->random, 2) ? HEX_N : HEX_NW);
            bool spreads = map_contains(map, near) && random_below(&trial->random, 5);
            if (!map_set(map, hex, spreads ? map_get(map, near) : next_terrain(trial), recorder))
                ck_abort();
        }
    }
    return map;
}

START_TEST(edits_under_real_rules)
{
    struct trial trial = {.random = (uint64_t)_i, .rules = real_rules()};
    run_trial(&trial, patchy_map(&trial, 8 + _i % 4, 10 - _i % 3), REAL_EDITS);
    ck_assert_uint_gt(trial.changed_plans, 0);
}
END_TEST

static struct terrain code_of(const char *text)
{
    struct terrain terrain;
    ck_assert(terrain_parse(slice_of(text), &terrain));
    return terrain;
}

static struct loaded_rules *own_rules(const char *wml)
{
    write_file("rules.cfg", wml);
    struct sources sources = {.base = BASE_BARE, .no_cache = true};
    ck_assert(ARRAY_PUSH(&sources.lists[SOURCE_RULES], "rules.cfg"));
    struct loaded_rules *rules = rules_load(&sources, NULL, recorder);
    ck_assert_msg(rules != NULL, "%s", recorded());
    sources_release(&sources);
    return rules;
}

/* Grass hexes pair off down each column, so taking one out moves every pair below it. */
START_TEST(a_change_runs_the_length_of_the_map)
{
    struct trial trial = {.rules =
                              own_rules("[terrain_graphics]\n"
                                        "[tile]\nx,y=0,0\ntype=Gg\nset_no_flag=paired\n"
                                        "set_flag=upper\n[/tile]\n"
                                        "[tile]\nx,y=0,1\ntype=Gg\nset_no_flag=paired\n[/tile]\n"
                                        "[/terrain_graphics]\n")};
    struct map *map = map_new(4, 3000, code_of("Gg"), NULL, recorder);
    struct hex_edit top = {{2, 0}, code_of("Ww")};
    trial.edited = new_edition(&trial, map);
    edit(&trial, &top, 1);
    ck_assert(map_set(map, top.hex, top.terrain, recorder));
    trial.fresh = new_edition(&trial, map);
    check_same_match(trial.edited, trial.fresh);
    ck_assert_uint_gt(edition_past(trial.edited)->flips.count, 2900);
    edition_drop(trial.edited);
    edition_drop(trial.fresh);
    map_free(map);
    rules_drop(trial.rules);
}
END_TEST

/* Water gives each of 9,000 flags a board, and on so wide a map that is 32 kB for each. */
START_TEST(an_edit_past_a_limit_changes_nothing)
{
    struct buffer wml = {0};
    for (int flag = 0; flag < 9000; flag++)
        buffer_printf(&wml,
                      "[terrain_graphics]\n[tile]\nx,y=0,0\ntype=Ww\nset_flag=f%d\n[/tile]\n"
                      "[/terrain_graphics]\n",
                      flag);
    struct trial trial = {.rules = own_rules(buffer_text(&wml))};
    struct map *map = map_new(4000, 2, code_of("Gg"), NULL, recorder);
    trial.edited = new_edition(&trial, map);
    trial.fresh = new_edition(&trial, map);
    ck_assert(!edition_edit(trial.edited, &(struct hex_edit){{7, 1}, code_of("Ww")}, 1, recorder));
    assert_contains(recorded(), "matching takes more than the limit");
    check_same_match(trial.edited, trial.fresh);
    edit(&trial, &(struct hex_edit){{7, 1}, code_of("Hh")}, 1);
    edition_drop(trial.edited);
    edition_drop(trial.fresh);
    map_free(map);
    rules_drop(trial.rules);
    buffer_release(&wml);
}
END_TEST

static size_t list_room(const struct match *match)
{
    return match->placed.tiles.capacity + match->marks.tiles.capacity;
}

START_TEST(memory_does_not_grow_with_the_edits)
{
    enum { EARLY = 500, LATE = 5000 };
    struct trial trial = {.rules = real_rules()};
    struct map *map = patchy_map(&trial, 12, 12);
    trial.edited = new_edition(&trial, map);
    size_t early_room = 0;
    for (int i = 0; i < LATE; i++) {
        struct hex_edit change = {.hex = random_hex(&trial)};
        change.terrain = next_terrain(&trial);
        edit(&trial, &change, 1);
        if (i < EARLY && list_room(trial.edited->match) > early_room)
            early_room = list_room(trial.edited->match);
    }
    ck_assert_uint_le(list_room(trial.edited->match), 2 * early_room);
    edition_drop(trial.edited);
    map_free(map);
    rules_drop(trial.rules);
}
END_TEST

void add_tests(TCase *tests)
{
    const char *text = getenv("EDIT_ROUNDS");
    int rounds = text ? (int)strtol(text, NULL, 10) : 1;
    tcase_add_loop_test(tests, edits_under_real_rules, 0, rounds * REAL_SEEDS);
    if (getenv("EDITED_GAME"))
        return;
    tcase_add_loop_test(tests, edits_under_random_rules, 0, rounds * RANDOM_SEEDS);
    tcase_add_test(tests, a_change_runs_the_length_of_the_map);
    tcase_add_test(tests, an_edit_past_a_limit_changes_nothing);
    tcase_add_test(tests, memory_does_not_grow_with_the_edits);
}
