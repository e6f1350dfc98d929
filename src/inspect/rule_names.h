/* How rules are named to their authors: by the line to edit, and by their image. */
#ifndef TERRAC_INSPECT_RULE_NAMES_H
#define TERRAC_INSPECT_RULE_NAMES_H

#include "base/text/json.h"
#include "base/text/label.h"
#include "rules/ruleset.h"

/* The line that the author of a tag would edit: its outermost macro call, or else the tag itself.
 * But where a user's own macro calls one of the base's, it is that inner call, so that two such
 * calls can be seen to contend. Every report names a rule by this place. NONE for NONE. */
uint32_t place_call(const struct ruleset *set, uint32_t tag);

static inline uint32_t rule_call(const struct ruleset *set, uint32_t rule)
{
    return place_call(set, set->rules.items[rule].place);
}

/* For a sentence about two rules. Where both have one line, as when a macro is called twice, it is
 * the line at which the chain of `rule` parts from that of `rival`. */
uint32_t rule_call_beside(const struct ruleset *set, uint32_t rule, uint32_t rival);
/* A place without its chain. */
struct origin place_line(const struct ruleset *set, uint32_t place);
/* The macro that is called at `link`, in the chain that leads to `tag`. Empty at the tag itself. */
const char *place_macro(const struct ruleset *set, uint32_t link, uint32_t tag);

/* Whether it comes from --rules, --addon or a scenario. False for NONE. */
bool place_is_users(const struct ruleset *set, uint32_t place);
bool rule_is_users(const struct ruleset *set, uint32_t rule);
bool type_is_users(const struct ruleset *set, const struct terrain_type *type);

/* The image for whose lack the rule was dropped. Empty if an [image] of it names none. */
static inline const char *rule_missing_file(const struct ruleset *set, const struct rule *dropped)
{
    return ruleset_text(set, set->variants.items[dropped->dropped_by].missing_file);
}

/* NULL if the rule names no image. */
const struct rule_variant *rule_first_variant(const struct ruleset *set, const struct rule *rule);

/* "my.cfg:12". A file of the base goes without its folder. */
struct label place_label(const struct ruleset *set, uint32_t place);
/* "my.cfg:12 TRANSITION_COMPLETE_L". For NONE, which set a hex's first flags, "the map". */
struct label rule_label(const struct ruleset *set, uint32_t rule);
/* The first image as the rule names it, without variation and functions. Empty if it has none. */
struct label rule_image_label(const struct ruleset *set, uint32_t rule);

/* Writes the members `call` and `macros`: the line to edit, and the calls that lead to `at`. */
void origin_to_json(struct json *json, struct origin call, const struct origin *at);
/* Null for NONE. */
void rule_to_json(struct json *json, const char *key, const struct ruleset *set, uint32_t rule);

#endif
