#include "base/unsaved.h"
#include "workspace/assist/desk_state.h"

static void *check_until_end(void *context)
{
    struct desk *desk = context;
    os_mutex_lock(&desk->lock);
    while (!desk->is_ending) {
        struct open_project *project = desk_next_to_check(desk);
        if (project)
            desk_check(desk, project);
        else
            os_condition_wait(&desk->has_news, &desk->lock);
    }
    os_mutex_unlock(&desk->lock);
    return NULL;
}

struct desk *desk_new(struct desk_setup setup, struct desk_listener listener)
{
    struct desk *desk = malloc(sizeof *desk);
    if (!desk)
        return NULL;
    *desk = (struct desk){setup, listener, .lock = OS_MUTEX_INIT, .has_news = OS_CONDITION_INIT};
    desk->has_thread =
        !setup.has_no_thread && os_thread_start(&desk->thread, check_until_end, desk) == 0;
    return desk;
}

static void file_release(struct open_file *file)
{
    lines_release(&file->lines);
    buffer_release(&file->text);
    arena_release(&file->arena);
}

void desk_free(struct desk *desk)
{
    if (!desk)
        return;
    os_mutex_lock(&desk->lock);
    desk->is_ending = true;
    os_condition_wake_all(&desk->has_news);
    os_mutex_unlock(&desk->lock);
    if (desk->has_thread)
        os_thread_join(desk->thread);
    for (size_t i = 0; i < desk->files.count; i++) {
        unsaved_lift(desk->files.items[i].path);
        file_release(&desk->files.items[i]);
    }
    for (size_t i = 0; i < desk->projects.count; i++)
        open_project_free(desk->projects.items[i]);
    free(desk->files.items);
    free(desk->projects.items);
    names_release(&desk->told);
    os_condition_release(&desk->has_news);
    os_mutex_release(&desk->lock);
    free(desk);
}

/* Lets go of the lock, after changes that need a check. */
static void end_changes(struct desk *desk)
{
    for (struct open_project *project; !desk->has_thread && (project = desk_next_to_check(desk));)
        desk_check(desk, project);
    os_condition_wake_all(&desk->has_news);
    os_mutex_unlock(&desk->lock);
}

static struct open_file *file_named(const struct desk *desk, const char *name)
{
    for (size_t i = 0; i < desk->files.count; i++)
        if (strcmp(desk->files.items[i].name, name) == 0)
            return &desk->files.items[i];
    return NULL;
}

static bool is_same_project(const struct project *a, const struct project *b)
{
    return a->kind == b->kind && strcmp(a->root, b->root) == 0 && !a->images == !b->images &&
           a->sources.base == b->sources.base;
}

/* NULL when memory runs out. */
static struct open_project *project_of(struct desk *desk, const char *path)
{
    struct open_project *found = calloc(1, sizeof *found);
    if (!found)
        return NULL;
    struct open_project *project = NULL;
    if (project_find(&found->project, path, desk->setup.sources, desk->setup.finds_base)) {
        for (size_t i = 0; i < desk->projects.count; i++)
            if (is_same_project(&desk->projects.items[i]->project, &found->project))
                project = desk->projects.items[i];
        if (!project && ARRAY_PUSH(&desk->projects, found))
            return found;
    }
    open_project_free(found);
    return project;
}

/* Takes over `text`. The file stays as it was when memory runs out. */
static bool set_text(struct open_file *file, struct buffer *text)
{
    struct lines lines = {0};
    if (text->failed || !lines_init(&lines, buffer_slice(text)) ||
        !unsaved_lay(file->path, buffer_slice(text))) {
        lines_release(&lines);
        buffer_release(text);
        return false;
    }
    lines_release(&file->lines);
    buffer_release(&file->text);
    file->text = *text;
    file->lines = lines;
    return true;
}

/* Takes over `file`, unless memory runs out. */
static bool add_file(struct desk *desk, struct open_file *file, struct slice text)
{
    struct buffer copy = {0};
    buffer_add_slice(&copy, text);
    os_mutex_lock(&desk->lock);
    bool is_added = set_text(file, &copy) && ARRAY_RESERVE(&desk->files, 1) &&
                    (file->project = project_of(desk, file->path));
    if (is_added) {
        desk->files.items[desk->files.count++] = *file;
        file->project->revision = ++desk->revision;
    } else {
        unsaved_lift(file->path);
    }
    end_changes(desk);
    return is_added;
}

bool desk_open(struct desk *desk, const char *name, const char *path, struct slice text,
               int64_t version, const struct reporter *reporter)
{
    desk_close(desk, name);
    if (!path_has_ending(path, ".cfg") && !path_is_map(path))
        return true;
    if (desk->files.count == LIMIT_OPEN_FILES)
        return report_error(reporter, IN_FILE(path), CODE_LIMIT,
                            "more than the limit of %d files are open", LIMIT_OPEN_FILES);
    struct open_file file = {.version = version};
    file.name = arena_string(&file.arena, slice_of(name));
    enum os_kind kind = os_status(path).kind;
    file.path = (kind == OS_NOTHING ? path_resolve_new : path_resolve)(&file.arena, path);
    bool is_file = file.path && (kind == OS_NOTHING || kind == OS_FILE);
    if (is_file && file.name && add_file(desk, &file, text))
        return true;
    file_release(&file);
    return !is_file || report_no_memory(reporter);
}

