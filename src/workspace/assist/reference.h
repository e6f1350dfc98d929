/* What questions about a project are answered from. Text that is being typed seldom loads, so the
 * last state that did fills the gaps. */
#ifndef TERRAC_WORKSPACE_ASSIST_REFERENCE_H
#define TERRAC_WORKSPACE_ASSIST_REFERENCE_H

#include "base/text/label.h"
#include "inspect/lookup/lexicon.h"
#include "workspace/assist/project.h"

/* A way in which a check has loaded the project. */
struct kept_way {
    struct label symbols, campaign; /* the first is empty for the usual way */
    struct loaded_rules *rules;     /* may be NULL */
};

/* A zeroed list is empty. */
struct kept_ways {
    ARRAY(struct kept_way) all;
};

struct way_keeper kept_ways_keeper(struct kept_ways *ways);
/* Of those that read the file, the one with most of the user's terrain. The caller drops its rules.
 */
struct kept_way kept_ways_choose(const struct kept_ways *ways, const char *path);
void kept_ways_release(struct kept_ways *ways);

/* A zeroed one is empty. */
struct reference {
    struct lexicon *lexicon;    /* NULL if not even the base can be read */
    struct loaded_rules *rules; /* the same */
    bool are_rules_fresh;
    uint64_t lexicon_state, rules_state;
};

/* Each reads again unless the project's `revision` and the way are as they were the last time. */
void reference_update_lexicon(struct reference *reference, const struct project *project,
                              uint64_t revision, const struct kept_way *way);
void reference_update_rules(struct reference *reference, const struct project *project,
                            uint64_t revision, const struct kept_way *way);
void reference_release(struct reference *reference);

#endif
