/* Everything that is painted. Each of these has a file of its own. */
#ifndef PAINT_SUBJECTS_H
#define PAINT_SUBJECTS_H

#include "easel.h"

void paint_grounds(struct easel *easel);
void paint_edges(struct easel *easel);
void paint_sheets(struct easel *easel);
void paint_relief(struct easel *easel);
void paint_forests(struct easel *easel);
void paint_villages(struct easel *easel);
void paint_castles(struct easel *easel);
void paint_bridges(struct easel *easel);
void paint_details(struct easel *easel);

#endif
