/* What a scenario's opening leaves. tests/game/random_changes.sh puts its filters to the game. */
#include "scenario/markup.h"
#include "support/support.h"
#include "workspace/workspace.h"

#define TAG(name, body) "[" name "]\n" body "\n[/" name "]\n"
#define EVENT(name) "[event]\nname=" name "\n"
#define END "[/event]\n"
#define ITEM(image) TAG("item", "x,y=1,1\nimage=" image)
#define LABEL(x, text) TAG("label", "x,y=" x ",1\ntext=" text)
#define FIRE(name) TAG("fire_event", "name=" name)
#define MAP "map_data=\"Gg,Gg,Gg,Gg,Gg\nGg,2 Gg,Hh,gate 1 Gg,Gg\nGg,Gg,Gg,Gg,Gg\"\n"

static struct scenario *scenario;

static void play(const char *tag, const char *const *parts)
{
    struct buffer text = {0};
    buffer_printf(&text, "[%s]\n" MAP, tag);
    while (*parts)
        buffer_add_text(&text, *parts++);
    buffer_printf(&text, "[/%s]\n", tag);
    write_file("a.cfg", buffer_text(&text));
    buffer_release(&text);
    struct sources sources = {.base = BASE_BARE, .scenario_file = "a.cfg", .no_cache = true};
    struct ruleset *set = ruleset_load(&sources, NULL, recorder);
    ck_assert_msg(set, "%s", recorded());
    scenario_free(scenario);
    scenario = scenario_read(set, NULL, recorder);
    ruleset_free(set);
}

#define PLAY_AS(tag, ...) play(tag, (const char *const[]){__VA_ARGS__, NULL})
#define PLAY(...) PLAY_AS("scenario", __VA_ARGS__)

static void assert_items(const char *expected)
{
    struct buffer images = {0};
    for (size_t i = 0; i < scenario->items.count; i++)
        buffer_add_text(&images, scenario->items.items[i].image);
    ck_assert_str_eq(buffer_text(&images), expected);
    buffer_release(&images);
}

static void assert_terrain(int x, const char *code)
{
    struct terrain_text found = terrain_format(map_get(scenario->map, (struct hex){x, 1}));
    ck_assert_str_eq(found.text, code);
}

START_TEST(markup_goes_and_other_text_stays)
{
    static const char *const cases[][2] = {
        {"<b>Fort</b> <span color='#f00'>Tahn</span>", "Fort Tahn"},
        {" <i>never closed ", "never closed"},
        {"Cut &amp; run &lt;b&gt; &#233;&#x4E2D;&#65;", "Cut & run <b> \u00e9\u4e2dA"},
        {"A & B < C &#0; &#xD800; &nothing; &", "A & B < C &#0; &#xD800; &nothing; &"},
        {"<script>1</script><>", "<script>1</script><>"},
        {"<b></b>", ""},
    };
    struct arena arena = {0};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        ck_assert_str_eq(markup_to_plain(&arena, slice_of(cases[i][0])), cases[i][1]);
    arena_release(&arena);
}
END_TEST

START_TEST(a_hint_for_translators_goes)
{
    PLAY("name=_\"scenario name^<b>A</b>\" + \" 2^3 \" + _\"female^Queen\"\n");
    ck_assert_str_eq(scenario->name, "A 2^3 Queen");
}
END_TEST

START_TEST(the_top_comes_first_then_prestart_then_start)
{
    PLAY(EVENT("turn 2,start"), ITEM("e"), END, EVENT("turn 1"), ITEM("never"), END,
         EVENT("prestart"), ITEM("b"), FIRE("set up"), TAG("command", ITEM("d")), EVENT("start"),
         ITEM("f"), END, END, EVENT("set_up"), ITEM("c"), FIRE("set up"), END, ITEM("a"));
    assert_items("abcdef");
    ck_assert_uint_eq(scenario->left_out[SHOWN_ITEMS].count, 0);
}
END_TEST

START_TEST(what_only_playing_can_tell_is_counted)
{
    PLAY(EVENT("start"), ITEM("a"), ITEM("$image"), TAG("item", "x,y=$x,1\nimage=b"),
         TAG("item", "find_in=places\nimage=c"), TAG("if", TAG("then", ITEM("d") FIRE("maybe"))),
         LABEL("1", "\"$name|\""), LABEL("2", "\"5$ or $5\""), END, EVENT("maybe"),
         TAG("terrain", "terrain=Ww"), END, EVENT("start"), TAG("filter_condition", ""), ITEM("e"),
         END);
    assert_items("a");
    assert_terrain(1, "Gg");
    ck_assert_str_eq(scenario->labels.items[0].text, "5$ or $5");
    scenario_note_omissions(scenario, SHOWN_ALL, recorder);
    assert_contains(recorded(), "a.cfg:11: note:");
    assert_contains(recorded(), ": 5 items, 1 label, 1 terrain change [not-shown]");
    forget_recorded();
    scenario_note_omissions(scenario, 1 << SHOWN_TIME_AREAS, recorder);
    ck_assert_str_eq(recorded(), "");
}
END_TEST

