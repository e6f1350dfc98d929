/* A run of `diff`, from the files that a user named to the report and the pictures. */
#ifndef TERRAC_WORKSPACE_DIFF_JOB_H
#define TERRAC_WORKSPACE_DIFF_JOB_H

#include "render/framing.h"
#include "workspace/pair.h"

struct diff_request {
    const char *sides[SIDES]; /* two maps, or two tables */
    bool has_tables;
    const char *const *maps; /* each is drawn with both tables */
    size_t map_count;
    const char *picture;    /* or NULL */
    bool is_picture_folder; /* it is created, and gets a PNG for each map */
    struct encoding encoding;
    struct shrinking shrinking;
    bool as_json;
};

static inline size_t diff_pair_count(const struct diff_request *request)
{
    return request->has_tables ? request->map_count : 1;
}

/* Writes the report to standard output. Two tables take the place of the workspace's base. */
bool diff_job_run(struct workspace *workspace, const struct diff_request *request, bool *differs,
                  const struct reporter *reporter);

#endif
