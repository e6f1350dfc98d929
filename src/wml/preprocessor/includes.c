/* Calls that name a file or a folder. */
#include "base/disk/spelling.h"
#include "base/text/suggest.h"
#include "wml/paths.h"
#include "wml/preprocessor/scanner.h"

struct found {
    const struct wml_root *root;
    const char *path;
    const struct input *input; /* NULL if no folder could hold it */
};

static bool is_there(const struct found *found)
{
    return found->input && found->input->kind != INPUT_MISSING;
}

static bool look_uncounted(struct scanner *scanner, const struct wml_root *root,
                           struct slice folder, struct slice name, struct found *found)
{
    struct wml *wml = scanner->wml;
    struct buffer path = {0};
    buffer_add_text(&path, root->real);
    wml_path_append(&path, folder);
    wml_path_append(&path, name);
    const struct input *input = path.failed ? NULL : inputs_look(wml->inputs, buffer_text(&path));
    buffer_release(&path);
    if (!input || !ARRAY_PUSH(&wml->looked, input))
        return scanner_no_memory(scanner);
    const char *under_root = input->path + strlen(root->real);
    *found = (struct found){root, under_root + (*under_root == '/'), input};
    return true;
}

static bool look(struct scanner *scanner, const struct wml_root *root, struct slice folder,
                 struct slice name, struct found *found)
{
    if (++scanner->wml->include_count > LIMIT_INCLUDES)
        return scanner_error(scanner, scanner->place.line, CODE_LIMIT,
                             "more than the limit of %d paths are included or tested",
                             LIMIT_INCLUDES);
    return look_uncounted(scanner, root, folder, name, found);
}

static bool locate(struct scanner *scanner, struct slice path, struct found *found)
{
    *found = (struct found){0};
    if (wml_path_refusal(path))
        return true;
    if (slice_starts_with(path, "./") || slice_is(path, ".")) {
        const struct wml_file *file = scanner->text_file;
        if (!look(scanner, file->root, path_folder(file->path), path, found))
            return false;
        /* In a macro's body, the running game takes "./" for its data folder. */
        if (is_there(found) || !scanner->scope)
            return true;
    }
    struct slice in_addon = path;
    scanner->wml->has_named_addon |= wml_path_take_addon(&in_addon).size > 0;
    const struct wml_root *root;
    if (!wml_path_root(scanner->wml->folders, scanner->wml->inputs, &path, &root))
        return scanner_no_memory(scanner);
    struct found in_root = {0};
    if (root && !look(scanner, root, SLICE(""), path, &in_root))
        return false;
    if (!found->input || is_there(&in_root))
        *found = in_root;
    return true;
}

bool include_exists(struct scanner *scanner, struct slice path, bool *exists)
{
    struct found found;
    bool located = locate(scanner, path, &found);
    *exists = located && is_there(&found) && found.input->error != FILE_OUTSIDE;
    return located;
}

struct slice source_text_clean(struct arena *arena, struct slice text)
{
    bool lacks_line_feeds = !memchr(text.data, '\n', text.size);
    if (!lacks_line_feeds && !memchr(text.data, SEAM_BYTE, text.size))
        return text;
    char *clean = arena_alloc(arena, text.size);
    size_t size = 0;
    bool erasing = false;
    for (size_t i = 0; clean && i < text.size; i++) {
        char c = (char)(lacks_line_feeds && text.data[i] == '\r' ? '\n' : text.data[i]);
        erasing = erasing || c == SEAM_BYTE;
        if (!erasing)
            clean[size++] = c;
        erasing = erasing && c != '\n';
    }
    return (struct slice){clean, size};
}

/* NULL when memory runs out. */
static const struct wml_file *find_file(struct wml *wml, const struct found *found)
{
    const char *shown = arena_printf(&wml->arena, "%s%s", found->root->shown, found->path);
    uint32_t number = shown && ARRAY_RESERVE(&wml->files, 1)
                          ? names_intern(&wml->file_names, slice_of(shown))
                          : NO_NAME;
    if (number == NO_NAME)
        return NULL;
    if (number < wml->files.count) {
        struct wml_file *known = wml->files.items[number];
        if (known && !known->text.data)
            known->text = source_text_clean(&wml->arena, found->input->text);
        return known && known->text.data ? known : NULL;
    }
    struct wml_file file = {found->root, found->path, shown,
                            arena_printf(&wml->arena, "%s%s", found->root->prefix, found->path),
                            source_text_clean(&wml->arena, found->input->text)};
    wml->files.items[wml->files.count++] =
        file.portable && file.text.data ? arena_copy(&wml->arena, &file, sizeof file) : NULL;
    return wml->files.items[number];
}

