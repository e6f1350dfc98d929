/* What the writer and the reader of tables agree on. docs/tables.md describes the format. */
#ifndef TERRAC_RULES_TABLES_FORMAT_H
#define TERRAC_RULES_TABLES_FORMAT_H

#include "base/buffer.h"

#define TABLES_ELEMENT "terrac-tables"
#define TABLES_IN_PACK "tables.xml"
#define IMAGES_IN_PACK "images"

/* Version 2 names the game's release, and marks the colours of sides. Tables of version 1
 * are 1.16's. */
enum { TABLES_FIRST_VERSION = 1, TABLES_VERSION = 2 };

/* What an attribute that is left out stands for, where that is not 0. */
enum { USUAL_PROBABILITY = 100, USUAL_BASE_PX = 36, USUAL_FRAME_MS = 100 };

/* Version 1 does not mark the colour ranges of sides. There they are those with these names. */
bool tables_name_implies_side(struct slice range_name);

/* Bytes that XML cannot hold, and the backslash, become \xNN. */
void tables_escape(struct buffer *out, struct slice text);
/* The same for one more item of a list, which spaces separate. An empty item is \z. */
void tables_escape_item(struct buffer *list, struct slice item);
/* False if an escape is malformed. */
bool tables_unescape(struct buffer *out, struct slice text);

uint32_t tables_crc(uint32_t crc, struct slice bytes);

/* The checksum starts at 0 and follows the elements, not the bytes, so it survives any change of
 * layout. Attributes are added, which makes their order free too. */
uint32_t tables_checksum_open(uint32_t checksum, const char *element);
uint32_t tables_checksum_attribute(uint32_t checksum, const char *name, struct slice value);
uint32_t tables_checksum_close(uint32_t checksum);

#endif
