#include "author/new_terrain.h"

#include "author/home.h"
#include "author/starter_art.h"
#include "author/taken.h"
#include "base/disk/files.h"
#include "base/disk/reads.h"

extern const char new_trial_cfg[];

enum { MOST_WORD_BYTES = 60 };

struct job {
    const struct terrain_request *request;
    struct home home;
    struct new_terrain *made;
    const char *name;              /* of its files */
    const char *group, *id, *stem; /* in WML */
    struct arena *arena;
    bool lacks_memory;
    const struct reporter *reporter;
};

/* Stands in for a text that could not be made, so that a run of them needs one check. */
static const char *kept(struct job *job, const char *text)
{
    job->lacks_memory |= !text;
    return text ? text : "";
}

/* Small letters and digits, with `joint` for each run of other characters. */
static const char *word_of(struct job *job, const char *text, char joint, const char *if_empty)
{
    char word[MOST_WORD_BYTES + 2];
    size_t size = 0;
    for (bool is_apart = false; *text && size < MOST_WORD_BYTES; text++) {
        char letter = to_lower(*text);
        bool is_kept = is_digit(letter) || is_letter(letter);
        if (is_kept && is_apart && size)
            word[size++] = joint;
        if (is_kept)
            word[size++] = letter;
        is_apart = !is_kept;
    }
    return size ? kept(job, arena_string(job->arena, (struct slice){word, size})) : if_empty;
}

/* The texture's name without its ending, or else the kind and the code. */
static const char *usual_title(struct job *job)
{
    const struct terrain_request *request = job->request;
    const char *code = request->codes.own.text;
    struct slice file = slice_of(request->cut.texture ? path_base_name(request->cut.texture) : "");
    const char *dot = slice_find_last(file, '.');
    const char *bare =
        kept(job, arena_string(job->arena, dot ? slice_between(file.data, dot) : file));
    const char *words = word_of(job, bare, ' ', NULL);
    char *title = words ? arena_string(job->arena, slice_of(words))
                        : arena_printf(job->arena, "%s %s", kind_facts(request->codes.kind)->name,
                                       code + (code[0] == '^'));
    if (title && title[0] >= 'a')
        title[0] = (char)(title[0] - 'a' + 'A');
    return kept(job, title);
}

static void name_files(struct job *job, const char *name, const char *image_folder)
{
    struct new_terrain *made = job->made;
    struct arena *arena = job->arena;
    job->name = name;
    job->id = kept(job, arena_printf(arena, "%s_%s", job->group, word_of(job, name, '_', "")));
    job->stem = kept(job, arena_printf(arena, "%s/%s/%s", image_folder, name, name));
    made->image_stem = kept(job, arena_printf(arena, "images/terrain/%s", job->stem));
    made->rules = kept(job, arena_printf(arena, "%s/%s.cfg", job->home.terrains, name));
    made->map = kept(job, arena_printf(arena, "maps/%s.map", name));
    if (job->home.has_trials)
        made->trial = kept(job, arena_printf(arena, "trials/%s.cfg", name));
}

static bool is_name_used(struct job *job)
{
    const struct new_terrain *made = job->made;
    const char *images = kept(job, arena_string(job->arena, path_folder(made->image_stem)));
    return home_has(&job->home, made->rules) || home_has(&job->home, made->map) ||
           home_has(&job->home, images) || (made->trial && home_has(&job->home, made->trial));
}

/* A name that is in use gets a number. Each terrain's images have a folder of their own, so that
 * "moss2" is no variation of "moss". */
static bool choose_names(struct job *job, const struct taken *taken)
{
    const struct terrain_request *request = job->request;
    job->made->folder = job->home.folder;
    job->made->title = request->title ? request->title : usual_title(job);
    job->group = word_of(job, job->home.name, '_', "addon");
    const char *image_folder = taken_has_image_folder(taken, job->group)
                                   ? kept(job, arena_printf(job->arena, "%s_addon", job->group))
                                   : job->group;
    const char *name = word_of(job, job->made->title, '-', kind_facts(request->codes.kind)->name);
    name_files(job, name, image_folder);
    for (int number = 2; !job->lacks_memory && is_name_used(job); number++)
        name_files(job, kept(job, arena_printf(job->arena, "%s-%d", name, number)), image_folder);
    return !job->lacks_memory || report_no_memory(job->reporter);
}

static bool save_text(const struct job *job, struct file_set *files, const char *name,
                      const char *template, const struct template_slot *slots)
{
    struct buffer text = {0};
    template_fill(&text, template, slots);
    bool is_saved = text.failed ? report_no_memory(job->reporter)
                                : file_set_save(files, name, buffer_slice(&text));
    buffer_release(&text);
    return is_saved;
}

