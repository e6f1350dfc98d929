#include "workspace/assist/marks.h"

#include "base/disk/unsaved.h"
#include "base/numbers.h"
#include "inspect/check/pinpoint.h"
#include "inspect/lookup/lexicon.h"
#include "inspect/lookup/macro_search.h"
#include "inspect/statement.h"

enum { MOST_LINKS = 8 };

struct marking {
    struct marks *marks;
    const struct project *project;
    struct names paths;
    ARRAY(struct lines) texts; /* beside those */
    struct lexicon *lexicon;   /* NULL until it is needed */
    bool lacks_memory;
};

static const char *kept(struct marking *marking, const char *text)
{
    marking->lacks_memory |= !text;
    return text ? text : "";
}

/* The findings name a file from the project's folder, or as the options did. */
static const char *path_of(struct marking *marking, const char *file)
{
    struct arena *arena = &marking->marks->arena;
    const char *own =
        os_root_bytes(file) ? NULL : path_in_folder(arena, marking->project->folder, file, NULL);
    const char *path = own ? path_resolve(arena, own) : NULL;
    path = path ? path : path_resolve(arena, file);
    return path ? path : kept(marking, arena_string(arena, slice_of(file)));
}

/* The result lasts until the next call. It has no lines if the file cannot be read. */
static const struct lines *lines_of(struct marking *marking, const char *path)
{
    static const struct lines unread = {.text = {"", 0}};
    uint32_t number = names_find(&marking->paths, slice_of(path));
    if (number != NO_NAME)
        return &marking->texts.items[number];
    struct buffer bytes = {0};
    bool is_unsaved = unsaved_read(path, &bytes);
    if (!is_unsaved && file_load(path, NULL, LIMIT_FILE_BYTES, &bytes) != 0)
        bytes.size = 0;
    /* An editor does not count the byte order mark of a file that it opens. */
    struct slice text = is_unsaved ? buffer_slice(&bytes) : slice_without_bom(buffer_slice(&bytes));
    text.data = bytes.failed ? NULL : arena_string(&marking->paths.arena, text);
    buffer_release(&bytes);
    struct lines lines = {0};
    if (text.data && lines_init(&lines, text) && ARRAY_RESERVE(&marking->texts, 1) &&
        names_intern(&marking->paths, slice_of(path)) != NO_NAME) {
        marking->texts.items[marking->texts.count] = lines;
        return &marking->texts.items[marking->texts.count++];
    }
    lines_release(&lines);
    marking->lacks_memory = true;
    return &unread;
}

static const struct origin *keep_chain(struct marking *marking, const struct origin *at, int count)
{
    if (!at || !at->file || !count)
        return NULL;
    struct arena *arena = &marking->marks->arena;
    struct origin copy = {path_of(marking, at->file), at->line,
                          at->macro ? kept(marking, arena_string(arena, slice_of(at->macro)))
                                    : NULL,
                          keep_chain(marking, at->caller, count - 1)};
    const struct origin *link = arena_copy(arena, &copy, sizeof copy);
    marking->lacks_memory |= !link;
    return link;
}

static void add_mark(struct marking *marking, struct mark mark)
{
    if (marking->marks->all.count < LIMIT_MARKS)
        marking->lacks_memory |= !ARRAY_PUSH(&marking->marks->all, mark);
}

/* `check` names only the first hex that has a code. */
static void mark_each_cell(struct marking *marking, struct mark mark, const struct lines *lines,
                           struct slice word)
{
    for (int count = 0; word.data && count < LIMIT_MARKS_OF_CODE; count++) {
        mark.range = lines_range_of(lines, word);
        add_mark(marking, mark);
        word = pinpoint_next(lines->text, word);
    }
}

