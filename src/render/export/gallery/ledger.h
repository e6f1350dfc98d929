/* The file in which a gallery lists its maps' folders. It tells the next run which files are the
 * gallery's, and which of those it can keep. docs/gallery.md describes the format. */
#ifndef TERRAC_RENDER_EXPORT_GALLERY_LEDGER_H
#define TERRAC_RENDER_EXPORT_GALLERY_LEDGER_H

#include "render/export/gallery/card.h"

#define GALLERY_LEDGER "terrac-gallery.xml"

/* A zeroed one is that of a folder with no gallery. */
struct gallery_ledger {
    bool exists;
    struct names folders;
    ARRAY(struct drawn_map) maps; /* beside `folders` */
};

/* Reads the ledger in a gallery's folder, if there is one. Release it after a failure too. */
bool gallery_ledger_read(struct gallery_ledger *ledger, const char *folder,
                         const struct reporter *reporter);
void gallery_ledger_release(struct gallery_ledger *ledger);
/* NULL if it has no such folder. */
const struct drawn_map *gallery_ledger_find(const struct gallery_ledger *ledger,
                                            struct slice folder);

bool gallery_ledger_add(const struct card *cards, size_t count, struct file_set *files,
                        const struct reporter *reporter);

#endif
