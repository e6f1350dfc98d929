/* An object starts as a copy of its template, if it has one, and each thing that it says itself
 * replaces the template's. If neither gives a class, the object's tile does. */
#include "tiled/read/objects.h"

#include "tiled/format.h"

#include <math.h>

#define RADIANS_PER_DEGREE (3.14159265358979323846 / 180)

/* Without its flip bits, since a flip keeps the middle where it is. 0 if there is no tile. */
static bool read_tile_id(const struct tiled_element *element, uint32_t *id)
{
    int64_t number = 0;
    bool is_valid = element_optional_integer(element, "gid", 0, UINT32_MAX, &number);
    *id = (uint32_t)number & LARGEST_TILE_ID;
    return is_valid;
}

static void read_class(const struct tiled_element *element, struct tiled_object *object)
{
    struct slice class = element_class(element);
    if (class.size)
        object->class = slice_is_in_any_case(class, OBJECT_START) ? CLASS_START : CLASS_OTHER;
}

static bool read_size(const struct tiled_element *element, struct tiled_object *object)
{
    double width_px = 0;
    double height_px = 0;
    if (!element_optional_real(element, "width", &width_px) ||
        !element_optional_real(element, "height", &height_px))
        return false;
    /* Only a whole size replaces a template's. */
    if ((width_px > 0 && height_px > 0) || !element_text(element, "template").size) {
        object->width_px = width_px;
        object->height_px = height_px;
    }
    return true;
}

static bool read_name_and_form(const struct tiled_element *element, struct arena *arena,
                               struct tiled_object *object)
{
    struct slice name = element_text(element, "name");
    if (name.size && !(object->name = arena_string(arena, name)))
        return report_no_memory(element->reporter);
    return read_size(element, object) &&
           element_optional_real(element, "rotation", &object->rotation_degrees);
}

bool object_read_shape(const struct tiled_element *child, struct tiled_object *object)
{
    bool has_points = element_is(child, "polygon") || element_is(child, "polyline");
    if (has_points || element_is(child, "point")) {
        object->has_outline = true;
        object->outline_middle = (struct pixel_point){0};
    } else if (element_is(child, "ellipse") || element_is(child, "text")) {
        object->has_outline = false;
    }
    return !has_points || element_outline_middle(child, &object->outline_middle);
}

struct template_reading {
    struct tilesets *tilesets;
    struct tiled_object *object;
    uint32_t tileset;
    int64_t first_id; /* of that; 0 if the template has none */
    bool is_in_object;
};

static bool open_template_tileset(struct template_reading *reading,
                                  const struct tiled_element *element)
{
    if (reading->first_id)
        return element_error(element, CODE_BAD_TMX, "a template can have only one tileset");
    return element_require_integer(element, "firstgid", 1, LARGEST_TILE_ID, &reading->first_id) &&
           tilesets_load(reading->tilesets, element, &reading->tileset);
}

static bool open_template_object(struct template_reading *reading,
                                 const struct tiled_element *element)
{
    struct tiled_object *object = reading->object;
    uint32_t id;
    if (!read_tile_id(element, &id))
        return false;
    if (id && (!reading->first_id || id < reading->first_id))
        return element_error(element, CODE_BAD_TMX,
                             "this object's tile is in no tileset of its template");
    object->is_tile = id != 0;
    if (id)
        object->tile =
            tilesets_find_in(reading->tilesets, reading->tileset, id - (uint32_t)reading->first_id);
    if (element_text(element, "name").size > LIMIT_TMX_TEMPLATE_NAME_BYTES)
        return element_error(element, CODE_LIMIT,
                             "this object's name is longer than the limit of %d bytes for a "
                             "template",
                             LIMIT_TMX_TEMPLATE_NAME_BYTES);
    read_class(element, object);
    return read_name_and_form(element, &reading->tilesets->files->arena, object);
}

static bool on_open_in_template(void *context, const struct tiled_element *element)
{
    struct template_reading *reading = context;
    if (element->depth == 2 && reading->is_in_object)
        return object_read_shape(element, reading->object);
    if (element->depth != 1)
        return true;
    reading->is_in_object = element_is(element, "object");
    if (reading->is_in_object)
        return open_template_object(reading, element);
    return !element_is(element, "tileset") || open_template_tileset(reading, element);
}

static bool load_template(struct tilesets *tilesets, const struct tiled_element *element,
                          struct object_template *template)
{
    struct tiled_source file = {.kind = "template"};
    struct template_reading reading = {tilesets, .object = &template->object};
    if (!tiled_files_find(tilesets->files, element, "template", &file))
        return false;
    template->refusal = file.refusal;
    return file.refusal ||
           tiled_files_walk(tilesets->files, &file, element,
                            &(struct tiled_handlers){on_open_in_template, .context = &reading});
}

