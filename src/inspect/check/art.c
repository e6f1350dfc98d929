/* Lists the files under terrain/ in every image folder, and marks those that rules name. */
#include "image/functions/path.h"
#include "inspect/check/state.h"

static void visit_below(struct checker *checker, const char *folder, unsigned depth,
                        file_visitor *visit, void *context)
{
    if (checker->folder_count++ == LIMIT_CHECK_FOLDERS)
        report_warning(checker->reporter, IN_FILE(folder), CODE_LIMIT,
                       "the search for images stops here, at the limit of %d folders",
                       LIMIT_CHECK_FOLDERS);
    if (checker->folder_count > LIMIT_CHECK_FOLDERS)
        return;
    const struct input *listing = inputs_look(&checker->inputs, folder);
    checker_has(checker, listing != NULL);
    for (size_t i = 0; listing && i < listing->entry_count; i++) {
        const struct folder_entry *entry = &listing->entries[i];
        struct buffer path = {0};
        buffer_printf(&path, "%s/%s", folder, entry->name);
        bool is_named = checker_has(checker, !path.failed);
        if (is_named && entry->kind == INPUT_FOLDER && depth < LIMIT_CHECK_FOLDER_DEPTH)
            visit_below(checker, buffer_text(&path), depth + 1, visit, context);
        if (is_named && (entry->kind == INPUT_FILE || entry->kind == INPUT_UNREADABLE))
            visit(checker, buffer_text(&path), context);
        buffer_release(&path);
    }
}

void folder_visit(struct checker *checker, const char *folder, file_visitor *visit, void *context)
{
    visit_below(checker, folder, 0, visit, context);
}

static struct slice fold_case(struct buffer *out, struct slice name)
{
    for (size_t i = 0; i < name.size; i++)
        buffer_add_char(out, to_lower(name.data[i]));
    return buffer_slice(out);
}

uint32_t art_find_folded(struct checker *checker, struct slice name)
{
    struct buffer folded = {0};
    uint32_t number = names_find(&checker->folded_names, fold_case(&folded, name));
    bool is_found = checker_has(checker, !folded.failed) && number != NO_NAME;
    buffer_release(&folded);
    return is_found ? checker->art_by_folded.items[number] : NONE;
}

static void add_file(struct checker *checker, const char *path, void *context)
{
    const struct art_file *file = context;
    struct slice name = slice_of(path + strlen(file->root) + 1);
    if (names_find(&checker->art_names, name) != NO_NAME ||
        !checker_has(checker,
                     ARRAY_RESERVE(&checker->art, 1) && ARRAY_RESERVE(&checker->art_by_folded, 1)))
        return;
    uint32_t number = names_intern(&checker->art_names, name);
    if (!checker_has(checker, number != NO_NAME))
        return;
    checker->art.items[checker->art.count++] = *file;
    struct buffer folded = {0};
    uint32_t folded_number = names_intern(&checker->folded_names, fold_case(&folded, name));
    if (checker_has(checker, !folded.failed && folded_number != NO_NAME) &&
        folded_number == checker->art_by_folded.count)
        checker->art_by_folded.items[checker->art_by_folded.count++] = number;
    buffer_release(&folded);
}

static void mark_drawn(void *context, struct slice file, bool is_argument)
{
    (void)is_argument;
    struct checker *checker = context;
    uint32_t number = names_find(&checker->art_names, file);
    if (number != NO_NAME)
        checker->art.items[number].is_drawn = true;
}

void art_collect(struct checker *checker)
{
    const struct ruleset *set = checker->set;
    for (size_t i = 0; i < set->image_sources.root_count; i++) {
        const char *root = set->image_sources.roots[i];
        struct art_file file = {.root = root, .owner = ruleset_owner_of(set, root)};
        const char *folder = arena_printf(&checker->arena, "%s/terrain", root);
        if (checker_has(checker, folder != NULL))
            folder_visit(checker, folder, add_file, &file);
    }
    /* The frames of an animation mostly share their functions, which are slow to take apart. */
    struct slice last_functions = {0};
    for (size_t i = 0; i < set->frames.count; i++) {
        struct slice path = slice_of(ruleset_text(set, set->frames.items[i].path));
        struct slice functions;
        struct slice file = image_path_file(path, &functions);
        if (slice_equals(functions, last_functions))
            mark_drawn(checker, file, false);
        else
            path_visit_files(path, mark_drawn, checker);
        last_functions = functions;
    }
}