static bool include_file(const struct scanner *caller, const struct found *found,
                         struct buffer *out)
{
    struct wml *wml = caller->wml;
    const struct wml_file *file = find_file(wml, found);
    struct text_source *source = arena_alloc(&wml->arena, sizeof *source);
    if (!file || !source)
        return scanner_no_memory(caller);
    if (slice_is_utf16(found->input->text))
        return report_error(wml->reading->reporter, IN_FILE(file->shown), CODE_WML_SYNTAX,
                            "this file is UTF-16; save it as UTF-8");
    *source = (struct text_source){file->shown, NULL,
                                   wml->frames.all.items[caller->place.frame].source->domain};
    struct scanner scanner = *caller;
    if (!scanner_add_frame(&scanner, source, (struct place){NO_FRAME, 0}))
        return false;
    scanner.at = file->text.data;
    scanner.end = scanner.at + file->text.size;
    scanner.place.line = 1;
    scanner.text_file = scanner.opened_file = file;
    scanner.scope = NULL;
    scanner.depth += 2;
    return scan_whole(&scanner, out);
}

static bool include_found(struct scanner *scanner, const struct found *found, unsigned line,
                          struct buffer *out);

/* Sets `listed` to the file that this entry adds to an include of its folder, or to NULL. */
static bool list_entry(struct scanner *scanner, const struct found *folder,
                       const struct folder_entry *entry, const char **listed)
{
    *listed = entry->kind == INPUT_FILE || entry->kind == INPUT_UNREADABLE ? entry->name : NULL;
    if (entry->kind != INPUT_FOLDER || strcmp(entry->name, "images") == 0 ||
        strcmp(entry->name, "sounds") == 0)
        return true;
    const char *name = arena_printf(&scanner->wml->arena, "%s/_main.cfg", entry->name);
    struct found main_file;
    if (!name)
        return scanner_no_memory(scanner);
    if (!look(scanner, folder->root, slice_of(folder->path), slice_of(name), &main_file))
        return false;
    *listed = is_there(&main_file) ? name : NULL;
    return true;
}

/* `names` has room for every entry. */
static bool list_folder(struct scanner *scanner, const struct found *folder, unsigned line,
                        const char **names, size_t *count)
{
    const struct input *input = folder->input;
    for (size_t i = 0; i < input->entry_count; i++) {
        if (strcmp(input->entries[i].name, "_main.cfg") == 0) {
            names[(*count)++] = input->entries[i].name;
            return true;
        }
    }
    for (size_t i = 0; i < input->entry_count; i++) {
        const char *name;
        if (!list_entry(scanner, folder, &input->entries[i], &name))
            return false;
        if (name && strchr(name, ' '))
            return scanner_error(scanner, line, CODE_BAD_PATH,
                                 "'%s%s/%s' has a space in its name, which the game refuses",
                                 folder->root->shown, folder->path, name);
        if (name && slice_ends_with(slice_of(name), ".cfg"))
            names[(*count)++] = name;
    }
    array_sort(names, *count, sizeof *names, wml_compare_listed);
    return true;
}

static bool include_folder(struct scanner *scanner, const struct found *folder, unsigned line,
                           struct buffer *out)
{
    const char **names = calloc(folder->input->entry_count + 1, sizeof *names);
    size_t count = 0;
    if (!names)
        return scanner_no_memory(scanner);
    bool succeeded = scanner_spend(scanner, folder->input->entry_count * sizeof *names) &&
                     list_folder(scanner, folder, line, names, &count);
    scanner->depth++;
    for (size_t i = 0; succeeded && i < count; i++) {
        struct found file;
        succeeded =
            look(scanner, folder->root, slice_of(folder->path), slice_of(names[i]), &file) &&
            include_found(scanner, &file, line, out);
    }
    scanner->depth--;
    free(names);
    return succeeded;
}

static bool include_found(struct scanner *scanner, const struct found *found, unsigned line,
                          struct buffer *out)
{
    if (found->input->kind == INPUT_FILE)
        return include_file(scanner, found, out);
    if (found->input->kind == INPUT_FOLDER && scanner->depth < LIMIT_MACRO_DEPTH)
        return include_folder(scanner, found, line, out);
    return scanner_error(scanner, line, CODE_CANNOT_READ, "cannot read %s%s: %s",
                         found->root->shown, found->path, file_error_text(found->input->error));
}

