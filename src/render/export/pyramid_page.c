#include "render/export/pyramid_page.h"

#include "base/text/escape.h"
#include "base/text/form.h"
#include "base/text/json.h"
#include "base/text/packing.h"
#include "scenario/terrain_name.h"

extern const char pyramid_html[], pyramid_css[], pyramid_js[];

static void add_terrain(struct json *json, const struct ruleset *set, struct terrain terrain)
{
    struct arena arena = {0};
    const char *name = terrain_name(&arena, set, terrain);
    json_open(json, NULL, '{');
    json_string(json, "code", terrain_format(terrain).text);
    json_string(json, "name", name);
    json_close(json, '}');
    json->out->failed |= !name;
    arena_release(&arena);
}

/* pyramid.globals.d.ts describes it. */
static void add_board(struct buffer *out, const struct ruleset *set, const struct map *map)
{
    struct json json = {.out = out};
    json_open(&json, NULL, '{');
    json_integer(&json, "columns", map->width);
    json_integer(&json, "rows", map->height);
    json_integer(&json, "fullWidth", map_picture_width_px(map));
    json_integer(&json, "fullHeight", map_picture_height_px(map));
    json_open(&json, "terrains", '[');
    for (size_t i = 0; i < map->codes.count; i++)
        add_terrain(&json, set, map->codes.items[i].terrain);
    json_close(&json, ']');
    struct buffer cells = {0};
    pack_deflated(
        &cells, (struct slice){(const char *)map->cells, map_hex_count(map) * sizeof *map->cells});
    json_string(&json, "cells", buffer_text(&cells));
    json_close(&json, '}');
    out->failed |= cells.failed;
    buffer_release(&cells);
}

static void add_heading(struct form *page, struct page_heading heading)
{
    const char *top = heading.gallery ? heading.gallery : "";
    escape_html(form_slot(page, "{{title}}"), slice_of(heading.title));
    buffer_add_text(form_slot(page, "{{top}}"), top);
    buffer_printf(form_slot(page, "{{margin}}"), "%06x", PYRAMID_MARGIN_COLOUR);
    buffer_add_text(form_slot(page, "{{style}}"), pyramid_css);
    form_slot(page, "{{way back}}");
    if (heading.gallery)
        buffer_printf(page->out, "<a href=\"%s" PYRAMID_PAGE "\">&larr; All maps</a>", top);
    escape_html(form_slot(page, "{{title}}"), slice_of(heading.title));
    escape_html(form_slot(page, "{{details}}"), slice_of(heading.details ? heading.details : ""));
    buffer_add_text(form_slot(page, "{{top}}"), top);
}

void pyramid_compose_page(struct buffer *out, const struct scene *scene,
                          const struct pyramid_plan *plan, struct page_heading heading)
{
    struct pyramid_shape shape = pyramid_shape_of(plan);
    struct form page = {out, pyramid_html};
    add_heading(&page, heading);
    buffer_printf(form_slot(&page, "{{width}}"), "%d", shape.width);
    buffer_printf(form_slot(&page, "{{height}}"), "%d", shape.height);
    buffer_printf(form_slot(&page, "{{deepest}}"), "%d", shape.deepest);
    buffer_add_text(form_slot(&page, "{{ending}}"), format_ending(shape.format));
    add_board(form_slot(&page, "{{board}}"), scene->match->set, scene->match->map);
    buffer_add_text(form_slot(&page, "{{script}}"), pyramid_js);
    form_slot(&page, NULL);
}

bool pyramid_add_page(const struct scene *scene, const struct pyramid_plan *plan, const char *title,
                      struct file_set *files, const struct reporter *reporter)
{
    struct buffer page = {0};
    pyramid_compose_page(&page, scene, plan, (struct page_heading){.title = title});
    bool written = page.failed ? report_no_memory(reporter)
                               : file_set_save(files, PYRAMID_PAGE, buffer_slice(&page));
    buffer_release(&page);
    return written;
}

/* What follows `before`, up to `end`. Empty if `text` lacks `before`. */
static struct slice text_between(struct slice text, const char *before, char end)
{
    const char *start = text.size ? slice_find(text, before) : NULL;
    struct slice found = SLICE("");
    if (start) {
        struct slice rest = slice_between(start + strlen(before), text.data + text.size);
        slice_split(&rest, end, &found);
    }
    return found;
}

static bool read_constant(struct slice line, const char *before, int most, int *value)
{
    int64_t number;
    if (!slice_to_integer(text_between(line, before, ','), 0, most, &number))
        return false;
    *value = (int)number;
    return true;
}

/* Reads the line of constants in pyramid.html, which therefore must keep its form. */
bool pyramid_shape_of_page(struct slice page, struct pyramid_shape *shape)
{
    struct slice line = text_between(page, "<script>\nconst ", '\n');
    return read_constant(line, "width = ", PYRAMID_LONGEST_SIDE_PX, &shape->width) &&
           read_constant(line, "height = ", PYRAMID_LONGEST_SIDE_PX, &shape->height) &&
           read_constant(line, "deepest = ", PYRAMID_DEEPEST_LEVEL, &shape->deepest) &&
           format_of_ending(text_between(line, "ending = '", '\''), &shape->format);
}
