/* unused-image: a file that no rule draws and no other WML names. Much WML is never loaded, such as
 * the scenarios of a campaign, so all of it is searched as text, and a doubt counts as a use. */
#include "image/finder.h"
#include "inspect/check/state.h"
#include "os/system.h"

#define ART_FOLDER "terrain/"

struct mentions {
    struct names whole; /* file names, without ART_FOLDER and the ending */
    struct names stems; /* words to which a macro may add the rest of a name */
    struct names ignored_globs;
    struct names rule_lines; /* "PATH:LINE" of the calls whose images are known exactly */
    struct names files_read;
};

static bool is_rule_line(struct checker *checker, struct mentions *mentions, const char *path,
                         unsigned line)
{
    struct buffer key = {0};
    buffer_printf(&key, "%s:%u", path, line);
    bool found = checker_has(checker, !key.failed) &&
                 names_find(&mentions->rule_lines, buffer_slice(&key)) != NO_NAME;
    buffer_release(&key);
    return found;
}

static void remember_word(struct checker *checker, struct mentions *mentions, struct slice word,
                          bool may_be_stem)
{
    size_t ending = image_ending_size(word);
    word.size -= ending;
    checker_remember(checker, may_be_stem && !ending ? &mentions->stems : &mentions->whole, word);
}

/* A path may start at ART_FOLDER or inside it, as "my_terrain/moss" does, so both readings count.
 */
static void read_line(struct checker *checker, struct mentions *mentions, struct slice line,
                      bool may_hold_stems)
{
    for (struct slice word; source_next_path(&line, &word);) {
        remember_word(checker, mentions, word, may_hold_stems);
        const char *folder = slice_find(word, ART_FOLDER);
        if (folder)
            remember_word(checker, mentions,
                          slice_between(folder + strlen(ART_FOLDER), word.data + word.size),
                          may_hold_stems);
    }
}

static void read_ignores(struct checker *checker, struct mentions *mentions, struct slice text)
{
    for (struct slice list, word; source_next_directive(&text, "ignore", &list);)
        if (source_next_listed(&list, &word) && slice_is(word, code_name(CODE_UNUSED_IMAGE)))
            while (source_next_listed(&list, &word))
                checker_remember(checker, &mentions->ignored_globs, word);
}

static void read_file(struct checker *checker, const char *path, void *context)
{
    struct mentions *mentions = context;
    if ((!path_has_ending(path, ".cfg") && !path_has_ending(path, ".lua")) ||
        names_find(&mentions->files_read, slice_of(path)) != NO_NAME)
        return;
    checker_remember(checker, &mentions->files_read, slice_of(path));
    struct inputs inputs = {.within = checker->inputs.within};
    const struct input *input = inputs_look(&inputs, path);
    if (checker_has(checker, input != NULL) && input->text.size) {
        struct slice text = source_with_line_feeds(checker, &inputs.arena, input->text);
        read_ignores(checker, mentions, text);
        struct slice line;
        unsigned number = 1;
        for (struct slice rest = text; slice_split(&rest, '\n', &line); number++) {
            bool has_call = memchr(line.data, '{', line.size);
            if (slice_find(line, "symbol_image") || slice_find(line, "editor_image"))
                read_line(checker, mentions, line, has_call);
            else if (has_call)
                read_line(checker, mentions, line, !is_rule_line(checker, mentions, path, number));
            else if (slice_find(line, ART_FOLDER) || slice_find(line, ".png") ||
                     slice_find(line, "image") || slice_find(line, "name="))
                read_line(checker, mentions, line, true);
        }
    }
    inputs_release(&inputs);
}

static void collect_rule_lines(struct checker *checker, struct mentions *mentions)
{
    const struct ruleset *set = checker->set;
    const char **real_paths = checker_alloc(checker, set->files.count, sizeof *real_paths);
    for (size_t i = 0; real_paths && i < set->files.count; i++)
        real_paths[i] = path_resolve(&checker->arena, ruleset_text(set, set->files.items[i].shown));
    for (size_t i = 0; real_paths && i < checker->calls.count; i++) {
        const struct source_place *place = &set->places.items[checker->calls.items[i].blame.link];
        const char *path = real_paths[place->file];
        const char *key = path ? arena_printf(&checker->arena, "%s:%u", path, place->line) : "";
        if (checker_has(checker, key != NULL))
            checker_remember(checker, &mentions->rule_lines, slice_of(key));
    }
}

