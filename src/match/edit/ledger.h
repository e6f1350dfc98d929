/* What applied in a match that is being edited. It answers by hex, keeps the match's flags, lists
 * and outcomes in step, and can take back all that one edit did. */
#ifndef TERRAC_MATCH_EDIT_LEDGER_H
#define TERRAC_MATCH_EDIT_LEDGER_H

#include "match/edit/list_editor.h"
#include "match/match.h"

struct old_outcome {
    uint32_t rule;
    struct rule_outcome outcome;
};

/* It must stay where it is. */
struct ledger {
    struct match *match;
    struct list_editor placed, marks;
    size_t flag_bytes;
    /* What the current edit replaced. */
    struct past past;
    old_lists old_marks;
    ARRAY(struct old_outcome) old_outcomes;
};

/* Replaces the match's log with `marks`. After a failure the log is still there; release the ledger
 * then too. */
bool ledger_init(struct ledger *ledger, struct match *match, const struct reporter *reporter);
void ledger_release(struct ledger *ledger);
size_t ledger_bytes(const struct ledger *ledger);

void ledger_begin(struct ledger *ledger);
void ledger_undo(struct ledger *ledger);

bool ledger_has(const struct ledger *ledger, struct attempt attempt);
/* Whether a hex of the grid has the flag when the attempt's turn comes. */
bool ledger_sees(const struct ledger *ledger, struct attempt attempt, struct hex hex,
                 uint32_t flag);
/* The last rule that can notice whether `rule` sets the flag on the hex: the next to set it there,
 * or the last of all. NONE if the hex has it before `rule`. */
uint32_t ledger_last_to_notice(const struct ledger *ledger, uint32_t rule, struct hex hex,
                               uint32_t flag);

/* These fail only when memory runs out, and the edit must then be undone. */
bool ledger_set_pivot(struct ledger *ledger, uint32_t rule, uint32_t pivot);
bool ledger_add(struct ledger *ledger, struct attempt attempt);
bool ledger_remove(struct ledger *ledger, struct attempt attempt);
/* Puts the lists under an application back in order, after its turn may have moved. */
bool ledger_reorder(struct ledger *ledger, struct attempt attempt);

/* Makes the match equal a new one, as part of the current edit. Undo that after a failure. */
bool ledger_adopt(struct ledger *ledger, struct match *fresh, const struct reporter *reporter);

#endif
