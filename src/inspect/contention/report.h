/* Contention as text, as JSON, on the map's picture, and as a web page. */
#ifndef TERRAC_INSPECT_CONTENTION_REPORT_H
#define TERRAC_INSPECT_CONTENTION_REPORT_H

#include "inspect/contention/pairs.h"
#include "inspect/rule_names.h"
#include "render/scale/scaled.h"

enum { LIMIT_PAGE_HEXES = 65536 };

struct contention_report {
    const struct ruleset *set;
    const struct scene *scene; /* NULL where there is no map */
    struct contest_filter filter;
    struct contention contention;
    struct pairing pairing; /* empty on a map */
};

/* Surveys the scene's map, or without one every pair of terrain types. Release the report after a
 * failure too. */
bool contention_report_init(struct contention_report *report, const struct ruleset *set,
                            const struct scene *scene, struct contest_query query, unsigned threads,
                            const struct reporter *reporter);
void contention_report_release(struct contention_report *report);

/* Safe to show on a terminal. */
void contention_report_text(struct buffer *out, const struct contention_report *report);
void contention_report_json(struct buffer *out, const struct contention_report *report);

/* "Ww beside Aa", or one code for a flag of a whole hex. */
struct label contest_terrains_label(const struct contest *contest);
/* Whether the filter's flags and rules leave anything to say of the pair. */
bool report_tells_of_pair(const struct contention_report *report, const struct terrain_pair *pair);

/* The rest need a scene. */

/* A hex's marks of one concern, without those that a greater one covers. The base contends for a
 * flag such as `base` on nearly every hex, so its whole-hex marks show only with a filter. */
unsigned contention_marks_shown(const struct contention_report *report, struct hex hex,
                                enum concern concern);

/* It owns nothing, and must stay where it is. */
struct marked_map {
    const struct contention_report *report;
    float scale;
    struct scaled_scene scaled;
    struct picture terrain;
};

/* `marked` and `report` must outlive the picture. */
struct picture contention_report_picture(struct marked_map *marked,
                                         const struct contention_report *report, double scale);

/* Refuses a map that is too large for a page. */
bool contention_check_page_size(const struct map *map, const struct reporter *reporter);
/* For a map that passed that check: one HTML file that needs nothing else. A click on a hex
 * explains it. */
bool contention_report_page(const struct contention_report *contents, const char *path,
                            unsigned threads, const struct reporter *reporter);

#endif
