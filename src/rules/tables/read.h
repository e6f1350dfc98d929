/* Reads tables into a builder, as the base of a load. No value in the file is trusted. */
#ifndef TERRAC_RULES_TABLES_READ_H
#define TERRAC_RULES_TABLES_READ_H

#include "rules/builder.h"

/* What the load still has to put in its place. A zeroed one is empty. */
struct tables_rest {
    ARRAY(text_id) roots; /* as written, so a relative one starts at the tables' folder */
    ARRAY(struct schedule_time) times; /* a scenario's own go before them */
    enum release release;
    size_t note_count; /* these are the rule set's first */
};

/* `name` is the file's, for messages. Release `rest` after a failure too. */
bool tables_read(struct slice text, const char *name, struct builder *builder,
                 struct tables_rest *rest);
void tables_rest_release(struct tables_rest *rest);

/* The release that a file of tables follows. A fault in the file is left for tables_read. */
enum release tables_release(const char *path);

/* Whether a path is a folder, or a file that starts as tables do. */
bool path_is_tables(const char *path);

#endif
