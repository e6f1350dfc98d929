/* The files are written into a stage. If the folder holds nothing but the earlier set, the two are
 * swapped in one step. Otherwise the folder must stay, and its entries are moved one by one. */
#include "base/file_set/file_set.h"

#include "base/disk/folders.h"
#include "base/file_set/plan.h"
#include "os/system.h"

#include <stdio.h>

struct file_set {
    struct file_set_spec spec;
    const struct reporter *reporter;
    struct arena arena;
    const char *folder, *parent; /* absolute and without links */
    const char *nearest;         /* the folder, or if there is none yet its closest ancestor */
    struct stage stage;
};

static bool fail(const struct file_set *set, int error)
{
    return set_report_error(&set->spec, error, set->reporter);
}

static struct plan plan_for(const struct file_set *set)
{
    return (struct plan){&set->spec, set->folder, &set->stage, .reporter = set->reporter};
}

/* Resolves as much of the path as exists. Returns 0, or the error. */
static int locate(struct file_set *set, struct slice path)
{
    size_t root_bytes = os_root_bytes(set->spec.folder);
    while (path.size > root_bytes && slice_ends_with(path, "/"))
        path.size--;
    const char *text = arena_string(&set->arena, path);
    if (!text)
        return ENOMEM;
    if (os_link_status(text).error != ENOENT || slice_is(path, ".") ||
        (root_bytes && path.size <= root_bytes)) {
        set->folder = set->nearest = path_resolve(&set->arena, text);
        return !set->folder ? errno : os_status(set->folder).kind == OS_FOLDER ? 0 : ENOTDIR;
    }
    int error = locate(set, path_folder(text));
    if (!error && !slice_is(slice_of(path_base_name(text)), "."))
        set->folder = path_in_folder(&set->arena, set->folder, path_base_name(text), NULL);
    return error ? error : set->folder ? 0 : ENOMEM;
}

/* A shell that works in the folder would be left in the old one. */
static bool holds_working_folder(const char *folder)
{
    char working[OS_PATH_BYTES];
    return os_resolve(".", working) == 0 && path_is_inside(working, folder);
}

static bool study(const struct file_set *set)
{
    return !set->spec.study || set->spec.study(set->spec.context, set->folder);
}

static bool find_if_swappable(const struct file_set *set, bool *is_swappable)
{
    struct plan plan = plan_for(set);
    *is_swappable = false;
    bool is_done = study(set) && (set->spec.index || plan_survey(&plan, is_swappable));
    *is_swappable = OS_MAY_SWAP_FOLDERS && *is_swappable && !holds_working_folder(set->folder);
    plan_release(&plan);
    return is_done;
}

/* Waits for any other run that is putting a set there. Gives the lock, or -1 for no folder. */
static int lock_folder(const char *path)
{
    for (int folder; os_open(path, OS_AT_ONCE, &folder) == 0; os_close(folder)) {
        os_lock(folder);
        /* That run may have swapped it for another. */
        if (os_is_open_at(folder, path) || os_link_status(path).kind != OS_FOLDER)
            return folder;
    }
    return -1;
}

static void unlock(int lock)
{
    if (lock >= 0)
        os_close(lock);
}

static bool create_stage(struct file_set *set, bool exists)
{
    stage_clear_abandoned(set->nearest);
    bool is_swappable = false;
    if (exists && !find_if_swappable(set, &is_swappable))
        return false;
    int error = stage_create(&set->stage, set->nearest);
    if (error)
        return fail(set, error);
    /* This fails where the folder is a mount point, or its parent cannot be written. */
    if (is_swappable)
        (void)stage_move(&set->stage, set->parent);
    return true;
}

static bool prepare(struct file_set *set)
{
    int error = locate(set, slice_of(set->spec.folder));
    if (error || !(set->parent = arena_string(&set->arena, path_folder(set->folder))))
        return fail(set, error ? error : ENOMEM);
    if (set->nearest != set->folder)
        return create_stage(set, false);
    int lock = lock_folder(set->folder);
    stage_clear_abandoned(set->parent);
    bool is_ready = create_stage(set, true);
    unlock(lock);
    return is_ready;
}

