/* An item is drawn as 1.18 draws a tile's image: its middle is cut to the hex, and it is tinted. */
#include "image/functions/path.h"
#include "render/shown/prop_lists.h"
#include "rules/terrain_types.h"

struct image_search {
    const struct reporter *reporter;
    bool has_failed;
};

/* The game plays on without an item that it cannot read. */
static void forgive(void *context, const struct diagnostic *diagnostic)
{
    struct image_search *search = context;
    struct diagnostic passed = *diagnostic;
    if (passed.code == CODE_NO_MEMORY || passed.code == CODE_LIMIT)
        search->has_failed |= passed.severity == SEVERITY_ERROR;
    else
        passed.severity = SEVERITY_WARNING;
    report_forward(search->reporter, &passed);
}

/* NULL if it has no such name, and when memory runs out. */
static const char *path_as_webp(struct arena *arena, const char *path)
{
    struct slice functions;
    char file[OS_PATH_BYTES];
    if (!image_name_as_webp(image_path_file(slice_of(path), &functions), file, sizeof file))
        return NULL;
    return arena_printf(arena, "%s%s%.*s", file,
                        functions.size && functions.data[0] != '~' ? "~" : "", (int)functions.size,
                        functions.size ? functions.data : "");
}

static bool look_for(struct props *props, const struct scene *scene, struct prop_image *image,
                     const struct origin *at, const struct reporter *reporter)
{
    struct image_search search = {reporter, false};
    struct reporter forgiving = {forgive, &search};
    struct image_loader *loader = art_loader(scene->art);
    const char *path = image->path;
    enum image_result result =
        image_measure(loader, path, &image->width_px, &image->height_px, at, &forgiving);
    if (result == IMAGE_MISSING && ruleset_has(scene->match->set, WEBP_STANDS_IN) &&
        (image->path = path_as_webp(&props->arena, path)))
        result =
            image_measure(loader, image->path, &image->width_px, &image->height_px, at, &forgiving);
    if (result == IMAGE_MISSING)
        report_warning(reporter, at, CODE_MISSING_IMAGE,
                       "this item's '%.*s' is in none of the image folders, so it is left out",
                       SLICE_ARGS(slice_of(path)));
    if (result != IMAGE_LOADED)
        image->path = NULL;
    return !search.has_failed;
}

bool props_find_image(struct props *props, const struct scene *scene, struct slice path,
                      const struct origin *at, struct prop_image *image,
                      const struct reporter *reporter)
{
    uint32_t number =
        ARRAY_RESERVE(&props->images, 1) ? names_intern(&props->paths, path) : NO_NAME;
    if (number == NO_NAME)
        return report_no_memory(reporter);
    struct prop_image *known = &props->images.items[number];
    if (number == props->images.count) {
        props->images.count++;
        *known = (struct prop_image){.path = names_text(&props->paths, number)};
        if (!look_for(props, scene, known, at, reporter))
            return false;
    }
    *image = *known;
    return true;
}

static int compare_items(const void *first, const void *second)
{
    const struct scenario_item *a = ((const struct placed_item *)first)->item;
    const struct scenario_item *b = ((const struct placed_item *)second)->item;
    if (!hex_equals(a->hex, b->hex))
        return hex_order_by_row(a->hex, b->hex);
    int by_height = (a->z_order > b->z_order) - (a->z_order < b->z_order);
    return by_height ? by_height : (a > b) - (a < b);
}

static bool place_items(struct props *props, const struct scene *scene,
                        const struct reporter *reporter)
{
    for (size_t i = 0; i < props->scenario->items.count; i++) {
        const struct scenario_item *item = &props->scenario->items.items[i];
        if (map_contains(scene->match->map, item->hex) &&
            !ARRAY_PUSH(&props->items, (struct placed_item){.item = item}))
            return report_no_memory(reporter);
    }
    array_sort(props->items.items, props->items.count, sizeof *props->items.items, compare_items);
    for (size_t i = 0; i < props->items.count; i++) {
        struct placed_item *placed = &props->items.items[i];
        const struct scenario_item *item = placed->item;
        if ((*item->image && !props_find_image(props, scene, slice_of(item->image), &item->at,
                                               &placed->image, reporter)) ||
            (*item->halo && !props_add_halo(props, scene, item, reporter)))
            return false;
    }
    return props_check_halos(props, reporter);
}

/* An area with no schedule leaves the light to others, so it goes underneath. */
static bool number_areas(struct props *props)
{
    const struct scenario *scenario = props->scenario;
    props->area_numbers = calloc(map_hex_count(scenario->map), sizeof *props->area_numbers);
    for (int has_time = 0; props->area_numbers && has_time <= 1; has_time++) {
        for (uint32_t i = 0; i < scenario->areas.count; i++) {
            const struct time_area *area = &scenario->areas.items[i];
            for (size_t j = 0; (area->time.id != NULL) == has_time && j < area->cells.count; j++)
                props->area_numbers[area->cells.items[j]] = i + 1;
        }
    }
    return props->area_numbers != NULL;
}

