#include "base/disk/unsaved.h"
#include "workspace/assist/assistant_state.h"

#include <errno.h>

static void *check_until_end(void *context)
{
    struct assistant *assistant = context;
    os_mutex_lock(&assistant->lock);
    while (!assistant->is_ending) {
        struct open_project *project = assistant_next_to_check(assistant);
        if (project)
            assistant_check(assistant, project);
        else
            os_condition_wait(&assistant->has_news, &assistant->lock);
    }
    os_mutex_unlock(&assistant->lock);
    return NULL;
}

struct assistant *assistant_new(struct assistant_setup setup, struct assistant_listener listener)
{
    struct assistant *assistant = malloc(sizeof *assistant);
    if (!assistant)
        return NULL;
    *assistant =
        (struct assistant){setup, listener, .lock = OS_MUTEX_INIT, .has_news = OS_CONDITION_INIT};
    assistant->has_thread = !setup.has_no_thread &&
                            os_thread_start(&assistant->thread, check_until_end, assistant) == 0;
    return assistant;
}

static void file_release(struct open_file *file)
{
    lines_release(&file->lines);
    buffer_release(&file->text);
    arena_release(&file->arena);
}

void assistant_free(struct assistant *assistant)
{
    if (!assistant)
        return;
    os_mutex_lock(&assistant->lock);
    assistant->is_ending = true;
    os_condition_wake_all(&assistant->has_news);
    os_mutex_unlock(&assistant->lock);
    if (assistant->has_thread)
        os_thread_join(assistant->thread);
    for (size_t i = 0; i < assistant->files.count; i++) {
        unsaved_lift(assistant->files.items[i].path);
        file_release(&assistant->files.items[i]);
    }
    for (size_t i = 0; i < assistant->projects.count; i++)
        open_project_free(assistant->projects.items[i]);
    free(assistant->files.items);
    free(assistant->projects.items);
    names_release(&assistant->told);
    os_condition_release(&assistant->has_news);
    os_mutex_release(&assistant->lock);
    free(assistant);
}

/* Lets go of the lock, after changes that need a check. */
static void end_changes(struct assistant *assistant)
{
    for (struct open_project *project;
         !assistant->has_thread && (project = assistant_next_to_check(assistant));)
        assistant_check(assistant, project);
    os_condition_wake_all(&assistant->has_news);
    os_mutex_unlock(&assistant->lock);
}

static struct open_file *file_named(const struct assistant *assistant, const char *name)
{
    for (size_t i = 0; i < assistant->files.count; i++)
        if (strcmp(assistant->files.items[i].name, name) == 0)
            return &assistant->files.items[i];
    return NULL;
}

static bool is_same_project(const struct project *a, const struct project *b)
{
    return a->kind == b->kind && strcmp(a->root, b->root) == 0 && !a->images == !b->images &&
           a->sources.base == b->sources.base;
}

