/* The staged folder is compared with the real one, entry by entry. A subfolder that holds only the
 * earlier set moves as one, so the moves are few, and take little time. What they displace goes
 * into the stage, from where it can be put back. */
#include "base/file_set/plan.h"

#include "base/disk/folders.h"
#include "base/disk/reads.h"
#include "base/limits.h"

void plan_release(struct plan *plan)
{
    free(plan->moves.items);
    free(plan->leftovers.items);
    arena_release(&plan->arena);
}

bool set_report_error(const struct file_set_spec *spec, int error, const struct reporter *reporter)
{
    if (error == ENOMEM)
        return report_no_memory(reporter);
    return report_error(reporter, IN_FILE(spec->folder), CODE_CANNOT_WRITE,
                        "cannot write this folder: %s", strerror(error));
}

static bool fail(const struct plan *plan, int error)
{
    return set_report_error(plan->spec, error, plan->reporter);
}

static const char *name_below(const char *path, const char *folder)
{
    path += strlen(folder);
    return path + (*path == '/');
}

static enum ownership judge(const struct plan *plan, const char *path, enum os_kind kind)
{
    struct set_entry entry = {name_below(path, plan->folder), path, kind};
    return !plan->spec->judge || (kind == OS_FOLDER && stage_has_name(entry.name))
               ? OWNED_BY_USER
               : plan->spec->judge(plan->spec->context, &entry);
}

static bool list(struct plan *plan, const char *folder, struct listing *listing)
{
    int error = folder_list(folder, &plan->arena, listing);
    return !error || error == ENOENT || fail(plan, error);
}

static bool survey_entries(struct plan *plan, const char *folder, bool *is_disposable);

/* These two only ever clear `is_disposable`. */
static bool survey_entry(struct plan *plan, const char *path, enum os_kind kind,
                         bool *is_disposable)
{
    enum ownership ownership = judge(plan, path, kind);
    struct os_status status = os_link_status(path);
    if (ownership != OWNED_BY_SET || reads_include(&status))
        *is_disposable = false;
    if (ownership == OWNED_BY_SET && kind == OS_FOLDER)
        return survey_entries(plan, path, is_disposable);
    return ownership != OWNERSHIP_REFUSED;
}

static bool survey_entries(struct plan *plan, const char *folder, bool *is_disposable)
{
    struct listing listing;
    bool is_done = list(plan, folder, &listing);
    for (size_t i = 0; is_done && i < listing.count; i++)
        is_done = survey_entry(plan, listing.items[i].path, listing.items[i].kind, is_disposable);
    return is_done;
}

bool plan_survey(struct plan *plan, bool *is_disposable)
{
    *is_disposable = true;
    return survey_entries(plan, plan->folder, is_disposable);
}

/* Refuses to replace what lies at `path`, unless it is a file of the earlier set. */
static bool check_replaceable(struct plan *plan, const char *path, const struct os_status *status)
{
    enum ownership ownership =
        status->kind == OS_FOLDER ? OWNED_BY_USER : judge(plan, path, status->kind);
    if (ownership == OWNED_BY_SET && !reads_include(status))
        return true;
    if (ownership == OWNERSHIP_REFUSED)
        return false;
    const char *shown =
        path_in_folder(&plan->arena, plan->spec->folder, name_below(path, plan->folder), NULL);
    if (!shown)
        return fail(plan, ENOMEM);
    return reads_check(status, shown, plan->reporter) &&
           report_error(plan->reporter, IN_FILE(shown), CODE_IN_THE_WAY,
                        "the output would replace this, and terrac did not write it; move it away, "
                        "or name another folder");
}

/* Gives 0 or the error. A file that cannot be read counts as different. */
static int compare_files(const char *first, const char *second, bool *are_equal)
{
    struct os_status a = os_link_status(first);
    struct os_status b = os_link_status(second);
    *are_equal = a.kind == OS_FILE && b.kind == OS_FILE && a.bytes == b.bytes;
    if (!*are_equal || os_is_same_file(a, b))
        return 0;
    struct buffer contents[2] = {0};
    *are_equal = !file_peek(first, LIMIT_FILE_BYTES, &contents[0]) &&
                 !file_peek(second, LIMIT_FILE_BYTES, &contents[1]) &&
                 slice_equals(buffer_slice(&contents[0]), buffer_slice(&contents[1]));
    int error = contents[0].failed || contents[1].failed ? ENOMEM : 0;
    buffer_release(&contents[0]);
    buffer_release(&contents[1]);
    return error;
}

