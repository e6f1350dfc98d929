/* Maps, options, explanations and messages as data. */
#include "base/array.h"
#include "base/limits.h"
#include "library/hosting.h"

static void check_code(const struct terrac_map *map, int x, int y, const char *wanted)
{
    char code[TERRAC_CODE_BYTES] = "unset";
    ck_assert(terrac_map_get(map, x, y, code) == (wanted[0] != '\0'));
    ck_assert_str_eq(code, wanted);
}

static void check_text(struct terrac_map *map, const char *wanted)
{
    ck_assert_ptr_nonnull(map);
    char *text = terrac_map_text(map, NULL);
    ck_assert_str_eq(text, wanted);
    terrac_text_free(text);
    terrac_map_free(map);
}

START_TEST(a_scenes_map_follows_its_edits_and_is_saved_with_its_starts)
{
    struct terrac_rules *rules = terrac_rules_load(NULL, 0, NULL);
    struct terrac_scene *scene = shore_scene(rules, NULL);
    const struct terrac_map *map = terrac_scene_map(scene);
    check_code(map, 4, 2, "Gg^Fds");
    check_code(map, SHORE_COLUMNS, 0, "");
    check_code(map, 0, -1, "");
    struct buffer starts = {0};
    const char *name;
    int x, y;
    for (size_t i = 0; (name = terrac_map_start(map, i, &x, &y)); i++)
        buffer_printf(&starts, "%s %d,%d; ", name, x, y);
    ck_assert_str_eq(buffer_text(&starts), "2 5,2; 1 3,4; lair 6,4; ");
    buffer_release(&starts);

    ck_assert(terrac_scene_set(scene, 0, 0, "Wo", NULL));
    check_code(map, 0, 0, "Wo");
    char edited[] = SHORE_MAP;
    edited[1] = 'o';
    ck_assert(terrac_map_save(map, "saved.map", NULL));
    check_text(terrac_map_read("saved.map", NULL), edited);
    ck_assert(!terrac_map_save(map, "saved.tmx", &log_to_record));
    assert_contains(recorded(), "a map's name ends in .map");
    ck_assert(!terrac_map_save(map, "saved.map/in.map", NULL));
    terrac_scene_free(scene);
    terrac_rules_free(rules);
}
END_TEST

START_TEST(a_map_in_memory_is_read_as_a_file_is)
{
    static const char saved[] = "\xEF\xBB\xBFGg , 1 Ww\r\n\r\nHh,Gg\r\nnot a part of it";
    check_text(terrac_map_parse(saved, strlen(saved) - strlen("not a part of it"), NULL),
               "Gg, 1 Ww\nHh, Gg\n");
    ck_assert_ptr_null(terrac_map_parse(saved, strlen(saved), &log_to_record));
    assert_contains(recorded(), "the map:4: error");
    ck_assert_ptr_null(terrac_map_parse(NULL, 0, NULL));
    char *huge = calloc(LIMIT_FILE_BYTES + 1, 1);
    ck_assert_ptr_null(terrac_map_parse(huge, LIMIT_FILE_BYTES + 1, &log_to_record));
    assert_contains(recorded(), "past the limit of 256 MiB");
    free(huge);
}
END_TEST

