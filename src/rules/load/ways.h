/* Reads the ways of a survey one at a time, and chooses the one that a load needs. */
#ifndef TERRAC_RULES_LOAD_WAYS_H
#define TERRAC_RULES_LOAD_WAYS_H

#include "rules/load/survey.h"
#include "rules/load/trees.h"

struct surveyor {
    struct survey *survey;
    struct layout *layout;
    struct inputs *inputs;
    const struct reporter *reporter;
    struct way *editor, *multiplayer;
    /* The game's menu has no symbols, and shows the campaigns. It is not among the ways. */
    struct way menu;
    struct names campaign_ids; /* in the order of the survey's campaigns */
};

/* Adds the editor and multiplayer, unread. Set the first four fields, and zero the rest. */
bool surveyor_begin(struct surveyor *surveyor);
void surveyor_release(struct surveyor *surveyor);

/* Fills in a way, once. Reading the menu or multiplayer adds the campaigns that they show. A way
 * that does not load is marked, and is no failure. */
bool surveyor_read(struct surveyor *surveyor, struct way *way);
/* The same, and adds the scenarios that a campaign has only at its other difficulties. */
bool surveyor_read_difficulties(struct surveyor *surveyor, struct way *way);
/* The campaign of that id. NULL after a report. */
struct way *surveyor_campaign(struct surveyor *surveyor, const char *id);
/* Reads a way that fails again, so that its cause is reported. Gives false. */
bool surveyor_report(struct surveyor *surveyor, const struct way *way);

/* The symbols with which a map is loaded. */
const char *editor_symbols(const struct sources *sources);

/* The symbols with which the game would load the layout's campaign, scenario or map, in the
 * layout's arena. NULL after a report. */
const char *way_choose(struct layout *layout, struct inputs *inputs,
                       const struct reporter *reporter);
/* The same, for a scenario that the named campaign lacks at its usual difficulty. It gives the
 * symbols of the first that has it, or else the usual ones. */
const char *way_choose_difficulty(struct layout *layout, struct inputs *inputs,
                                  const struct reporter *reporter);

#endif
