/* What the two threads of an assistant share. `lock` guards all of it, except where a comment says.
 */
#ifndef TERRAC_WORKSPACE_ASSIST_ASSISTANT_STATE_H
#define TERRAC_WORKSPACE_ASSIST_ASSISTANT_STATE_H

#include "os/threads.h"
#include "workspace/assist/assistant.h"

/* Only the checks free one, once it has no open file left. */
struct open_project {
    struct project project; /* it never changes */
    uint64_t revision, checked_revision;
    bool was_tried; /* a check has ended, even if it came too late */
    struct marks marks;
    struct kept_ways ways;      /* of the last check that loaded any */
    struct names shown;         /* the files that were sent marks, by the front end's names */
    ARRAY(uint64_t) digests;    /* of what each was sent last; 0 for nothing */
    struct reference reference; /* only the caller's thread uses it */
};

/* Only the caller's thread changes one, so that reads it without the lock. */
struct open_file {
    struct arena arena;
    const char *name, *path;
    struct buffer text;
    struct lines lines;
    int64_t version;
    bool is_edited;
    struct open_project *project;
};

struct assistant {
    struct assistant_setup setup;
    struct assistant_listener listener;
    ARRAY(struct open_file) files;
    ARRAY(struct open_project *) projects;
    uint64_t revision; /* counts the changes of all projects */
    struct names told;
    os_mutex lock;
    os_condition has_news;
    os_thread thread;
    bool has_thread, is_ending;
};

/* assistant_checks.c. Hold the lock for each. */
/* The one that was changed last, among those that wait for a check. NULL if none does. */
struct open_project *assistant_next_to_check(const struct assistant *assistant);
/* It lets go of the lock while it works. */
void assistant_check(struct assistant *assistant, struct open_project *project);
struct file_marks marks_of_file(const struct open_file *file);
void open_project_free(struct open_project *project);

#endif
