#include "tiled/read/files.h"

#include "tiled/format.h"
#include "tiled/read/json_walk.h"

#include <errno.h>

/* The context of libxml2's callbacks. */
struct walk {
    const char *kind; /* that the root must be */
    const struct tiled_handlers *handlers;
};

static bool on_xml_open(void *context, const struct xml_element *xml)
{
    const struct walk *walk = context;
    struct tiled_element element = {xml->name, xml->depth, xml->at, xml->reporter, .xml = xml};
    if (!element.depth && !element_is(&element, walk->kind))
        return xml_error(xml, CODE_BAD_TMX, "a Tiled %s starts with <%s>, and this file with <%s>",
                         walk->kind, walk->kind, xml->name);
    return walk->handlers->open(walk->handlers->context, &element);
}

static bool on_xml_text(void *context, struct slice part, const struct origin *at)
{
    (void)at;
    const struct tiled_handlers *handlers = ((const struct walk *)context)->handlers;
    return !handlers->text || handlers->text(handlers->context, part);
}

static bool on_xml_close(void *context, const char *name, unsigned depth)
{
    (void)name;
    const struct tiled_handlers *handlers = ((const struct walk *)context)->handlers;
    return !handlers->close || handlers->close(handlers->context, depth);
}

static bool walk_xml(const struct tiled_files *files, const char *path,
                     const struct confinement *within, struct walk walk)
{
    struct xml_handlers handlers = {on_xml_open, on_xml_text, on_xml_close, &walk};
    return xml_read_file(path, within, &handlers, files->reporter);
}

static bool count_json_values(struct tiled_files *files, const char *path, struct slice text)
{
    files->json_values += json_values_at_most(text);
    return files->json_values <= LIMIT_TMJ_VALUES ||
           report_error(files->reporter, IN_FILE(path), CODE_LIMIT,
                        "the map's JSON has more than the limit of %d values; in Tiled's Map "
                        "Properties, set Tile Layer Format to Base64 (zlib), or save it as .tmx",
                        LIMIT_TMJ_VALUES);
}

static struct json_value *load_json(struct tiled_files *files, const char *path,
                                    const struct confinement *within)
{
    struct buffer text = {0};
    int error = file_load(path, within, LIMIT_FILE_BYTES, &text);
    struct json_value *root = NULL;
    if (error)
        file_report(path, error, files->reporter);
    else if (count_json_values(files, path, buffer_slice(&text)))
        root = json_parse(buffer_slice(&text), path, files->reporter);
    buffer_release(&text);
    return root;
}

bool tiled_files_walk_map(struct tiled_files *files, const struct tiled_handlers *handlers)
{
    const char *path = files->map_path;
    if (path_is_tiled_json(path)) {
        if (!files->map_json)
            files->map_json = load_json(files, path, NULL);
        return files->map_json &&
               json_walk(files->map_json, "map", path, handlers, files->reporter);
    }
    /* XML is read anew for each walk, so it must not be a pipe. */
    struct os_status status;
    int error = file_probe(path, NULL, &status);
    return error ? file_report(path, error, files->reporter)
                 : walk_xml(files, path, NULL, (struct walk){"map", handlers});
}

static bool add_folder(struct tiled_files *files, const char *folder)
{
    const char *real = path_resolve(&files->arena, folder);
    if (!real)
        return file_report(folder, errno, files->reporter);
    return ARRAY_PUSH(&files->folders, real) || report_no_memory(files->reporter);
}

static bool find_folders(struct tiled_files *files)
{
    const char *own = arena_string(&files->arena, path_folder(files->map_path));
    bool found = own ? add_folder(files, own) : report_no_memory(files->reporter);
    for (size_t i = 0; found && i < files->allowed.count; i++)
        found = add_folder(files, files->allowed.paths[i]);
    return found;
}

static struct confinement confinement_of(const struct tiled_files *files)
{
    return (struct confinement){files->folders.items, files->folders.count};
}

/* NULL when memory runs out. */
static const char *path_of_source(struct arena *arena, const char *source, const char *naming_file)
{
    if (os_root_bytes(source) && !os_names_server(source))
        return source;
    const char *folder = arena_string(arena, path_folder(naming_file));
    return folder ? path_in_folder(arena, folder, source, NULL) : NULL;
}

/* NULL when memory runs out. */
static const char *word_refusal(struct arena *arena, const struct tiled_source *file, int error)
{
    if (error != FILE_OUTSIDE)
        return arena_printf(arena, "cannot read the %s '%.*s': %s", file->kind,
                            SLICE_ARGS(slice_of(file->source)), file_error_text(error));
    struct slice folder = path_folder(file->real_path);
    const char *quote = slice_find(folder, " ") ? "\"" : "";
    return arena_printf(arena,
                        "cannot read the %s '%.*s': it lies outside the map's folder; to let "
                        "terrac read it, add --allow %s%.*s%s",
                        file->kind, SLICE_ARGS(slice_of(file->source)), quote, (int)folder.size,
                        folder.data, quote);
}

/* Returns 0, or the error. */
static int probe(struct tiled_files *files, struct tiled_source *file)
{
    struct confinement within = confinement_of(files);
    struct os_status status = {0};
    int error = file_probe(file->path, &within, &status);
    if (error && error != FILE_OUTSIDE)
        return error;
    file->bytes = status.bytes;
    file->real_path = path_resolve(&files->arena, file->path);
    if (!file->real_path)
        return errno;
    return !error && status.kind == OS_FOLDER ? EISDIR : error;
}

bool tiled_files_find(struct tiled_files *files, const struct tiled_element *element,
                      const char *attribute, struct tiled_source *file)
{
    if (!files->folders.count && !find_folders(files))
        return false;
    file->source = arena_string(&files->arena, element_text(element, attribute));
    file->path =
        file->source ? path_of_source(&files->arena, file->source, element->at.file) : NULL;
    int error = file->path ? probe(files, file) : ENOMEM;
    if (error && error != ENOMEM)
        file->refusal = word_refusal(&files->arena, file, error);
    return !error || file->refusal || report_no_memory(files->reporter);
}

bool tiled_files_walk(struct tiled_files *files, const struct tiled_source *file,
                      const struct tiled_element *element, const struct tiled_handlers *handlers)
{
    files->named_bytes += file->bytes;
    if (files->named_bytes > LIMIT_FILE_BYTES)
        return element_error(element, CODE_LIMIT,
                             "the map's tilesets and templates are larger than the limit of %d MiB "
                             "in all",
                             LIMIT_FILE_BYTES / MEBIBYTE);
    struct confinement within = confinement_of(files);
    if (!path_is_tiled_json(file->path))
        return walk_xml(files, file->path, &within, (struct walk){file->kind, handlers});
    struct json_value *root = load_json(files, file->path, &within);
    bool walked = root && json_walk(root, file->kind, file->path, handlers, files->reporter);
    json_free(root);
    return walked;
}

void tiled_files_release(struct tiled_files *files)
{
    json_free(files->map_json);
    free(files->folders.items);
    arena_release(&files->arena);
}
