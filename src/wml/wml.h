/* Reads WML: the preprocessor and the parser together. Macros last from one file to the next. */
#ifndef TERRAC_WML_WML_H
#define TERRAC_WML_WML_H

#include "base/disk/inputs.h"
#include "base/owner.h"
#include "base/release.h"
#include "wml/tree.h"

/* A folder that includes may reach, under its three names. */
struct wml_root {
    const char *real;   /* as realpath gives it */
    const char *shown;  /* as the user gave it, ending in a slash or empty */
    const char *prefix; /* as WML gives it: "" or "~add-ons/NAME/" */
    enum owner owner;
};

struct wml_folders {
    const struct wml_root *data; /* for paths such as core/x; may be NULL */
    /* Sets `root` to the add-on of that name, or to NULL. False when memory runs out. */
    bool (*find_addon)(void *context, struct inputs *inputs, struct slice name,
                       const struct wml_root **root);
    void *context;
    const struct names *addon_names; /* of those that are known, for a suggestion */
    const char *where_macros_are;    /* ends the message for an unknown one; may be NULL */
};

/* One macro call, as a trace shows it. */
struct wml_step {
    unsigned depth;
    const char *call; /* with its arguments expanded */
    struct origin called_at, defined_at;
};

struct wml_reading {
    /* The top-level tags to keep, up to a NULL. A NULL list keeps all. */
    const char *const *kept_tags;
    void (*trace)(void *context, const struct wml_step *step); /* may be NULL */
    void *trace_context;
    unsigned threads; /* with two or more, the parser gets its own */
    const struct reporter *reporter;
    /* Warns only of the macros that write a part of a rule, a type or a map. The call of such a
     * macro gets a note if it is deprecated. */
    bool minds_terrain_only;
};

struct wml;

/* `folders` and `inputs` must outlive the result, which is NULL when memory runs out. `version` is
 * the value of WESNOTH_VERSION. */
struct wml *wml_new(const struct wml_folders *folders, struct inputs *inputs, enum release release,
                    const char *version);
/* Frees the trees too. */
void wml_free(struct wml *wml);

/* False when memory runs out. */
bool wml_define(struct wml *wml, struct slice name, struct slice body);
/* A hash of all that wml_define has defined. Nothing may have been read yet. */
uint64_t wml_digest_of_symbols(const struct wml *wml);

/* Reads a file or a folder under `root`, and gives the tree. */
const struct wml_tag *wml_read(struct wml *wml, const struct wml_root *root, const char *path,
                               const struct wml_reading *reading);
/* The same, but what it defines stays hidden until wml_share_definitions, as with an add-on. */
const struct wml_tag *wml_read_apart(struct wml *wml, const struct wml_root *root, const char *path,
                                     const struct wml_reading *reading);
void wml_share_definitions(struct wml *wml);

/* Parses text that the game does not preprocess, such as _server.pbl. Its tags have no file. */
const struct wml_tag *wml_parse_plain(struct wml *wml, struct slice text,
                                      const struct reporter *reporter);

/* Whether a file under `root` has been read. */
bool wml_has_read_under(const struct wml *wml, const struct wml_root *root);

/* The file and line where a key's value starts. */
struct origin wml_value_origin(const struct wml *wml, const struct wml_key *key);

/* A file's name in WML's own terms, which holds no folder of this machine. `shown` is the `file` of
 * an origin. */
const char *wml_portable_name(const struct wml *wml, const char *shown, enum owner *owner);

#endif
