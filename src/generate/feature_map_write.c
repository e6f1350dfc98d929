#include "base/numbers.h"
#include "base/xml/writer.h"
#include "generate/codes.h"
#include "generate/feature_map_file.h"

#include <inttypes.h>

/* A list of rivers' hexes in the order of the file, and how far the file has come. */
struct memberships {
    struct river_hex *sorted;
    size_t next, count;
};

struct writing {
    const struct feature_map *world;
    struct xml_writer *xml;
    struct buffer text;
    struct memberships rivers, floodplains;
};

static int compare_river_hexes(const void *left, const void *right)
{
    const struct river_hex *a = left;
    const struct river_hex *b = right;
    return a->index != b->index ? order_of(a->index, b->index) : order_of(a->river, b->river);
}

static bool sort_memberships(struct memberships *memberships, const river_hex_array *hexes)
{
    size_t count = hexes->count;
    *memberships = (struct memberships){calloc(count + 1, sizeof(struct river_hex)), 0, count};
    if (!memberships->sorted)
        return false;
    for (size_t i = 0; i < count; i++)
        memberships->sorted[i] = hexes->items[i];
    array_sort(memberships->sorted, count, sizeof(struct river_hex), compare_river_hexes);
    return true;
}

/* Makes the gathered text, if there is any, an attribute. */
static void set_gathered(struct writing *writing, const char *name)
{
    if (writing->text.size)
        xml_set(writing->xml, name, buffer_text(&writing->text));
    writing->text.size = 0;
}

static void set_memberships(struct writing *writing, const char *name, struct memberships *list,
                            int index)
{
    for (; list->next < list->count && list->sorted[list->next].index == index; list->next++)
        buffer_printf(&writing->text, "%s%d", writing->text.size ? " " : "",
                      list->sorted[list->next].river);
    set_gathered(writing, name);
}

static void write_hex(struct writing *writing, int index)
{
    const struct feature_map *world = writing->world;
    const struct site *site = &world->sites[index];
    struct xml_writer *xml = writing->xml;
    struct hex hex = site_hex(world, index);
    xml_open(xml, "hex");
    xml_set_integer(xml, "x", hex.x);
    xml_set_integer(xml, "y", hex.y);
    xml_set_integer(xml, "height", site->height);
    xml_set_integer(xml, "latitude", row_latitude(world, hex.y));
    xml_set_integer(xml, "plate", site->plate);
    xml_set(xml, "ground", ground_names[site->ground]);
    if (site_is_land(site))
        xml_set(xml, "relief", relief_names[site->relief]);
    set_memberships(writing, "rivers", &writing->rivers, index);
    if (site->feature != FEATURE_NONE)
        xml_set(xml, "feature", feature_names[site->feature]);
    set_memberships(writing, "floodplains", &writing->floodplains, index);
    if (site->melts == MELTS_NEVER)
        xml_set(xml, "melts", "never");
    else if (site->melts)
        xml_set_integer(xml, "melts", site->melts);
    if (site->player)
        xml_set_integer(xml, "player", site->player);
    xml_set(xml, "code", terrain_format(site_terrain(&world->settings, site)).text);
    xml_close(xml);
}

static void write_river(struct writing *writing, size_t number)
{
    const struct feature_map *world = writing->world;
    const struct river *river = &world->rivers.items[number];
    xml_open(writing->xml, "river");
    xml_set_integer(writing->xml, "id", (int64_t)number);
    xml_set(writing->xml, "end", river_end_names[river->end]);
    for (size_t i = 0; i < river->length; i++) {
        struct hex hex = site_hex(world, world->courses.items[river->first + i].index);
        buffer_printf(&writing->text, "%s%d,%d", i ? " " : "", hex.x, hex.y);
    }
    set_gathered(writing, "course");
    xml_close(writing->xml);
}

static void write_world(struct writing *writing)
{
    const struct feature_map *world = writing->world;
    const struct world_options *options = &world->options;
    struct xml_writer *xml = writing->xml;
    xml_open(xml, "feature-map");
    xml_set_integer(xml, "version",
                    options->fair ? FEATURE_MAP_VERSION : FEATURE_MAP_PLAIN_VERSION);
    xml_set_integer(xml, "width", world->width);
    xml_set_integer(xml, "height", world->height);
    buffer_printf(&writing->text, "%" PRIu64, options->seed);
    set_gathered(writing, "seed");
    xml_set(xml, "rainfall", rainfall_names[options->rainfall]);
    xml_set(xml, "shape", shape_names[options->shape]);
    xml_set_integer(xml, "climate", options->climate_level);
    buffer_printf(&writing->text, "%d..%d", options->bottom_latitude, options->top_latitude);
    set_gathered(writing, "latitudes");
    xml_set(xml, "coastal-mountains", options->coastal_mountains ? "true" : "false");
    xml_set_integer(xml, "players", options->players);
    if (options->fair)
        xml_set(xml, "fair", "true");
    for (int i = 0; i < site_count(world); i++)
        write_hex(writing, i);
    for (size_t i = 0; i < world->rivers.count; i++)
        write_river(writing, i);
}

static bool write_to(struct writing *writing, struct output *output,
                     const struct reporter *reporter)
{
    if (!sort_memberships(&writing->rivers, &writing->world->courses) ||
        !sort_memberships(&writing->floodplains, &writing->world->floodplains))
        return report_no_memory(reporter);
    writing->xml = xml_writer_new(output, reporter);
    if (writing->xml)
        write_world(writing);
    return xml_writer_finish(writing->xml) && (!writing->text.failed || report_no_memory(reporter));
}

bool feature_map_write(const struct feature_map *world, const char *path,
                       const struct reporter *reporter)
{
    struct writing writing = {.world = world};
    struct output *output = output_open(path, reporter);
    bool written = output_close(output, output && write_to(&writing, output, reporter));
    free(writing.rivers.sorted);
    free(writing.floodplains.sorted);
    buffer_release(&writing.text);
    return written;
}
