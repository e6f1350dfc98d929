/* Which rules a map gets, how long they last, and what a checkup makes of a failure. */
#include "support/support.h"
#include "workspace/checkup.h"
#include "workspace/live/view.h"

#define MAP "Gg, Gg, Gg\nGg, Hh, Gg\nGg, Gg, Gg\n"
#define TIME(id, red) "[time]\nid=" id "\nred=" red "\n[/time]\n"
#define SCENARIO                                                                                   \
    "[scenario]\nid=s\nmap_data=\"" MAP "\"\n" TIME("dawn", "7") TIME("dusk", "9")                 \
        TIME("dawn", "1") "[/scenario]\n"

static const struct sources bare = {.base = BASE_BARE, .no_cache = true};

START_TEST(maps_share_rules_and_a_scenario_has_its_own)
{
    write_file("a.map", MAP);
    write_file("s.cfg", SCENARIO);
    const char *const paths[] = {"a.map", "s.cfg", "a.map"};
    struct edition *editions[COUNT_OF(paths)];
    struct workspace workspace = {.sources = bare};
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        ck_assert((editions[i] = workspace_open(&workspace, paths[i], (struct look){0}, recorder)));
    workspace_close(&workspace);
    ck_assert_ptr_eq(editions[0]->rules, editions[2]->rules);
    ck_assert_uint_eq(editions[0]->rules->holders, 2);
    ck_assert_uint_eq(editions[1]->rules->holders, 1);
    ck_assert_int_eq(editions[0]->scene.look.time.red, 0);
    ck_assert_int_eq(editions[1]->scene.look.time.red, 7);
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        edition_drop(editions[i]);
}
END_TEST

START_TEST(rules_are_tried_once_and_only_for_a_readable_map)
{
    write_file("a.map", MAP);
    struct workspace workspace = {bare, .time = "noon"};
    ck_assert_ptr_null(workspace_open(&workspace, "none.map", (struct look){0}, recorder));
    ck_assert_ptr_null(strstr(recorded(), "noon"));
    ck_assert_ptr_null(workspace_open(&workspace, "a.map", (struct look){0}, recorder));
    assert_contains(recorded(), "noon");
    forget_recorded();
    ck_assert_ptr_null(workspace_open(&workspace, "a.map", (struct look){0}, recorder));
    ck_assert_str_eq(recorded(), "");
    workspace_close(&workspace);
}
END_TEST

START_TEST(each_time_of_day_comes_once)
{
    write_file("s.cfg", SCENARIO);
    struct sources sources = bare;
    sources.scenario_file = "s.cfg";
    struct loaded_rules *rules = rules_load(&sources, NULL, recorder);
    ck_assert_ptr_nonnull(rules);
    const char *const expected[] = {"dawn", "dusk", "", "dawn"};
    struct view_choice choice = {0};
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        view_next_time(&choice, rules->set);
        ck_assert_str_eq(choice.time, expected[i]);
    }
    rules_drop(rules);
}
END_TEST

START_TEST(a_failure_is_a_finding_only_on_request)
{
    const char *path = "none.map";
    for (size_t wanted = 0; wanted <= 1; wanted++) {
        struct findings findings = {0};
        struct checkup_plan plan = {&path, 1, .failures_are_findings = wanted};
        ck_assert(!checkup_run(&bare, plan, &findings, NULL));
        ck_assert_uint_eq(findings.all.count, wanted);
        findings_release(&findings);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, maps_share_rules_and_a_scenario_has_its_own);
    tcase_add_test(tests, rules_are_tried_once_and_only_for_a_readable_map);
    tcase_add_test(tests, each_time_of_day_comes_once);
    tcase_add_test(tests, a_failure_is_a_finding_only_on_request);
}
