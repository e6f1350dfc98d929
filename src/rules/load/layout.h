/* The folders behind a request for sources: where each is, and what paths may reach. */
#ifndef TERRAC_RULES_LOAD_LAYOUT_H
#define TERRAC_RULES_LOAD_LAYOUT_H

#include "rules/installs/game_version.h"
#include "rules/load/addons/addons.h"
#include "rules/sources.h"
#include "wml/wml.h"

struct named_file {
    const struct wml_root *root;
    const char *path;         /* under the root */
    const char *real, *shown; /* with the root's */
};

struct open_role {
    enum owner owner;
    const char *addon; /* its name, or NULL */
};

/* All folders are as realpath gives them. */
struct layout {
    const struct sources *sources;
    const char *base_folder; /* the game's or the bundle's, or the one that holds the tables */
    const char *tables_file, *tables_shown; /* NULL with any other base */
    struct game_version version;
    struct wml_root data;
    struct addons addons;
    ARRAY(struct named_file) rules;
    struct named_file last_file; /* the scenario's; `root` is NULL if there is none */
    ARRAY(const char *) image_folders;
    const char *maps_beside; /* the maps/ beside the scenarios/ that holds a loose file, or NULL */
    ARRAY(const char *) open_folders;   /* they grow when an add-on is found */
    ARRAY(struct open_role) open_roles; /* beside those */
    struct wml_folders folders;
    struct arena arena;
};

/* `layout` must stay where it is. Release it after a failure too. */
bool layout_resolve(struct layout *layout, const struct sources *sources,
                    const struct reporter *reporter);
void layout_release(struct layout *layout);
/* Equal for two requests that give the same rules as long as no file changes. */
uint64_t layout_key(const struct layout *layout);

/* A path that the user named, as realpath gives it. NULL after a report. */
const char *layout_resolve_named(struct layout *layout, const char *path, bool is_folder,
                                 const struct reporter *reporter);
/* Lets paths reach a folder. False when memory runs out, which a NULL `real` also stands for. */
bool layout_open(struct layout *layout, const char *real, enum owner owner, const char *addon);

static inline struct confinement layout_confinement(const struct layout *layout)
{
    return (struct confinement){layout->open_folders.items, layout->open_folders.count};
}

/* Where a [binary_path] leads, in the layout's arena. NULL if it leads nowhere that is open, or
 * memory runs out, which sets `failed`. */
const char *layout_binary_path(struct layout *layout, struct inputs *inputs, struct slice path,
                               bool *failed);

#endif
