/* Turns [terrain_graphics] tags into rules. draft.c reads one tag, copies.c writes its rotated
 * copies, and choices.c finds the images of a variant. */
#ifndef TERRAC_RULES_COMPILE_COMPILER_H
#define TERRAC_RULES_COMPILE_COMPILER_H

#include "image/finder.h"
#include "map/map.h"
#include "rules/builder.h"
#include "rules/compile/brackets.h"
#include "wml/wml.h"

/* The flags and images of a tile arrive mixed with those of others, so they form linked lists. */
struct draft_list {
    uint32_t first, last; /* NONE if empty */
};

struct draft_link {
    uint32_t item; /* a flag in `written_flags`, or an image of the draft */
    uint32_t next;
};

struct draft_tile {
    struct hex_offset offset;
    uint32_t type_list;
    bool no_draw;
    struct draft_list flags[FLAG_USE_COUNT], images;
};

struct draft_variant {
    struct slice name;
    struct rule_variant record; /* all but what depends on the name */
};

struct draft_image {
    struct rule_image record; /* its variants are the draft's */
    bool has_base, is_used;
    /* Of the copy that is being written. */
    struct span written_variants;
    uint32_t hash;
};

struct draft_anchor {
    int number;
    struct hex_offset offset;
};

/* One tag, before rotation. */
struct draft {
    struct rule record;
    ARRAY(struct draft_tile) tiles;
    ARRAY(struct draft_link) links;
    ARRAY(struct draft_image) images;
    ARRAY(struct draft_variant) variants;
    ARRAY(struct draft_anchor) anchors;
    uint32_t rule_image_count; /* these come first in `images` */
};

/* What a flag with @R in it becomes in each copy, under the `rotations` that it last met. */
struct turned_flag {
    text_id rotations;
    uint32_t flags[HEX_DIR_COUNT]; /* NONE until needed */
};

struct found_choices {
    struct span choices;
    text_id missing_file;
    uint32_t name_hash;
};

struct recent_file {
    const char *shown;
    uint32_t number;
};

/* Set the first three fields, and zero the rest. */
struct compiler {
    struct builder *builder;
    const struct wml *wml;
    struct image_finder finder;

    enum rule_group group;      /* of what is being added */
    const struct map *only_map; /* tags that cannot fit it are skipped; or NULL */
    ARRAY(bool) fits_map;       /* by type list */
    struct recent_file recent_files[61];
    struct draft draft;
    struct expansion expansion;
    struct buffer name, choice, path;
    struct names written_flags;
    ARRAY(struct turned_flag) turned_flags; /* by written flag */
    struct names searches;                  /* pairs of a name and its variations */
    ARRAY(struct found_choices) found;      /* by search */
};

void compiler_release(struct compiler *compiler);

bool compile_built_in_rule(struct compiler *compiler);
/* The [terrain_graphics] children of `parent`. */
bool compile_children(struct compiler *compiler, const struct wml_tag *parent,
                      enum rule_group group);

uint32_t compiler_place(struct compiler *compiler, const struct origin *at);
void compiler_note(struct compiler *compiler, const struct origin *at, enum code code,
                   const char *format, ...) __attribute__((format(printf, 4, 5)));
/* Fills `expansion`. */
bool compiler_expand(struct compiler *compiler, struct slice list);

/* draft.c */
bool draft_read(struct compiler *compiler, const struct wml_tag *tag);
/* copies.c */
bool copies_write(struct compiler *compiler, struct slice rotations);
/* choices.c. Sets the choices and the missing file from the name and the variations, and adds
 * the name's hash to the sum. */
bool choices_find(struct compiler *compiler, struct rule_variant *variant, uint32_t *hash_sum);

#endif