/* False if the finding's word is not there. */
static bool mark_word(struct marking *marking, struct mark mark, const struct diagnostic *said,
                      unsigned line)
{
    if (!line)
        return false;
    const struct lines *lines = lines_of(marking, mark.path);
    struct slice text =
        slice_between(lines_get(lines, line - 1).data, lines->text.data + lines->text.size);
    struct pinpoint pinpoint;
    if (!pinpoint_find(said, slice_without_bom(text), &pinpoint))
        return false;
    if (pinpoint.replacement.text[0])
        mark.replacement = kept(
            marking, arena_string(&marking->marks->arena, slice_of(pinpoint.replacement.text)));
    if (pinpoint.twin.data)
        mark.twin = lines_range_of(lines, pinpoint.twin);
    mark.range = lines_range_of(lines, pinpoint.word);
    if (path_is_map(mark.path) && mark.code == CODE_UNKNOWN_TERRAIN)
        mark_each_cell(marking, mark, lines, pinpoint.word);
    else
        add_mark(marking, mark);
    return true;
}

static void mark_line(struct marking *marking, struct mark mark, unsigned line)
{
    if (line) {
        const struct lines *lines = lines_of(marking, mark.path);
        struct slice whole = slice_trim(lines_get(lines, line - 1));
        struct slice code = slice_trim(line_without_comment(whole));
        mark.range = lines_range_of(lines, code.size ? code : whole);
    }
    add_mark(marking, mark);
}

/* Of a chain of calls, it takes the innermost of the project's own that has the word. */
static void mark_place(struct marking *marking, struct mark mark, const struct diagnostic *said,
                       const struct origin *at)
{
    const struct origin *chosen = NULL;
    for (const struct origin *link = at; link && link->file; link = link->caller) {
        mark.path = path_of(marking, link->file);
        if (!path_is_inside(mark.path, marking->project->folder) && (chosen || link->caller))
            continue;
        if (mark_word(marking, mark, said, link->line))
            return;
        chosen = chosen ? chosen : link;
    }
    mark.path = chosen ? path_of(marking, chosen->file) : NULL;
    mark_line(marking, mark, chosen ? chosen->line : 0);
}

static bool has_tag(struct slice text)
{
    char end = line_end_of(text);
    for (struct slice line; slice_split(&text, end, &line);)
        if (slice_starts_with(slice_trim(line), "["))
            return true;
    return false;
}

/* A file of nothing but calls counts too, since the one that is being typed is not known yet. */
static bool has_terrain(struct marking *marking, const char *path)
{
    if (path_is_map(path))
        return true;
    struct slice text = lines_of(marking, path)->text;
    if (slice_find(text, "[terrain_") || slice_find(text, "[tile]") ||
        slice_find(text, "[binary_path]") || (slice_find(text, "{") && !has_tag(text)))
        return true;
    struct reporter quiet = quiet_reporter(&marking->lacks_memory);
    if (!marking->lexicon && !(marking->lexicon = lexicon_read(&marking->project->sources, &quiet)))
        return false;
    struct macro_search search = terrain_search(marking->lexicon->trees.wml);
    bool is_found = text_writes_terrain(&search, text);
    marking->lacks_memory |= search.lacks_memory;
    macro_search_release(&search);
    return is_found;
}

static bool stops_loading(const struct diagnostic *said)
{
    static const enum code codes[] = {CODE_WML_SYNTAX,    CODE_WML_DIRECTIVE,   CODE_WML_ERROR,
                                      CODE_UNKNOWN_MACRO, CODE_MACRO_ARGUMENTS, CODE_MISSING_FILE,
                                      CODE_BAD_PATH};
    for (size_t i = 0; i < COUNT_OF(codes); i++)
        if (said->code == codes[i])
            return said->severity == SEVERITY_ERROR && said->at->file;
    return false;
}

/* Otherwise their findings would vanish, and they would seem to be right. */
static void note_failure(struct marking *marking, struct mark failure, const struct origin *at,
                         const struct names *open_paths)
{
    const char *message =
        arena_printf(&marking->marks->arena, "this file is not checked until %s:%u is mended: %s",
                     at->file, at->line, failure.message);
    struct mark note = {.severity = SEVERITY_NOTE,
                        .code = failure.code,
                        .message = kept(marking, message),
                        .chain = keep_chain(marking, at, 1)};
    for (uint32_t i = 0; i < names_count(open_paths); i++) {
        note.path = kept(marking, arena_string(&marking->marks->arena, names_slice(open_paths, i)));
        if (strcmp(note.path, failure.path) != 0 && has_terrain(marking, note.path))
            mark_line(marking, note, 1);
    }
}

