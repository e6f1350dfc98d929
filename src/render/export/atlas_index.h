/* The JSON index of an atlas, which docs/atlas.md describes. Each map is written as it comes, so
 * memory does not grow with the hexes. The tables that the maps refer to come last. */
#ifndef TERRAC_RENDER_EXPORT_ATLAS_INDEX_H
#define TERRAC_RENDER_EXPORT_ATLAS_INDEX_H

#include "base/text/json.h"
#include "render/export/atlas_scene.h"

enum { ATLAS_INDEX_VERSION = 1 };

/* Set the first three fields, and zero the rest. It must stay where it is. */
struct atlas_index {
    struct atlas *atlas;
    struct output *output;
    const struct reporter *reporter;
    struct buffer text;
    struct json json;
    struct names pieces; /* each is the bytes of an atlas_piece */
    struct names images; /* each is the words of `draft` */
    struct names image_names;
    ARRAY(uint32_t) draft;
    shown_images stack;
};

/* A PNG beside the index. */
struct atlas_file {
    const char *name;
    int width, height;
};

/* `time` is the time of day as the user named it, or NULL. */
void atlas_index_begin(struct atlas_index *index, int padding_px, const char *time);
/* Also adds the scene's pieces to the atlas. `backdrop` has no name if the map lies on black. */
bool atlas_index_add_map(struct atlas_index *index, const struct scene *scene, const char *name,
                         struct atlas_file backdrop);
/* Once the atlas is packed. There is a file for each of its sheets. */
bool atlas_index_end(struct atlas_index *index, const struct atlas_file *sheets);
void atlas_index_release(struct atlas_index *index);

#endif
