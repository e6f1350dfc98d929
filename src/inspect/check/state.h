/* The state of one check of a rule set, shared by the kinds of check. A lack of memory is
 * remembered in the findings, and ends the check after the step that met it. */
#ifndef TERRAC_INSPECT_CHECK_STATE_H
#define TERRAC_INSPECT_CHECK_STATE_H

#include "base/text/suggest.h"
#include "inspect/check/check.h"
#include "inspect/rule_names.h"
#include "inspect/rule_shape.h"

enum {
    LIMIT_CHECK_FOLDERS = 20000,       /* searched for images and for WML that names them */
    LIMIT_CHECK_FOLDER_DEPTH = 16,     /* which also ends a loop of links */
    LIMIT_CHECK_STEPS = 400000000,     /* in the search for dead rules */
    LIMIT_CHECK_SUGGESTIONS = 200,     /* later findings come without a "did you mean" */
    LIMIT_CHECK_STATEMENT_LINES = 400, /* read of one tag or call */
    LIMIT_CHECK_STATEMENT_BYTES = 16384,
};

/* Where a finding is reported: `link` is `tag`, or one of the macro calls that led to it. */
struct blame {
    uint32_t tag, link;
};

/* The rules of one outermost macro call, or tag, that share an image stem. So a macro that only
 * wraps other calls hides nothing, and the widths and rotations of one transition stay together. */
struct stem_group {
    struct blame blame;    /* where the stem is written; failing that, the line to edit */
    ARRAY(uint32_t) rules; /* in matching order */
};

struct source_text {
    struct slice text;
    ARRAY(size_t) line_starts;
    ARRAY(struct slice) file_ignores; /* the lists of its "ignore-file" comments */
};

struct art_file {
    const char *root; /* the first that has it */
    enum owner owner;
    bool is_drawn;     /* some rule names it */
    bool is_explained; /* another finding says why none does */
};

/* A finding that waits, so that a better one of the same cause can come first. */
struct late_finding {
    struct diagnostic said;
    const char *cause;
};

typedef ARRAY(struct terrain_pattern) pattern_list;

/* What the checks of all ways share. */
struct audit {
    struct check_request request;
    const struct reporter *reporter;
    ARRAY(struct checker *) ways;
    struct arena arena;

    struct names lines_seen;    /* that made a rule or a type in a way that has been checked */
    struct names rule_digests;  /* of the user's rules in those ways */
    struct names images_in_use; /* or whose lack of use has been explained */
    struct names files_read;
    struct names terrain_files; /* that some way did not read */
    ARRAY(unsigned) terrain_file_lines;
    struct names unseen_overlays;    /* those that look meant to be invisible */
    pattern_list drawn_by_scenarios; /* what scenarios' own rules paint */
    pattern_list lacking_images;     /* what would be painted, but for a missing image or a hole */
    ARRAY(struct late_finding) late;
};

struct checker {
    struct audit *audit;
    const struct way *way; /* NULL for a scenario or a map */
    bool is_witness;
    bool is_played;                /* it is a campaign, or has scenarios that are reported on */
    struct names used_layers;      /* the bases and overlays that those put on their maps */
    struct names written_codes;    /* of the types in the files that were read, loaded or not */
    bool *is_covered;              /* by place: whether it is this checker's to report on */
    const char *binary_path_cause; /* once a missing [binary_path] has been reported */

    const struct ruleset *set;
    const struct check_request *request;
    const struct reporter *reporter;
    struct inputs inputs;
    struct arena arena;
    unsigned suggestion_count;
    size_t folder_count;

    struct names text_paths;
    ARRAY(struct source_text *) texts; /* beside those */

    ARRAY(struct stem_group) calls;
    uint32_t *call_of_rule; /* NONE for the built-in rule */

    struct flag_shape *shapes;
    /* By flag: the tiles that set it, in matching order, without those of dropped rules. */
    ARRAY(const struct rule_tile *) *setters;

    struct names art_names; /* such as "terrain/water/ford.png" */
    ARRAY(struct art_file) art;
    struct names folded_names; /* the same in lower case */
    ARRAY(uint32_t) art_by_folded;
};

/* check.c */
/* Remembers a lack of memory unless `allocated`. Gives whether all is still well. */
static inline bool checker_has(const struct checker *checker, bool allocated)
{
    checker->request->findings->failed |= !allocated;
    return allocated && !checker->request->findings->failed;
}

