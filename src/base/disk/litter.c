#include "base/disk/litter.h"

#include "base/disk/folders.h"
#include "os/system.h"
#include "os/threads.h"

static struct {
    os_mutex lock;
    os_condition changed;
    struct litter *first;
    unsigned holders;
    bool is_watching, is_ending;
} all = {.lock = OS_MUTEX_INIT, .changed = OS_CONDITION_INIT};

static _Thread_local unsigned own_holds;

static void remove_all(void)
{
    os_mutex_lock(&all.lock);
    all.is_ending = true;
    while (all.holders)
        os_condition_wait(&all.changed, &all.lock);
    for (const struct litter *litter = all.first; litter; litter = litter->next)
        folder_remove(litter->path);
    os_mutex_unlock(&all.lock);
}

void litter_hold(void)
{
    if (own_holds++)
        return;
    os_mutex_lock(&all.lock);
    if (!all.is_watching)
        os_before_interruption(remove_all);
    all.is_watching = true;
    while (all.is_ending)
        os_condition_wait(&all.changed, &all.lock);
    all.holders++;
    os_mutex_unlock(&all.lock);
}

void litter_let_go(void)
{
    if (--own_holds)
        return;
    os_mutex_lock(&all.lock);
    all.holders--;
    os_condition_wake_all(&all.changed);
    os_mutex_unlock(&all.lock);
}

void litter_track(struct litter *litter, const char *path)
{
    os_mutex_lock(&all.lock);
    *litter = (struct litter){path, all.first};
    all.first = litter;
    os_mutex_unlock(&all.lock);
}

void litter_forget(struct litter *litter)
{
    os_mutex_lock(&all.lock);
    struct litter **link = &all.first;
    while (*link && *link != litter)
        link = &(*link)->next;
    if (*link)
        *link = litter->next;
    os_mutex_unlock(&all.lock);
}
