#include "tiled/tile_folder.h"

#include "base/folders.h"
#include "base/hash.h"
#include "base/output.h"
#include "image/picture.h"
#include "tiled/tmx_format.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>

enum { HASH_DIGITS = 16, NAME_BYTES = 32, NAMES_TRIED = 100, LARGEST_TILE_BYTES = 1 << 16 };

struct tile_file {
    char name[NAME_BYTES];
    bool is_new;
};

struct tile_folder {
    const struct reporter *reporter;
    const char *map_path;
    char path[OS_PATH_BYTES];
    char scratch_path[OS_PATH_BYTES + NAME_BYTES + 4];
    int lock; /* the open folder, or -1 */
    bool is_new;
    struct names pixel_hashes;
    ARRAY(struct tile_file) files; /* by the number of the hash */
    struct buffer encoded, found;
};

static bool create_and_lock(struct tile_folder *folder)
{
    int stem = (int)(strlen(folder->map_path) - strlen(".tmx"));
    int error = ENAMETOOLONG;
    if (snprintf(folder->path, OS_PATH_BYTES, "%.*s-tiles", stem, folder->map_path) <
        OS_PATH_BYTES) {
        if (!text_fits_xml(path_base_name(folder->path)))
            return report_error(folder->reporter, IN_FILE(folder->map_path), CODE_CANNOT_WRITE,
                                "a TMX names its folder of tiles, so its name must be UTF-8 text");
        error = os_create_folder(folder->path);
        folder->is_new = !error;
        if (!error || error == EEXIST)
            error = os_status(folder->path).kind == OS_FOLDER
                        ? os_open(folder->path, OS_AT_ONCE, &folder->lock)
                        : ENOTDIR;
    }
    if (error)
        return report_error(folder->reporter, IN_FILE(folder->path), CODE_CANNOT_WRITE,
                            "cannot create this folder: %s", strerror(error));
    os_lock(folder->lock);
    return true;
}

struct tile_folder *tile_folder_open(const char *map_path, const struct reporter *reporter)
{
    struct tile_folder *folder = calloc(1, sizeof *folder);
    if (!folder) {
        report_no_memory(reporter);
        return NULL;
    }
    folder->reporter = reporter;
    folder->map_path = map_path;
    folder->lock = -1;
    if (create_and_lock(folder))
        return folder;
    tile_folder_close(folder, false);
    return NULL;
}

static const char *path_in(struct tile_folder *folder, const char *name)
{
    snprintf(folder->scratch_path, sizeof folder->scratch_path, "%s/%s", folder->path, name);
    return folder->scratch_path;
}

/* Into `found`. Returns 0, or the error. */
static int read_file(struct tile_folder *folder, const char *path, size_t most_bytes)
{
    folder->found.size = 0;
    return file_load(path, NULL, most_bytes, &folder->found);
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
        if (os_link_status(path).error) {
            file->is_new = output_save(path, &folder->encoded, folder->reporter);
            return file->is_new;
        }
        int error = read_file(folder, path, LARGEST_TILE_BYTES);
        if (error == ENOMEM)
            return report_no_memory(folder->reporter);
        if (!error && slice_equals(buffer_slice(&folder->found), buffer_slice(&folder->encoded)))
            return true;
    }
    return report_error(folder->reporter, IN_FILE(folder->path), CODE_CANNOT_WRITE,
                        "other files have every name for the tile %.*s", HASH_DIGITS, file->name);
}

