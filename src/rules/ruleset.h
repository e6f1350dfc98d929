/* Resolved rules, and all else that a load yields. The records refer to each other by number and
 * hold no pointers, so the cache is used in place. Nothing changes once it is built, so any number
 * of threads may read it. */
#ifndef TERRAC_RULES_RULESET_H
#define TERRAC_RULES_RULESET_H

#include "base/disk/inputs.h"
#include "base/limits.h"
#include "base/owner.h"
#include "image/loader.h"
#include "map/hex.h"
#include "map/terrain.h"

#define NONE UINT32_MAX

/* The image under the map, in a release whose canvas does not start black. */
#define BACKGROUND_PATH "terrain/off-map/background.png"

/* Values from the sources are clamped to these. The second keeps a whole loop within 32 bits. */
enum { LARGEST_TINT = 510, LONGEST_FRAME_MS = 400000, FARTHEST_POINT_PX = 1 << 24 };

/* Neighbouring records of one section. */
struct span {
    uint32_t first, count;
};

/* For ruleset_text. 0 is the empty text. */
typedef uint32_t text_id;

struct source_file {
    text_id shown;    /* a path that the user can open */
    text_id portable; /* in WML's own terms, such as ~add-ons/A/b.cfg */
    uint32_t owner;   /* an `enum owner` */
};

/* What is known of one of the open folders. */
struct folder_role {
    uint32_t owner; /* an `enum owner` */
    text_id addon;  /* its name in WML; empty if it is no add-on */
};

/* A struct origin, by numbers. */
struct source_place {
    uint32_t file, line;
    text_id macro;
    uint32_t caller; /* an earlier place, or NONE */
};

struct rule_frame {
    text_id path; /* whole: it starts with "terrain/" and may have functions */
    uint32_t duration_ms;
};

struct rule_choice {
    struct span frames; /* never empty */
    uint32_t duration_ms;
};

enum { START_AT_ZERO = 0, START_ANYWHERE = -1 };

struct rule_variant {
    text_id name; /* after @R, with @V and brackets as written */
    text_id variations;
    text_id missing_file;  /* whose lack ended the list of choices, if one did */
    int32_t random_start;  /* one of the two above, or a bound in milliseconds */
    struct span has_flags; /* of `numbers`: flags */
    struct span times;     /* of `numbers`: texts */
    struct span choices;
};

struct rule_image {
    int32_t layer, base_x, base_y;
    int32_t center_x, center_y; /* both -1 if it has none */
    uint32_t is_cut;            /* a rule's image, as opposed to a tile's */
    struct span variants;
};

struct type_list {
    text_id text;
    struct span patterns;
};

enum flag_use { FLAG_SET, FLAG_NO, FLAG_HAS, FLAG_USE_COUNT };

struct rule_tile {
    uint32_t rule;
    struct hex_offset offset;
    uint32_t type_list;
    uint32_t no_draw;
    struct span flags[FLAG_USE_COUNT]; /* of `numbers`: flags */
    struct span images;                /* empty in a dropped rule */
};

/* Where a rule comes from. This orders the rules of one precedence. */
enum rule_group { GROUP_BUILT_IN, GROUP_ADDON, GROUP_BASE, GROUP_SCENARIO };

/* One rotated copy of a tag. Its number in `rules` is its id, and its turn in matching. */
struct rule {
    uint32_t place; /* of its tag, and so the same for all copies; NONE for the built-in rule */
    uint32_t rotation;
    uint32_t group;
    int32_t precedence, probability, mod_x, mod_y;
    struct hex only_at; /* x is 0 if the rule may apply anywhere */
    uint32_t hash;
    struct span tiles;
    uint32_t dropped_by; /* the variant that has no choice, or NONE in a rule that can apply */
};

enum terrain_role { ROLE_VILLAGE = 1, ROLE_KEEP = 2 };

struct terrain_type {
    struct terrain code; /* an overlay has NO_LAYER as its base; a "*" makes it a whole family */
    text_id id, name;
    uint32_t place;
    /* Tables do not keep these. */
    uint32_t is_hidden; /* from the editor */
    text_id symbol;     /* its symbol_image, as written */
    uint32_t roles;     /* bits of `enum terrain_role` */
    text_id submerge;   /* as written */
};

struct schedule_time {
    text_id id;
    int32_t red, green, blue;
};

struct colour_list {
    text_id name, list;
    uint32_t is_range, is_for_side;
};

/* Something amiss in the sources. `check` reports all of these, and each load the warnings. */
struct source_note {
    uint32_t code; /* an `enum code` */
    text_id message;
    uint32_t place;
    uint32_t is_warning;
};

enum script_kind { SCRIPT_OPEN, SCRIPT_KEY, SCRIPT_CLOSE };

/* The script is the part of a scenario's WML that src/scenario plays. Tables do not keep it. */
struct script_line {
    uint32_t kind;
    text_id name, value; /* the value of a tag is its file */
    uint32_t line;
};

struct recorded_input {
    struct fingerprint fingerprint;
    text_id path;
    uint32_t padding; /* spelt out, so that the cache holds no stray bytes */
};

/* The hexes have these flags before any rule applies. */
enum { FLAG_BOARD, FLAG_BORDER };