bool desk_edit(struct desk *desk, const char *name, const struct text_range *replaced,
               struct slice text, int64_t version, const struct reporter *reporter)
{
    struct open_file *file = file_named(desk, name);
    if (!file)
        return true;
    struct slice old = file->lines.text;
    const char *start = replaced ? lines_find(&file->lines, replaced->start) : old.data;
    const char *end = replaced ? lines_find(&file->lines, replaced->end) : old.data + old.size;
    struct buffer edited = {0};
    buffer_add_slice(&edited, slice_between(old.data, start));
    buffer_add_slice(&edited, text);
    buffer_add_slice(&edited, slice_between(end > start ? end : start, old.data + old.size));
    os_mutex_lock(&desk->lock);
    bool is_set = set_text(file, &edited);
    file->version = version;
    file->is_edited = true;
    file->project->revision = ++desk->revision;
    end_changes(desk);
    return is_set || report_no_memory(reporter);
}

void desk_close(struct desk *desk, const char *name)
{
    struct open_file *file = file_named(desk, name);
    if (!file)
        return;
    os_mutex_lock(&desk->lock);
    file->project->revision = ++desk->revision;
    struct open_file closed = *file;
    *file = desk->files.items[--desk->files.count];
    unsaved_lift(closed.path);
    /* Through a link, it may be open under a second name. */
    for (size_t i = 0; i < desk->files.count; i++)
        if (strcmp(desk->files.items[i].path, closed.path) == 0)
            unsaved_lay(closed.path, desk->files.items[i].lines.text);
    file_release(&closed);
    end_changes(desk);
}

/* A new _main.cfg can give a file another project. */
void desk_refresh(struct desk *desk)
{
    os_mutex_lock(&desk->lock);
    for (size_t i = 0; i < desk->files.count; i++) {
        struct open_file *file = &desk->files.items[i];
        struct open_project *project = project_of(desk, file->path);
        file->project = project ? project : file->project;
    }
    for (size_t i = 0; i < desk->projects.count; i++)
        desk->projects.items[i]->revision = ++desk->revision;
    end_changes(desk);
}

void desk_settle(struct desk *desk)
{
    os_mutex_lock(&desk->lock);
    while (desk_next_to_check(desk))
        os_condition_wait(&desk->has_news, &desk->lock);
    os_mutex_unlock(&desk->lock);
}

void desk_name_file(const struct desk *desk, struct buffer *out, const char *path)
{
    for (size_t i = 0; i < desk->files.count; i++) {
        if (strcmp(desk->files.items[i].path, path) == 0) {
            buffer_add_text(out, desk->files.items[i].name);
            return;
        }
    }
    desk->listener.name_file(out, path);
}

void desk_visit_marks(struct desk *desk, const char *name,
                      void (*visit)(void *context, const struct file_marks *marks), void *context)
{
    const struct open_file *file = file_named(desk, name);
    os_mutex_lock(&desk->lock);
    if (file && file->project->checked_revision == file->project->revision) {
        struct file_marks marks = marks_of_file(file);
        visit(context, &marks);
    }
    os_mutex_unlock(&desk->lock);
}

/* Only a check tells in which ways the project is loaded, so the first one is waited for. */
static struct kept_way way_of(struct desk *desk, const struct open_file *file)
{
    os_mutex_lock(&desk->lock);
    while (!file->project->was_tried)
        os_condition_wait(&desk->has_news, &desk->lock);
    struct kept_way way = kept_ways_choose(&file->project->ways, file->path);
    os_mutex_unlock(&desk->lock);
    return way;
}

bool desk_find_cursor(struct desk *desk, const char *name, struct text_position position,
                      bool needs_rules, struct cursor *cursor)
{
    const struct open_file *file = file_named(desk, name);
    if (!file)
        return false;
    struct open_project *open = file->project;
    const char *place = lines_find(&file->lines, position);
    *cursor =
        (struct cursor){file->path, &file->lines, place,
                        (path_is_map(file->path) ? site_in_map : site_at)(file->lines.text, place),
                        &open->reference};
    if (cursor->site.kind == SITE_NOTHING)
        return false;
    struct kept_way way = way_of(desk, file);
    reference_update_lexicon(&open->reference, &open->project, open->revision, &way);
    if (needs_rules)
        reference_update_rules(&open->reference, &open->project, open->revision, &way);
    rules_drop(way.rules);
    return open->reference.lexicon && (!needs_rules || open->reference.rules);
}
