/* A journal has three fields for each move, each ending in NUL: number, from and to. */
#include "base/file_set/moves.h"

#include "base/disk/files.h"
#include "base/limits.h"

#include <inttypes.h>

int moves_run(const move_list *moves)
{
    int error = 0;
    for (size_t i = 0; !error && i < moves->count; i++)
        error = os_rename(moves->items[i].from, moves->items[i].to);
    return error;
}

bool moves_undo(const move_list *moves)
{
    for (size_t i = moves->count; i-- > 0;) {
        const struct move *move = &moves->items[i];
        struct os_status moved = os_link_status(move->to);
        if (!moved.error && moved.number == move->number &&
            os_link_status(move->from).error == ENOENT && os_rename(move->to, move->from) != 0)
            return false;
    }
    return true;
}

int moves_write_journal(const move_list *moves, const char *journal, const char *home)
{
    struct buffer text = {0};
    for (size_t i = 0; i < moves->count; i++) {
        const struct move *move = &moves->items[i];
        buffer_printf(&text, "%" PRIu64 "%c%s%c%s%c", move->number, 0, move->from + strlen(home), 0,
                      move->to + strlen(home), 0);
    }
    struct os_draft draft;
    int error = text.failed ? ENOMEM : os_draft_open(&draft, journal);
    if (!error) {
        error = os_draft_write(&draft, text.data, text.size);
        int closing_error = os_draft_close(&draft, !error);
        error = error ? error : closing_error;
    }
    buffer_release(&text);
    return error;
}

static bool read_moves(move_list *moves, struct slice text, const char *home, struct arena *arena)
{
    for (struct slice number, from, to; slice_split(&text, '\0', &number) &&
                                        slice_split(&text, '\0', &from) &&
                                        slice_split(&text, '\0', &to);) {
        struct move move = {arena_printf(arena, "%s%s", home, from.data),
                            arena_printf(arena, "%s%s", home, to.data),
                            strtoull(number.data, NULL, 10)};
        if (!move.from || !move.to || !ARRAY_PUSH(moves, move))
            return false;
    }
    return true;
}

bool moves_undo_journal(const char *journal, const char *home)
{
    struct buffer text = {0};
    struct arena arena = {0};
    move_list moves = {0};
    int error = file_peek(journal, LIMIT_FILE_BYTES, &text);
    buffer_text(&text);
    bool is_undone =
        error ? error == ENOENT
              : read_moves(&moves, buffer_slice(&text), home, &arena) && moves_undo(&moves);
    free(moves.items);
    arena_release(&arena);
    buffer_release(&text);
    return is_undone;
}