/* Also finds whether the file need not be replaced, since the staged one is the same. */
static bool check_arrival(struct plan *plan, const char *staged, const char *real,
                          const struct os_status *status, bool *are_equal)
{
    int error = compare_files(staged, real, are_equal);
    return error ? fail(plan, error) : *are_equal || check_replaceable(plan, real, status);
}

bool plan_check_name(struct plan *plan, const char *name)
{
    char *path = arena_printf(&plan->arena, "%s/%s", plan->folder, name);
    const char *staged = path_in_folder(&plan->arena, plan->stage->files, name, NULL);
    if (!path || !staged)
        return fail(plan, ENOMEM);
    /* A file or a link may also lie where one of the name's folders must. */
    for (char *end = path + strlen(path) - strlen(name);; *end++ = '/') {
        end += strcspn(end, "/");
        bool is_last = !*end;
        *end = '\0';
        struct os_status status = os_link_status(path);
        if (status.error)
            return status.error == ENOENT || fail(plan, status.error);
        if (is_last || status.kind != OS_FOLDER)
            return check_arrival(plan, staged, path, &status, &(bool){0});
    }
}

static bool add_move(struct plan *plan, const char *from, const char *to)
{
    return (to && ARRAY_PUSH(&plan->moves, (struct move){from, to, os_link_status(from).number})) ||
           fail(plan, ENOMEM);
}

static bool move_away(struct plan *plan, const char *path)
{
    return add_move(plan, path,
                    arena_printf(&plan->arena, "%s/old-%zu", plan->stage->path, plan->moves.count));
}

static bool plan_folder(struct plan *plan, const char *staged, const char *real);

static bool plan_arrival(struct plan *plan, const struct listed *staged, const char *real)
{
    struct os_status status = os_link_status(real);
    if (status.error)
        return status.error == ENOENT ? add_move(plan, staged->path, real)
                                      : fail(plan, status.error);
    if (staged->kind == OS_FOLDER && status.kind == OS_FOLDER) {
        bool is_disposable = !plan->spec->index;
        if (is_disposable && !survey_entry(plan, real, OS_FOLDER, &is_disposable))
            return false;
        if (!is_disposable)
            return plan_folder(plan, staged->path, real);
    } else {
        bool are_equal;
        if (!check_arrival(plan, staged->path, real, &status, &are_equal))
            return false;
        if (are_equal)
            return true;
    }
    return move_away(plan, real) && add_move(plan, staged->path, real);
}

/* `staged` is where the new set would have this entry, and has nothing. */
static bool plan_departure(struct plan *plan, const struct listed *real, const char *staged)
{
    bool is_disposable = true;
    if (!survey_entry(plan, real->path, real->kind, &is_disposable))
        return false;
    if (is_disposable && plan->spec->index)
        return ARRAY_PUSH(&plan->leftovers, real->path) || fail(plan, ENOMEM);
    if (is_disposable)
        return move_away(plan, real->path);
    return real->kind != OS_FOLDER || judge(plan, real->path, OS_FOLDER) != OWNED_BY_SET ||
           plan_folder(plan, staged, real->path);
}

static bool plan_folder(struct plan *plan, const char *staged, const char *real)
{
    struct listing coming;
    struct listing present;
    bool is_done = list(plan, staged, &coming) && list(plan, real, &present);
    for (size_t i = 0; is_done && i < coming.count; i++) {
        const char *twin = path_in_folder(&plan->arena, real, coming.items[i].name, NULL);
        is_done = twin ? plan_arrival(plan, &coming.items[i], twin) : fail(plan, ENOMEM);
    }
    for (size_t i = 0; is_done && i < present.count; i++) {
        const char *twin = path_in_folder(&plan->arena, staged, present.items[i].name, NULL);
        is_done = twin
                      ? !os_link_status(twin).error || plan_departure(plan, &present.items[i], twin)
                      : fail(plan, ENOMEM);
    }
    return is_done;
}

bool plan_moves(struct plan *plan)
{
    return plan_folder(plan, plan->stage->files, plan->folder);
}
