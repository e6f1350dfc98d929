/* On random rules and maps, the explanations must agree with the matcher and with each other. */
#include "support/support.h"

#include "inspect/contention/contention.h"
#include "inspect/explain/explain.h"
#include "match/attempts.h"
#include "rules/load/load.h"

#include <stdlib.h>

enum { SEEDS = 16, TAGS = 14, MARGIN = 5 };

#define PICK(state, list) (list)[random_below(state, COUNT_OF(list))]

struct world {
    struct ruleset *set;
    struct map *map;
    struct match *match;
    struct record record;
};

static void add_random_tile(struct buffer *text, uint64_t *state)
{
    static const char *const types[] = {"*", "*", "Gg", "G*", "Ww", "!,Ww", "*^Fp", "Hh,Ww"};
    static const char *const keys[] = {"set_no_flag", "set_no_flag", "set_flag", "no_flag",
                                       "has_flag"};
    static const char *const flags[] = {"a",     "b",     "c",       "e-@R0",
                                        "e-@R3", "e-@R1", "_border", "_board"};
    buffer_printf(text, "[tile]\nx=%u\n", random_below(state, 3));
    buffer_printf(text, "y=%u\n", random_below(state, 3));
    buffer_printf(text, "type=%s\n", PICK(state, types));
    for (uint32_t i = random_below(state, 3); i > 0; i--) {
        buffer_printf(text, "%s=", PICK(state, keys));
        buffer_printf(text, "%s\n", PICK(state, flags));
    }
    buffer_add_text(text, "[/tile]\n");
}

static struct ruleset *random_rules(uint64_t *state)
{
    static const char *const extras[] = {"",
                                         "",
                                         "",
                                         "",
                                         "probability=40",
                                         "mod_x=2",
                                         "x,y=3,2",
                                         "precedence=-1",
                                         "[image]\nname=absent.png\n[/image]"};
    struct buffer text = {0};
    for (int tag = 0; tag < TAGS; tag++) {
        buffer_printf(&text, "[terrain_graphics]\nrotations=n,ne,se,s,sw,nw\n%s\n",
                      PICK(state, extras));
        for (uint32_t i = 1 + random_below(state, 3); i > 0; i--)
            add_random_tile(&text, state);
        buffer_add_text(&text, "[/terrain_graphics]\n");
    }
    write_file("random.cfg", buffer_text(&text));
    buffer_release(&text);
    struct sources sources = {.base = BASE_BARE, .no_cache = true};
    ck_assert(ARRAY_PUSH(&sources.lists[SOURCE_RULES], "random.cfg"));
    struct ruleset *set = ruleset_load(&sources, NULL, recorder);
    ck_assert_msg(set != NULL, "%s", recorded());
    sources_release(&sources);
    return set;
}

/* Every fourth map is taller than a word of the boards, and than the explainer's window. */
static void world_open(struct world *world, int seed)
{
    static const char *const codes[] = {"Gg", "Gg", "Gs", "Ww", "Hh", "Gg^Fp"};
    uint64_t state = (uint64_t)seed + 1;
    world->set = random_rules(&state);
    int width = 4 + (int)random_below(&state, 5);
    int height = (seed % 4 ? 4 : 62) + (int)random_below(&state, 6);
    world->map = map_new(width, height, NULL_TERRAIN, NULL, recorder);
    ck_assert_ptr_nonnull(world->map);
    for (int cell = 0; cell < width * height; cell++) {
        struct terrain terrain;
        const char *code = PICK(&state, codes);
        ck_assert(terrain_parse(slice_of(code), &terrain) &&
                  map_set(world->map, (struct hex){cell % width, cell / width}, terrain, recorder));
    }
    world->match = match_run(world->set, world->map, recorder);
    ck_assert_ptr_nonnull(world->match);
    ck_assert(record_init(&world->record, world->match, grid_area(world->match->grid), recorder));
}

static void world_close(struct world *world)
{
    record_release(&world->record);
    match_free(world->match);
    map_free(world->map);
    ruleset_free(world->set);
}

static bool is_logged(const struct match *match, struct attempt attempt)
{
    FOR_EACH_IN (application, match->applications, match->outcomes[attempt.rule].applications)
        if (hex_equals(application_origin(*application), attempt.origin))
            return true;
    return false;
}

static bool is_found(const struct attempt_finder *finder, struct hex origin)
{
    for (size_t i = 0; i < finder->origins.count; i++)
        if (hex_equals(finder->origins.items[i], origin))
            return true;
    return false;
}

struct tally {
    size_t reasons[REASON_COUNT];
    size_t blocked_by_itself;
};

static void check_attempt(const struct world *world, const struct attempt_finder *finder,
                          struct attempt attempt, struct tally *tally)
{
    struct verdict verdict = verdict_of(&world->record, attempt);
    bool may_be_left_out =
        verdict.reason == REASON_FLAG_MISSING || verdict.reason == REASON_POSITION;
    if ((verdict.reason == REASON_APPLIED) != is_logged(world->match, attempt) ||
        (!may_be_left_out &&
         is_found(finder, attempt.origin) == (verdict.reason == REASON_TERRAIN)))
        ck_abort_msg("rule %u at %d,%d: %s", attempt.rule, attempt.origin.x, attempt.origin.y,
                     reason_name(verdict.reason));
    tally->reasons[verdict.reason]++;
    tally->blocked_by_itself +=
        verdict.reason == REASON_FLAG_TAKEN && verdict.winner == attempt.rule;
}

