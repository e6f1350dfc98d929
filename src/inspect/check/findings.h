/* What `check` found, and the forms in which it is written. */
#ifndef TERRAC_INSPECT_CHECK_FINDINGS_H
#define TERRAC_INSPECT_CHECK_FINDINGS_H

#include "base/names.h"
#include "base/report.h"

struct finding {
    struct diagnostic said;    /* `at` is never NULL, but its file may be */
    const struct origin *call; /* the line to edit, of the tag at fault; without a tag, no file */
    size_t arrival;
};

/* A zeroed list is empty. A failure to grow is remembered. */
struct findings {
    ARRAY(struct finding) all;
    bool ignores[CODE_COUNT];
    const char *working_folder; /* files under it get relative names; may be NULL */
    bool failed;
    struct names seen;
    struct arena arena;
};

/* Copies the diagnostic, unless its code is ignored or the same was said of the same line. */
void findings_add_with_call(struct findings *findings, const struct diagnostic *diagnostic,
                            struct origin call);
#define findings_add(findings, diagnostic)                                                         \
    findings_add_with_call(findings, diagnostic, (struct origin){0})
/* Adds all that it hears. For one thread. */
struct reporter findings_reporter(struct findings *findings);
/* A path as the findings name it. */
const char *findings_path(const struct findings *findings, const char *path);
/* By file, then by line. */
void findings_sort(struct findings *findings);
void findings_release(struct findings *findings);

void findings_format_text(struct buffer *out, const struct findings *findings, bool colour);
void findings_format_json(struct buffer *out, const struct findings *findings);
/* The workflow commands that GitHub Actions turns into annotations. */
void findings_format_github(struct buffer *out, const struct findings *findings);

#endif
