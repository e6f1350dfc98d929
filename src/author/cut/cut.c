#include "author/cut/cut.h"

#include "author/cut/pieces.h"
#include "author/cut/quilt.h"
#include "author/cut/texture.h"
#include "base/disk/files.h"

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

struct cutting {
    struct pieces pieces;
    bool has_shores;
};

static enum ownership judge_by_seal(void *context, const struct set_entry *entry)
{
    const struct cutting *cutting = context;
    const char *stem = cutting->pieces.stem;
    if (entry->kind != OS_FILE || !slice_starts_with(slice_of(entry->name), stem))
        return OWNED_BY_USER;
    bool is_shore = slice_starts_with(slice_of(entry->name + strlen(stem)), SHORE_INFIX);
    return (cutting->has_shores || !is_shore) && piece_is_sealed(entry->path, stem) ? OWNED_BY_SET
                                                                                    : OWNED_BY_USER;
}

static bool write_pieces(const struct tile_set *set, struct fringe fringe, const char *folder,
                         struct cutting *cutting)
{
    struct pieces *pieces = &cutting->pieces;
    struct file_set_spec spec = {folder, .judge = judge_by_seal, .context = cutting};
    pieces->files = file_set_open(spec, pieces->reporter);
    bool is_saved = pieces->files && pieces_save_tiles(pieces, set) &&
                    pieces_save_fringes(pieces, &set->tiles[0], fringe) &&
                    (!cutting->has_shores || pieces_save_shores(pieces, &set->tiles[0], fringe));
    return file_set_close(pieces->files, is_saved);
}

bool cut_write(const struct cut_request *cut, const char *stem, int *file_count,
               const struct reporter *reporter)
{
    struct arena arena = {0};
    const char *folder = arena_string(&arena, path_folder(stem));
    const char *shore = arena_printf(&arena, "%s" SHORE_INFIX "-n.png", stem);
    struct tile_set *set = NULL;
    struct cutting cutting = {{.stem = path_base_name(stem), .reporter = reporter},
                              shore && piece_is_sealed(shore, stem)};
    bool is_written = ((folder && shore) || report_no_memory(reporter)) &&
                      (set = cut_tiles(cut, reporter)) != NULL &&
                      write_pieces(set, cut->fringe, folder, &cutting);
    *file_count = cutting.pieces.count;
    free(set);
    arena_release(&arena);
    return is_written;
}
