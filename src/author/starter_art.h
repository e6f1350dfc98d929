/* A new terrain's images, to paint over. They are made from the user's texture and the bundle's
 * art, and never from the game's. */
#ifndef TERRAC_AUTHOR_STARTER_ART_H
#define TERRAC_AUTHOR_STARTER_ART_H

#include "author/cut/cut.h"
#include "author/cut/pieces.h"
#include "author/kinds.h"

/* Saves all that the kind's template names. `cut` may lack a texture. */
bool starter_art_save(enum terrain_kind kind, const struct cut_request *cut, struct pieces *pieces);

#endif
