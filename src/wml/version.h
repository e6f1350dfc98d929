#ifndef TERRAC_WML_VERSION_H
#define TERRAC_WML_VERSION_H

#include "base/slice.h"

/* Orders versions as #ifver does: 1.9 < 1.16 = 1.16.0 < 1.16+dev. */
int version_compare(struct slice a, struct slice b);

#endif
