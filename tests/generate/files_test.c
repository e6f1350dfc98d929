/* Reading feature maps and settings. */
#include "generate/codes.h"
#include "generate/feature_map_file.h"
#include "generate/generate.h"
#include "support/support.h"

#define FEATURE_MAP(hexes) "<feature-map version='1' width='2' height='2'>\n" hexes "</feature-map>"
#define THREE_HEXES                                                                                \
    "<hex x='1' y='1' code='Gs^Fp' player='2'/>\n<hex x='1' y='0' code='Ww'/>\n"                   \
    "<hex x='0' y='1' code='Ww'/>\n"
#define SETTINGS(body) "<generator-settings version='1'>\n" body "\n</generator-settings>"

struct refusal {
    const char *file, *message;
};

START_TEST(a_feature_map_reads_back_as_its_map)
{
    struct world_options options = world_options_default(5);
    options.players = 3;
    struct generator_settings settings = generator_settings_default();
    struct feature_map *world = generate_world(&options, &settings, recorder);
    ck_assert(world && feature_map_write(world, "world.xml", recorder));
    struct map *made = feature_map_to_map(world, recorder);
    struct map *read = feature_map_read_map("world.xml", recorder);
    ck_assert(made && read && read->width == 86 && read->height == 56);
    for (int i = 0; i < site_count(world); i++)
        if (!terrain_equals(map_get(made, site_hex(world, i)), map_get(read, site_hex(world, i))))
            ck_abort_msg("hex %d differs", i);
    ck_assert_uint_eq(read->labels.count, 3);
    for (size_t i = 0; i < read->labels.count; i++) {
        ck_assert(hex_equals(made->labels.items[i].hex, read->labels.items[i].hex));
        ck_assert_str_eq(made->labels.items[i].name, read->labels.items[i].name);
    }
    map_free(made);
    map_free(read);
    feature_map_free(world);
}
END_TEST

START_TEST(a_feature_map_may_have_any_order_and_unknown_parts)
{
    write_file("a.xml",
               "\xEF\xBB\xBF\r\n" FEATURE_MAP(
                   THREE_HEXES "<note><hex/></note><hex x=' 0' y='0' code=' Hh ' a='b'/>"));
    struct map *map = feature_map_read_map("a.xml", recorder);
    ck_assert_msg(map != NULL, "%s", recorded());
    ck_assert_str_eq(terrain_format(map_get(map, (struct hex){0, 0})).text, "Hh");
    ck_assert_str_eq(terrain_format(map_get(map, (struct hex){1, 1})).text, "Gs^Fp");
    ck_assert_str_eq(map->labels.items[0].name, "2");
    map_free(map);
}
END_TEST

static const struct refusal bad_maps[] = {
    {"<map/>", "a.xml:1: error: this is not a feature map"},
    {"<feature-map version='3'/>", "of version 3, but this terrac reads versions 1 to 2"},
    {"<feature-map version='1' width='5000' height='9'><hex x='0' y='0' code='Gg'/></feature-map>",
     "[limit]"},
    {FEATURE_MAP(""), "has no <hex>"},
    {FEATURE_MAP(THREE_HEXES), "the hex 0,0 is missing"},
    {FEATURE_MAP(THREE_HEXES "<hex x='1' y='1' code='Gg'/>"),
     "a.xml:5: error: the hex 1,1 is given"},
    {FEATURE_MAP("<hex x='2' y='0' code='Gg'/>"), "from 0 to 1"},
    {FEATURE_MAP("<hex x='0' y='0'/>"), "needs the attribute 'code'"},
    {FEATURE_MAP("<hex x='0' y='0' code='Grass'/>"), "a.xml:2: error: 'Grass' is not a terrain"},
    {FEATURE_MAP(THREE_HEXES "<hex x='0' y='0' code='Kh' player='2'/>"), "already has a start"},
};

START_TEST(a_bad_feature_map_is_refused)
{
    write_file("a.xml", bad_maps[_i].file);
    ck_assert_ptr_null(feature_map_read_map("a.xml", recorder));
    assert_contains(recorded(), bad_maps[_i].message);
}
END_TEST

