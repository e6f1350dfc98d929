/* Every setting does something, and no allowed value breaks the generator. */
#include "base/hash.h"
#include "generate/generate.h"
#include "generate/settings/table.h"
#include "support/support.h"

enum { SEEDS_TO_TRY = 12, MIXTURES = 36 };

static uint64_t digest_of(const struct world_options *options,
                          const struct generator_settings *settings)
{
    struct feature_map *world = generate_world(options, settings, recorder);
    if (!world) {
        ck_assert_msg(options->fair && strstr(recorded(), "[no-room]"), "%s", recorded());
        return 0;
    }
    uint64_t digest = hash_bytes(world->sites, (size_t)site_count(world) * sizeof(struct site), 0);
    feature_map_free(world);
    return digest;
}

static bool is_numeric(const struct setting *row)
{
    return row->kind == SETTING_NUMBER || row->kind == SETTING_SHARE;
}

/* Moves the settings that must not pass this one along with it. */
static void set_in_order(struct generator_settings *settings, const struct setting *row, int value)
{
    ck_assert(setting_assign(row, slice_of(setting_format(row, value).text), settings));
    if (row[1].ascends && setting_value(row + 1, settings) < value)
        set_in_order(settings, row + 1, value);
    if (row->ascends && setting_value(row - 1, settings) > value)
        set_in_order(settings, row - 1, value);
}

/* A coarse outline keeps the hundreds of worlds quick, and low rims give them closed basins. */
static struct generator_settings quick_settings(void)
{
    struct generator_settings settings = generator_settings_default();
    settings.tripling.factor = 1;
    settings.layout.tries = 3;
    settings.rivers.tries = 3;
    settings.rivers.basin_depth = 10;
    return settings;
}

static struct world_options options_that_use(const struct setting *section,
                                             const struct setting *row, uint64_t seed)
{
    struct world_options options = world_options_default(seed);
    options.width = 44;
    options.height = 34;
    options.fair = strcmp(section->name, "fair") == 0;
    if (options.fair || strcmp(section->name, "continents") == 0)
        options.shape = SHAPE_CONTINENTS;
    for (enum rainfall rainfall = 0; rainfall < RAINFALL_COUNT; rainfall++)
        if (slice_starts_with(slice_of(row->name), rainfall_names[rainfall]))
            options.rainfall = rainfall;
    if (strcmp(section->name, "ice") == 0)
        options.top_latitude = 80;
    return options;
}

static bool has_effect(const struct setting *section, const struct setting *row)
{
    struct generator_settings base = quick_settings();
    /* At their quotas, features seldom have many neighbours of their kind. */
    if (slice_starts_with(slice_of(row->name), "beside-")) {
        if (strcmp(section->name, "marsh") == 0)
            base.marsh.quota.fixed_ppm[RAINFALL_NORMAL] = WHOLE_PPM;
        base.rainforest.quota.fixed_ppm[RAINFALL_NORMAL] = WHOLE_PPM;
        base.forest.quota.fixed_ppm[RAINFALL_NORMAL] = WHOLE_PPM;
        base.reef.quota.fixed_ppm[RAINFALL_NORMAL] = WHOLE_PPM;
        base.reef_cooling.row_ppm = 0;
    }
    for (uint64_t seed = 0; seed < SEEDS_TO_TRY; seed++) {
        struct world_options options = options_that_use(section, row, seed);
        struct generator_settings least = base;
        struct generator_settings most = base;
        set_in_order(&least, row, row->least);
        set_in_order(&most, row, row->most);
        uint64_t at_least = digest_of(&options, &least);
        if (at_least != digest_of(&options, &most) || at_least != digest_of(&options, &base))
            return true;
    }
    return false;
}

START_TEST(each_number_changes_the_world)
{
    struct buffer idle = {0};
    const struct setting *section = settings_table;
    for (const struct setting *row = settings_table; row->name; row++) {
        if (row->kind == SETTING_SECTION)
            section = row;
        else if (is_numeric(row) && !has_effect(section, row))
            buffer_printf(&idle, "%s/%s ", section->name, row->name);
    }
    ck_assert_msg(!idle.size, "these do nothing: %s", buffer_text(&idle));
}
END_TEST

START_TEST(each_field_has_one_row_with_a_valid_default)
{
    struct generator_settings settings;
    bool covered[sizeof settings] = {0};
    for (const struct setting *row = settings_table; row->name; row++) {
        if (row->kind == SETTING_SECTION)
            continue;
        ck_assert_msg(setting_assign(row, slice_of(row->preset), &settings), "%s", row->name);
        ck_assert_msg(!covered[row->offset], "%s", row->name);
        memset(covered + row->offset, true, is_numeric(row) ? sizeof(int) : sizeof(struct terrain));
    }
    ck_assert_ptr_null(memchr(covered, false, offsetof(struct generator_settings, codes)));
}
END_TEST

START_TEST(mixed_extremes_give_a_world)
{
    uint64_t state = (uint64_t)_i;
    struct generator_settings settings = quick_settings();
    for (const struct setting *row = settings_table; row->name; row++)
        if (is_numeric(row) && random_below(&state, 4) == 0)
            set_in_order(&settings, row, random_below(&state, 2) ? row->least : row->most);
    struct world_options options = world_options_default(state);
    options.width = LEAST_WORLD_SIDE + (int)random_below(&state, 60);
    options.height = LEAST_WORLD_SIDE + (int)random_below(&state, 60);
    options.shape = random_below(&state, SHAPE_COUNT);
    options.fair = random_below(&state, 2);
    uint64_t alone = digest_of(&options, &settings);
    options.threads = 3;
    ck_assert_uint_eq(digest_of(&options, &settings), alone);
}
END_TEST

START_TEST(a_size_out_of_range_is_refused)
{
    ck_assert_ptr_null(generate_map(1, 4001, 30, recorder));
    assert_contains(recorded(), "width must be from 10 to 4000, not 4001 [limit]");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, each_number_changes_the_world);
    tcase_add_test(tests, each_field_has_one_row_with_a_valid_default);
    tcase_add_loop_test(tests, mixed_extremes_give_a_world, 0, MIXTURES);
    tcase_add_test(tests, a_size_out_of_range_is_refused);
}
