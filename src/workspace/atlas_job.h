/* A run of `atlas`, from the maps that a user named to the files. */
#ifndef TERRAC_WORKSPACE_ATLAS_JOB_H
#define TERRAC_WORKSPACE_ATLAS_JOB_H

#include "render/export/atlas_export.h"
#include "workspace/workspace.h"

enum { LIMIT_ATLAS_HEXES = 2000000 }; /* of all its maps, with their borders */

/* With no maps, it takes the workspace's scenario, and failing that a sample of every terrain. If
 * one map is bad, nothing is written. */
bool atlas_job_run(struct workspace *workspace, const char *const *maps, size_t count,
                   struct atlas_request request, struct atlas_facts *facts,
                   const struct reporter *reporter);

#endif
