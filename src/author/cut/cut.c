#include "author/cut/cut.h"

#include "author/cut/pieces.h"
#include "author/cut/quilt.h"
#include "author/cut/texture.h"
#include "base/files.h"

#include <stdlib.h>

struct tile_set *cut_tiles(const struct cut_request *cut, const struct reporter *reporter)
{
    struct tile_set *set = malloc(sizeof *set);
    if (!set) {
        report_no_memory(reporter);
        return NULL;
    }
    set->count = cut->tile_count;
    struct bitmap texture;
    bool is_cut = texture_read(cut->texture, cut->shrink, &texture, reporter) &&
                  quilt_tiles(&texture, cut->fringe.seed, set, reporter);
    bitmap_release(&texture);
    if (is_cut)
        return set;
    free(set);
    return NULL;
}

static enum ownership judge_by_seal(void *context, const struct set_entry *entry)
{
    const struct pieces *pieces = context;
    return entry->kind == OS_FILE && slice_starts_with(slice_of(entry->name), pieces->stem) &&
                   piece_is_sealed(entry->path, pieces->stem)
               ? OWNED_BY_SET
               : OWNED_BY_USER;
}

static bool write_pieces(const struct tile_set *set, struct fringe fringe, const char *folder,
                         struct pieces *pieces)
{
    struct file_set_spec spec = {folder, .judge = judge_by_seal, .context = pieces};
    pieces->files = file_set_open(spec, pieces->reporter);
    return file_set_close(pieces->files,
                          pieces->files && pieces_save_tiles(pieces, set) &&
                              pieces_save_fringes(pieces, "", &set->tiles[0], fringe));
}

bool cut_write(const struct cut_request *cut, const char *stem, int *file_count,
               const struct reporter *reporter)
{
    struct arena arena = {0};
    const char *folder = arena_string(&arena, path_folder(stem));
    if (!folder)
        return report_no_memory(reporter);
    struct tile_set *set = cut_tiles(cut, reporter);
    struct pieces pieces = {.stem = path_base_name(stem), .reporter = reporter};
    bool is_written = set && write_pieces(set, cut->fringe, folder, &pieces);
    *file_count = pieces.count;
    free(set);
    arena_release(&arena);
    return is_written;
}