START_TEST(wrong_options_are_refused_as_on_the_command_line)
{
    static const struct {
        struct terrac_option option;
        const char *refusal;
    } cases[] = {
        {{"sead", "1"}, "there is no option --sead; did you mean --seed?"},
        {{"--seed", "1"}, "without dashes"},
        {{NULL, NULL}, "an option needs a name"},
        {{"", NULL}, "there is no option --"},
        {{"output", "a.map"}, "there is no option --output"},
        {{"seed", NULL}, "--seed needs a value"},
        {{"seed", ""}, "the value of --seed is empty"},
        {{"size", "12x12"}, "--size is given twice"},
        {{"coastal-mountains", "no"}, "takes no value"},
        {{"shape", "islnd"}, "did you mean 'island'?"},
        {{"jobs", "0"}, "--jobs takes a whole number"},
        {{"settings", "-"}, "./-: error: cannot read"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct terrac_option options[] = {{"size", "10x10"}, cases[i].option};
        forget_recorded();
        ck_assert_ptr_null(terrac_map_generate(options, 2, &log_to_record));
        assert_contains(recorded(), cases[i].refusal);
    }
    ck_assert_ptr_null(terrac_rules_load(&(struct terrac_source){TERRAC_SOURCE_THREADS, "many"}, 1,
                                         &log_to_record));
    assert_contains(recorded(), "not 'many'");
}
END_TEST

static void describe_message(void *context, const struct terrac_message *message)
{
    static const char *const severities[] = {"note", "warning", "error"};
    buffer_printf(context, "%s|%s|%s|", severities[message->severity], message->code,
                  message->cause);
    for (const struct terrac_place *place = message->place; place; place = place->caller)
        buffer_printf(context, "%s:%d in %s|", place->file, place->line,
                      place->macro ? place->macro : "no macro");
    buffer_add_text(context, message->text);
}

START_TEST(a_listener_gets_the_place_and_the_chain_of_a_message)
{
    struct buffer heard = {0};
    struct terrac_listener listener = {describe_message, &heard};
    struct terrac_log log = terrac_log_to(&listener);
    write_file("a.cfg",
               "#define INNER\n{ABSENT}\n#enddef\n#define OUTER\n{INNER}\n#enddef\n{OUTER}\n");
    struct terrac_source sources[] = {{TERRAC_SOURCE_BARE, NULL}, {TERRAC_SOURCE_RULES, "a.cfg"}};
    ck_assert_ptr_null(terrac_rules_load(sources, 2, &log));
    assert_contains(buffer_text(&heard), "error|unknown-macro|");
    assert_contains(buffer_text(&heard),
                    "|a.cfg:2 in INNER|a.cfg:5 in OUTER|a.cfg:7 in no macro|a.cfg:2: error: ");
    assert_contains(buffer_text(&heard), "  in {OUTER}, called at a.cfg:7\n");

    heard.size = 0;
    ck_assert_ptr_null(terrac_map_new(5, 5, "Grass", &log));
    ck_assert_str_eq(buffer_text(&heard),
                     "error|bad-map|'Grass' is not a terrain code|"
                     "terrac: error: 'Grass' is not a terrain code [bad-map]\n");
    heard.size = 0;
    log.receive(log.context, false, "mine", "The host's own.");
    ck_assert_str_eq(buffer_text(&heard), "warning|mine|The host's own.|The host's own.");
    buffer_release(&heard);
}
END_TEST

static void count_image(void *count, const char *path, int layer)
{
    (void)path;
    *(int *)count += layer == 77;
}

START_TEST(as_played_leaves_out_the_editors_marks)
{
    write_file("a.cfg", "#ifdef EDITOR\n[terrain_graphics]\n[tile]\nx,y=0,0\n[image]\nlayer=77\n"
                        "name=grass/green.png\n[/image]\n[/tile]\n[/terrain_graphics]\n#endif\n");
    struct terrac_source sources[] = {{TERRAC_SOURCE_RULES, "a.cfg"},
                                      {TERRAC_SOURCE_AS_PLAYED, NULL}};
    for (size_t count = 1; count <= 2; count++) {
        struct terrac_rules *rules = terrac_rules_load(sources, count, NULL);
        struct terrac_scene *scene = shore_scene(rules, NULL);
        int marks = 0;
        ck_assert(terrac_scene_walk(scene, 2, 2, count_image, &marks, NULL));
        ck_assert_int_eq(marks, count == 1);
        terrac_scene_free(scene);
        terrac_rules_free(rules);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_scenes_map_follows_its_edits_and_is_saved_with_its_starts);
    tcase_add_test(tests, a_map_in_memory_is_read_as_a_file_is);
    tcase_add_test(tests, wrong_options_are_refused_as_on_the_command_line);
    tcase_add_test(tests, a_listener_gets_the_place_and_the_chain_of_a_message);
    tcase_add_test(tests, as_played_leaves_out_the_editors_marks);
}