START_TEST(things_can_be_taken_back)
{
    PLAY(ITEM("a"), ITEM("b"), LABEL("1", "old"), LABEL("2", "gone"),
         TAG("time_area", "id=cave\nx=1-2\ny=1"), "[time_area]\ncurrent_time=3\nx,y=3,1\n",
         TAG("time", "id=day"), TAG("time", "id=night\nred=-40"), "[/time_area]\n", EVENT("start"),
         TAG("remove_item", "area=cave\nimage=a"), LABEL("1", "new"), LABEL("2", ""),
         TAG("remove_time_area", "id=cave"), END);
    assert_items("b");
    ck_assert_uint_eq(scenario->labels.count, 1);
    ck_assert_str_eq(scenario->labels.items[0].text, "new");
    ck_assert_uint_eq(scenario->areas.count, 1);
    ck_assert_int_eq(scenario->areas.items[0].time.red, -40);
}
END_TEST

START_TEST(sides_have_colours_starts_and_teams)
{
    PLAY(TAG("side", "controller=human\nteam_name=us,allies"), TAG("side", "color=teal"),
         TAG("side", "color=1\n" TAG("leader", "x,y=2,1")), TAG("side", "location_id=gate"),
         TAG("side", ""), ITEM("a\nteam_name=allies"), ITEM("b\nteam_name=them"));
    static const int columns[] = {3, 1, 2, 3};
    const struct scenario_side *sides = scenario->sides.items;
    for (size_t i = 0; i < COUNT_OF(columns); i++)
        ck_assert(sides[i].has_start && hex_equals(sides[i].start, (struct hex){columns[i], 1}));
    ck_assert(!sides[4].has_start);
    ck_assert_uint_eq(sides[1].colour, pixel_of(0x30, 0xCB, 0xC0, 255));
    ck_assert_uint_eq(sides[2].colour, sides[0].colour);
    ck_assert_int_eq(scenario->player_count, 1);
    assert_items("a");
    PLAY_AS("multiplayer", TAG("side", ""), TAG("side", "allow_player=no"), TAG("side", ""));
    ck_assert_int_eq(scenario->player_count, 2);
}
END_TEST

START_TEST(a_map_that_shrinks_loses_what_lay_outside)
{
    PLAY(ITEM("a"), TAG("item", "x,y=3,1\nimage=b"), LABEL("1", "kept"), LABEL("3", "lost"),
         EVENT("start"), TAG("replace_map", "map=\"Ww,Ww,Ww\nWw,Ww,Ww\nWw,Ww,Ww\"\nshrink=yes"),
         END);
    assert_items("a");
    ck_assert_uint_eq(scenario->labels.count, 1);
    ck_assert(!scenario->sides.items[0].has_start);
    ck_assert(scenario->sides.items[1].has_start);
}
END_TEST

START_TEST(masks_and_maps_come_from_files)
{
    write_file("maps/b.map", "Ww,Ww,Ww,Ww\nWw,Ww,Ww,Ww\nWw,Ww,Ww,Ww\n");
    write_file("maps/c.mask", "_f,_f,_f\n_f,Mm,_f\n_f,_f,_f\n");
    PLAY(TAG("time_area", "x=2-4\ny=1"), EVENT("start"),
         TAG("replace_map", "map_file=b.map\nshrink=yes"),
         TAG("terrain_mask", "x,y=1,1\nmask_file=c.mask"),
         TAG("terrain_mask", "x,y=1,1\nmask_file=none.mask"), END);
    assert_terrain(1, "Mm");
    assert_terrain(2, "Ww");
    ck_assert_uint_eq(scenario->areas.items[0].cells.count, 2);
    assert_contains(recorded(), "warning: this change of terrain is not made");
    PLAY(EVENT("start"), TAG("replace_map", "map_file=b.map"), END);
    assert_terrain(2, "Hh");
}
END_TEST

START_TEST(too_much_is_refused)
{
    struct buffer text = {0};
    for (int i = 0; i < 20 && _i == 0; i++)
        buffer_printf(&text, EVENT("e%d") FIRE("e%d") END, i, i + 1);
    for (int i = 0; i < LIMIT_SCENARIO_THINGS / 15 + 1 && _i == 1; i++)
        buffer_add_text(&text, TAG("item", "image=a"));
    PLAY(buffer_text(&text), EVENT("start"), FIRE("e0"), END);
    buffer_release(&text);
    ck_assert_ptr_null(scenario);
    assert_contains(recorded(), _i ? "limit of 10000 items" : "20 events that fire each other");
}
END_TEST

static void forget_scenario(void)
{
    scenario_free(scenario);
    scenario = NULL;
}

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, forget_scenario);
    tcase_add_test(tests, markup_goes_and_other_text_stays);
    tcase_add_test(tests, a_hint_for_translators_goes);
    tcase_add_test(tests, the_top_comes_first_then_prestart_then_start);
    tcase_add_test(tests, what_only_playing_can_tell_is_counted);
    tcase_add_test(tests, things_can_be_taken_back);
    tcase_add_test(tests, sides_have_colours_starts_and_teams);
    tcase_add_test(tests, a_map_that_shrinks_loses_what_lay_outside);
    tcase_add_test(tests, masks_and_maps_come_from_files);
    tcase_add_loop_test(tests, too_much_is_refused, 0, 2);
}
