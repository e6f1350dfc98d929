/* The linter: mistakes in rules, images and maps. docs/messages.md explains each code. */
#ifndef TERRAC_INSPECT_CHECK_H
#define TERRAC_INSPECT_CHECK_H

#include "inspect/check/findings.h"
#include "map/map.h"
#include "rules/load/contents.h"
#include "rules/load/survey.h"
#include "rules/ruleset.h"

struct check_request {
    const struct sources *sources; /* as the user named them */
    bool includes_base;            /* if not, only the user's own files are reported on */
    unsigned threads;
    struct findings *findings;
};

/* The game loads an add-on in several ways, and some mistakes show only when those are compared.
 * So an audit is first given every way, then checks each, with its scenarios and any maps, and
 * draws its conclusions at the end. A lack of memory is remembered in the findings. */
struct audit;

/* One way of loading. What it points to must outlive the audit. */
struct audited_way {
    const struct way *way;
    const struct ruleset *set;
    bool is_witness; /* it is compared with, and not reported on */
};

/* NULL when memory runs out. */
struct audit *audit_new(const struct check_request *request, const struct reporter *reporter);
void audit_free(struct audit *audit);
void audit_add_way(struct audit *audit, struct audited_way way);
/* Ways are numbered as they were added. Adds to `with_rules` the ids of its scenarios that have
 * rules of their own. */
void audit_check_way(struct audit *audit, size_t number, struct contents *contents,
                     struct names *with_rules);
/* Checks the scenario's own rules in `set`, and its codes if there are `contents`. */
void audit_check_scenario(struct audit *audit, const struct ruleset *set,
                          struct contents *contents);
/* False, after a report, if the map cannot be drawn. */
bool audit_check_map(struct audit *audit, const struct ruleset *set, const struct map *map,
                     const struct reporter *reporter);
/* Takes an error that arises only when the add-ons are loaded for the game's title screen. */
void audit_check_title_error(struct audit *audit, const struct diagnostic *error);
/* `has_every_way` is false if some were not asked for, or did not load. */
void audit_finish(struct audit *audit, bool has_every_way);

/* The keys of [terrain_type], in lists. NULL ends each list, and the lists. */
extern const char *const *const type_key_lists[];

/* Adds to `fruitful` the add-ons and rule files, by the paths that the user gave, that have a part
 * in `set`. False when memory runs out. */
bool fruitful_sources_add(struct names *fruitful, const struct ruleset *set,
                          const struct sources *sources);
/* Warns of each of the others. */
void idle_sources_warn(const struct names *fruitful, const struct sources *sources,
                       const struct reporter *reporter);

#endif
