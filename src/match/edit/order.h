#ifndef TERRAC_MATCH_EDIT_ORDER_H
#define TERRAC_MATCH_EDIT_ORDER_H

#include "match/edit/census.h"

/* False only if the rule comes to the same result, on this map, in any order of visits. */
bool order_may_matter(const struct census *census, const struct rule *rule);

#endif
