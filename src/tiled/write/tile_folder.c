#include "tiled/write/tile_folder.h"

#include "base/disk/folders.h"
#include "base/file_set/file_set.h"
#include "base/hash.h"
#include "base/names.h"
#include "tiled/format.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>

enum { HASH_DIGITS = 16, NAME_BYTES = 32, NAMES_TRIED = 100 };

struct tile_file {
    char name[NAME_BYTES];
};

struct tile_folder {
    const struct reporter *reporter;
    const char *map_path;
    char path[OS_PATH_BYTES];
    char scratch_path[OS_PATH_BYTES + NAME_BYTES + 4];
    struct file_set *set;
    enum { NEIGHBORS_UNREAD, NEIGHBORS_READ, NEIGHBORS_UNREADABLE } neighbors;
    struct names used_by_neighbors;
    ARRAY(struct tile_file) files;
    struct buffer encoded, found;
};

static const char *path_in(struct tile_folder *folder, const char *name)
{
    snprintf(folder->scratch_path, sizeof folder->scratch_path, "%s/%s", folder->path, name);
    return folder->scratch_path;
}

/* Into `found`. Returns 0, or the error. */
static int read_file(struct tile_folder *folder, const char *path)
{
    folder->found.size = 0;
    return file_peek(path, LIMIT_FILE_BYTES, &folder->found);
}

static void format_hash(struct slice bytes, char *digits)
{
    snprintf(digits, HASH_DIGITS + 1, "%016" PRIx64, hash_bytes(bytes.data, bytes.size, 0));
}

/* If a file has this name but other bytes, someone has edited it. It stays, and ours gets a
 * number. */
static bool store_encoded(struct tile_folder *folder, struct tile_file *file)
{
    format_hash(buffer_slice(&folder->encoded), file->name);
    for (int attempt = 0; attempt < NAMES_TRIED; attempt++) {
        snprintf(file->name + HASH_DIGITS, NAME_BYTES - HASH_DIGITS, attempt ? "-%d.png" : ".png",
                 attempt);
        const char *path = path_in(folder, file->name);
        struct slice encoded = buffer_slice(&folder->encoded);
        if (os_link_status(path).kind == OS_NOTHING)
            return file_set_save(folder->set, file->name, encoded);
        int error = read_file(folder, path);
        if (error == ENOMEM)
            return report_no_memory(folder->reporter);
        if (!error && slice_equals(buffer_slice(&folder->found), encoded))
            return file_set_keep(folder->set, file->name) ||
                   file_set_save(folder->set, file->name, encoded);
    }
    return report_error(folder->reporter, IN_FILE(folder->path), CODE_CANNOT_WRITE,
                        "other files have every name for the tile %.*s", HASH_DIGITS, file->name);
}

bool tile_folder_add(struct tile_folder *folder, const struct picture *picture, unsigned threads,
                     uint32_t *number)
{
    *number = (uint32_t)folder->files.count;
    if (!ARRAY_PUSH(&folder->files, (struct tile_file){0}))
        return report_no_memory(folder->reporter);
    folder->encoded.size = 0;
    return picture_encode(picture, &folder->encoded,
                          (struct encoding){.format = FORMAT_PNG, .threads = threads},
                          folder->reporter) &&
           store_encoded(folder, &folder->files.items[*number]);
}

const char *tile_folder_source(struct tile_folder *folder, uint32_t number)
{
    const char *name = path_base_name(folder->path);
    /* Tiled would take what precedes a colon for a URL's scheme. */
    snprintf(folder->scratch_path, sizeof folder->scratch_path, "%s%s/%s",
             strchr(name, ':') ? "./" : "", name, folder->files.items[number].name);
    return folder->scratch_path;
}

static bool note_uses_in_text(const struct tile_folder *folder, struct slice text,
                              struct names *used)
{
    /* XML or JSON may escape a character of the folder's name, so seek only what follows the last
     * such. */
    const char *name = path_base_name(folder->path);
    const char *tail = name + strlen(name);
    while (tail > name && (unsigned char)tail[-1] < 0x7F && !strchr("&<>\"'\\", tail[-1]))
        tail--;
    for (const char *found; (found = slice_find(text, tail));) {
        text = slice_from(text, (size_t)(found - text.data) + strlen(tail));
        while (slice_starts_with(text, "/") || slice_starts_with(text, "\\"))
            text = slice_from(text, 1);
        struct slice start = {text.data, text.size < NAME_BYTES ? text.size : NAME_BYTES};
        const char *ending = slice_find(start, ".png");
        if (ending &&
            names_intern(used, slice_between(text.data, ending + strlen(".png"))) == NO_NAME)
            return false;
    }
    return true;
}

