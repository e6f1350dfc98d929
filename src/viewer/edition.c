#include "viewer/edition.h"

#include "base/workers.h"

enum { REMEMBERED_PAIRS = 4096 };

struct tileset *tileset_new(struct ruleset *set, const struct reporter *reporter)
{
    struct art *art = art_new(set, reporter);
    struct miniatures *miniatures = art ? miniatures_new(reporter) : NULL;
    struct tileset *tileset = miniatures ? malloc(sizeof *tileset) : NULL;
    if (tileset) {
        *tileset = (struct tileset){1, set, art, miniatures};
        return tileset;
    }
    if (miniatures) {
        report_no_memory(reporter);
        miniatures_free(miniatures);
    }
    art_free(art);
    ruleset_free(set);
    return NULL;
}

static struct tileset *tileset_hold(struct tileset *tileset)
{
    atomic_fetch_add(&tileset->holders, 1);
    return tileset;
}

void tileset_drop(struct tileset *tileset)
{
    if (!tileset || atomic_fetch_sub(&tileset->holders, 1) > 1)
        return;
    miniatures_free(tileset->miniatures);
    art_free(tileset->art);
    ruleset_free(tileset->set);
    free(tileset);
}

struct edition *edition_new(struct tileset *tileset, const struct map *map,
                            const struct reporter *reporter)
{
    if (!map_check_codes(tileset->set, map, reporter))
        return NULL;
    struct edition *edition = malloc(sizeof *edition);
    if (!edition) {
        report_no_memory(reporter);
        return NULL;
    }
    *edition = (struct edition){1, tileset_hold(tileset), .map = map_copy(map, reporter)};
    edition->match = edition->map ? match_run(tileset->set, edition->map, reporter) : NULL;
    if (edition->match && scene_init(&edition->scene, edition->match, tileset->art,
                                     (struct look){.is_animated = true}, reporter))
        return edition;
    edition_drop(edition);
    return NULL;
}

struct edition *edition_hold(struct edition *edition)
{
    atomic_fetch_add(&edition->holders, 1);
    return edition;
}

void edition_drop(struct edition *edition)
{
    if (!edition || atomic_fetch_sub(&edition->holders, 1) > 1)
        return;
    match_free(edition->match);
    map_free(edition->map);
    tileset_drop(edition->tileset);
    free(edition);
}

struct scene edition_scene(const struct edition *edition, const struct view_choice *choice)
{
    /* The scene allows for the sizes of all frames, so it serves for the first ones alone too. */
    struct scene scene = edition->scene;
    scene.look = (struct look){.is_animated = choice->is_animated,
                               .at_ms = choice->at_ms,
                               .is_peeled = choice->is_peeled,
                               .top_layer = choice->top_layer};
    if (!time_find(edition->tileset->set, choice->time[0] ? choice->time : NULL, &scene.look.time,
                   NULL))
        scene.look.time = (struct time_of_day){0};
    return scene;
}

struct comparer {
    shown_images now, before;
    /* Pieces that were found equal, by the newer one's number. */
    const struct piece *equal_pairs[REMEMBERED_PAIRS][2];
};

struct preparation {
    struct scene now, before; /* `before` has no match if there is nothing to compare with */
    struct rect hexes;
    bool *differs;              /* by hex of `hexes` */
    struct comparer *comparers; /* by worker */
    const struct reporter *reporter;
};

static bool pieces_equal(const struct piece *a, const struct piece *b)
{
    if (a->first_row != b->first_row || a->end_row != b->end_row)
        return false;
    for (int y = a->first_row; y < a->end_row; y++) {
        struct piece_row row = piece_row(a, y);
        struct piece_row other = piece_row(b, y);
        if (row.start != other.start || row.end != other.end ||
            memcmp(row.pixels, other.pixels, (size_t)(row.end - row.start) * sizeof *row.pixels) !=
                0)
            return false;
    }
    return true;
}

static bool stacks_equal(struct comparer *comparer)
{
    if (comparer->now.count != comparer->before.count)
        return false;
    for (size_t i = 0; i < comparer->now.count; i++) {
        const struct piece *now = comparer->now.items[i].piece;
        const struct piece *before = comparer->before.items[i].piece;
        const struct piece **pair = comparer->equal_pairs[now->number % REMEMBERED_PAIRS];
        if (now == before || (pair[0] == now && pair[1] == before))
            continue;
        if (!pieces_equal(now, before))
            return false;
        pair[0] = now;
        pair[1] = before;
    }
    return true;
}

static bool prepare_row(void *context, size_t row, unsigned worker)
{
    const struct preparation *preparation = context;
    struct comparer *comparer = &preparation->comparers[worker];
    struct rect hexes = preparation->hexes;
    for (int column = 0; column < hexes.width; column++) {
        struct hex hex = {hexes.x + column, hexes.y + (int)row};
        comparer->now.count = comparer->before.count = 0;
        if (!scene_stack(&preparation->now, hex, STACK_VISIBLE, &comparer->now,
                         preparation->reporter))
            return false;
        if (preparation->before.match)
            preparation->differs[row * (size_t)hexes.width + (size_t)column] =
                !map_contains(preparation->before.match->map, hex) ||
                !scene_stack(&preparation->before, hex, STACK_VISIBLE, &comparer->before, NULL) ||
                !stacks_equal(comparer);
    }
    return true;
}

bool edition_prepare(const struct edition *edition, const struct edition *earlier,
                     const struct view_choice *choice, struct rect hexes, unsigned threads,
                     hex_list *changed, const struct reporter *reporter)
{
    hexes = rect_intersect(hexes, (struct rect){0, 0, edition->map->width, edition->map->height});
    int count = hexes.width * hexes.height;
    struct preparation preparation = {edition_scene(edition, choice),
                                      earlier ? edition_scene(earlier, choice) : (struct scene){0},
                                      hexes,
                                      calloc((size_t)count + 1, sizeof(bool)),
                                      calloc(threads, sizeof(struct comparer)),
                                      reporter};
    bool prepared = preparation.differs && preparation.comparers
                        ? workers_run(threads, (size_t)hexes.height, prepare_row, &preparation)
                        : report_no_memory(reporter);
    for (int i = 0; prepared && i < count; i++)
        if (preparation.differs[i] && !ARRAY_PUSH(changed, (struct hex){hexes.x + i % hexes.width,
                                                                        hexes.y + i / hexes.width}))
            prepared = report_no_memory(reporter);
    for (unsigned i = 0; preparation.comparers && i < threads; i++) {
        free(preparation.comparers[i].now.items);
        free(preparation.comparers[i].before.items);
    }
    free(preparation.comparers);
    free(preparation.differs);
    return prepared;
}