static bool save_files(struct job *job, struct file_set *files, const struct template_slot *slots)
{
    struct new_terrain *made = job->made;
    enum terrain_kind kind = job->request->codes.kind;
    struct pieces pieces = {files, made->image_stem, .reporter = job->reporter};
    bool is_saved = save_text(job, files, made->rules, kind_facts(kind)->rules, slots) &&
                    save_text(job, files, made->map, kind_facts(kind)->map, slots) &&
                    (!made->trial || save_text(job, files, made->trial, new_trial_cfg, slots)) &&
                    starter_art_save(kind, &job->request->cut, &pieces);
    made->image_count = pieces.count;
    return is_saved;
}

/* A longer _main.cfg is the set's index, so it changes only once all that it loads is there. */
static bool open_longer_main(struct job *job, struct output **index)
{
    struct os_status status = os_status(job->home.main_path);
    reads_excuse(&status);
    *index = output_open(job->home.main_path, job->reporter);
    return *index && output_drain(*index, &job->home.main_text);
}

static bool write_set(struct job *job, const struct template_slot *slots)
{
    struct home *home = &job->home;
    enum main_change change = !home->has_main           ? MAIN_CREATED
                              : home->includes_terrains ? MAIN_UNCHANGED
                                                        : MAIN_EXTENDED;
    job->made->main_change = change;
    if (change != MAIN_UNCHANGED)
        home_extend_main(home, slots);
    if (home->main_text.failed)
        return report_no_memory(job->reporter);
    struct file_set_spec spec = {.folder = home->folder};
    struct file_set *files = change != MAIN_EXTENDED || open_longer_main(job, &spec.index)
                                 ? file_set_open(spec, job->reporter)
                                 : NULL;
    if (!files)
        return output_close(spec.index, false);
    return file_set_close(files,
                          save_files(job, files, slots) &&
                              (change != MAIN_CREATED ||
                               file_set_save(files, "_main.cfg", buffer_slice(&home->main_text))));
}

static bool write_terrain(struct job *job)
{
    const struct new_codes *codes = &job->request->codes;
    /* The game walls every Xu* and Xo* itself. Such a wall must take those corners from the game's
     * rules, and has no face towards its kin. Any other wall is open ground to them. */
    struct slice code = slice_of(codes->own.text);
    bool has_kin = slice_starts_with(code, "Xu") || slice_starts_with(code, "Xo");
    const struct template_slot slots[] = {
        {"@ADDON@", job->home.name},
        {"@TERRAINS@", job->home.terrains},
        {"@GROUP@", job->group},
        {"@ID@", job->id},
        {"@TITLE@", job->made->title},
        {"@NAME@", job->name},
        {"@STEM@", job->stem},
        {"@CODE@", codes->own.text},
        {"@KEEP@", codes->all[1].text},
        {"@KIN@", has_kin ? "Xu*,Xo*" : codes->own.text},
        {"@WALL_FLAG@", has_kin ? "wall" : job->id},
        {0},
    };
    return write_set(job, slots);
}

static bool check_request(const struct terrain_request *request, const struct reporter *reporter)
{
    const struct kind_facts *facts = kind_facts(request->codes.kind);
    if (request->cut.texture && facts->is_overlay)
        return report_error(reporter, NULL, CODE_USAGE,
                            "a %s has no ground of its own, so it takes no texture; a ground, a "
                            "castle and a wall do",
                            facts->name);
    return !request->title || is_plain_wml_text(request->title) ||
           report_error(reporter, NULL, CODE_USAGE,
                        "a terrain's name is one line of UTF-8, without any of \" { } < > # $ \\");
}

bool new_terrain_write(const struct terrain_request *request, const struct sources *sources,
                       struct new_terrain *made, struct arena *arena,
                       const struct reporter *reporter)
{
    *made = (struct new_terrain){0};
    struct job job = {request, .made = made, .arena = arena, .reporter = reporter};
    struct taken taken = {0};
    bool is_written =
        check_request(request, reporter) &&
        home_study(&job.home, request->folder, arena, reporter) &&
        taken_gather(&taken, sources, job.home.has_main ? job.home.folder : NULL, reporter) &&
        taken_require_free(&taken, &request->codes, reporter) && choose_names(&job, &taken) &&
        write_terrain(&job);
    taken_release(&taken);
    home_release(&job.home);
    return is_written;
}