static bool is_of_tiled(const char *name)
{
    return path_is_tiled_map(name) || path_has_ending(name, ".tsx") || path_is_tiled_json(name);
}

/* "Save As" in Tiled makes a second map that uses the first one's folder. */
static bool note_uses_by_neighbors(struct tile_folder *folder)
{
    struct arena arena = {0};
    const char *parent = arena_string(&arena, path_folder(folder->map_path));
    struct listing listing = {0};
    bool is_complete = parent && !folder_list(parent, &arena, &listing);
    for (size_t i = 0; is_complete && i < listing.count; i++) {
        const struct listed *entry = &listing.items[i];
        if (is_of_tiled(entry->name) && !path_is_same(entry->path, folder->map_path, OS_FILE))
            is_complete =
                !read_file(folder, entry->path) &&
                note_uses_in_text(folder, buffer_slice(&folder->found), &folder->used_by_neighbors);
    }
    arena_release(&arena);
    return is_complete;
}

static bool is_our_file(struct tile_folder *folder, const char *path)
{
    const char *name = path_base_name(path);
    size_t length = strlen(name);
    if (length < HASH_DIGITS ||
        strcmp(name + HASH_DIGITS + strspn(name + HASH_DIGITS, "-0123456789"), ".png") != 0 ||
        read_file(folder, path))
        return false;
    char digits[HASH_DIGITS + 1];
    format_hash(buffer_slice(&folder->found), digits);
    return strncmp(name, digits, HASH_DIGITS) == 0;
}

/* The neighbours are read only once there is a tile to remove. */
static bool forget_neighbors(void *context, const char *path)
{
    (void)path;
    struct tile_folder *folder = context;
    folder->neighbors = NEIGHBORS_UNREAD;
    return true;
}

/* In any doubt, files stay: they only take space. */
static enum ownership judge(void *context, const struct set_entry *entry)
{
    struct tile_folder *folder = context;
    if (entry->kind != OS_FILE || !is_our_file(folder, entry->path))
        return OWNED_BY_USER;
    if (folder->neighbors == NEIGHBORS_UNREAD)
        folder->neighbors = note_uses_by_neighbors(folder) ? NEIGHBORS_READ : NEIGHBORS_UNREADABLE;
    return folder->neighbors == NEIGHBORS_READ &&
                   names_find(&folder->used_by_neighbors, slice_of(entry->name)) == NO_NAME
               ? OWNED_BY_SET
               : OWNED_BY_USER;
}

static bool open_set(struct tile_folder *folder, struct output *map)
{
    int stem = (int)(strlen(folder->map_path) - strlen(".tmx")); /* or .tmj */
    if (snprintf(folder->path, OS_PATH_BYTES, "%.*s-tiles", stem, folder->map_path) >=
        OS_PATH_BYTES)
        return report_error(folder->reporter, IN_FILE(folder->map_path), CODE_CANNOT_WRITE,
                            "cannot write its folder of tiles: %s", strerror(ENAMETOOLONG));
    if (!text_fits_tiled(path_base_name(folder->path)))
        return report_error(
            folder->reporter, IN_FILE(folder->map_path), CODE_CANNOT_WRITE,
            "a Tiled map names its folder of tiles, so its name must be UTF-8 text");
    struct file_set_spec spec = {folder->path, forget_neighbors, judge, folder, map};
    return (folder->set = file_set_open(spec, folder->reporter)) != NULL;
}

struct tile_folder *tile_folder_open(const char *map_path, struct output *map,
                                     const struct reporter *reporter)
{
    struct tile_folder *folder = calloc(1, sizeof *folder);
    if (folder) {
        folder->reporter = reporter;
        folder->map_path = map_path;
    }
    if (folder ? open_set(folder, map) : report_no_memory(reporter))
        return folder;
    output_close(map, false);
    free(folder);
    return NULL;
}

bool tile_folder_close(struct tile_folder *folder, bool keep)
{
    if (!folder)
        return false;
    keep = file_set_close(folder->set, keep);
    names_release(&folder->used_by_neighbors);
    free(folder->files.items);
    buffer_release(&folder->encoded);
    buffer_release(&folder->found);
    free(folder);
    return keep;
}
