/* How rules are named to their authors: by the line to edit, and by their image. */
#ifndef TERRAC_INSPECT_RULE_NAMES_H
#define TERRAC_INSPECT_RULE_NAMES_H

#include "base/json.h"
#include "rules/ruleset.h"

/* The place that stands for all rotations and widths of a rule: its outermost macro call, or its
 * tag. But where a user's own macro calls the base's macros, each of those calls stands for itself,
 * so that they can be seen to contend. NONE for the built-in rule. */
uint32_t rule_call(const struct ruleset *set, uint32_t rule);

/* Whether it comes from --rules, --addon or a scenario. False for NONE. */
bool rule_is_users(const struct ruleset *set, uint32_t rule);

/* Not escaped, and cut short if it is very long. */
struct label {
    char text[320];
};

/* "my.cfg:12". A file of the base goes without its folder. */
struct label place_label(const struct ruleset *set, uint32_t place);
/* "my.cfg:12 TRANSITION_COMPLETE_L". For NONE, which set a hex's first flags, "the map". */
struct label rule_label(const struct ruleset *set, uint32_t rule);
/* The first image as the rule names it, without variation and functions. Empty if it has none. */
struct label rule_image_label(const struct ruleset *set, uint32_t rule);

/* Null for NONE. */
void rule_to_json(struct json *json, const char *key, const struct ruleset *set, uint32_t rule);

#endif