static bool report_missing(const struct scanner *scanner, struct slice path, unsigned line,
                           const struct found *found)
{
    const char *spelling;
    if (!spelling_on_disk(scanner->wml->inputs, found->root->real, slice_of(found->path),
                          &spelling))
        return scanner_no_memory(scanner);
    if (spelling)
        return scanner_error(scanner, line, CODE_MISSING_FILE,
                             "cannot include %.*s: it is spelled %s%s on disk" CAPITALS_COUNT,
                             SLICE_ARGS(path), found->root->shown, spelling);
    return scanner_error(scanner, line, CODE_MISSING_FILE, "cannot include %.*s: there is no %s%s",
                         SLICE_ARGS(path), found->root->shown, found->path);
}

static bool report_no_root(const struct scanner *scanner, struct slice path, unsigned line)
{
    struct slice rest = path;
    struct slice name = wml_path_take_addon(&rest);
    if (!name.size)
        return scanner_error(scanner, line, CODE_MISSING_FILE, "cannot include %.*s: %s",
                             SLICE_ARGS(path),
                             path.data[0] == '~' ? "a path with '~' starts with ~add-ons/NAME"
                                                 : "such a path needs --game");
    const struct names *known = scanner->wml->folders->addon_names;
    struct suggestion suggestion = suggestion_for(name);
    for (uint32_t i = 0; i < names_count(known); i++)
        suggestion_offer(&suggestion, names_slice(known, i));
    if (suggestion.nearest[0] && slice_is_in_any_case(name, suggestion.nearest))
        return scanner_error(scanner, line, CODE_MISSING_FILE,
                             "cannot include %.*s: the add-on is spelled %s" CAPITALS_COUNT,
                             SLICE_ARGS(path), suggestion.nearest);
    return scanner_error(scanner, line, CODE_MISSING_FILE,
                         "cannot include %.*s: the add-on %.*s is not installed; name its folder "
                         "with --with%s",
                         SLICE_ARGS(path), SLICE_ARGS(name), suggestion_hint(&suggestion));
}

static bool report_unknown(const struct scanner *scanner, struct slice path, unsigned line,
                           const struct found *found)
{
    const struct wml *wml = scanner->wml;
    bool looks_like_path = slice_find(path, "/") || slice_find(path, ".");
    const char *refusal = wml_path_refusal(path);
    if (looks_like_path && refusal)
        return scanner_error(scanner, line, CODE_BAD_PATH, "the path '%.*s' %s", SLICE_ARGS(path),
                             refusal);
    if (looks_like_path)
        return found->input ? report_missing(scanner, path, line, found)
                            : report_no_root(scanner, path, line);
    struct suggestion suggestion = suggestion_for(path);
    for (uint32_t i = 0; i < wml->macros.count; i++)
        if (wml->macros.items[i].current)
            suggestion_offer(&suggestion, names_slice(&wml->macro_names, i));
    for (size_t i = 1; scanner->scope && i < scanner->scope->items.count; i++)
        suggestion_offer(&suggestion, scanner->scope->items.items[i].name);
    const char *advice = wml->folders->where_macros_are;
    return scanner_error(scanner, line, CODE_UNKNOWN_MACRO, "%.*s is neither a macro nor a file%s",
                         SLICE_ARGS(path),
                         suggestion.nearest[0] || !advice ? suggestion_hint(&suggestion) : advice);
}

bool include_call(struct scanner *scanner, struct slice path, unsigned line, struct buffer *out)
{
    struct found found;
    if (!locate(scanner, path, &found))
        return false;
    if (!is_there(&found))
        return report_unknown(scanner, path, line, &found);
    if (scanner->depth >= LIMIT_INCLUDE_DEPTH)
        return scanner_error(scanner, line, CODE_LIMIT,
                             "includes nest deeper than the limit of %d, where a file counts 2; "
                             "does %.*s include itself?",
                             LIMIT_INCLUDE_DEPTH, SLICE_ARGS(path));
    return include_found(scanner, &found, line, out);
}

bool include_first(struct scanner *scanner, const struct wml_root *root, const char *path,
                   struct buffer *out)
{
    struct found found;
    return look_uncounted(scanner, root, SLICE(""), slice_of(path), &found) &&
           include_found(scanner, &found, 0, out);
}
