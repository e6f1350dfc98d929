/* not-included: a file of an add-on that has terrain, and that no way of loading reads. Such a file
 * cannot be preprocessed on its own, so it is searched as text. */
#include "inspect/check/wml/walk.h"
#include "inspect/lookup/macro_search.h"
#include "inspect/statement.h"

/* The first line with terrain that is outside every tag and definition; 0 if there is none. */
static unsigned first_terrain_line(struct macro_search *search, struct slice text)
{
    bool is_in_definition = false;
    int depth = 0;
    struct slice line;
    for (unsigned number = 1; slice_split(&text, '\n', &line); number++) {
        is_in_definition |= slice_starts_with(slice_trim(line), "#define");
        struct slice code = line_without_comment(line);
        if (!is_in_definition && depth <= 0 && text_writes_terrain(search, code))
            return number;
        depth += is_in_definition ? 0 : tag_balance(code);
        is_in_definition &= !slice_find(line, "#enddef");
    }
    return 0;
}

static struct slice text_of_file(struct checker *checker, struct inputs *inputs, const char *path)
{
    const struct input *input = inputs_look(inputs, path);
    if (!checker_has(checker, input != NULL) || !input->text.size)
        return SLICE("");
    return source_with_line_feeds(checker, &inputs->arena, slice_without_bom(input->text));
}

static void consider_file(struct checker *checker, const char *path, void *context)
{
    struct audit *audit = checker->audit;
    if (!path_has_ending(path, ".cfg") ||
        names_find(&audit->files_read, slice_of(path)) != NO_NAME ||
        names_find(&audit->terrain_files, slice_of(path)) != NO_NAME)
        return;
    struct inputs inputs = {.within = checker->inputs.within};
    unsigned line = first_terrain_line(context, text_of_file(checker, &inputs, path));
    if (line && checker_has(checker, ARRAY_PUSH(&audit->terrain_file_lines, line)))
        checker_remember(checker, &audit->terrain_files, slice_of(path));
    inputs_release(&inputs);
}

/* One without a _main.cfg is a library, whose files are for others to include. */
static const char *own_addon_folder(struct checker *checker, size_t number)
{
    const struct ruleset *set = checker->set;
    const struct folder_role *role = &set->folder_roles.items[number];
    const char *folder = ruleset_text(set, set->open_folders.items[number]);
    return role->addon && role->owner == OWNER_USER &&
                   path_exact_status(checker_printf(checker, "%s/_main.cfg", folder)).kind ==
                       OS_FILE
               ? folder
               : NULL;
}

void collect_terrain_files(const struct walk *walk)
{
    struct checker *checker = walk->checker;
    const struct inputs *inputs = walk->contents->inputs;
    for (size_t i = 0; i < inputs->seen.count; i++) {
        const struct input *input = inputs->seen.items[i];
        if (input && input->kind == INPUT_FILE)
            checker_remember(checker, &checker->audit->files_read, slice_of(input->path));
    }
    struct macro_search search = terrain_search(walk->contents->trees->wml);
    for (size_t i = 0; i < checker->set->folder_roles.count; i++) {
        const char *folder = own_addon_folder(checker, i);
        if (folder)
            folder_visit(checker, folder, consider_file, &search);
    }
    checker_has(checker, !search.lacks_memory);
    macro_search_release(&search);
}

static void seek_scenario(struct checker *checker, const char *path, void *context)
{
    bool *is_found = context;
    struct inputs inputs = {.within = checker->inputs.within};
    if (!*is_found && path_has_ending(path, ".cfg"))
        *is_found = slice_find(text_of_file(checker, &inputs, path), "[scenario]") != NULL;
    inputs_release(&inputs);
}

bool addons_have_scenario(struct checker *checker)
{
    bool is_found = false;
    for (size_t i = 0; i < checker->set->folder_roles.count; i++) {
        const char *folder = own_addon_folder(checker, i);
        if (folder)
            folder_visit(checker, folder, seek_scenario, &is_found);
    }
    return is_found;
}

struct include_search {
    const char *folder; /* of the add-on */
    struct names paths; /* of the files that some text includes, loaded or not */
};

static void collect_includes(struct checker *checker, const char *path, void *context)
{
    struct include_search *search = context;
    if (!path_has_ending(path, ".cfg"))
        return;
    struct inputs inputs = {.within = checker->inputs.within};
    struct slice word;
    for (struct slice rest = text_of_file(checker, &inputs, path);
         source_next_path(&rest, &word);) {
        if (!slice_ends_with(word, ".cfg") || !slice_starts_with(rest, "}"))
            continue;
        struct slice start;
        slice_split(&word, '/', &start);
        bool is_in_addon = slice_is(start, "add-ons") && slice_split(&word, '/', &start);
        struct slice folder = is_in_addon ? slice_of(search->folder) : path_folder(path);
        if (word.data)
            checker_remember(checker, &search->paths,
                             slice_of(checker_printf(checker, "%.*s/%.*s", (int)folder.size,
                                                     folder.data, (int)word.size, word.data)));
    }
    inputs_release(&inputs);
}

/* A file that is included under a symbol, such as a difficulty's, may well be read. */
static void report_file(struct checker *checker, struct origin at, bool is_conditional)
{
    struct diagnostic said = {
        is_conditional ? SEVERITY_NOTE : SEVERITY_WARNING, CODE_NOT_INCLUDED,
        is_conditional ? "the terrain in this file was not checked: neither the editor, nor "
                         "multiplayer, nor a campaign reaches the line that includes it; if that "
                         "needs a symbol, give it with -D"
                       : "nothing includes this file, so the game never reads its terrain; include "
                         "it from _main.cfg",
        &at};
    if (!source_silences(checker, &at, CODE_NOT_INCLUDED))
        findings_add_caused(checker->request->findings, &said, (struct origin){0},
                            checker_printf(checker, "unread %d in %.*s", is_conditional,
                                           SLICE_ARGS(path_folder(at.file))));
}

void check_terrain_files(struct checker *checker)
{
    const struct audit *audit = checker->audit;
    struct include_search search = {0};
    for (size_t i = 0; audit->terrain_file_lines.count && i < checker->set->folder_roles.count; i++)
        if ((search.folder = own_addon_folder(checker, i)))
            folder_visit(checker, search.folder, collect_includes, &search);
    for (uint32_t i = 0; i < names_count(&audit->terrain_files); i++) {
        struct slice path = names_slice(&audit->terrain_files, i);
        if (names_find(&audit->files_read, path) == NO_NAME)
            report_file(checker,
                        (struct origin){path.data, .line = audit->terrain_file_lines.items[i]},
                        names_find(&search.paths, path) != NO_NAME);
    }
    names_release(&search.paths);
}
