/* Which of a map's objects are starting positions, and where Tiled draws them. */
#ifndef TERRAC_TILED_READ_OBJECTS_H
#define TERRAC_TILED_READ_OBJECTS_H

#include "tiled/read/tilesets.h"

enum object_class { CLASS_UNSAID, CLASS_START, CLASS_OTHER };

struct tiled_object {
    const char *name; /* may be NULL in a template */
    unsigned line;
    enum object_class class;
    struct pixel_point position;
    double width_px, height_px, rotation_degrees;
    bool is_tile, has_outline; /* a point is an outline too */
    struct tileset_tile tile;
    struct pixel_point outline_middle; /* from the position */
};

/* An object that others start from. */
struct object_template {
    struct tiled_object object;
    const char *refusal; /* why it could not be read; or NULL */
    bool was_warned_of;
};

/* Those that the map's objects have named so far. Set the first field, and zero the rest. */
struct templates {
    struct tilesets *tilesets;
    struct names sources;
    ARRAY(struct object_template) by_source;
};

/* Sets the object's class. If that is CLASS_START, it sets the rest too, with the name in `arena`.
 * Then give each child of the element to object_read_shape. */
bool object_read_start(struct templates *templates, const struct tiled_element *element,
                       bool is_in_starts_layer, struct arena *arena, struct tiled_object *object);
bool object_read_shape(const struct tiled_element *child, struct tiled_object *object);
/* In its layer. */
struct pixel_point object_middle(const struct tiled_object *object);

void templates_release(struct templates *templates);

#endif
