/* The turns that an edit has yet to play again, earliest first. A zeroed agenda is empty. */
#ifndef TERRAC_MATCH_EDIT_AGENDA_H
#define TERRAC_MATCH_EDIT_AGENDA_H

#include "match/plan.h"

typedef ARRAY(struct turn) agenda;

/* False when memory runs out. */
bool agenda_add(agenda *turns, struct turn turn);
/* Removes the earliest turn, however often it was added. There must be one. */
struct turn agenda_take(agenda *turns);

#endif
