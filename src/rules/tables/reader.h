/* The state of one reading. read.c checks the file's outline, and records.c turns
 * each element into a record. */
#ifndef TERRAC_RULES_TABLES_READER_H
#define TERRAC_RULES_TABLES_READER_H

#include "base/xml/reader.h"
#include "rules/tables/read.h"

enum { TABLES_DEPTH = 7 };

struct tables_reader;

/* Failures go to the builder, which remembers them. Either function may be NULL. */
struct element_kind {
    const char *name;
    const char *parents, *attributes; /* words, each with a space before and after it */
    void (*open)(struct tables_reader *reader);
    void (*close)(struct tables_reader *reader);
};

/* An element without a name ends it. */
extern const struct element_kind tables_elements[];

struct tables_reader {
    struct builder *builder;
    struct tables_rest *rest;
    const struct reporter *reporter;
    struct origin at;
    const struct xml_element *element; /* while it opens */
    const struct element_kind *open_kinds[TABLES_DEPTH];
    int64_t version;
    uint32_t checksum;
    bool is_sealed;    /* the checksum was met, and is right */
    bool is_explained; /* the coming error needs no advice */
    struct buffer text;

    struct names choices_keys;          /* pairs of a name and its variations */
    ARRAY(struct rule_variant) choices; /* by key: all that depends on those two */

    /* The records that are open. */
    struct source_place call; /* the last of the chain so far: its `macro` and `caller` lead on */
    unsigned call_count;
    uint32_t place;
    struct rule_variant variant;
    struct rule_choice choice;
    struct rule rule;
    struct rule_tile tile;
    struct rule_image image;
    struct span first_tiles; /* of the tag's first copy; empty until that closes */
    bool has_built_in;
};

/* Reports that the file is not as compile writes it. */
void tables_refuse(struct tables_reader *reader, const char *cause);

#endif
