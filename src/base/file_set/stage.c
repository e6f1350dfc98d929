#include "base/file_set/stage.h"

#include "base/disk/folders.h"
#include "os/system.h"

#include <stdio.h>

#define PREFIX ".terrac-"
#define LOCK "lock"
#define JOURNAL "journal"

enum { NAME_DIGITS = 8, NAMES_TRIED = 100, NO_LOCK = -1 };

struct inner_path {
    char text[STAGE_PATH_BYTES + 16];
};

static struct inner_path inside(const char *stage, const char *name)
{
    struct inner_path path;
    snprintf(path.text, sizeof path.text, "%.*s/%s", STAGE_PATH_BYTES, stage, name);
    return path;
}

static void choose_path(char path[STAGE_PATH_BYTES], const char *home)
{
    snprintf(path, STAGE_PATH_BYTES, "%s/" PREFIX "%08x", home, (unsigned)os_random());
}

static void settle_at(struct stage *stage, const char *path, const char *home)
{
    stage->home = home;
    snprintf(stage->path, sizeof stage->path, "%s", path);
    snprintf(stage->files, sizeof stage->files, "%s/new", path);
}

static int create_and_lock(const char *path, int *lock)
{
    int error = os_create_private_folder(path);
    if (error)
        return error;
    error = os_claim(inside(path, LOCK).text, lock);
    if (!error || error == ENOLCK)
        return 0;
    os_remove(path);
    /* Before it was locked, another run may have taken it for abandoned. */
    return error == EBUSY || error == ENOENT ? EEXIST : error;
}

int stage_create(struct stage *stage, const char *home)
{
    char path[STAGE_PATH_BYTES];
    int error = EEXIST;
    litter_hold();
    for (int attempt = 0; attempt < NAMES_TRIED && error == EEXIST; attempt++) {
        choose_path(path, home);
        error = create_and_lock(path, &stage->lock);
    }
    if (!error) {
        settle_at(stage, path, home);
        litter_track(&stage->litter, stage->path);
        error = os_create_folder(stage->files);
    }
    litter_let_go();
    return error;
}

int stage_move(struct stage *stage, const char *home)
{
    char path[STAGE_PATH_BYTES];
    choose_path(path, home);
    litter_hold();
    int error = os_rename(stage->path, path);
    if (!error)
        settle_at(stage, path, home);
    litter_let_go();
    return error;
}

int stage_run_moves(struct stage *stage, const move_list *moves)
{
    struct inner_path journal = inside(stage->path, JOURNAL);
    litter_hold();
    int error = moves->count > 1 ? moves_write_journal(moves, journal.text, stage->home) : 0;
    if (!error && (error = moves_run(moves)))
        stage->is_needed = !moves_undo(moves);
    if (stage->is_needed)
        litter_forget(&stage->litter);
    else
        os_remove(journal.text);
    litter_let_go();
    return error;
}

bool stage_is_intact(const struct stage *stage)
{
    return stage->lock == NO_LOCK || os_is_open_at(stage->lock, inside(stage->path, LOCK).text);
}

void stage_remove(struct stage *stage)
{
    if (!stage->home)
        return;
    litter_hold();
    if (!stage->is_needed)
        folder_remove(stage->path);
    if (stage->lock != NO_LOCK)
        os_close(stage->lock);
    /* Some file systems keep a removed file in its folder for as long as it is open. */
    os_remove(stage->path);
    litter_forget(&stage->litter);
    litter_let_go();
}

bool stage_has_name(const char *name)
{
    return slice_starts_with(slice_of(name), PREFIX) &&
           strspn(name + strlen(PREFIX), "0123456789abcdef") == NAME_DIGITS &&
           strlen(name) == strlen(PREFIX) + NAME_DIGITS;
}

static int clear_if_abandoned(void *context, const char *name, enum os_kind kind)
{
    const char *home = *(const char **)context;
    if (kind != OS_FOLDER || !stage_has_name(name))
        return 0;
    struct inner_path stage = inside(home, name);
    int lock;
    /* A journal says what to move, so only the user's own is believed. */
    if (!os_is_mine(stage.text) || os_claim(inside(stage.text, LOCK).text, &lock) != 0)
        return 0;
    struct inner_path journal = inside(stage.text, JOURNAL);
    litter_hold();
    if (moves_undo_journal(journal.text, home)) {
        os_remove(journal.text);
        folder_remove(stage.text);
    }
    litter_let_go();
    os_close(lock);
    os_remove(stage.text); /* which the open lock may have kept there */
    return 0;
}

void stage_clear_abandoned(const char *home)
{
    int folder;
    if (os_open(home, OS_AT_ONCE, &folder) == 0)
        os_list(folder, clear_if_abandoned, &home);
}
