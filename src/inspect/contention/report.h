/* Contention as text, as JSON, on the map's picture, and as a web page. */
#ifndef TERRAC_INSPECT_CONTENTION_REPORT_H
#define TERRAC_INSPECT_CONTENTION_REPORT_H

#include "inspect/contention/pairs.h"
#include "render/scene.h"

enum { LIMIT_PAGE_HEXES = 65536 };

/* It has either a scene or a pairing. */
struct contention_report {
    const struct ruleset *set;
    const struct contention *contention;
    const struct contest_filter *filter;
    const struct scene *scene;
    const struct pairing *pairing;
    bool shows_all; /* if not, text is kept to about one screen */
};

/* Safe to show on a terminal. */
void contention_report_text(struct buffer *out, const struct contention_report *report);
void contention_report_json(struct buffer *out, const struct contention_report *report);

/* Whether the filter's flags and rules leave anything to say of the pair. */
bool report_tells_of_pair(const struct contention_report *report, const struct terrain_pair *pair);

/* The rest need a scene. */

/* What is marked on a hex in one of the two colours: the user's contests, or the others. Nearly
 * every hex has contests for a flag such as `base`, so those of the base show only if asked for. */
unsigned contention_marks_shown(const struct contention_report *report, struct hex hex,
                                bool is_users);

/* `report` must outlive the picture. */
struct picture contention_report_picture(const struct contention_report *report);

/* One HTML file that needs nothing else. A click on a hex explains it. */
bool contention_report_page(const struct contention_report *contents, const char *path,
                            unsigned threads, const struct reporter *reporter);

#endif