static void collect_mentions(struct checker *checker, struct mentions *mentions)
{
    const struct ruleset *set = checker->set;
    const struct check_request *request = checker->request;
    collect_rule_lines(checker, mentions);
    for (size_t i = 0; i < set->inputs.count; i++)
        read_file(checker, ruleset_text(set, set->inputs.items[i].path), mentions);
    for (size_t i = 0; i < set->folder_roles.count; i++)
        if (set->folder_roles.items[i].addon && set->folder_roles.items[i].owner == OWNER_USER)
            folder_visit(checker, ruleset_text(set, set->open_folders.items[i]), read_file,
                         mentions);
    if (request->includes_base && request->sources->base == BASE_GAME) {
        const char *data =
            arena_printf(&checker->arena, "%s/data", checker->inputs.within.folders[0]);
        if (checker_has(checker, data != NULL))
            folder_visit(checker, data, read_file, mentions);
    }
}

static bool is_mentioned(const struct mentions *mentions, const char *file)
{
    for (uint32_t i = 0; i < names_count(&mentions->ignored_globs); i++)
        if (os_glob_matches(names_text(&mentions->ignored_globs, i), file))
            return true;
    struct slice name = slice_of(file + strlen(ART_FOLDER));
    name.size -= image_ending_size(name);
    if (names_find(&mentions->whole, name) != NO_NAME)
        return true;
    for (struct slice stem = name; stem.size; stem.size--)
        if (names_find(&mentions->stems, stem) != NO_NAME && stem_starts_name(stem, name))
            return true;
    return false;
}

static bool is_suspect(const struct checker *checker, uint32_t number)
{
    /* The game draws these by name, with no rule. */
    static const char *const built_in[] = {"terrain/alphamask.png", "terrain/off-map/alpha.png",
                                           "terrain/off-map/background.png",
                                           "terrain/foreground.png", "terrain/light/light*"};
    const struct art_file *file = &checker->art.items[number];
    struct slice name = names_slice(&checker->art_names, number);
    if (file->is_drawn || file->is_explained || !image_ending_size(name) ||
        !checker_covers_owner(checker, file->owner))
        return false;
    for (size_t i = 0; i < COUNT_OF(built_in); i++)
        if (os_glob_matches(built_in[i], name.data))
            return false;
    /* Beside one campaign, the base's images may serve the ways of loading that are left out. */
    return file->owner == OWNER_USER || !checker->request->sources->campaign;
}

/* The images of one folder are one finding. */
static void report_unused(struct checker *checker, uint32_t number)
{
    const char *name = names_text(&checker->art_names, number);
    const char *path = checker_printf(checker, "%s/%s", checker->art.items[number].root, name);
    const char *cause = checker_printf(checker, "unused in %.*s", SLICE_ARGS(path_folder(path)));
    struct diagnostic said = {
        SEVERITY_NOTE, CODE_UNUSED_IMAGE,
        checker_printf(checker, "no rule draws %s, and no other WML names it", name),
        IN_FILE(path)};
    findings_add_caused(checker->request->findings, &said, (struct origin){0}, cause);
}

void check_unused_images(struct checker *checker)
{
    /* A way may have images and no rule. */
    if (!checker->art.count)
        art_collect(checker);
    struct mentions mentions = {0};
    bool is_collected = false;
    for (uint32_t i = 0; i < checker->art.count; i++) {
        if (!is_suspect(checker, i) || !checker_remember(checker, &checker->audit->images_in_use,
                                                         names_slice(&checker->art_names, i)))
            continue;
        if (!is_collected)
            collect_mentions(checker, &mentions);
        is_collected = true;
        if (!is_mentioned(&mentions, names_text(&checker->art_names, i)))
            report_unused(checker, i);
    }
    names_release(&mentions.whole);
    names_release(&mentions.stems);
    names_release(&mentions.ignored_globs);
    names_release(&mentions.rule_lines);
    names_release(&mentions.files_read);
}
