/* A list of renamings that can be undone: at once, or by a later run from a journal. */
#ifndef TERRAC_BASE_FILE_SET_MOVES_H
#define TERRAC_BASE_FILE_SET_MOVES_H

#include "base/array.h"

#include <stdint.h>

struct move {
    const char *from, *to; /* nothing lies at `to` when its turn comes */
    uint64_t number;       /* of the file or folder that moves, so that no other is moved back */
};

typedef ARRAY(struct move) move_list;

/* Stops at the first failure. Returns 0, or the error. */
int moves_run(const move_list *moves);
/* Takes back those that were made. False if one cannot be. */
bool moves_undo(const move_list *moves);

/* All paths lie in `home`, which may have moved by the time the journal is read. */
int moves_write_journal(const move_list *moves, const char *journal, const char *home);
/* True also if there is no journal. */
bool moves_undo_journal(const char *journal, const char *home);

#endif