#define RULESET_SECTIONS(SECTION)                                                                  \
    SECTION(char, text)                                                                            \
    SECTION(uint32_t, text_starts)                                                                 \
    SECTION(uint32_t, numbers)                                                                     \
    SECTION(text_id, flags)                                                                        \
    SECTION(struct rule, rules)                                                                    \
    SECTION(struct rule_tile, tiles)                                                               \
    SECTION(struct rule_image, images)                                                             \
    SECTION(struct rule_variant, variants)                                                         \
    SECTION(struct rule_choice, choices)                                                           \
    SECTION(struct rule_frame, frames)                                                             \
    SECTION(struct type_list, type_lists)                                                          \
    SECTION(struct terrain_pattern, patterns)                                                      \
    SECTION(struct source_file, files)                                                             \
    SECTION(struct source_place, places)                                                           \
    SECTION(struct source_note, notes)                                                             \
    SECTION(struct terrain_type, types)                                                            \
    SECTION(struct schedule_time, times)                                                           \
    SECTION(struct script_line, script)                                                            \
    SECTION(struct colour_list, colours)                                                           \
    SECTION(text_id, image_roots)  /* folders that hold terrain/, in the order of the search */    \
    SECTION(text_id, open_folders) /* all that paths may reach */                                  \
    SECTION(struct folder_role, folder_roles) /* beside `open_folders` */                          \
    SECTION(struct recorded_input, inputs)

struct ruleset_facts {
    uint32_t release; /* an `enum release` */
    uint32_t tag_count;
    /* Of the scenario, if one was loaded. */
    text_id map_text;
    uint32_t map_place, current_time; /* or NONE */
};

struct ruleset {
/* NOLINTNEXTLINE(bugprone-macro-parentheses): it declares a field. */
#define DECLARE_SECTION(type, name) ARRAY(type) name;
    RULESET_SECTIONS(DECLARE_SECTION)
#undef DECLARE_SECTION
    struct ruleset_facts facts;

    struct image_sources image_sources; /* the roots, folders and colours above, by pointer */
    struct arena arena;
};

/* Walks the records of a span: FOR_EACH_IN(tile, set->tiles, rule->tiles). */
/* NOLINTBEGIN(bugprone-macro-parentheses): `record` is declared here. */
#define FOR_EACH_IN(record, section, span)                                                         \
    for (const __typeof__(*(section).items) *                                                      \
             record = (span).count ? (section).items + (span).first : NULL,                        \
            *record##_end = record ? record + (span).count : NULL;                                 \
         record != record##_end; record++)
/* NOLINTEND(bugprone-macro-parentheses) */

void ruleset_free(struct ruleset *set);

/* Sorts the rules by precedence, then by group, then by their arrival. The first `ordered_count`
 * are in order already. False when memory runs out. */
bool ruleset_order(struct ruleset *set, size_t ordered_count);
/* Fills `image_sources` from the sections. False when memory runs out. */
bool ruleset_link(struct ruleset *set);

static inline bool ruleset_has(const struct ruleset *set, enum behaviour behaviour)
{
    return release_has(set->facts.release, behaviour);
}

static inline const char *ruleset_text(const struct ruleset *set, text_id id)
{
    return set->text.items + set->text_starts.items[id];
}

/* The same, whole even if it holds a NUL. */
static inline struct slice ruleset_slice(const struct ruleset *set, text_id id)
{
    size_t end = id + 1 < set->text_starts.count ? set->text_starts.items[id + 1] : set->text.count;
    return (struct slice){ruleset_text(set, id), end - set->text_starts.items[id] - 1};
}

/* The folder in which a file's portable name starts, as the user spelled it and with its slash. For
 * a file of an add-on that is the add-on's, and `addon`, which may be NULL, is set to its name. */
struct slice ruleset_typed_folder(const struct ruleset *set, const struct source_file *file,
                                  struct slice *addon);

static inline const char *ruleset_flag_name(const struct ruleset *set, uint32_t flag)
{
    return ruleset_text(set, set->flags.items[flag]);
}

static inline bool rule_is_dropped(const struct rule *rule)
{
    return rule->dropped_by != NONE;
}

static inline bool type_list_fits(const struct ruleset *set, uint32_t list, struct terrain terrain)
{
    struct span patterns = set->type_lists.items[list].patterns;
    return !patterns.count ||
           terrain_list_fits(set->patterns.items + patterns.first, patterns.count, terrain);
}

struct origin_chain {
    struct origin links[LIMIT_CALL_NESTING + 2];
};

/* A place with its chain of macro calls, which lives in `chain`. NULL for NONE. */
const struct origin *ruleset_origin(const struct ruleset *set, uint32_t place,
                                    struct origin_chain *chain);
/* The outermost macro call that led to a place, or the place itself. NONE for NONE. */
uint32_t ruleset_outermost(const struct ruleset *set, uint32_t place);

/* Whose a path is, by the innermost open folder that holds it. It is as realpath gives it. */
enum owner ruleset_owner_of(const struct ruleset *set, const char *path);

/* Whether loading again would give the same. */
bool ruleset_is_fresh(const struct ruleset *set, const struct confinement *within,
                      unsigned threads);

#endif
