/* A hidden folder, .terrac-XXXXXXXX, in which a set of files is written. Ctrl-C removes it. It is
 * locked while its writer lives, so a later run can tell one that a kill has left. */
#ifndef TERRAC_BASE_FILE_SET_STAGE_H
#define TERRAC_BASE_FILE_SET_STAGE_H

#include "base/disk/litter.h"
#include "base/file_set/moves.h"
#include "os/files.h"

enum { STAGE_PATH_BYTES = OS_PATH_BYTES + 32 };

/* It must stay where it is. A zeroed one can be removed. */
struct stage {
    const char *home; /* the folder that holds it; borrowed */
    char path[STAGE_PATH_BYTES];
    char files[STAGE_PATH_BYTES + 16]; /* the folder of the new set */
    int lock;
    struct litter litter;
    bool is_needed; /* it holds files of the earlier set, which a later run must put back */
};

/* These give 0 or the error. */
int stage_create(struct stage *stage, const char *home);
int stage_move(struct stage *stage, const char *home);
/* Makes all the moves or none. After a kill, the next stage_clear_abandoned undoes them. */
int stage_run_moves(struct stage *stage, const move_list *moves);

/* False if another program has removed it. */
bool stage_is_intact(const struct stage *stage);
void stage_remove(struct stage *stage);

bool stage_has_name(const char *name);
void stage_clear_abandoned(const char *home);

#endif
