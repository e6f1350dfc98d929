#include "generate/stats.h"

#include "base/text/json.h"

#include <inttypes.h>

/* What a quota is a share of. A feature without a quota is given as a share of all land. */
static const char *const quota_bases[FEATURE_COUNT] = {
    [FEATURE_ICE] = "all hexes",         [FEATURE_REEF] = "eligible coast",
    [FEATURE_MARSH] = "land scanned",    [FEATURE_RAINFOREST] = "eligible land",
    [FEATURE_FOREST] = "land scanned",   [FEATURE_OASIS] = "passable land",
    [FEATURE_FISSURE] = "passable land",
};

struct census {
    int land;
    int grounds[GROUND_COUNT], reliefs[RELIEF_COUNT];
    struct hex starts[MOST_PLAYERS + 1];
};

static struct census take_census(const struct feature_map *world)
{
    struct census census = {0};
    for (int i = 0; i < site_count(world); i++) {
        const struct site *site = &world->sites[i];
        census.grounds[site->ground]++;
        census.land += site_is_land(site);
        census.reliefs[site->relief] += site_is_land(site);
        if (site->player)
            census.starts[site->player] = site_hex(world, i);
    }
    return census;
}

static double percent(int count, int among)
{
    return among ? 100.0 * count / among : 0;
}

static struct tally tally_of(const struct feature_map *world, const struct census *census,
                             int feature)
{
    struct tally tally = world->tallies[feature];
    if (!quota_bases[feature])
        tally.among = census->land;
    return tally;
}

static void add_shares(struct buffer *out, const char *title, const char *const *names,
                       const int *counts, int kinds, int among)
{
    buffer_printf(out, "\n%-11s %8s %7s\n", title, "hexes", "share");
    for (int i = 0; i < kinds; i++)
        buffer_printf(out, "%-11s %8d %6.1f%%\n", names[i], counts[i], percent(counts[i], among));
}

/* Ways and crossings are listed only for a fair world. */
static int feature_count(const struct feature_map *world)
{
    return world->options.fair ? FEATURE_COUNT : FEATURE_ROAD;
}

static double mean_steps(const struct side_share *share)
{
    return share->villages ? (double)share->total_steps / share->villages : 0;
}

static void add_sides_as_text(const struct feature_map *world, struct buffer *out)
{
    buffer_printf(out, "\n%-13s %9s %7s %7s  %s\n", "reached first", "villages", "share", "land",
                  "steps to its villages");
    for (int i = 0; i < world->options.players; i++) {
        const struct side_share *share = &world->shares[i];
        buffer_printf(out, "player %-6d %9d %6.1f%% %7d  nearest %d, mean %.1f\n", i + 1,
                      share->villages, percent(share->villages, world->tallies[FEATURE_TOWN].count),
                      share->land, share->nearest_steps, mean_steps(share));
    }
}

void stats_as_text(const struct feature_map *world, struct buffer *out)
{
    const struct world_options *options = &world->options;
    struct census census = take_census(world);
    buffer_printf(out, "seed %" PRIu64 ", %dx%d, %s, %s rainfall: %.1f%% land, %zu river%s\n",
                  options->seed, options->width, options->height, shape_names[options->shape],
                  rainfall_names[options->rainfall], percent(census.land, site_count(world)),
                  world->rivers.count, PLURAL_S(world->rivers.count));
    for (int player = 1; player <= options->players; player++)
        buffer_printf(out, "player %d starts at %d,%d\n", player, census.starts[player].x,
                      census.starts[player].y);
    if (options->fair)
        add_sides_as_text(world, out);
    buffer_printf(out, "\n%-11s %8s %7s %7s  %s\n", "feature", "hexes", "share", "quota", "of");
    for (int feature = FEATURE_NONE + 1; feature < feature_count(world); feature++) {
        struct tally tally = tally_of(world, &census, feature);
        buffer_printf(out, "%-11s %8d %6.1f%% ", feature_names[feature], tally.count,
                      percent(tally.count, tally.among));
        if (quota_bases[feature])
            buffer_printf(out, "%6.1f%%  %s (%d)\n", percent(tally.quota_ppm, WHOLE_PPM),
                          quota_bases[feature], tally.among);
        else
            buffer_printf(out, "%7s  land (%d)\n", "-", tally.among);
    }
    add_shares(out, "ground", ground_names, census.grounds, GROUND_COUNT, site_count(world));
    add_shares(out, "relief", relief_names, census.reliefs, RELIEF_COUNT, census.land);
}

static void add_counts(struct json *json, const char *key, const char *const *names,
                       const int *counts, int kinds)
{
    json_open(json, key, '{');
    for (int i = 0; i < kinds; i++)
        json_integer(json, names[i], counts[i]);
    json_close(json, '}');
}

static void add_feature(struct json *json, int feature, struct tally tally)
{
    json_open(json, NULL, '{');
    json_string(json, "feature", feature_names[feature]);
    json_integer(json, "count", tally.count);
    json_integer(json, "among", tally.among);
    json_string(json, "of", quota_bases[feature] ? quota_bases[feature] : "land");
    json_real(json, "share", percent(tally.count, tally.among), 2);
    if (quota_bases[feature])
        json_real(json, "quota", percent(tally.quota_ppm, WHOLE_PPM), 2);
    else
        json_string(json, "quota", NULL);
    json_close(json, '}');
}

static void add_starts(struct json *json, const struct census *census, int players)
{
    json_open(json, "starts", '[');
    for (int player = 1; player <= players; player++) {
        json_open(json, NULL, '{');
        json_integer(json, "player", player);
        json_integer(json, "x", census->starts[player].x);
        json_integer(json, "y", census->starts[player].y);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void add_sides_as_json(struct json *json, const struct feature_map *world)
{
    int villages = world->tallies[FEATURE_TOWN].count;
    json_integer(json, "villages", villages);
    json_open(json, "sides", '[');
    for (int i = 0; i < world->options.players; i++) {
        const struct side_share *share = &world->shares[i];
        json_open(json, NULL, '{');
        json_integer(json, "player", i + 1);
        json_integer(json, "villages", share->villages);
        json_real(json, "share", percent(share->villages, villages), 2);
        json_integer(json, "land", share->land);
        json_integer(json, "nearest_steps", share->nearest_steps);
        json_real(json, "mean_steps", mean_steps(share), 2);
        json_close(json, '}');
    }
    json_close(json, ']');
}

void stats_as_json(const struct feature_map *world, struct buffer *out)
{
    const struct world_options *options = &world->options;
    struct census census = take_census(world);
    struct json json = {.out = out};
    json_open(&json, NULL, '{');
    json_integer(&json, "seed", (int64_t)options->seed);
    json_integer(&json, "width", world->width);
    json_integer(&json, "height", world->height);
    json_string(&json, "shape", shape_names[options->shape]);
    json_string(&json, "rainfall", rainfall_names[options->rainfall]);
    json_integer(&json, "land", census.land);
    json_integer(&json, "rivers", (int64_t)world->rivers.count);
    add_starts(&json, &census, options->players);
    if (options->fair)
        add_sides_as_json(&json, world);
    json_open(&json, "features", '[');
    for (int feature = FEATURE_NONE + 1; feature < feature_count(world); feature++)
        add_feature(&json, feature, tally_of(world, &census, feature));
    json_close(&json, ']');
    add_counts(&json, "ground", ground_names, census.grounds, GROUND_COUNT);
    add_counts(&json, "relief", relief_names, census.reliefs, RELIEF_COUNT);
    json_close(&json, '}');
    buffer_add_char(out, '\n');
}