/* Names the project's own files from its folder. */
static const char *keep_message(struct marking *marking, struct slice message)
{
    struct arena *arena = &marking->marks->arena;
    const char *folder = kept(marking, arena_printf(arena, " %s/", marking->project->folder));
    struct buffer text = {0};
    for (const char *at; folder[0] && (at = slice_find(message, folder));) {
        buffer_add_slice(&text, slice_between(message.data, at + 1));
        message = slice_between(at + strlen(folder), message.data + message.size);
    }
    buffer_add_slice(&text, message);
    const char *copy = text.failed ? NULL : arena_string(arena, buffer_slice(&text));
    buffer_release(&text);
    return kept(marking, copy);
}

static void mark_finding(struct marking *marking, const struct finding *finding,
                         const struct names *open_paths)
{
    const struct diagnostic *said = &finding->said;
    struct marks *marks = marking->marks;
    struct mark mark = {.severity = said->severity,
                        .code = said->code,
                        .message = keep_message(marking, slice_of(said->message)),
                        .chain =
                            said->at->caller ? keep_chain(marking, said->at, MOST_LINKS) : NULL};
    size_t first = marks->all.count;
    mark_place(marking, mark, said, said->at);
    if (stops_loading(said) && marks->all.count > first) {
        struct mark failure = marks->all.items[first];
        const char *folder = marking->project->folder;
        struct origin at = {failure.path, .line = failure.range.start.line + 1};
        at.file += path_is_inside(at.file, folder) ? strlen(folder) + 1 : 0;
        if (!has_terrain(marking, failure.path))
            marks->all.count = first;
        note_failure(marking, failure, &at, open_paths);
    }
    mark.chain = NULL;
    for (size_t i = 0; i < finding->other_places.count && marks->all.count < LIMIT_MARKS; i++)
        mark_place(marking, mark, said, &finding->other_places.items[i]);
}

static int compare_marks(const void *left, const void *right)
{
    const struct mark *a = left;
    const struct mark *b = right;
    int order = strcmp(a->path ? a->path : "", b->path ? b->path : "");
    order = order ? order : order_of(a->range.start.line, b->range.start.line);
    order = order ? order : order_of(a->range.start.column, b->range.start.column);
    return order ? order : strcmp(a->message, b->message);
}

/* A scenario's map is checked once more when it is open. The base's other files are not the user's
 * to mend. */
static void drop_needless(struct marks *marks, const struct project *project,
                          const struct names *open_paths)
{
    size_t count = 0;
    for (size_t i = 0; i < marks->all.count; i++) {
        const struct mark *mark = &marks->all.items[i];
        if ((!count || compare_marks(mark, &marks->all.items[count - 1]) != 0) &&
            (project->kind != PROJECT_BASE || !mark->path ||
             names_find(open_paths, slice_of(mark->path)) != NO_NAME))
            marks->all.items[count++] = *mark;
    }
    marks->all.count = count;
}

bool marks_find(struct marks *marks, const struct project *project, const struct names *open_paths,
                struct way_keeper keeper)
{
    struct findings findings = {0};
    project_check(project, open_paths, keeper, &findings);
    struct marking marking = {marks, project, .lacks_memory = findings.failed};
    for (size_t i = 0;
         i < findings.all.count && marks->all.count < LIMIT_MARKS && !marking.lacks_memory; i++)
        mark_finding(&marking, &findings.all.items[i], open_paths);
    array_sort(marks->all.items, marks->all.count, sizeof *marks->all.items, compare_marks);
    drop_needless(marks, project, open_paths);
    for (size_t i = 0; i < marking.texts.count; i++)
        lines_release(&marking.texts.items[i]);
    free(marking.texts.items);
    names_release(&marking.paths);
    lexicon_free(marking.lexicon);
    findings_release(&findings);
    return !marking.lacks_memory;
}

void marks_release(struct marks *marks)
{
    free(marks->all.items);
    arena_release(&marks->arena);
    *marks = (struct marks){0};
}