/* `template` lasts until the next call, and is NULL if the object names none. */
static bool find_template(struct templates *templates, const struct tiled_element *element,
                          struct object_template **template)
{
    struct slice source = element_text(element, "template");
    *template = NULL;
    if (!source.size)
        return true;
    uint32_t number = names_intern(&templates->sources, source);
    bool is_new = number >= templates->by_source.count;
    if (number == NO_NAME ||
        (is_new && !ARRAY_PUSH(&templates->by_source, (struct object_template){0})))
        return report_no_memory(element->reporter);
    if (number >= LIMIT_TMX_TEMPLATES)
        return element_error(element, CODE_LIMIT, "the map has more than the limit of %d templates",
                             LIMIT_TMX_TEMPLATES);
    *template = &templates->by_source.items[number];
    return !is_new || load_template(templates->tilesets, element, *template);
}

/* Most templates are scenery, which must not keep a map from opening. */
static bool do_without(struct object_template *template, const struct tiled_element *element,
                       enum object_class class)
{
    if (class == CLASS_START)
        return element_error(element, CODE_CANNOT_READ, "%s", template->refusal);
    if (!template->was_warned_of)
        report_warning(element->reporter, &element->at, CODE_UNCLEAR_TMX,
                       "if this object is a starting position, it is left out: %s",
                       template->refusal);
    template->was_warned_of = true;
    return true;
}

static bool check_name(const struct tiled_element *element, const char *name)
{
    if (!name)
        return element_error(element, CODE_BAD_TMX,
                             "this starting position has no name; name it with its side's number, "
                             "or with one word");
    bool is_word = true;
    for (const char *at = name; *at; at++)
        is_word = is_word && !is_blank(*at) && *at != ',';
    return (is_word && text_fits_tiled(name)) ||
           element_error(element, CODE_BAD_TMX,
                         "this starting position is named '%.*s'; name it with its side's number, "
                         "or with one word",
                         SLICE_ARGS(slice_of(name)));
}

/* Lays the element's class and tile over its template's. */
static bool settle_class(struct templates *templates, const struct tiled_element *element,
                         struct tiled_object *object)
{
    struct object_template *template;
    uint32_t id;
    if (!find_template(templates, element, &template) || !read_tile_id(element, &id))
        return false;
    enum object_class own_class = object->class;
    if (template)
        *object = template->object;
    if (own_class != CLASS_UNSAID)
        object->class = own_class;
    if (id) {
        object->is_tile = true;
        object->tile = tilesets_find(templates->tilesets, id);
    }
    if (object->class == CLASS_UNSAID && object->tile.is_start)
        object->class = CLASS_START;
    return !template || !template->refusal || do_without(template, element, object->class);
}

bool object_read_start(struct templates *templates, const struct tiled_element *element,
                       bool is_in_starts_layer, struct arena *arena, struct tiled_object *object)
{
    *object = (struct tiled_object){.class = CLASS_START};
    if (!is_in_starts_layer) {
        object->class = CLASS_UNSAID;
        read_class(element, object);
    }
    if (object->class != CLASS_OTHER && !settle_class(templates, element, object))
        return false;
    object->line = element->at.line;
    return object->class != CLASS_START ||
           (read_name_and_form(element, arena, object) && check_name(element, object->name) &&
            element_optional_real(element, "x", &object->position.x_px) &&
            element_optional_real(element, "y", &object->position.y_px));
}

/* Along one axis. A tile is stretched to the object's size, and its offset with it. */
static double tile_middle_px(double object_px, int tile_px, double anchor, double offset_px)
{
    double size_px = object_px != 0 ? object_px : tile_px;
    return size_px * (0.5 - anchor) + (tile_px ? offset_px * size_px / tile_px : offset_px);
}

/* From the object's position, before it is rotated. */
static struct pixel_point upright_middle(const struct tiled_object *object)
{
    const struct tileset_tile *tile = &object->tile;
    if (object->is_tile)
        return (struct pixel_point){
            tile_middle_px(object->width_px, tile->width_px, tile->anchor_x, tile->offset.x_px),
            tile_middle_px(object->height_px, tile->height_px, tile->anchor_y, tile->offset.y_px)};
    return object->has_outline ? object->outline_middle
                               : (struct pixel_point){object->width_px / 2, object->height_px / 2};
}

/* An object turns clockwise around its position. */
struct pixel_point object_middle(const struct tiled_object *object)
{
    struct pixel_point middle = upright_middle(object);
    double cosine = cos(object->rotation_degrees * RADIANS_PER_DEGREE);
    double sine = sin(object->rotation_degrees * RADIANS_PER_DEGREE);
    return (struct pixel_point){object->position.x_px + middle.x_px * cosine - middle.y_px * sine,
                                object->position.y_px + middle.x_px * sine + middle.y_px * cosine};
}

void templates_release(struct templates *templates)
{
    names_release(&templates->sources);
    free(templates->by_source.items);
}
