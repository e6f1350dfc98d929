#include "inspect/swatch.h"

#include "base/workers.h"
#include "image/draw.h"
#include "render/compose.h"

enum {
    ALL_EDGES = (1 << HEX_DIR_COUNT) - 1,
    /* Between them, these have every kind of corner. */
    BAY_AND_ISLAND = 1 << HEX_NW | 1 << HEX_N | 1 << HEX_NE | 1 << HEX_S,
    STEP_HEXES = 6, /* even, so that all the middles sit alike */

    /* A view holds the middle hex and its six neighbours. */
    VIEW_MARGIN_PX = 12,
    VIEW_WIDTH_PX = 2 * HEX_COLUMN_PX + HEX_SIZE_PX + 2 * VIEW_MARGIN_PX,
    VIEW_HEIGHT_PX = 3 * HEX_SIZE_PX + 2 * VIEW_MARGIN_PX,
    GAP_PX = 8,
    TEXT_SCALE = 2,
    LABEL_HEIGHT_PX = TEXT_LINE_PX * TEXT_SCALE + GAP_PX,
    TITLE_HEIGHT_PX = LABEL_HEIGHT_PX + GAP_PX,
};

static unsigned pattern_turned(unsigned pattern)
{
    return (pattern << 1 | pattern >> (HEX_DIR_COUNT - 1)) & ALL_EDGES;
}

static bool is_least_rotation(unsigned pattern)
{
    for (unsigned turned = pattern_turned(pattern); turned != pattern;
         turned = pattern_turned(turned))
        if (turned < pattern)
            return false;
    return true;
}

static bool has_edge(unsigned pattern, unsigned dir)
{
    return pattern >> dir % HEX_DIR_COUNT & 1;
}

/* Each run of edges as the name of its image ends, such as "nw-n, se". */
static struct label pattern_label(unsigned pattern)
{
    unsigned first = 0;
    while (pattern != ALL_EDGES &&
           (!has_edge(pattern, first) || has_edge(pattern, first + HEX_DIR_COUNT - 1)))
        first++;
    struct label label = {""};
    for (unsigned dir = first; dir < first + HEX_DIR_COUNT; dir++) {
        if (!has_edge(pattern, dir))
            continue;
        const char *joint = !label.text[0] ? "" : has_edge(pattern, dir - 1) ? "-" : ", ";
        label = label_printf("%s%s%s", label.text, joint, hex_dir_name(dir % HEX_DIR_COUNT));
    }
    return label;
}

bool swatch_plan_pair(struct swatch *swatch, struct terrain beside, struct terrain middle,
                      bool is_distinct, const struct reporter *reporter)
{
    swatch->title = label_printf("%s on the named sides of a hex of %s",
                                 terrain_format(beside).text, terrain_format(middle).text);
    swatch->columns = is_distinct ? 5 : 9;
    for (int edges = 1; edges <= HEX_DIR_COUNT; edges++) {
        for (unsigned least = 1; least <= ALL_EDGES; least++) {
            if (__builtin_popcount(least) != edges || !is_least_rotation(least))
                continue;
            unsigned pattern = least;
            do {
                if (!ARRAY_PUSH(&swatch->views, (struct swatch_view){beside, middle, pattern,
                                                                     pattern_label(pattern)}))
                    return report_no_memory(reporter);
                pattern = pattern_turned(pattern);
            } while (!is_distinct && pattern != least);
        }
    }
    return true;
}

static bool is_neighbour(const struct swatch *swatch, const struct terrain_type *type,
                         struct terrain terrain, bool is_distinct)
{
    struct terrain_text code = terrain_format(type->code);
    if (type->is_hidden || type->code.base == NO_LAYER || strchr(code.text, '*') ||
        terrain_equals(type->code, terrain) ||
        (terrain_is_overlay(terrain) && type->code.overlay != NO_LAYER))
        return false;
    for (size_t i = 0; i < swatch->views.count; i++) {
        struct terrain shown = swatch->views.items[i].middle;
        if (terrain_equals(shown, type->code) ||
            (is_distinct && terrain_format(shown).text[0] == code.text[0]))
            return false;
    }
    return true;
}

static void choose_columns(struct swatch *swatch)
{
    swatch->columns = 2; /* room for the title */
    while (swatch->columns * swatch->columns < (int)swatch->views.count * 3 / 2)
        swatch->columns++;
}

bool swatch_plan_neighbours(struct swatch *swatch, const struct ruleset *set,
                            struct terrain terrain, bool is_distinct,
                            const struct reporter *reporter)
{
    enum { LABEL_LETTERS = VIEW_WIDTH_PX / (TEXT_ADVANCE_PX * TEXT_SCALE) - 1 };
    bool is_overlay = terrain_is_overlay(terrain);
    swatch->title = label_printf("%s %s each terrain", terrain_format(terrain).text,
                                 is_overlay ? "on" : "beside");
    for (size_t i = 0; i < set->types.count; i++) {
        const struct terrain_type *type = &set->types.items[i];
        if (!is_neighbour(swatch, type, terrain, is_distinct))
            continue;
        struct swatch_view view = {
            {is_overlay ? type->code.base : terrain.base, terrain.overlay},
            type->code,
            BAY_AND_ISLAND,
            label_printf("%s %s", terrain_format(type->code).text, ruleset_text(set, type->id))};
        view.label.text[LABEL_LETTERS] = '\0';
        if (!ARRAY_PUSH(&swatch->views, view))
            return report_no_memory(reporter);
    }
    choose_columns(swatch);
    return swatch->views.count ||
           report_error(
               reporter, NULL, CODE_USAGE,
               "no [terrain_type] defines a neighbour for %s; name one, as in 'swatch A B'",
               terrain_format(terrain).text);
}

