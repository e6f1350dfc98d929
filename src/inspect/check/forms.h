/* The forms in which sorted findings are written. */
#ifndef TERRAC_INSPECT_CHECK_FORMS_H
#define TERRAC_INSPECT_CHECK_FORMS_H

#include "inspect/check/findings.h"

/* forms.c */
void findings_format_text(struct buffer *out, const struct findings *findings, bool colour);
/* A line that counts the findings by severity and by code. */
void findings_format_summary(struct buffer *out, const struct findings *findings);
void findings_format_json(struct buffer *out, const struct findings *findings);
/* "in 5 places; also at a.cfg:3, ...", for a finding that has other places. */
void finding_format_places(struct buffer *out, const struct finding *finding);

/* forms_ci.c. Files under the folder `checkout` are named from there. If it is NULL, they are named
 * from the working folder. */
/* The workflow commands that GitHub Actions turns into annotations. */
void findings_format_github(struct buffer *out, const struct findings *findings,
                            const char *checkout);
/* SARIF 2.1.0. */
void findings_format_sarif(struct buffer *out, const struct findings *findings,
                           const char *checkout);

#endif
