/* The checks that read WML itself, and not the rule set that was made of it. */
#ifndef TERRAC_INSPECT_CHECK_WML_WALK_H
#define TERRAC_INSPECT_CHECK_WML_WALK_H

#include "inspect/check/state.h"

struct walk {
    struct checker *checker;
    struct contents *contents;
    struct names *with_rules; /* gets the ids of scenarios with rules; NULL for one scenario */
    const struct wml_tag *scenario; /* the one that is being walked, or NULL */
};

/* What a finding is about: a tag, or one of its keys. */
struct spot {
    const struct wml_tag *tag;
    const struct wml_key *key; /* may be NULL */
};

/* walk.c */
bool walk_covers(const struct walk *walk, const char *file);
/* Whether the tag, or a call that made it, is written in a file that is reported on. */
bool walk_reaches(const struct walk *walk, const struct wml_tag *tag);
/* A key's is where its value is written, which may be an argument of a macro. */
struct origin spot_origin(const struct walk *walk, struct spot spot);
/* Adds a finding, unless its file is not covered or a comment silences it. */
void walk_report(const struct walk *walk, struct spot spot, enum severity severity, enum code code,
                 struct flaw flaw);
/* Whether `name` is among `names`, which end with NULL. */
bool is_among(struct slice name, const char *const *names);
/* Checks the names of all tags, and the codes in them. */
void check_tag_tree(struct walk *walk);
/* The same for the scenario of the contents alone. */
void check_scenario_tree(struct walk *walk);

/* tags.c. `parent` is NULL at the top level. */
void check_tag_name(const struct walk *walk, const struct wml_tag *tag,
                    const struct wml_tag *parent);
/* uses.c */
void check_codes_in_tag(const struct walk *walk, const struct wml_tag *tag,
                        const struct wml_tag *parent);

/* types.c */
void check_type_tags(const struct walk *walk);
void check_type_images(const struct walk *walk);

/* files.c. Each way collects, and the check comes after them all. */
void collect_terrain_files(const struct walk *walk);
void check_terrain_files(struct checker *checker);
/* Whether a file of the user's add-ons has a [scenario], loaded or not. */
bool addons_have_scenario(struct checker *checker);

#endif
