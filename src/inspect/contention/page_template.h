/* The fixed parts of the contention page. Its script writes users' text by textContent only. */
#ifndef TERRAC_INSPECT_CONTENTION_PAGE_TEMPLATE_H
#define TERRAC_INSPECT_CONTENTION_PAGE_TEMPLATE_H

/* All of <head> but the title. */
extern const char page_head[];
/* It expects `columns`, with each column's explanations, and `rows`. */
extern const char page_script[];

#endif
