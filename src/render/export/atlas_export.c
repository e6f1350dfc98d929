#include "render/export/atlas_export.h"

#include "base/disk/files.h"
#include "base/file_set/file_set.h"
#include "base/hash.h"
#include "base/limits.h"
#include "base/text/escape.h"
#include "render/export/atlas_index.h"

#include <inttypes.h>
#include <stdio.h>

#define BACKDROP_WORD "backdrop"

enum { ENDING_BYTES = sizeof "-0123456789abcdef.png", NUMBER_BYTES = 12 };
/* More than any sheet or backdrop takes, however badly it compresses. */
enum { LARGEST_FILE_BYTES = 2 * LIMIT_IMAGE_BYTES };

struct atlas_export {
    struct atlas_request request;
    const struct reporter *reporter;
    struct slice stem; /* of the index's file name */
    struct arena arena;
    struct file_set *set;
    struct atlas_index index;
    const struct art *art; /* of the last scene */
    struct atlas_file backdrop;
};

static void format_ending_for(struct slice contents, char ending[ENDING_BYTES])
{
    snprintf(ending, ENDING_BYTES, "-%016" PRIx64 ".png",
             hash_bytes(contents.data, contents.size, 0));
}

/* What follows "STEM-3" or "STEM-backdrop" in a name, or NULL. */
static const char *ending_of(const struct atlas_export *export, const char *name)
{
    if (strncmp(name, export->stem.data, export->stem.size) != 0 || name[export->stem.size] != '-')
        return NULL;
    name += export->stem.size + 1;
    size_t bytes = slice_starts_with(slice_of(name), BACKDROP_WORD) ? strlen(BACKDROP_WORD)
                                                                    : strspn(name, "0123456789");
    return bytes && strlen(name + bytes) == ENDING_BYTES - 1 ? name + bytes : NULL;
}

/* In any doubt, a file stays: it only takes space. */
static enum ownership judge(void *context, const struct set_entry *entry)
{
    const char *ending = entry->kind == OS_FILE ? ending_of(context, entry->name) : NULL;
    struct buffer contents = {0};
    char expected[ENDING_BYTES];
    bool is_ours = ending && !file_peek(entry->path, LARGEST_FILE_BYTES, &contents);
    if (is_ours) {
        format_ending_for(buffer_slice(&contents), expected);
        is_ours = strcmp(ending, expected) == 0;
    }
    buffer_release(&contents);
    return is_ours ? OWNED_BY_SET : OWNED_BY_USER;
}

static bool is_utf8(struct slice text)
{
    uint32_t code_point;
    for (size_t bytes; text.size; text = slice_from(text, bytes))
        if (!(bytes = utf8_decode(text, &code_point)))
            return false;
    return true;
}

static bool open_files(struct atlas_export *export)
{
    const struct reporter *reporter = export->reporter;
    const char *path = export->request.path;
    export->stem = slice_of(path_base_name(path));
    export->stem.size -= strlen(".json");
    if (!is_utf8(export->stem))
        return report_error(
            reporter, IN_FILE(path), CODE_CANNOT_WRITE,
            "an index names its sheets after itself, so its name must be UTF-8 text");
    const char *folder = arena_string(&export->arena, path_folder(path));
    if (!folder)
        return report_no_memory(reporter);
    struct output *output = export->index.output = output_open(path, reporter);
    struct file_set_spec spec = {folder, NULL, judge, export, output};
    if (output && !(export->set = file_set_open(spec, reporter)))
        output_close(output, false);
    return export->set != NULL;
}

struct atlas_export *atlas_export_open(struct atlas_request request,
                                       const struct reporter *reporter)
{
    struct atlas_export *export = malloc(sizeof *export);
    if (!export) {
        report_no_memory(reporter);
        return NULL;
    }
    struct atlas_spec spec = {request.sheet_px, request.padding_px, true, .file = request.path};
    *export = (struct atlas_export){
        request, reporter, .index = {.atlas = atlas_new(spec, reporter), .reporter = reporter}};
    if (!export->index.atlas || !open_files(export)) {
        atlas_export_close(export, false, NULL);
        return NULL;
    }
    atlas_index_begin(&export->index, request.padding_px, request.time);
    return export;
}

/* `word` tells the file from the others of this atlas. */
static bool save_picture(struct atlas_export *export, struct picture picture, const char *word,
                         struct atlas_file *file)
{
    struct buffer encoded = {0};
    bool is_saved = picture_encode(&picture, &encoded, export->request.encoding, export->reporter);
    if (is_saved) {
        char ending[ENDING_BYTES];
        format_ending_for(buffer_slice(&encoded), ending);
        *file = (struct atlas_file){
            arena_printf(&export->arena, "%.*s-%s%s", SLICE_ARGS(export->stem), word, ending),
            picture.width, picture.height};
        is_saved = file->name ? file_set_update(export->set, file->name, buffer_slice(&encoded))
                              : report_no_memory(export->reporter);
    }
    buffer_release(&encoded);
    return is_saved;
}

/* The backdrop is a file of its own, so that a GPU can repeat it. */
static bool follow_art(struct atlas_export *export, const struct scene *scene)
{
    if (scene->art == export->art)
        return true;
    export->art = scene->art;
    atlas_forget_pieces(export->index.atlas);
    export->backdrop = (struct atlas_file){0};
    return !scene->background->width ||
           save_picture(export, picture_of_bitmap(scene->background, false), BACKDROP_WORD,
                        &export->backdrop);
}

bool atlas_export_add(struct atlas_export *export, const struct scene *scene, const char *name)
{
    return follow_art(export, scene) &&
           atlas_index_add_map(&export->index, scene, name, export->backdrop);
}

static double measure_fill(const struct atlas_export *export, const struct atlas_file *sheets)
{
    const struct atlas *atlas = export->index.atlas;
    int margins_px = 2 * export->request.padding_px;
    double taken_px = 0;
    double all_px = 0;
    for (uint32_t i = 0; i < atlas_image_count(atlas); i++) {
        struct rect area = atlas_place(atlas, i).area;
        taken_px += (double)(area.width + margins_px) * (area.height + margins_px);
    }
    for (uint32_t i = 0; i < atlas_sheet_count(atlas); i++)
        all_px += (double)sheets[i].width * sheets[i].height;
    return all_px > 0 ? taken_px / all_px : 0;
}

static bool finish(struct atlas_export *export, struct atlas_facts *facts)
{
    struct atlas_index *index = &export->index;
    if (!atlas_pack(index->atlas, export->reporter))
        return false;
    uint32_t count = atlas_sheet_count(index->atlas);
    struct atlas_file *sheets = arena_calloc(&export->arena, count + 1, sizeof *sheets);
    if (!sheets)
        return report_no_memory(export->reporter);
    for (uint32_t i = 0; i < count; i++) {
        char number[NUMBER_BYTES];
        snprintf(number, sizeof number, "%" PRIu32, i);
        if (!save_picture(export, atlas_sheet_picture(index->atlas, i), number, &sheets[i]))
            return false;
    }
    *facts = (struct atlas_facts){count, names_count(&index->pieces), names_count(&index->images),
                                  measure_fill(export, sheets)};
    return atlas_index_end(index, sheets);
}

bool atlas_export_close(struct atlas_export *export, bool keep, struct atlas_facts *facts)
{
    if (!export)
        return false;
    keep = file_set_close(export->set, keep && finish(export, facts));
    atlas_free(export->index.atlas);
    atlas_index_release(&export->index);
    arena_release(&export->arena);
    free(export);
    return keep;
}
