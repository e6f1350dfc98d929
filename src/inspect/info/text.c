#include "inspect/info/info.h"
#include "inspect/prose.h"

static void add_summary(struct buffer *out, const struct map_info *info)
{
    const struct scenario *scenario = info->scenario;
    struct buffer table = {0};
    if (scenario->id[0] || scenario->name[0]) {
        bool has_both = scenario->id[0] && scenario->name[0];
        prose_cell(&table, "Scenario");
        prose_line(&table, "%s%s%s%s", scenario->name, has_both ? " (" : "", scenario->id,
                   has_both ? ")" : "");
    }
    prose_cell(&table, "Size");
    prose_line(&table, "%d x %d, inside the border", info->columns, info->rows);
    prose_cell(&table, "Players");
    prose_add(&table, "%d", scenario->player_count);
    if (scenario->sides.count != (size_t)scenario->player_count)
        prose_add(&table, ", of %zu side%s", scenario->sides.count,
                  PLURAL_S(scenario->sides.count));
    buffer_add_char(&table, '\n');
    prose_cell(&table, "Villages");
    prose_line(&table, "%zu", info->village_count);
    prose_cell(&table, "Keeps");
    prose_line(&table, "%zu", info->keep_count);
    prose_cell(&table, "Add-ons");
    for (uint32_t i = 0; i < names_count(&info->addons); i++)
        prose_add(&table, "%s%s", i ? ", " : "", names_text(&info->addons, i));
    for (size_t i = 0; i < info->unknown.count; i++)
        prose_add(&table, "%s%s%s", i || names_count(&info->addons) ? ", " : "",
                  i ? "" : "whichever defines ", terrain_format(info->unknown.items[i]).text);
    prose_line(&table, "%s",
               names_count(&info->addons) || info->unknown.count ? "" : "none needed");
    prose_table(out, &table);
}

/* Releases `table`. */
static void add_list(struct buffer *out, const char *heading, size_t count, struct buffer *table)
{
    if (count) {
        buffer_add_char(out, '\n');
        prose_line(out, "%s (%zu)", heading, count);
    }
    prose_table(out, table);
    *table = (struct buffer){0};
}

static void add_things(struct buffer *out, const struct scenario *scenario)
{
    struct buffer table = {0};
    for (size_t i = 0; i < scenario->items.count; i++) {
        const struct scenario_item *item = &scenario->items.items[i];
        prose_cell(&table, "  %d,%d", item->hex.x, item->hex.y);
        prose_line(&table, "%s%s%s%s", item->image, item->image[0] && item->halo[0] ? ", " : "",
                   item->halo[0] ? "the halo " : "", item->halo);
    }
    add_list(out, "Items", scenario->items.count, &table);
    for (size_t i = 0; i < scenario->labels.count; i++) {
        const struct scenario_label *label = &scenario->labels.items[i];
        prose_cell(&table, "  %d,%d", label->hex.x, label->hex.y);
        prose_line(&table, "%s", label->text);
    }
    add_list(out, "Labels", scenario->labels.count, &table);
}

void map_info_text(struct buffer *out, const struct map_info *info)
{
    add_summary(out, info);
    struct buffer table = {0};
    for (size_t i = 0; i < info->starts.count; i++) {
        const struct map_label *start = &info->starts.items[i];
        prose_cell(&table, "  %d,%d", start->hex.x, start->hex.y);
        prose_line(&table, "%s%s", is_digit(start->name[0]) ? "side " : "", start->name);
    }
    add_list(out, "Starts", info->starts.count, &table);
    for (size_t i = 0; i < info->terrains.count; i++) {
        const struct terrain_count *terrain = &info->terrains.items[i];
        prose_cell(&table, "  %zu", terrain->count);
        prose_cell(&table, "%s", terrain_format(terrain->terrain).text);
        prose_line(&table, "%s", terrain->name[0] ? terrain->name : "(no name)");
    }
    add_list(out, "Terrains", info->terrains.count, &table);
    add_things(out, info->scenario);
}