START_TEST(settings_change_only_what_they_name)
{
    write_file("a.xml", SETTINGS("<marsh><wet>\r\n 12.5 %\r\n</wet><arid>1 / 8</arid></marsh>"
                                 "<peaks><count>1<!-- -->2</count></peaks>"
                                 "<codes><ice>Aa</ice></codes>"));
    struct generator_settings settings = generator_settings_default();
    struct generator_settings expected = settings;
    expected.marsh.quota.fixed_ppm[RAINFALL_WET] = 125000;
    expected.marsh.quota.fixed_ppm[RAINFALL_ARID] = 125000;
    expected.peaks.count = 12;
    expected.codes.features[FEATURE_ICE] = expected.codes.grounds[GROUND_SNOW].reliefs[RELIEF_FLAT];
    ck_assert_msg(generator_settings_read(&settings, "a.xml", recorder), "%s", recorded());
    ck_assert_mem_eq(&settings, &expected, sizeof settings);
}
END_TEST

static const struct refusal bad_settings[] = {
    {"<feature-map version='1'/>", "this is not a settings file"},
    {"<generator-settings/>", "needs the attribute 'version'"},
    {"<generator-settings version='7'/>", "[newer-version]"},
    {"<generator-settings version='0'/>", "[bad-version]"},
    {SETTINGS("<forrest/>"),
     "a.xml:2: error: there is no section <forrest>; did you mean 'forest'"},
    {SETTINGS("<peaks>\n<cuont/></peaks>"),
     "3: error: <peaks> has no setting <cuont>; did you mean"},
    {SETTINGS("<towns><population/></towns>"), "it has count, lowest, highest"},
    {SETTINGS("<peaks>\n<count>65</count></peaks>"),
     "a.xml:3: error: peaks/count is '65', but must be a whole number from 0 to 64"},
    {SETTINGS("<peaks><count>1<!-- --> <!-- -->2</count></peaks>"), "is '1 2'"},
    {SETTINGS("<peaks><count/></peaks>"), "is ''"},
    {SETTINGS("<forest><wet>22</wet></forest>"), "from 0% to 100%, written like 12.5% or 1/8"},
    {SETTINGS("<forest><wet>100.1%</wet></forest>"), "forest/wet is '100.1%'"},
    {SETTINGS("<forest><wet>1/0</wet></forest>"), "forest/wet is '1/0'"},
    {SETTINGS("<forest><wet>-0.5%</wet></forest>"), "forest/wet is '-0.5%'"},
    {SETTINGS("<codes><ice>^Fp</ice></codes>"), "must be a terrain code"},
    {SETTINGS("<peaks count='3'/>"), "a setting is written <count>3</count>"},
    {SETTINGS("<peaks>3</peaks>"), "'3' stands outside any setting"},
    {SETTINGS("<peaks><count><a/></count></peaks>"), "not the element <a>"},
    {SETTINGS("<peaks><count>1</count>\n<count>2</count></peaks>"), "already set on line 2"},
    {SETTINGS("<rivers><least>9</least></rivers>"),
     "a.xml:2: error: rivers/least is 9, but must be from 0 to 6, as rivers/most is 6"},
    {SETTINGS("<bands><ocean>9</ocean></bands>"), "bands/ocean is 9, but must be from 300 to 9999"},
    {SETTINGS("<ice><permanent>20.5%</permanent></ice>"), "add up to 105.5%"},
};

START_TEST(a_wrong_setting_is_named_and_changes_nothing)
{
    write_file("a.xml", bad_settings[_i].file);
    struct generator_settings settings = generator_settings_default();
    struct generator_settings before = settings;
    ck_assert(!generator_settings_read(&settings, "a.xml", recorder));
    assert_contains(recorded(), bad_settings[_i].message);
    ck_assert_mem_eq(&settings, &before, sizeof settings);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_feature_map_reads_back_as_its_map);
    tcase_add_test(tests, a_feature_map_may_have_any_order_and_unknown_parts);
    tcase_add_loop_test(tests, a_bad_feature_map_is_refused, 0, COUNT_OF(bad_maps));
    tcase_add_test(tests, settings_change_only_what_they_name);
    tcase_add_loop_test(tests, a_wrong_setting_is_named_and_changes_nothing, 0,
                        COUNT_OF(bad_settings));
}
