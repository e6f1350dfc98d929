#include "viewer/inspection.h"

#include "inspect/advice.h"
#include "inspect/explain/report.h"
#include "scenario/terrain_name.h"

struct filling {
    struct inspection *inspection;
    const struct match *match;
    const struct explanation *explanation;
    bool failed;
};

/* Copies the texts. */
static void add_row(struct filling *filling, struct inspection_row row)
{
    const char **texts[] = {&row.title, &row.note, &row.detail};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        *texts[i] = arena_string(&filling->inspection->arena, slice_of(*texts[i] ? *texts[i] : ""));
        filling->failed = filling->failed || !*texts[i];
    }
    filling->failed = filling->failed || !ARRAY_PUSH(&filling->inspection->rows, row);
}

static void add_heading(struct filling *filling, const char *title)
{
    add_row(filling, (struct inspection_row){true, title, .rule = NONE});
}

static void add_images(struct filling *filling)
{
    const struct ruleset *set = filling->match->set;
    const shown_images *images = &filling->explanation->images;
    add_heading(filling, images->count ? "Images, from the top" : "No images");
    for (size_t i = images->count; i-- > 0;) {
        const struct shown_image *shown = &images->items[i];
        struct label note = label_printf("%slayer %d", image_hidden_by(images, i) ? "hidden, " : "",
                                         shown->image->layer);
        struct label detail = label_printf("%s; %s", rule_label(set, shown->tile->rule).text,
                                           image_depth_label(shown->image).text);
        add_row(filling, (struct inspection_row){false, image_short_path(set, shown), note.text,
                                                 detail.text, shown->piece, shown->tile->rule});
    }
}

static void add_holders(struct filling *filling, const char *title, const held_flags *holders)
{
    if (!holders->count)
        add_row(filling, (struct inspection_row){false, title, "no owner", .rule = NONE});
    for (size_t i = 0; i < holders->count; i++) {
        const struct held_flag *held = &holders->items[i];
        struct label rule = rule_label(filling->match->set, held->rule);
        add_row(filling,
                (struct inspection_row){false, title, held->name, rule.text, NULL, held->rule});
    }
}

static void add_edges(struct filling *filling)
{
    add_heading(filling, "Edges and their owners");
    for (enum hex_dir dir = HEX_N; dir < HEX_DIR_COUNT; dir++) {
        struct terrain_text beyond = terrain_label(
            map_get(filling->match->map, hex_neighbor(filling->explanation->hex, dir)));
        struct label title = label_printf("%s, towards %s", hex_dir_name(dir), beyond.text);
        add_holders(filling, title.text, &filling->explanation->edges[dir]);
    }
}

static void add_corners(struct filling *filling)
{
    const struct explanation *explanation = filling->explanation;
    add_heading(filling, "Corners and their owners");
    for (enum corner corner = CORNER_TR; corner < CORNER_COUNT; corner++) {
        struct label beyond = corner_terrains_label(filling->match->map, explanation->hex, corner);
        struct label title = label_printf("%s, towards %s", corner_name(corner), beyond.text);
        add_holders(filling, title.text, &explanation->corners[corner]);
    }
}

static void add_losses(struct filling *filling)
{
    const outcomes *lost = &filling->explanation->lost;
    struct buffer cause = {0};
    add_heading(filling, lost->count ? "Rules that lost" : "No rule lost here");
    for (size_t i = 0; i < lost->count; i++) {
        const struct outcome *loss = &lost->items[i];
        cause.size = 0;
        advice_cause(&cause, filling->match, filling->explanation->hex, loss);
        struct label rule = rule_label(filling->match->set, loss->attempt.rule);
        struct label edges = edges_label(loss->edges);
        add_row(filling, (struct inspection_row){false, rule.text, edges.text, buffer_text(&cause),
                                                 NULL, loss->attempt.rule});
    }
    filling->failed = filling->failed || cause.failed;
    buffer_release(&cause);
}

bool inspection_fill(struct inspection *inspection, const struct scene *scene, struct hex hex,
                     const struct reporter *reporter)
{
    inspection_release(inspection);
    struct explain_report told;
    bool filled = explain_report_init(&told, scene, hex, (struct question){0}, reporter);
    if (filled) {
        struct filling filling = {inspection, scene->match, &told.explanation, false};
        add_images(&filling);
        add_edges(&filling);
        if (explanation_has_corners(&told.explanation))
            add_corners(&filling);
        add_losses(&filling);
        filled = !filling.failed || report_no_memory(reporter);
    }
    explain_report_release(&told);
    return filled;
}

void inspection_release(struct inspection *inspection)
{
    free(inspection->rows.items);
    arena_release(&inspection->arena);
    *inspection = (struct inspection){0};
}

struct label terrain_name_label(const struct ruleset *set, struct terrain terrain)
{
    struct arena arena = {0};
    const char *name = terrain_name(&arena, set, terrain);
    struct label label = label_printf("%s", name ? name : "");
    arena_release(&arena);
    return label;
}
