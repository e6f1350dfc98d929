/* The unfinished files and folders that Ctrl-C must remove. */
#ifndef TERRAC_BASE_DISK_LITTER_H
#define TERRAC_BASE_DISK_LITTER_H

struct litter {
    const char *path;
    struct litter *next;
};

/* Ctrl-C waits for what is done between these two, which may nest. Once it has come, litter_hold
 * never returns, so nothing is added to a folder that is being removed. */
void litter_hold(void);
void litter_let_go(void);

/* `litter` must stay where it is until it is forgotten. */
void litter_track(struct litter *litter, const char *path);
/* It need not have been tracked. */
void litter_forget(struct litter *litter);

#endif
