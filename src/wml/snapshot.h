/* What reading a base leaves behind, as bytes: its macros, its trees, and the paths that it looked
 * at. A later run takes them in place of reading the base again.
 *
 * The bytes are 32-bit numbers and texts. A text or an origin is written once, and later named by
 * its number. Only the build that wrote a snapshot reads it, and only after a checksum has held. */
#ifndef TERRAC_WML_SNAPSHOT_H
#define TERRAC_WML_SNAPSHOT_H

#include "wml/wml.h"

#define SNAPSHOT_NULL UINT32_MAX

/* Leaves out the top-level tags called `left_out`, which may be NULL. False if memory runs out, or
 * if `wml` has named anything beyond its data folder. */
bool wml_snapshot(const struct wml *wml, const struct wml_tag *const *roots, size_t root_count,
                  const char *left_out, struct buffer *out);

enum restoring { RESTORED, RESTORING_IS_STALE, RESTORING_LACKS_MEMORY };

/* `wml` has read nothing yet, and has the same symbols as the one in the snapshot. A stale snapshot
 * changes nothing. `bytes` must outlive `wml`. */
enum restoring wml_restore(struct wml *wml, const char *bytes, const struct wml_tag **roots,
                           size_t root_count);

#endif