struct props *props_new(const struct scenario *scenario, shown_set wanted,
                        const struct scene *scene, const struct reporter *reporter)
{
    struct props *props = calloc(1, sizeof *props);
    if (!props) {
        report_no_memory(reporter);
        return NULL;
    }
    props->scenario = scenario;
    bool needs_areas = is_shown(wanted, SHOWN_TIME_AREAS) && scenario->areas.count;
    if ((!is_shown(wanted, SHOWN_ITEMS) || place_items(props, scene, reporter)) &&
        (!needs_areas || number_areas(props) || report_no_memory(reporter)))
        return props;
    props_free(props);
    return NULL;
}

void props_free(struct props *props)
{
    if (!props)
        return;
    free(props->items.items);
    free(props->halos.items);
    free(props->frames.items);
    free(props->area_numbers);
    free(props->images.items);
    names_release(&props->paths);
    arena_release(&props->arena);
    free(props);
}

const struct time_area *scene_area_at(const struct scene *scene, struct hex hex)
{
    const struct props *props = scene->props;
    if (!scene_shows(scene, SHOWN_TIME_AREAS) || !props->area_numbers ||
        !map_contains(props->scenario->map, hex))
        return NULL;
    uint32_t number = props->area_numbers[map_index(props->scenario->map, hex)];
    return number ? &props->scenario->areas.items[number - 1] : NULL;
}

struct time_of_day scene_time_at(const struct scene *scene, struct hex hex)
{
    const struct time_area *area = scene_area_at(scene, hex);
    return area && area->time.id ? area->time : scene->look.time;
}

/* Below the waterline an image fades, from 30% by 1.5% a row. The line is the terrain's, so an item
 * that sinks more or less than a unit does is moved, on a clear white image as in the game. */
static void write_sunken_path(struct buffer *path, const struct placed_item *placed,
                              double terrain_depth)
{
    const char *image = placed->image.path;
    double depth = terrain_depth * placed->item->submerge;
    int line_px = (int)(placed->image.height_px * (1 - depth));
    int shift_px = (int)(placed->image.height_px * (depth - terrain_depth));
    if (shift_px)
        buffer_printf(path, "%s~SCALE(72,72)~CHAN(255,255,255,0)~BLIT(", image);
    buffer_printf(path, "%s~ADJUST_ALPHA(if(y>%d,max(0,alpha*(300-15*(y-(%d)))/1000),alpha))",
                  image, line_px, line_px);
    if (shift_px)
        buffer_printf(path, ",0,%d)", shift_px);
}

static const struct piece *piece_of_item(const struct scene *scene,
                                         const struct placed_item *placed,
                                         const struct reporter *reporter)
{
    const struct scenario_item *item = placed->item;
    double depth = item->submerge > 0
                       ? terrain_depth(scene->match->set, map_get(scene->match->map, item->hex))
                       : 0;
    struct buffer path = {0};
    if (depth > 0)
        write_sunken_path(&path, placed, depth);
    else
        buffer_add_text(&path, placed->image.path);
    struct loose_image image = {buffer_text(&path), tint_of(scene_time_at(scene, item->hex)), true,
                                &item->at};
    const struct piece *piece = !path.failed || report_no_memory(reporter)
                                    ? art_loose_piece(scene->art, image, reporter)
                                    : NULL;
    buffer_release(&path);
    return piece;
}

static size_t first_item_from(const struct props *props, struct hex hex)
{
    size_t first = 0;
    for (size_t end = props->items.count; first < end;) {
        size_t middle = (first + end) / 2;
        if (hex_order_by_row(props->items.items[middle].item->hex, hex) < 0)
            first = middle + 1;
        else
            end = middle;
    }
    return first;
}

bool scene_add_items(const struct scene *scene, struct hex hex, shown_images *stack,
                     const struct reporter *reporter)
{
    static const struct rule_image topmost_background = {.layer = 0};
    const struct props *props = scene->props;
    if (!scene_shows(scene, SHOWN_ITEMS) || (scene->look.is_peeled && scene->look.top_layer < 0))
        return true;
    for (size_t i = first_item_from(props, hex);
         i < props->items.count && hex_equals(props->items.items[i].item->hex, hex); i++) {
        if (!props->items.items[i].image.path)
            continue;
        const struct piece *piece = piece_of_item(scene, &props->items.items[i], reporter);
        if (!piece || (!ARRAY_RESERVE(stack, 1) && !report_no_memory(reporter)))
            return false;
        if (piece_is_clear(piece))
            continue;
        size_t at = stack->count++;
        for (; at && image_is_foreground(stack->items[at - 1].image); at--)
            stack->items[at] = stack->items[at - 1];
        stack->items[at] = (struct shown_image){.image = &topmost_background, .piece = piece};
    }
    return true;
}