START_TEST(a_rule_is_said_to_apply_exactly_where_the_log_has_it)
{
    struct tally tally = {0};
    for (int seed = 0; seed < SEEDS; seed++) {
        struct world world;
        struct attempt_finder finder;
        world_open(&world, seed);
        ck_assert(attempt_finder_init(&finder, world.match));
        for (uint32_t rule = 0; rule < world.set->rules.count; rule++) {
            ck_assert(attempts_find(&finder, rule));
            for (int x = -MARGIN; x < world.map->width + MARGIN; x++)
                for (int y = -MARGIN; y < world.map->height + MARGIN; y++)
                    check_attempt(&world, &finder, (struct attempt){rule, {x, y}}, &tally);
        }
        attempt_finder_release(&finder);
        world_close(&world);
    }
    for (size_t reason = 0; reason < REASON_COUNT; reason++)
        ck_assert_uint_gt(tally.reasons[reason], 100);
    ck_assert_uint_gt(tally.blocked_by_itself, 30);
}
END_TEST

/* By a walk through the whole log. */
static uint32_t first_setter(const struct match *match, struct hex hex, uint32_t wanted)
{
    const struct ruleset *set = match->set;
    for (uint32_t rule = 0; rule < set->rules.count; rule++)
        FOR_EACH_IN (tile, set->tiles, set->rules.items[rule].tiles)
            FOR_EACH_IN (flag, set->numbers, tile->flags[FLAG_SET])
                if (*flag == wanted &&
                    is_logged(match, (struct attempt){rule, hex_unshift(hex, tile->offset)}))
                    return rule;
    return NONE;
}

static void check_explanation(const struct world *world, const struct explanation *explanation)
{
    size_t flags = 0;
    for (uint32_t flag = 0; flag < world->set->flags.count; flag++)
        flags += match_has_flag(world->match, explanation->hex, flag);
    ck_assert_uint_eq(explanation->flags.count, flags);
    for (size_t i = 0; i < explanation->flags.count; i++) {
        struct held_flag held = explanation->flags.items[i];
        if (held.flag > FLAG_BORDER && held.rule != first_setter(world->match, held.hex, held.flag))
            ck_abort_msg("the wrong setter at %d,%d", held.hex.x, held.hex.y);
    }
    for (size_t i = 0; i < explanation->won.count; i++)
        if (!is_logged(world->match, explanation->won.items[i].attempt))
            ck_abort_msg("a win is not in the log");
    for (size_t i = 0; i < explanation->lost.count; i++) {
        const struct outcome *loss = &explanation->lost.items[i];
        if (verdict_of(&world->record, loss->attempt).reason != loss->verdict.reason)
            ck_abort_msg("a part of the record gives another reason than the whole");
    }
}

START_TEST(an_explainer_agrees_with_the_whole_record)
{
    struct world world;
    world_open(&world, _i);
    struct art *art = art_new(world.set, recorder);
    struct scene scene;
    ck_assert(art && scene_init(&scene, world.match, art, (struct look){0}, recorder));
    struct explainer *explainer = explainer_new(&scene, recorder);
    struct explanation explanation = {0};
    for (struct hex hex = {0, 0}; hex.y < world.map->height; hex.y++) {
        for (hex.x = 0; hex.x < world.map->width; hex.x++) {
            struct question question = {.is_unfolded = hex.x % 2};
            ck_assert(explain_hex(explainer, hex, question, &explanation, recorder));
            check_explanation(&world, &explanation);
        }
    }
    explanation_release(&explanation);
    explainer_free(explainer);
    art_free(art);
    world_close(&world);
}
END_TEST

static size_t check_contests(int seed)
{
    struct world world;
    struct contention contention;
    world_open(&world, seed);
    ck_assert(contention_find(&contention, world.match, NULL, recorder));
    size_t count = contention.contests.count;
    for (size_t i = 0; i < contention.contests.count; i++) {
        const struct contest *contest = &contention.contests.items[i];
        size_t example = map_index(world.map, contest->example);
        ck_assert_uint_lt(contest->winner, contest->loser);
        ck_assert_uint_ne(rule_call(world.set, contest->winner),
                          rule_call(world.set, contest->loser));
        ck_assert_uint_eq(contest->winner,
                          first_setter(world.match, contest->example, contest->flag));
        ck_assert_uint_ne(contention.marks[contest->concern][example], 0);
        uint8_t *fortunes = call_fortunes(world.match, contest->loser, recorder);
        ck_assert(fortunes && fortunes[example] & CALL_LOST);
        free(fortunes);
    }
    contention_release(&contention);
    world_close(&world);
    return count;
}

START_TEST(each_contest_has_a_true_example)
{
    size_t count = 0;
    for (int seed = 0; seed < SEEDS; seed++)
        count += check_contests(seed);
    ck_assert_uint_gt(count, 40);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_rule_is_said_to_apply_exactly_where_the_log_has_it);
    tcase_add_loop_test(tests, an_explainer_agrees_with_the_whole_record, 0, 4);
    tcase_add_test(tests, each_contest_has_a_true_example);
}
