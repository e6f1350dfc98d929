/* The ways in which the game loads some sources, and the scenarios of each.
 *
 *     survey_take(&survey, sources, OWNER_USER, reporter);
 *     for each way in survey.ways:
 *         struct sources one = sources_of_way(sources, way, NULL);   // for ruleset_load
 *         for each scenario in way->scenarios:
 *             struct sources one = sources_of_way(sources, way, scenario);
 *
 * For the WML of a way, give its `symbols` to trees_read_as. For whose a file is, see `owner` in
 * struct wml_root and struct source_file, and ruleset_owner_of. */
#ifndef TERRAC_RULES_LOAD_SURVEY_H
#define TERRAC_RULES_LOAD_SURVEY_H

#include "base/arena.h"
#include "base/owner.h"
#include "base/report.h"
#include "rules/sources.h"

enum way_kind { WAY_EDITOR, WAY_MULTIPLAYER, WAY_CAMPAIGN };

struct way_scenario {
    const char *id, *name; /* empty if it has none */
    struct origin at;      /* of its tag, or of the macro call that made it */
    enum owner owner;
    /* The way's, or those of the difficulty that has it. In multiplayer it adds its own. */
    const char *symbols;
    bool is_multiplayer; /* its tag is [multiplayer] */
    bool is_generated;   /* the game makes its map anew each time */
    bool is_in_last_file;
};

struct way {
    enum way_kind kind;
    const char *title;                     /* as in "in the editor" and "in the campaign trek" */
    const char *symbols;                   /* with commas between */
    const char *campaign, *name;           /* its id= and name=; NULL in the other kinds */
    struct origin at;                      /* of its [campaign] */
    enum owner owner;                      /* of that; OWNER_BASE in the other kinds */
    const char *const *other_difficulties; /* a campaign's symbols at each; NULL ends them */
    bool is_read;
    bool fails;          /* so it has no scenarios. Loading it reports why. */
    const char *failure; /* that cause in one line, with its place */
    ARRAY(struct way_scenario) scenarios;
};

/* A zeroed one is empty. */
struct survey {
    ARRAY(struct way *) ways; /* the editor, multiplayer, then the campaigns */
    struct arena arena;
};

/* Lists the campaigns and scenarios of `farthest` and of nearer owners, and always the editor and
 * multiplayer. With a campaign in `sources`, it lists only that, with all its scenarios. WML is
 * read once for each way, and no rule is compiled. Release `survey` after a failure too. */
bool survey_take(struct survey *survey, const struct sources *sources, enum owner farthest,
                 const struct reporter *reporter);
/* The same, but without the scenarios that a campaign has only at another difficulty. */
bool survey_ways(struct survey *survey, const struct sources *sources, enum owner farthest,
                 const struct reporter *reporter);
/* The same, but only the campaigns, and without their scenarios, which is far quicker. */
bool survey_campaigns(struct survey *survey, const struct sources *sources, enum owner farthest,
                      const struct reporter *reporter);
void survey_release(struct survey *survey);

/* The farthest owner that a user means: their own WML if they name any, and else the base. */
enum owner survey_usual_reach(const struct sources *sources);

/* What loads this way, with `scenario` unless that is NULL. It borrows from all three, so do not
 * release it. */
struct sources sources_of_way(const struct sources *sources, const struct way *way,
                              const struct way_scenario *scenario);

#endif
