/* What `check` found. One cause is one finding, however many places show it. */
#ifndef TERRAC_INSPECT_CHECK_FINDINGS_H
#define TERRAC_INSPECT_CHECK_FINDINGS_H

#include "base/names.h"
#include "base/report.h"

struct finding {
    struct diagnostic said;    /* `at` is never NULL, but its file may be */
    const struct origin *call; /* the line to edit, of the tag at fault; without a tag, no file */
    ARRAY(struct origin) other_places;
    const char *only_way; /* in which it was found, unless that was in several */
    size_t arrival;
};

/* A zeroed list is empty. A failure to grow is remembered. */
struct findings {
    ARRAY(struct finding) all;
    bool ignores[CODE_COUNT];
    const char *working_folder; /* files under it get relative names; may be NULL */
    const char *way;            /* the title of the one that is being checked, or NULL */
    bool failed;
    struct names causes; /* numbered like `all`, until that is sorted */
    struct names places; /* of each cause */
    struct arena arena;
};

/* Copies the diagnostic, unless its code is ignored. Where `cause` has been given before, that
 * finding only gains a place, and keeps the message that says most. A NULL `cause`
 * stands for the code and the message. */
void findings_add_caused(struct findings *findings, const struct diagnostic *diagnostic,
                         struct origin call, const char *cause);
#define findings_add(findings, diagnostic)                                                         \
    findings_add_caused(findings, diagnostic, (struct origin){0}, NULL)
/* Adds all that it hears. For one thread. */
struct reporter findings_reporter(struct findings *findings);
/* A path as the findings name it. */
const char *findings_path(const struct findings *findings, const char *path);
/* Ends the message of each finding that only one way of loading has with that way. */
void findings_name_ways(struct findings *findings);
/* By weight, which is the severity and then the number of places; then by file and line. Nothing
 * may be added afterwards. */
void findings_sort(struct findings *findings);
size_t findings_count(const struct findings *findings, enum severity severity);
/* Notes fail only a strict run. */
bool findings_pass(const struct findings *findings, bool is_strict);
void findings_release(struct findings *findings);

#endif