static bool is_family(struct terrain code)
{
    return strchr(terrain_format(code).text, '*');
}

/* Grass, or else the first plain base. */
static bool find_ground(const struct ruleset *set, struct terrain *ground)
{
    bool is_found = false;
    for (size_t i = 0; i < set->types.count; i++) {
        struct terrain code = set->types.items[i].code;
        bool is_plain = code.base != NO_LAYER && code.overlay == NO_LAYER && !is_family(code);
        if (is_plain && (!is_found || strcmp(terrain_format(code).text, "Gg") == 0))
            *ground = code;
        is_found = is_found || is_plain;
    }
    return is_found;
}

bool swatch_plan_all(struct swatch *swatch, const struct ruleset *set,
                     const struct reporter *reporter)
{
    struct terrain ground = {0};
    if (!find_ground(set, &ground))
        return report_error(reporter, NULL, CODE_USAGE,
                            "no [terrain_type] defines a base to make a sample of; name a map");
    for (size_t i = 0; i < set->types.count; i++) {
        struct terrain code = set->types.items[i].code;
        struct swatch_view view = {ground, code, .pattern = BAY_AND_ISLAND};
        if (terrain_is_overlay(code))
            view.middle.base = ground.base;
        if (!is_family(code) && !ARRAY_PUSH(&swatch->views, view))
            return report_no_memory(reporter);
    }
    choose_columns(swatch);
    return true;
}

void swatch_release(struct swatch *swatch)
{
    free(swatch->views.items);
}

static int row_count(const struct swatch *swatch)
{
    return ((int)swatch->views.count + swatch->columns - 1) / swatch->columns;
}

static struct hex middle_of(const struct swatch *swatch, int index)
{
    return (struct hex){(index % swatch->columns + 1) * STEP_HEXES,
                        (index / swatch->columns + 1) * STEP_HEXES};
}

static bool paint_view(struct map *map, const struct swatch_view *view, struct hex middle,
                       const struct reporter *reporter)
{
    /* The field reaches further down than up, since tall things rise from the one below. */
    for (int i = 0; i < STEP_HEXES * STEP_HEXES; i++) {
        struct hex hex = {middle.x + i % STEP_HEXES - STEP_HEXES / 2,
                          middle.y + i / STEP_HEXES - STEP_HEXES / 2 + 1};
        if (!map_set(map, hex, view->middle, reporter))
            return false;
    }
    for (enum hex_dir dir = 0; dir < HEX_DIR_COUNT; dir++)
        if (has_edge(view->pattern, dir) &&
            !map_set(map, hex_neighbor(middle, dir), view->beside, reporter))
            return false;
    return true;
}

struct map *swatch_map(const struct swatch *swatch, const struct reporter *reporter)
{
    const struct swatch_view *views = swatch->views.items;
    struct map *map =
        map_new((swatch->columns + 1) * STEP_HEXES, (row_count(swatch) + 1) * STEP_HEXES,
                views[0].middle, NULL, reporter);
    for (int i = 0; map && i < (int)swatch->views.count; i++) {
        if (!paint_view(map, &views[i], middle_of(swatch, i), reporter)) {
            map_free(map);
            return NULL;
        }
    }
    return map;
}

static struct text_style lettering(void)
{
    return (struct text_style){.colour = pixel_of(235, 235, 235, 255), .scale = TEXT_SCALE};
}

struct sheet_job {
    const struct swatch *swatch;
    struct picture map;
    struct canvas sheet;
    const struct reporter *reporter;
};

static bool draw_pattern(void *context, size_t number, unsigned worker)
{
    (void)worker;
    const struct sheet_job *job = context;
    const struct swatch *swatch = job->swatch;
    int index = (int)number;
    int left = GAP_PX + index % swatch->columns * (VIEW_WIDTH_PX + GAP_PX);
    int top =
        TITLE_HEIGHT_PX + index / swatch->columns * (VIEW_HEIGHT_PX + LABEL_HEIGHT_PX + GAP_PX);
    struct label label = swatch->views.items[index].label;
    draw_text(&job->sheet, left + (VIEW_WIDTH_PX - text_width_px(label.text, TEXT_SCALE)) / 2,
              top + VIEW_HEIGHT_PX + GAP_PX / 2, label.text, lettering());

    struct hex middle = middle_of(swatch, index);
    struct canvas view = {{hex_left_px(middle) - HEX_COLUMN_PX - VIEW_MARGIN_PX,
                           hex_top_px(middle) - HEX_SIZE_PX - VIEW_MARGIN_PX, VIEW_WIDTH_PX,
                           VIEW_HEIGHT_PX},
                          canvas_at(&job->sheet, left, top),
                          job->sheet.stride_px};
    return picture_draw(&job->map, &view, 1, job->reporter);
}

bool swatch_draw(const struct swatch *swatch, const struct scene *scene, unsigned threads,
                 struct bitmap *sheet, const struct reporter *reporter)
{
    *sheet = (struct bitmap){0};
    if (!bitmap_create(sheet, GAP_PX + swatch->columns * (VIEW_WIDTH_PX + GAP_PX),
                       TITLE_HEIGHT_PX +
                           row_count(swatch) * (VIEW_HEIGHT_PX + LABEL_HEIGHT_PX + GAP_PX),
                       NULL, reporter))
        return false;
    struct sheet_job job = {swatch, scene_picture(scene), canvas_of(sheet), reporter};
    fill_rect(&job.sheet, job.sheet.area, pixel_of(32, 32, 36, 255));
    draw_text(&job.sheet, GAP_PX, GAP_PX + 2, swatch->title.text, lettering());
    return workers_run(threads, swatch->views.count, draw_pattern, &job);
}
