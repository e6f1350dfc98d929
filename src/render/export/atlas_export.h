/* An atlas of some scenes as files: NAME.json, and its sheets beside it. A sheet's name holds the
 * hash of its bytes. So a new export only adds files, and the old one stays whole until its index
 * is replaced. The name also proves that a file is ours and unchanged: no other is removed. */
#ifndef TERRAC_RENDER_EXPORT_ATLAS_EXPORT_H
#define TERRAC_RENDER_EXPORT_ATLAS_EXPORT_H

#include "render/export/atlas.h"
#include "render/scene.h"

struct atlas_request {
    const char *path; /* of the index, which ends in .json */
    int sheet_px, padding_px;
    struct encoding encoding;
    const char *time; /* for the index to name; may be NULL */
};

struct atlas_facts {
    uint32_t sheets, pieces, images;
    double fill; /* the share of the sheets that the pieces and their padding take */
};

struct atlas_export;

/* What `request` points to must outlive the result. */
struct atlas_export *atlas_export_open(struct atlas_request request,
                                       const struct reporter *reporter);
/* The art of the scene that was added before must still live, so that it can be told from this. */
bool atlas_export_add(struct atlas_export *export, const struct scene *scene, const char *name);
/* Frees `export`, which may be NULL. If `keep` is true, the files take their place, the sheets of
 * an earlier export are removed, `facts` is set, and the result is true. */
bool atlas_export_close(struct atlas_export *export, bool keep, struct atlas_facts *facts);

#endif
