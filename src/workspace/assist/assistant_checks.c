/* Checks a project, and tells the front end what has changed in its marks. */
#include "base/hash.h"
#include "workspace/assist/assistant_state.h"

struct open_project *assistant_next_to_check(const struct assistant *assistant)
{
    struct open_project *next = NULL;
    for (size_t i = 0; i < assistant->projects.count; i++) {
        struct open_project *project = assistant->projects.items[i];
        if (project->checked_revision != project->revision &&
            (!next || project->revision > next->revision))
            next = project;
    }
    return next;
}

static bool is_in(const struct mark *mark, const char *path)
{
    return mark->path && strcmp(mark->path, path) == 0;
}

static struct file_marks marks_at(const struct marks *marks, size_t first, const char *path)
{
    struct file_marks found = {.version = NO_VERSION};
    for (size_t i = first;
         i < marks->all.count && (!found.count || is_in(&marks->all.items[i], path)); i++)
        if (is_in(&marks->all.items[i], path) && !found.count++)
            found.items = &marks->all.items[i];
    return found;
}

struct file_marks marks_of_file(const struct open_file *file)
{
    struct file_marks marks = marks_at(&file->project->marks, 0, file->path);
    marks.name = file->name;
    marks.version = file->version;
    return marks;
}

static uint64_t digest_of(const struct file_marks *marks)
{
    uint64_t digest = 0;
    for (size_t i = 0; i < marks->count; i++)
        digest = hash_bytes(&marks->items[i].range, sizeof(struct text_range),
                            hash_text(marks->items[i].message, digest)) |
                 1;
    return digest;
}

struct showing {
    struct assistant *assistant;
    struct open_project *project;
    struct names current; /* the files that have marks now, or are open */
};

/* An open file is always sent its marks, so that its editor learns that they are up to date. */
static void show(struct showing *showing, const struct file_marks *marks, bool is_open)
{
    struct open_project *project = showing->project;
    uint32_t number = ARRAY_RESERVE(&project->digests, 1)
                          ? names_intern(&project->shown, slice_of(marks->name))
                          : NO_NAME;
    if (number == NO_NAME || names_intern(&showing->current, slice_of(marks->name)) == NO_NAME)
        return;
    if (number == project->digests.count)
        project->digests.items[project->digests.count++] = 0;
    uint64_t digest = digest_of(marks);
    if (is_open || digest != project->digests.items[number])
        showing->assistant->listener.show_marks(showing->assistant->listener.context, marks);
    project->digests.items[number] = digest;
}

static void tell_once(struct assistant *assistant, const struct mark *mark)
{
    uint32_t count = names_count(&assistant->told);
    if (names_intern(&assistant->told, slice_of(mark->message)) >= count)
        assistant->listener.tell(assistant->listener.context, mark);
}

static bool is_open(const struct assistant *assistant, const char *path)
{
    for (size_t i = 0; i < assistant->files.count; i++)
        if (strcmp(assistant->files.items[i].path, path) == 0)
            return true;
    return false;
}

static void show_closed_files(struct showing *showing)
{
    const struct marks *all = &showing->project->marks;
    struct buffer name = {0};
    for (size_t i = 0; i < all->all.count;) {
        const struct mark *mark = &all->all.items[i];
        if (!mark->path) {
            tell_once(showing->assistant, mark);
            i++;
            continue;
        }
        struct file_marks marks = marks_at(all, i, mark->path);
        name.size = 0;
        showing->assistant->listener.name_file(&name, mark->path);
        marks.name = buffer_text(&name);
        if (!name.failed && !is_open(showing->assistant, mark->path))
            show(showing, &marks, false);
        i += marks.count;
    }
    buffer_release(&name);
}

static bool is_open_by_name(const struct assistant *assistant, const char *name)
{
    for (size_t i = 0; i < assistant->files.count; i++)
        if (strcmp(assistant->files.items[i].name, name) == 0)
            return true;
    return false;
}

static void show_all(struct assistant *assistant, struct open_project *project)
{
    struct showing showing = {assistant, .project = project};
    for (size_t i = 0; i < assistant->files.count; i++) {
        if (assistant->files.items[i].project == project) {
            struct file_marks marks = marks_of_file(&assistant->files.items[i]);
            show(&showing, &marks, true);
        }
    }
    show_closed_files(&showing);
    for (uint32_t i = 0; i < names_count(&project->shown); i++) {
        const char *name = names_text(&project->shown, i);
        if (names_find(&showing.current, slice_of(name)) == NO_NAME &&
            !is_open_by_name(assistant, name))
            show(&showing, &(struct file_marks){name, .version = NO_VERSION}, false);
    }
    names_release(&showing.current);
}

void open_project_free(struct open_project *project)
{
    reference_release(&project->reference);
    kept_ways_release(&project->ways);
    marks_release(&project->marks);
    names_release(&project->shown);
    free(project->digests.items);
    project_release(&project->project);
    free(project);
}

static void retire(struct assistant *assistant, struct open_project *project)
{
    marks_release(&project->marks);
    show_all(assistant, project);
    for (size_t i = 0; i < assistant->projects.count; i++)
        if (assistant->projects.items[i] == project)
            assistant->projects.items[i] = assistant->projects.items[--assistant->projects.count];
    open_project_free(project);
}

/* A file of the base is most often opened only to be read, so it is checked once it is edited. */
static bool list_files(const struct assistant *assistant, const struct open_project *project,
                       struct names *paths, size_t *open_count)
{
    for (size_t i = 0; i < assistant->files.count; i++) {
        const struct open_file *file = &assistant->files.items[i];
        *open_count += file->project == project;
        if (file->project == project &&
            (project->project.kind != PROJECT_BASE || file->is_edited) &&
            names_intern(paths, slice_of(file->path)) == NO_NAME)
            return false;
    }
    return true;
}

static void check_files(struct assistant *assistant, struct open_project *project,
                        const struct names *paths, bool has_memory)
{
    uint64_t revision = project->revision;
    struct marks marks = {0};
    struct kept_ways ways = {0};
    os_mutex_unlock(&assistant->lock);
    has_memory = has_memory && (!names_count(paths) || marks_find(&marks, &project->project, paths,
                                                                  kept_ways_keeper(&ways)));
    os_mutex_lock(&assistant->lock);
    project->was_tried = true;
    if (ways.all.count) {
        kept_ways_release(&project->ways);
        project->ways = ways;
    }
    if (!has_memory)
        tell_once(assistant, &(struct mark){.severity = SEVERITY_ERROR,
                                            .code = CODE_NO_MEMORY,
                                            .message = "out of memory"});
    /* Marks that were found in older text would lie at the wrong places. */
    if (revision != project->revision) {
        marks_release(&marks);
        return;
    }
    marks_release(&project->marks);
    project->marks = marks;
    project->checked_revision = revision;
    show_all(assistant, project);
}

void assistant_check(struct assistant *assistant, struct open_project *project)
{
    struct names paths = {0};
    size_t open_count = 0;
    bool has_memory = list_files(assistant, project, &paths, &open_count);
    if (open_count)
        check_files(assistant, project, &paths, has_memory);
    else
        retire(assistant, project);
    names_release(&paths);
    os_condition_wake_all(&assistant->has_news);
}