bool tile_folder_add(struct tile_folder *folder, struct tile_image *image, uint32_t *number)
{
    for (size_t i = 0; i < TILE_PIXELS; i++)
        image->pixels[i] = pixel_alpha(image->pixels[i]) ? image->pixels[i] : 0;
    uint64_t hashes[] = {hash_bytes(image, sizeof *image, 0), hash_bytes(image, sizeof *image, 1)};
    *number =
        names_intern(&folder->pixel_hashes, (struct slice){(const char *)hashes, sizeof hashes});
    if (*number < folder->files.count)
        return true;
    if (*number == NO_NAME || !ARRAY_PUSH(&folder->files, (struct tile_file){0}))
        return report_no_memory(folder->reporter);
    if (folder->files.count > LIMIT_TMX_TILES)
        return report_error(folder->reporter, IN_FILE(folder->map_path), CODE_LIMIT,
                            "the export needs more than the limit of %d different tiles",
                            LIMIT_TMX_TILES);
    struct bitmap bitmap = {HEX_SIZE_PX, HEX_SIZE_PX, image->pixels};
    struct picture picture = picture_of_bitmap(&bitmap, true);
    folder->encoded.size = 0;
    return picture_encode(&picture, &folder->encoded,
                          (struct encoding){.format = FORMAT_PNG, .threads = 1},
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
    while (tail > name && !strchr("&<>\"'\\", tail[-1]))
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

/* "Save As" in Tiled makes a second map that uses the first one's folder. */
static bool note_uses_by_neighbors(struct tile_folder *folder, struct arena *arena,
                                   struct names *used)
{
    static const char *const endings[] = {".tmx", ".tsx", ".tmj", ".tsj", ".json"};
    const char *parent = arena_string(arena, path_folder(folder->map_path));
    struct listing listing = {0};
    bool is_complete = parent && !folder_list(parent, arena, &listing);
    for (size_t n = 0; is_complete && n < listing.count; n++)
        for (size_t i = 0; i < COUNT_OF(endings); i++)
            if (path_has_ending(listing.items[n].name, endings[i]))
                is_complete = !read_file(folder, listing.items[n].path, LIMIT_FILE_BYTES) &&
                              note_uses_in_text(folder, buffer_slice(&folder->found), used);
    return is_complete;
}

static bool is_our_file(struct tile_folder *folder, const char *path)
{
    const char *name = path_base_name(path);
    size_t length = strlen(name);
    if (length < HASH_DIGITS ||
        strcmp(name + HASH_DIGITS + strspn(name + HASH_DIGITS, "-0123456789"), ".png") != 0 ||
        read_file(folder, path, LARGEST_TILE_BYTES))
        return false;
    char digits[HASH_DIGITS + 1];
    format_hash(buffer_slice(&folder->found), digits);
    return strncmp(name, digits, HASH_DIGITS) == 0;
}

/* In any doubt, files stay: they only take space. */
static void remove_unused(struct tile_folder *folder)
{
    struct names used = {0};
    bool is_sure = true;
    for (size_t i = 0; is_sure && i < folder->files.count; i++)
        is_sure = names_intern(&used, slice_of(folder->files.items[i].name)) != NO_NAME;
    bool has_asked_neighbors = false;
    struct arena arena = {0};
    struct listing listing;
    folder_list(folder->path, &arena, &listing);
    for (size_t i = 0; is_sure && i < listing.count; i++) {
        struct slice name = slice_of(listing.items[i].name);
        if (names_find(&used, name) != NO_NAME || !is_our_file(folder, listing.items[i].path))
            continue;
        is_sure = has_asked_neighbors || note_uses_by_neighbors(folder, &arena, &used);
        has_asked_neighbors = true;
        if (is_sure && names_find(&used, name) == NO_NAME)
            os_remove(listing.items[i].path);
    }
    arena_release(&arena);
    names_release(&used);
}

void tile_folder_close(struct tile_folder *folder, bool is_map_written)
{
    if (!folder)
        return;
    if (is_map_written)
        remove_unused(folder);
    for (size_t i = 0; !is_map_written && i < folder->files.count; i++)
        if (folder->files.items[i].is_new)
            os_remove(path_in(folder, folder->files.items[i].name));
    if (!is_map_written && folder->is_new)
        os_remove(folder->path);
    if (folder->lock >= 0)
        os_close(folder->lock);
    names_release(&folder->pixel_hashes);
    free(folder->files.items);
    buffer_release(&folder->encoded);
    buffer_release(&folder->found);
    free(folder);
}
