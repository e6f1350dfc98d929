/* The tables of an explanation's text that say who holds the hex's flags, edges and corners. */
#include "inspect/advice.h"
#include "inspect/explain/report.h"
#include "inspect/prose.h"
#include "inspect/rule_shape.h"

struct lister {
    struct buffer *out;
    const struct explanation *explanation;
    const struct ruleset *set;
    const struct map *map;
    bool shows_all;
};

/* Whether two flags are of one family and one call, and so share a line of the text. */
static bool are_kin(const struct lister *lister, const struct held_flag *a,
                    const struct held_flag *b)
{
    const struct ruleset *set = lister->set;
    return a->rule != NONE && b->rule != NONE && a->is_edge == b->is_edge &&
           (a->corner == CORNER_COUNT) == (b->corner == CORNER_COUNT) &&
           rule_call(set, a->rule) == rule_call(set, b->rule) &&
           slice_equals(flag_family_name(set, a->flag), flag_family_name(set, b->flag));
}

static void write_flags(const struct lister *lister)
{
    const held_flags *flags = &lister->explanation->flags;
    prose_line(lister->out, "Flags:");
    struct buffer table = {0};
    for (size_t i = 0; i < flags->count; i++) {
        const struct held_flag *held = &flags->items[i];
        if (held->is_edge || held->corner != CORNER_COUNT)
            continue;
        size_t kin = 0;
        for (; !lister->shows_all && i + 1 < flags->count && are_kin(lister, held, held + kin + 1);
             i++)
            kin++;
        prose_cell(&table, "%s%s", held->name,
                   kin ? label_printf(" and %zu like it", kin).text : "");
        prose_line(&table, "%s", rule_label(lister->set, held->rule).text);
    }
    prose_table(lister->out, &table);
}

static struct terrain terrain_across(const struct lister *lister, enum hex_dir dir)
{
    return map_get(lister->map, hex_neighbor(lister->explanation->hex, dir));
}

static bool edges_are_alike(const struct lister *lister, enum hex_dir a, enum hex_dir b)
{
    const struct explanation *explanation = lister->explanation;
    const held_flags *first = &explanation->edges[a];
    const held_flags *second = &explanation->edges[b];
    if (lister->shows_all || first->count != second->count ||
        !terrain_equals(terrain_across(lister, a), terrain_across(lister, b)))
        return false;
    for (size_t i = 0; i < first->count; i++)
        if (!are_kin(lister, &first->items[i], &second->items[i]) ||
            hex_equals(first->items[i].hex, explanation->hex) !=
                hex_equals(second->items[i].hex, explanation->hex))
            return false;
    return true;
}

static void add_edge_rows(const struct lister *lister, struct buffer *table, enum hex_dir dir,
                          unsigned edges)
{
    const held_flags *holders = &lister->explanation->edges[dir];
    struct label names = edges_label(edges);
    prose_cell(table, "%s", names.text);
    prose_cell(table, "%s", terrain_label(terrain_across(lister, dir)).text);
    if (!holders->count)
        prose_line(table, "free");
    for (size_t i = 0; i < holders->count; i++) {
        const struct held_flag *held = &holders->items[i];
        bool is_here = hex_equals(held->hex, lister->explanation->hex);
        struct slice family = flag_family_name(lister->set, held->flag);
        if (i)
            buffer_append(table, "\0\0", 2);
        prose_cell(table, "%.*s-%s", SLICE_ARGS(family), edges == 1U << dir ? names.text : "*");
        prose_line(table, "%s%s", rule_label(lister->set, held->rule).text,
                   !is_here                              ? " (on the neighbour's side only)"
                   : rule_draws(lister->set, held->rule) ? ""
                                                         : " (draws nothing)");
    }
}

static void write_edges(const struct lister *lister, unsigned wanted)
{
    prose_line(lister->out, "Edges, with the neighbour and who holds them:");
    struct buffer table = {0};
    for (enum hex_dir dir = HEX_N; dir < HEX_DIR_COUNT; dir++) {
        if (!(wanted >> dir & 1))
            continue;
        unsigned edges = 1U << dir;
        for (enum hex_dir other = dir + 1; other < HEX_DIR_COUNT; other++)
            if (wanted >> other & 1 && edges_are_alike(lister, dir, other))
                edges |= 1U << other;
        wanted &= ~edges;
        add_edge_rows(lister, &table, dir, edges);
    }
    prose_table(lister->out, &table);
}

static bool corners_are_alike(const struct lister *lister, enum corner a, enum corner b)
{
    const held_flags *first = &lister->explanation->corners[a];
    const held_flags *second = &lister->explanation->corners[b];
    struct hex hex = lister->explanation->hex;
    bool is_alike = !lister->shows_all && first->count == second->count;
    for (unsigned number = 1; is_alike && number < CORNER_HEXES; number++)
        is_alike = terrain_equals(map_get(lister->map, corner_hex(hex, a, number)),
                                  map_get(lister->map, corner_hex(hex, b, number)));
    for (size_t i = 0; is_alike && i < first->count; i++)
        is_alike = are_kin(lister, &first->items[i], &second->items[i]);
    return is_alike;
}

static void add_corner_rows(const struct lister *lister, struct buffer *table, enum corner corner,
                            struct label names)
{
    const held_flags *holders = &lister->explanation->corners[corner];
    prose_cell(table, "%s", names.text);
    prose_cell(table, "%s",
               corner_terrains_label(lister->map, lister->explanation->hex, corner).text);
    if (!holders->count)
        prose_line(table, "free");
    for (size_t i = 0; i < holders->count; i++) {
        const struct held_flag *held = &holders->items[i];
        if (i)
            buffer_append(table, "\0\0", 2);
        prose_cell(table, "%.*s", SLICE_ARGS(flag_family_name(lister->set, held->flag)));
        prose_line(table, "%s%s", rule_label(lister->set, held->rule).text,
                   rule_draws(lister->set, held->rule) ? "" : " (draws nothing)");
    }
}

static void write_corners(const struct lister *lister)
{
    prose_line(lister->out, "Corners, with the two neighbours and who holds them:");
    struct buffer table = {0};
    unsigned told = 0;
    for (enum corner corner = CORNER_TR; corner < CORNER_COUNT; corner++) {
        if (told >> corner & 1)
            continue;
        struct label names = label_printf("%s", corner_name(corner));
        for (enum corner other = corner + 1; other < CORNER_COUNT; other++) {
            if (corners_are_alike(lister, corner, other)) {
                told |= 1U << other;
                names = label_printf("%s,%s", names.text, corner_name(other));
            }
        }
        add_corner_rows(lister, &table, corner, names);
    }
    prose_table(lister->out, &table);
}

void explain_report_holders(struct buffer *out, const struct explain_report *report)
{
    struct lister lister = {out, &report->explanation, report->match->set, report->match->map,
                            report->question.is_unfolded};
    if (report->question.edges) {
        write_edges(&lister, report->question.edges);
        return;
    }
    write_flags(&lister);
    write_edges(&lister, (1U << HEX_DIR_COUNT) - 1);
    if (explanation_has_corners(&report->explanation))
        write_corners(&lister);
}