/* NULL when memory runs out. */
static struct open_project *project_of(struct assistant *assistant, const char *path)
{
    struct open_project *found = calloc(1, sizeof *found);
    if (!found)
        return NULL;
    struct open_project *project = NULL;
    if (project_find(&found->project, path, assistant->setup.sources,
                     assistant->setup.finds_base)) {
        for (size_t i = 0; i < assistant->projects.count; i++)
            if (is_same_project(&assistant->projects.items[i]->project, &found->project))
                project = assistant->projects.items[i];
        if (!project && ARRAY_PUSH(&assistant->projects, found))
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
static bool add_file(struct assistant *assistant, struct open_file *file, struct slice text)
{
    struct buffer copy = {0};
    buffer_add_slice(&copy, text);
    os_mutex_lock(&assistant->lock);
    bool is_added = set_text(file, &copy) && ARRAY_RESERVE(&assistant->files, 1) &&
                    (file->project = project_of(assistant, file->path));
    if (is_added) {
        assistant->files.items[assistant->files.count++] = *file;
        file->project->revision = ++assistant->revision;
    } else {
        unsaved_lift(file->path);
    }
    end_changes(assistant);
    return is_added;
}

bool assistant_open(struct assistant *assistant, const char *name, const char *path,
                    struct slice text, int64_t version, const struct reporter *reporter)
{
    assistant_close(assistant, name);
    if (!path_has_ending(path, ".cfg") && !path_is_map(path))
        return true;
    if (assistant->files.count == LIMIT_OPEN_FILES)
        return report_error(reporter, IN_FILE(path), CODE_LIMIT,
                            "more than the limit of %d files are open", LIMIT_OPEN_FILES);
    struct open_file file = {.version = version};
    file.name = arena_string(&file.arena, slice_of(name));
    enum os_kind kind = os_status(path).kind;
    file.path = (kind == OS_NOTHING ? path_resolve_new : path_resolve)(&file.arena, path);
    bool is_file = (file.path || errno == ENOMEM) && (kind == OS_NOTHING || kind == OS_FILE);
    if (is_file && file.path && file.name && add_file(assistant, &file, text))
        return true;
    file_release(&file);
    return !is_file || report_no_memory(reporter);
}

bool assistant_edit(struct assistant *assistant, const char *name,
                    const struct text_range *replaced, struct slice text, int64_t version,
                    const struct reporter *reporter)
{
    struct open_file *file = file_named(assistant, name);
    if (!file)
        return true;
    struct slice old = file->lines.text;
    const char *start = replaced ? lines_find(&file->lines, replaced->start) : old.data;
    const char *end = replaced ? lines_find(&file->lines, replaced->end) : old.data + old.size;
    struct buffer edited = {0};
    buffer_add_slice(&edited, slice_between(old.data, start));
    buffer_add_slice(&edited, text);
    buffer_add_slice(&edited, slice_between(end > start ? end : start, old.data + old.size));
    os_mutex_lock(&assistant->lock);
    bool is_set = set_text(file, &edited);
    file->version = version;
    file->is_edited = true;
    file->project->revision = ++assistant->revision;
    end_changes(assistant);
    return is_set || report_no_memory(reporter);
}

void assistant_close(struct assistant *assistant, const char *name)
{
    struct open_file *file = file_named(assistant, name);
    if (!file)
        return;
    os_mutex_lock(&assistant->lock);
    file->project->revision = ++assistant->revision;
    struct open_file closed = *file;
    *file = assistant->files.items[--assistant->files.count];
    unsaved_lift(closed.path);
    /* Through a link, it may be open under a second name. */
    for (size_t i = 0; i < assistant->files.count; i++)
        if (strcmp(assistant->files.items[i].path, closed.path) == 0)
            unsaved_lay(closed.path, assistant->files.items[i].lines.text);
    file_release(&closed);
    end_changes(assistant);
}

/* A new _main.cfg can give a file another project. */
void assistant_refresh(struct assistant *assistant)
{
    os_mutex_lock(&assistant->lock);
    for (size_t i = 0; i < assistant->files.count; i++) {
        struct open_file *file = &assistant->files.items[i];
        struct open_project *project = project_of(assistant, file->path);
        file->project = project ? project : file->project;
    }
    for (size_t i = 0; i < assistant->projects.count; i++)
        assistant->projects.items[i]->revision = ++assistant->revision;
    end_changes(assistant);
}

void assistant_settle(struct assistant *assistant)
{
    os_mutex_lock(&assistant->lock);
    while (assistant_next_to_check(assistant))
        os_condition_wait(&assistant->has_news, &assistant->lock);
    os_mutex_unlock(&assistant->lock);
}

void assistant_name_file(const struct assistant *assistant, struct buffer *out, const char *path)
{
    for (size_t i = 0; i < assistant->files.count; i++) {
        if (strcmp(assistant->files.items[i].path, path) == 0) {
            buffer_add_text(out, assistant->files.items[i].name);
            return;
        }
    }
    assistant->listener.name_file(out, path);
}

void assistant_visit_marks(struct assistant *assistant, const char *name,
                           void (*visit)(void *context, const struct file_marks *marks),
                           void *context)
{
    const struct open_file *file = file_named(assistant, name);
    os_mutex_lock(&assistant->lock);
    if (file && file->project->checked_revision == file->project->revision) {
        struct file_marks marks = marks_of_file(file);
        visit(context, &marks);
    }
    os_mutex_unlock(&assistant->lock);
}

/* Only a check tells in which ways the project is loaded, so the first one is waited for. */
static struct kept_way way_of(struct assistant *assistant, const struct open_file *file)
{
    os_mutex_lock(&assistant->lock);
    while (!file->project->was_tried)
        os_condition_wait(&assistant->has_news, &assistant->lock);
    struct kept_way way = kept_ways_choose(&file->project->ways, file->path);
    os_mutex_unlock(&assistant->lock);
    return way;
}

bool assistant_find_cursor(struct assistant *assistant, const char *name,
                           struct text_position position, bool needs_rules,
                           struct editor_cursor *cursor)
{
    const struct open_file *file = file_named(assistant, name);
    if (!file)
        return false;
    struct open_project *open = file->project;
    const char *place = lines_find(&file->lines, position);
    *cursor = (struct editor_cursor){
        file->path, &file->lines, place,
        (path_is_map(file->path) ? site_in_map : site_at)(file->lines.text, place),
        &open->reference};
    if (cursor->site.kind == SITE_NOTHING)
        return false;
    struct kept_way way = way_of(assistant, file);
    reference_update_lexicon(&open->reference, &open->project, open->revision, &way);
    if (needs_rules)
        reference_update_rules(&open->reference, &open->project, open->revision, &way);
    rules_drop(way.rules);
    return open->reference.lexicon && (!needs_rules || open->reference.rules);
}