static void release(struct file_set *set)
{
    stage_remove(&set->stage);
    arena_release(&set->arena);
    free(set);
}

struct file_set *file_set_open(struct file_set_spec spec, const struct reporter *reporter)
{
    struct file_set *set = calloc(1, sizeof *set);
    if (!set) {
        report_no_memory(reporter);
        return NULL;
    }
    set->spec = spec;
    set->reporter = reporter;
    if (prepare(set))
        return set;
    release(set);
    return NULL;
}

bool file_set_check_name(struct file_set *set, const char *name)
{
    struct plan plan = plan_for(set);
    plan.reporter = NULL;
    bool is_free = plan_check_name(&plan, name);
    if (!is_free) {
        /* Another run may have put its set there since the folder was studied. */
        int lock = lock_folder(set->folder);
        plan.reporter = set->reporter;
        is_free = study(set) && plan_check_name(&plan, name);
        unlock(lock);
    }
    plan_release(&plan);
    return is_free;
}

static int join(char path[OS_PATH_BYTES], const char *folder, const char *name)
{
    const char *slash = slice_ends_with(slice_of(folder), "/") ? "" : "/";
    return snprintf(path, OS_PATH_BYTES, "%s%s%s", folder, slash, name) < OS_PATH_BYTES
               ? 0
               : ENAMETOOLONG;
}

/* Gives the name's path in the stage, with its folders made and no file there. */
static int make_room(const struct file_set *set, const char *name, char path[OS_PATH_BYTES])
{
    int error = join(path, set->stage.files, name);
    if (error || strstr(path + strlen(set->stage.files), "/../"))
        return error ? error : EINVAL;
    char *slash = path + strlen(set->stage.files);
    while (!error && (slash = strchr(slash + 1, '/'))) {
        *slash = '\0';
        error = os_status(path).kind == OS_FOLDER ? 0 : os_create_folder(path);
        error = error == EEXIST ? 0 : error;
        *slash = '/';
    }
    /* A file that was kept shares its bytes with the earlier set, so it is not written over. */
    if (!error && os_link_status(path).kind == OS_FILE)
        error = os_remove(path);
    return error;
}

struct output *file_set_add(struct file_set *set, const char *name)
{
    char path[OS_PATH_BYTES];
    char shown[OS_PATH_BYTES];
    int error = join(shown, set->spec.folder, name);
    litter_hold();
    error = error ? error : make_room(set, name, path);
    struct output *output = error ? NULL : output_create(path, shown, set->reporter);
    litter_let_go();
    if (error)
        fail(set, error);
    return output;
}

bool file_set_save(struct file_set *set, const char *name, struct slice contents)
{
    struct output *output = file_set_add(set, name);
    return output && output_close(output, output_write(output, contents.data, contents.size));
}

bool file_set_add_folder(struct file_set *set, const char *name)
{
    char path[OS_PATH_BYTES];
    litter_hold();
    int error = make_room(set, name, path);
    error = error ? error : os_create_folder(path);
    litter_let_go();
    return !error || error == EEXIST || fail(set, error);
}

struct keeping {
    struct file_set *set;
    const char *name;
};

static int keep_entry(void *context, const char *name, enum os_kind kind)
{
    const struct keeping *folder = context;
    char inner[OS_PATH_BYTES];
    /* The set has no links, so one is the user's, and stays where it is. */
    if (kind != OS_FILE && kind != OS_FOLDER)
        return 0;
    return join(inner, folder->name, name) == 0 && file_set_keep(folder->set, inner) ? 0 : EIO;
}

