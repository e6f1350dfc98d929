/* A coarse grid gets random heights, and a group of peaks for each continent, with ridges between
 * the peaks of a group. It is smoothed, and drawn again until it has enough land. A blurred copy
 * becomes the shelf. The grid is then enlarged and smoothed twice, and gains islets on the way. */
#include "generate/steps/recipe.h"

#include "base/numbers.h"
#include "generate/noise.h"
#include "generate/scale.h"

enum {
    LEAST_SIDE_CELLS = 24,
    MOST_ASPECT = 4,
    CELL_UNITS = 4,      /* on a small map, a coarse cell is no smaller than this */
    CENTRE_CHOICES = 8,  /* of so many places, a continent takes the farthest from the others */
    PLACES_TO_TRY = 200, /* for a peak that must lie within its continent */
};

/* An island is a single group of peaks. */
struct layout {
    const struct generator_settings *settings;
    struct world_grid *grid;
    struct dice dice;
    struct summit_settings peaks; /* of one group */
    int groups;
    bool reaches_poles;
    struct cell margin;
    struct cell centres[MOST_CONTINENTS];
};

static int cell_distance(struct cell a, struct cell b)
{
    return square_root((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static struct cell random_cell(const struct world_grid *grid, struct cell margin, struct dice *dice)
{
    int x = dice_between(dice, margin.x, grid->width - 1 - margin.x);
    int y = dice_between(dice, margin.y, grid->height - 1 - margin.y);
    return (struct cell){x, y};
}

static int distance_to_others(const struct layout *layout, struct cell cell, int own, int groups)
{
    int nearest = INT32_MAX;
    for (int i = 0; i < groups; i++)
        if (i != own)
            nearest = int_min(nearest, cell_distance(cell, layout->centres[i]));
    return nearest;
}

static void place_centres(struct layout *layout)
{
    struct cell margin = {layout->grid->width / 6, layout->grid->height / 6};
    for (int group = 0; group < layout->groups; group++) {
        int loneliest = -1;
        for (int i = 0; i < CENTRE_CHOICES; i++) {
            struct cell cell = random_cell(layout->grid, margin, &layout->dice);
            int distance = distance_to_others(layout, cell, group, group);
            if (distance > loneliest) {
                loneliest = distance;
                layout->centres[group] = cell;
            }
        }
    }
}

/* The row on which a peak must lie, or -1 for any. So that land reaches the poles, the groups
 * nearest the top and the bottom each put one peak on that edge. */
static int polar_row(const struct layout *layout, int group, int peak)
{
    /* Two of middling height: the lowest would drown, and the highest belong inland. */
    int rank = peak - layout->peaks.count / 2;
    if (!layout->reaches_poles || rank < 0 || rank > 1)
        return -1;
    int towards = rank == 0 ? -1 : 1;
    for (int i = 0; i < layout->groups; i++)
        if ((layout->centres[i].y - layout->centres[group].y) * towards > 0)
            return -1;
    return rank == 0 ? 0 : layout->grid->height - 1;
}

static struct cell place_peak(struct layout *layout, int group, int peak)
{
    int row = polar_row(layout, group, peak);
    for (int i = 0; i < PLACES_TO_TRY; i++) {
        struct cell cell = random_cell(layout->grid, layout->margin, &layout->dice);
        if (row >= 0)
            cell.y = row;
        if (cell_distance(cell, layout->centres[group]) +
                layout->settings->continents.strait_cells <=
            distance_to_others(layout, cell, group, layout->groups))
            return cell;
    }
    return (struct cell){layout->centres[group].x, row >= 0 ? row : layout->centres[group].y};
}

static void draw_ridge(struct layout *layout, struct cell from, struct cell to, int height)
{
    static const struct cell cross[] = {{0, 0}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    int jitter = layout->settings->ridges.jitter;
    int steps = int_max(1, int_max(abs(to.x - from.x), abs(to.y - from.y)));
    for (int step = 0; step <= steps; step++) {
        int x = (from.x * (steps - step) + to.x * step + steps / 2) / steps;
        int y = (from.y * (steps - step) + to.y * step + steps / 2) / steps;
        for (size_t i = 0; i < COUNT_OF(cross); i++)
            if (dice_chance(&layout->dice, layout->settings->ridges.cell_chance_ppm))
                grid_set(layout->grid, (struct cell){x + cross[i].x, y + cross[i].y},
                         height + dice_between(&layout->dice, -jitter, jitter));
    }
}

static void draw_group(struct layout *layout, int group)
{
    struct cell places[MOST_PEAKS];
    int heights[MOST_PEAKS];
    int count = layout->peaks.count;
    for (int i = 0; i < count; i++) {
        places[i] = place_peak(layout, group, i);
        heights[i] = grid_raise_summit(layout->grid, places[i], &layout->peaks, i, &layout->dice);
    }
    for (int i = 0; i < count; i++)
        for (int j = i + 1; j < count; j++)
            if (dice_chance(&layout->dice, layout->settings->ridges.chance_ppm))
                draw_ridge(layout, places[i], places[j], (heights[i] + heights[j]) / 2);
}

/* Scales a count from the square grid of the settings to a grid of `cells`. */
static int per_grid_area(const struct generator_settings *settings, int count, int cells)
{
    int usual = settings->grid.side_cells * settings->grid.side_cells;
    return (int)(((int64_t)count * cells + usual / 2) / usual);
}

/* Gives the number of land cells. */
static int draw_layout(struct layout *layout)
{
    const struct generator_settings *settings = layout->settings;
    struct world_grid *grid = layout->grid;
    int cells = grid->width * grid->height;
    for (int i = 0; i < cells; i++)
        grid->cells[i] = dice_below(&layout->dice, settings->grid.floor_spread);
    place_centres(layout);
    for (int group = 0; group < layout->groups; group++)
        draw_group(layout, group);
    for (int left = per_grid_area(settings, settings->bumps.count, cells); left > 0; left--) {
        struct cell cell = random_cell(grid, (struct cell){0, 0}, &layout->dice);
        grid_set(grid, cell,
                 settings->bumps.base + dice_below(&layout->dice, settings->bumps.spread));
    }
    grid_smooth(grid, 0, settings->grid.cross_passes);
    int land = 0;
    for (int i = 0; i < cells; i++)
        land += grid->cells[i] > settings->layout.land_height;
    return land;
}

static void draw_layout_with_enough_land(struct layout *layout)
{
    const struct generator_settings *settings = layout->settings;
    int enough = share_of(layout->grid->width * layout->grid->height, settings->layout.land_ppm);
    int most_land = -1;
    struct dice best = layout->dice;
    for (int i = 0; i < settings->layout.tries; i++) {
        struct dice start = layout->dice;
        int land = draw_layout(layout);
        if (land >= enough)
            return;
        if (land > most_land) {
            most_land = land;
            best = start;
        }
    }
    layout->dice = best;
    draw_layout(layout);
}

static bool refine(const struct feature_map *world, struct world_grid *grid, int margin_cells)
{
    const struct generator_settings *settings = &world->settings;
    struct dice dice = dice_for(world->options.seed, STREAM_REFINEMENT);
    struct summit_settings islets = settings->islets;
    islets.count = per_grid_area(settings, islets.count, grid->width * grid->height);
    if (!grid_enlarge(grid, settings->doubling.factor))
        return false;
    for (int i = 0; i < grid->width * grid->height; i++)
        grid->cells[i] +=
            dice_below(&dice, settings->doubling_noise.spread) - settings->doubling_noise.drop;
    int margin = margin_cells * settings->doubling.factor / 2;
    for (int i = 0; i < islets.count; i++) {
        struct cell cell = random_cell(grid, (struct cell){margin, margin}, &dice);
        grid_raise_summit(grid, cell, &islets, i, &dice);
    }
    grid_smooth(grid, settings->doubling.ring_passes, settings->doubling.cross_passes);
    if (!grid_enlarge(grid, settings->tripling.factor))
        return false;
    grid_smooth(grid, settings->tripling.ring_passes, settings->tripling.cross_passes);
    return true;
}

static bool create_in_proportion(const struct feature_map *world, struct world_grid *grid, int side)
{
    int across = world->width * COLUMN_UNITS;
    int down = world->height * ROW_UNITS;
    across = int_min(across, down * MOST_ASPECT);
    down = int_min(down, across * MOST_ASPECT);
    return grid_create(grid, square_root((int64_t)side * side * across / down),
                       square_root((int64_t)side * side * down / across));
}

static bool spread_shelf(struct outline *outline, int passes)
{
    const struct world_grid *land = &outline->land;
    if (!grid_create(&outline->shelf, land->width, land->height))
        return false;
    memcpy(outline->shelf.cells, land->cells, (size_t)(land->width * land->height) * sizeof(int));
    grid_smooth(&outline->shelf, passes, 0);
    return true;
}

bool recipe_draw_outline(const struct feature_map *world, struct outline *outline)
{
    struct world_grid *grid = &outline->land;
    const struct generator_settings *settings = &world->settings;
    struct layout layout = {.settings = settings,
                            .grid = grid,
                            .dice = dice_for(world->options.seed, STREAM_LAYOUT),
                            .peaks = settings->peaks,
                            .groups = 1,
                            .reaches_poles = world->options.shape == SHAPE_CONTINENTS};
    if (layout.reaches_poles) {
        struct interval count = settings->continents.count;
        int native = dice_between(&layout.dice, count.least, count.most);
        layout.groups = int_min(scale_up(world, native, 1), int_min(4 * native, MOST_CONTINENTS));
    }
    int usual_area = settings->grid.side_cells * settings->grid.side_cells * layout.groups;
    int usual_side = square_root(usual_area);
    int side = int_min(usual_side, int_max(world_side_units(world) / CELL_UNITS, LEAST_SIDE_CELLS));
    /* Ridges cover a smaller grid as densely if their number falls in step with its side. */
    int peaks = layout.peaks.count;
    layout.peaks.count = (square_root(4 * peaks * peaks * side / usual_side) + 1) / 2;
    if (!create_in_proportion(world, grid, side))
        return false;
    int margin = share_of(int_min(grid->width, grid->height), settings->grid.margin_ppm);
    if (layout.reaches_poles)
        margin = margin * 2 / 3;
    layout.margin = (struct cell){margin, margin};
    draw_layout_with_enough_land(&layout);
    return spread_shelf(outline, settings->weathering.shelf_passes * side / usual_side) &&
           refine(world, grid, margin);
}
