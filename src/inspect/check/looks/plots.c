/* Made-up maps with many plots, so that one match tries the rules on many terrains. */
#include "inspect/check/looks/looks.h"

enum {
    PLOT_SIDE = 8,       /* even, so that all the middles sit alike */
    PLOTS_IN_COLUMN = 7, /* so that a column fits in one word of the matcher's bitboards */
};

struct map *plots_new(struct looks *looks, size_t count)
{
    int columns = ((int)count + PLOTS_IN_COLUMN - 1) / PLOTS_IN_COLUMN;
    return map_new(columns * PLOT_SIDE, int_min((int)count, PLOTS_IN_COLUMN) * PLOT_SIDE,
                   looks->types.items[0].terrain, NULL, &looks->quiet);
}

struct hex plot_middle(size_t plot)
{
    return (struct hex){(int)(plot / PLOTS_IN_COLUMN) * PLOT_SIDE + PLOT_SIDE / 2,
                        (int)(plot % PLOTS_IN_COLUMN) * PLOT_SIDE + PLOT_SIDE / 2};
}

void plot_fill(struct looks *looks, struct map *map, size_t plot, struct terrain terrain)
{
    uint16_t number;
    if (!map_number_code(map, (struct map_code){.terrain = terrain}, &number, &looks->quiet))
        return;
    struct hex middle = plot_middle(plot);
    for (int y = middle.y - PLOT_SIDE / 2; y < middle.y + PLOT_SIDE / 2; y++)
        for (int x = middle.x - PLOT_SIDE / 2; x < middle.x + PLOT_SIDE / 2; x++)
            map->cells[map_index(map, (struct hex){x, y})] = number;
}

void fields_visit(struct looks *looks, const sample_array *samples, field_visitor *visit,
                  void *context)
{
    for (size_t first = 0; first < samples->count; first += PLOTS_ON_MAP) {
        size_t count =
            samples->count - first < PLOTS_ON_MAP ? samples->count - first : PLOTS_ON_MAP;
        struct map *map = plots_new(looks, count);
        for (size_t i = 0; map && i < count; i++)
            plot_fill(looks, map, i, samples->items[first + i].terrain);
        struct scene scene;
        struct match *match =
            scene_match(&scene, looks->set, looks->art, map, (struct look){0}, &looks->quiet);
        for (size_t i = 0; match && i < count; i++)
            visit(context, first + i, &scene, plot_middle(i));
        match_free(match);
        map_free(map);
    }
}
