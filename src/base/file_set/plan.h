/* What must move for a new set of files to replace the earlier one. It changes nothing itself. */
#ifndef TERRAC_BASE_FILE_SET_PLAN_H
#define TERRAC_BASE_FILE_SET_PLAN_H

#include "base/arena.h"
#include "base/file_set/file_set.h"
#include "base/file_set/stage.h"

/* Set the first four fields, and zero the rest. */
struct plan {
    const struct file_set_spec *spec;
    const char *folder; /* the spec's, absolute and without links */
    const struct stage *stage;
    const struct reporter *reporter;
    struct arena arena;
    move_list moves;
    ARRAY(const char *) leftovers; /* of a set with an index: to remove once that is in place */
};

void plan_release(struct plan *plan);

/* Each of these reports its failure. */

/* Finds whether the folder holds only the earlier set, and nothing that this run has read. */
bool plan_survey(struct plan *plan, bool *is_disposable);
bool plan_check_name(struct plan *plan, const char *name);
/* Fills `moves` and `leftovers`. */
bool plan_moves(struct plan *plan);

/* Gives false. */
bool set_report_error(const struct file_set_spec *spec, int error, const struct reporter *reporter);

#endif