bool file_set_keep(struct file_set *set, const char *name)
{
    char real[OS_PATH_BYTES];
    char staged[OS_PATH_BYTES];
    enum os_kind kind = join(real, set->folder, name) ? OS_NOTHING : os_link_status(real).kind;
    int folder;
    if (kind == OS_FOLDER)
        return os_open(real, OS_AT_ONCE, &folder) == 0 &&
               os_list(folder, keep_entry, &(struct keeping){set, name}) == 0;
    litter_hold();
    bool is_kept = kind == OS_FILE && !make_room(set, name, staged) && !os_link(real, staged);
    litter_let_go();
    return is_kept;
}

bool file_set_update(struct file_set *set, const char *name, struct slice contents)
{
    char real[OS_PATH_BYTES];
    struct buffer earlier = {0};
    bool is_same = !join(real, set->folder, name) && !file_peek(real, contents.size, &earlier) &&
                   slice_equals(buffer_slice(&earlier), contents);
    buffer_release(&earlier);
    return (is_same && file_set_keep(set, name)) || file_set_save(set, name, contents);
}

static bool swap(const struct file_set *set)
{
    litter_hold();
    os_copy_permissions(set->folder, set->stage.files);
    bool is_swapped = os_exchange(set->stage.files, set->folder) == 0;
    litter_let_go();
    return is_swapped;
}

/* A kill needs no journal here: the earlier index still finds all its files among the new ones. */
static bool close_index(struct file_set *set, const move_list *moves_made)
{
    struct output *index = set->spec.index;
    set->spec.index = NULL;
    if (!index || output_close(index, true))
        return true;
    moves_undo(moves_made);
    return false;
}

static bool move_with_index(struct file_set *set, const struct plan *plan)
{
    litter_hold();
    int error = moves_run(&plan->moves);
    if (error)
        moves_undo(&plan->moves);
    bool is_done = !error && close_index(set, &plan->moves);
    for (size_t i = 0; is_done && i < plan->leftovers.count; i++)
        folder_remove(plan->leftovers.items[i]);
    litter_let_go();
    return error ? fail(set, error) : is_done;
}

static bool move_entries(struct file_set *set)
{
    struct plan plan = plan_for(set);
    bool is_done = plan_moves(&plan);
    if (is_done && set->spec.index) {
        is_done = move_with_index(set, &plan);
    } else if (is_done) {
        int error = stage_run_moves(&set->stage, &plan.moves);
        is_done = !error || fail(set, error);
    }
    plan_release(&plan);
    return is_done;
}

/* The folder is judged afresh, since writing the set has taken a while. */
static bool replace_folder(struct file_set *set)
{
    int lock = lock_folder(set->folder);
    bool is_swappable;
    bool is_done =
        find_if_swappable(set, &is_swappable) && ((is_swappable && swap(set)) || move_entries(set));
    unlock(lock);
    return is_done;
}

static bool take_place(struct file_set *set)
{
    if (os_link_status(set->folder).error != ENOENT)
        return replace_folder(set);
    struct move whole = {set->stage.files, set->folder, os_link_status(set->stage.files).number};
    move_list moves = {&whole, .count = 1};
    litter_hold();
    int error = moves_run(&moves);
    bool is_done = !error && close_index(set, &moves);
    litter_let_go();
    if (error == ENOTEMPTY || error == EEXIST) /* another run was quicker */
        return replace_folder(set);
    return error ? fail(set, error) : is_done;
}

static bool commit(struct file_set *set)
{
    if (!stage_is_intact(&set->stage))
        return fail(set, ENOENT);
    if (set->nearest != set->folder && !folder_create(set->parent, set->reporter))
        return false;
    /* The staged folder may become the real one, before the index is in place. */
    int lock = lock_folder(set->stage.files);
    bool is_done = take_place(set);
    unlock(lock);
    return is_done;
}

bool file_set_close(struct file_set *set, bool keep)
{
    if (!set)
        return false;
    keep = keep && commit(set);
    output_close(set->spec.index, false);
    release(set);
    return keep;
}