/* Zeroed, and freed with the checker. */
void *checker_alloc(struct checker *checker, size_t count, size_t item_bytes);
/* NULL when memory runs out. */
struct checker *checker_new(struct audit *audit, const struct ruleset *set);
void checker_free(struct checker *checker);
/* Runs the checks of the rules that are covered. */
void checker_check_rules(struct checker *checker);
void check_notes(struct checker *checker);
/* Adds to a set of names. Gives whether it is new there. */
bool checker_remember(struct checker *checker, struct names *names, struct slice text);
bool checker_covers_owner(const struct checker *checker, enum owner owner);
bool checker_covers(const struct checker *checker, uint32_t place);
bool checker_may_suggest(struct checker *checker);
/* Freed with the checker. Empty when memory runs out. */
const char *checker_printf(struct checker *checker, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
/* Adds a finding, unless its line is not covered or a comment silences it. Reports with the same
 * `cause`, which may be any text, become one finding with several places. */
void checker_report_caused(struct checker *checker, const char *cause, struct blame blame,
                           enum severity severity, enum code code, const char *format, ...)
    __attribute__((format(printf, 6, 7)));
/* The same, where the code and the message are the cause. */
#define checker_report(checker, ...) checker_report_caused(checker, NULL, __VA_ARGS__)
/* "FILE:LINE" of a rule, in a finding about `rival`. */
const char *checker_rule_name(struct checker *checker, uint32_t rule, uint32_t rival);

/* source.c */
/* In a file without any LF, the lines end with CR. Such a text is copied into `arena`. */
struct slice source_with_line_feeds(struct checker *checker, struct arena *arena,
                                    struct slice text);
/* The text of the tag or the call at a link, by whole lines. Empty if it cannot be read. */
struct slice source_statement(struct checker *checker, struct blame blame);
/* Cuts the next word that could be a path off `rest`, passing over comments. */
bool source_next_path(struct slice *rest, struct slice *word);
/* The innermost link that has `word` written in it; failing that, the outermost. */
struct blame source_blame_word(struct checker *checker, uint32_t tag, struct slice word);
/* Moves outwards to the first link in the user's own files, if there is one. */
struct blame source_blame_user(const struct ruleset *set, struct blame blame);
bool source_is_silenced(struct checker *checker, uint32_t tag, enum code code);
/* The same for a tag that is no rule. */
bool source_silences(struct checker *checker, const struct origin *tag, enum code code);
/* Cuts the next comment such as "# terrac: ignore A, B" off `rest`. `list` gets what follows the
 * verb. */
bool source_next_directive(struct slice *rest, const char *verb, struct slice *list);
/* Cuts the next word of such a list. */
bool source_next_listed(struct slice *list, struct slice *word);

/* calls.c */
void calls_collect(struct checker *checker);
/* Whether `stem` starts an image's name, reaches past its folders and ends between words. */
bool stem_starts_name(struct slice stem, struct slice name);

/* art.c */
typedef void file_visitor(struct checker *checker, const char *path, void *context);
void folder_visit(struct checker *checker, const char *folder, file_visitor *visit, void *context);
void art_collect(struct checker *checker);
/* The file whose name differs from `name` in case at most; NONE if there is none. */
uint32_t art_find_folded(struct checker *checker, struct slice name);

/* missing.c */
/* The cause that all findings about one missing file share. */
const char *missing_file_cause(struct checker *checker, struct slice file);
/* A hint at a name that is spelt nearly the same, or else at the same name in another folder. */
const char *suggest_file(struct checker *checker, const char *missing,
                         struct suggestion *suggestion);

/* flags.c */
void setters_collect(struct checker *checker);
/* Whether a rule from `first` to `last` sets the flag. */
bool flag_is_set_between(const struct checker *checker, uint32_t flag, uint32_t first,
                         uint32_t last);

/* terrain.c */
/* Whether some type list asks for this overlay, and not just for any. */
bool overlay_is_named(const struct ruleset *set, uint32_t overlay);
/* Whether a pattern asks for the base of a code, or for its overlay if it has no base. */
bool pattern_names(const struct terrain_pattern *pattern, struct terrain code);
bool patterns_name(const pattern_list *patterns, struct terrain code);
/* Adds those that the tile takes. */
void patterns_add(struct checker *checker, pattern_list *patterns, const struct rule_tile *tile);

struct flaw {
    const char *message; /* NULL if there is no flaw */
    const char *cause;
};

/* What is wrong with an item of a list of terrain: it fits no type, in any way of loading. */
struct flaw list_item_flaw(struct checker *checker, struct slice item);
/* The cause that all findings about one unknown base or overlay share. `layer` is "Gg" or "^Fp". */
const char *unknown_layer_cause(struct checker *checker, struct slice layer);
/* The base of a code that `set` does not know, as "Gg", or else its overlay, as "^Fp". */
struct terrain unknown_layer_of(const struct ruleset *set, struct terrain code);
/* Why a hex cannot have a code that the checker's way does not know. `where` starts the message. */
struct flaw unknown_code_flaw(struct checker *checker, struct terrain code, const char *where);

/* ways.c */
struct absent_rule {
    const struct checker *way; /* that has it */
    const struct rule_tile *tile;
    bool is_whole_file; /* no rule of its file is loaded */
    bool is_replaced;   /* by a file of rules that the other way lacks */
};

typedef ARRAY(struct absent_rule) absent_rules;

/* Sets `is_covered`, and gives whether that holds any rule. */
bool way_cover(struct checker *checker);
bool scenario_cover(struct checker *checker);
/* If another way defines a layer that `lacking` does not know, reports that, and gives true. */
bool report_type_elsewhere(struct checker *lacking, struct terrain code, const struct origin *use);
/* The user's rules that other ways load, and this one does not. */
void absent_rules_find(struct checker *checker, absent_rules *absent);
/* Gives whether the absent rules account for the type, reported or not. */
bool report_absent_rules(struct checker *checker, const absent_rules *absent,
                         const struct terrain_type *type, bool is_bare);

/* coverage.c */
/* "column 5, hex 1,1: ", to start a message. */
struct label map_code_label(const struct map_code *code, struct hex first);
bool check_map(struct checker *checker, const struct map *map, const struct reporter *reporter);

/* The checks, each in the file of its kind. */
void check_missing_images(struct checker *checker);
void check_unused_images(struct checker *checker);
void check_image_pixels(struct checker *checker);
void check_edge_claims(struct checker *checker);
void check_needed_flags(struct checker *checker);
void check_shadows(struct checker *checker);
void check_type_lists(struct checker *checker);
void check_type_coverage(struct checker *checker);
void check_suffixes(struct checker *checker);
void check_looks(struct checker *checker);

#endif
