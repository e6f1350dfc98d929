/* The files that an editor has open. Their text lies over the files on disk, and a second thread
 * checks their projects after each change. One thread calls all these functions.
 *
 * The front end knows a file by a name of its own, such as a URI. */
#ifndef TERRAC_WORKSPACE_ASSIST_ASSISTANT_H
#define TERRAC_WORKSPACE_ASSIST_ASSISTANT_H

#include "workspace/assist/answers.h"
#include "workspace/assist/marks.h"

enum { LIMIT_OPEN_FILES = 1000 };

#define NO_VERSION INT64_MIN

struct file_marks {
    const char *name;
    int64_t version; /* of the text that they were found in; NO_VERSION unless the file is open */
    const struct mark *items;
    size_t count;
};

/* Either thread may call these, but only one at a time. */
struct assistant_listener {
    /* They replace all that the file had. */
    void (*show_marks)(void *context, const struct file_marks *marks);
    /* A finding that is about no file. Each is told once. */
    void (*tell)(void *context, const struct mark *mark);
    /* Appends the name of a file that is not open. */
    void (*name_file)(struct buffer *out, const char *path);
    void *context;
};

struct assistant_setup {
    const struct sources *sources; /* which must outlive the assistant */
    bool finds_base;               /* as for project_find */
    bool has_no_thread;            /* so each change is checked before its call returns */
};

struct assistant;

/* NULL when memory runs out. */
struct assistant *assistant_new(struct assistant_setup setup, struct assistant_listener listener);
void assistant_free(struct assistant *assistant);

/* A file that is no WML and no map, or whose folder does not exist, stays closed without a report.
 * Names that are not open are ignored below. */
bool assistant_open(struct assistant *assistant, const char *name, const char *path,
                    struct slice text, int64_t version, const struct reporter *reporter);
/* `replaced` is NULL for the whole text. */
bool assistant_edit(struct assistant *assistant, const char *name,
                    const struct text_range *replaced, struct slice text, int64_t version,
                    const struct reporter *reporter);
void assistant_close(struct assistant *assistant, const char *name);
/* Call it when files on disk may have changed. */
void assistant_refresh(struct assistant *assistant);
/* Waits until every change has been checked. */
void assistant_settle(struct assistant *assistant);

/* Appends the front end's name for any file. */
void assistant_name_file(const struct assistant *assistant, struct buffer *out, const char *path);
/* Has `visit` see the marks of an open file, unless its text has changed since they were found. */
void assistant_visit_marks(struct assistant *assistant, const char *name,
                           void (*visit)(void *context, const struct file_marks *marks),
                           void *context);
/* The cursor holds until the next call on the assistant. False if nothing can be known there. */
bool assistant_find_cursor(struct assistant *assistant, const char *name,
                           struct text_position position, bool needs_rules,
                           struct editor_cursor *cursor);

#endif
