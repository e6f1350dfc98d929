#include "match/edit/list_editor.h"

/* Old lists may take a share of the room, and a little more so that small maps are left in peace.
 */
enum { WASTE_DIVISOR = 16, SMALL_WASTE = 4096 };

bool list_editor_init(struct list_editor *editor, struct hex_lists *lists, old_lists *replaced)
{
    *editor = (struct list_editor){lists, replaced, .compact_count = lists->tiles.count};
    if (lists->end - 1 != lists->first)
        return true;
    size_t bytes = area_cell_count(lists->area) * sizeof *lists->end;
    uint32_t *end = malloc(bytes);
    if (end)
        lists->end = memcpy(end, lists->end, bytes);
    return end != NULL;
}

static void move_list(struct hex_lists *lists, size_t cell, const uint32_t *from, uint32_t to)
{
    uint32_t count = lists->end[cell] - lists->first[cell];
    memmove(lists->tiles.items + to, from, count * sizeof *from);
    lists->first[cell] = to;
    lists->end[cell] = to + count;
}

/* It works in place. The lists that no edit has copied are still in the order of their cells, and
 * close up to the left. Then, from the right, all take their places, the copies from a spare. */
static void compact(struct list_editor *editor)
{
    struct hex_lists *lists = editor->lists;
    size_t cells = area_cell_count(lists->area);
    size_t boundary = editor->compact_count;
    size_t spare_bytes = (lists->tiles.count - boundary) * sizeof(uint32_t);
    uint32_t *spare = malloc(spare_bytes);
    if (!spare)
        return; /* the lists can stay where they are */
    memcpy(spare, lists->tiles.items + boundary, spare_bytes);
    uint32_t next = 0;
    uint32_t total = 0;
    for (size_t cell = 0; cell < cells; cell++) {
        total += lists->end[cell] - lists->first[cell];
        if (lists->first[cell] <= boundary) {
            move_list(lists, cell, lists->tiles.items + lists->first[cell], next);
            next = lists->end[cell];
        }
    }
    lists->tiles.count = editor->compact_count = total;
    for (size_t cell = cells; cell-- > 0;) {
        uint32_t first = lists->first[cell];
        total -= lists->end[cell] - first;
        move_list(lists, cell,
                  first <= boundary ? lists->tiles.items + first : spare + (first - boundary),
                  total);
    }
    free(spare);
}

void list_editor_begin(struct list_editor *editor)
{
    size_t waste = editor->lists->tiles.count - editor->compact_count;
    if (waste > editor->compact_count / WASTE_DIVISOR + SMALL_WASTE)
        compact(editor);
    editor->replaced->count = 0;
    /* One further on, since an empty list may start at the very end. */
    editor->first_copy = editor->lists->tiles.count + 1;
}

void list_editor_undo(struct list_editor *editor)
{
    struct hex_lists *lists = editor->lists;
    for (size_t i = 0; i < editor->replaced->count; i++) {
        struct old_list old = editor->replaced->items[i];
        lists->first[old.cell] = old.tiles.first;
        lists->end[old.cell] = old.tiles.first + old.tiles.count;
    }
    editor->replaced->count = 0;
    lists->tiles.count = editor->first_copy - 1;
}

/* Moves the cell's list to room for `count` entries, and more up to the next power of two. The
 * caller fills it. */
static uint32_t *move_to_copy(struct list_editor *editor, size_t cell, uint32_t count)
{
    struct hex_lists *lists = editor->lists;
    struct span list = {lists->first[cell], lists->end[cell] - lists->first[cell]};
    size_t room = 1;
    while (room <= count)
        room *= 2;
    size_t start = lists->tiles.count + 1;
    if (start + room > UINT32_MAX || !ARRAY_RESERVE(&lists->tiles, room + 1) ||
        (list.first < editor->first_copy &&
         !ARRAY_PUSH(editor->replaced, (struct old_list){(uint32_t)cell, list})))
        return NULL;
    lists->tiles.count = start + room;
    lists->first[cell] = (uint32_t)start;
    lists->end[cell] = (uint32_t)start + count;
    return lists->tiles.items + start;
}

uint32_t *list_editor_open(struct list_editor *editor, struct hex hex, int growth)
{
    struct hex_lists *lists = editor->lists;
    size_t cell = area_cell(lists->area, hex);
    struct span list = hex_lists_at(lists, hex);
    bool may_be_full = growth > 0 && list.count && !(list.count & (list.count - 1));
    if (list.first < editor->first_copy || may_be_full) {
        uint32_t *copy = move_to_copy(editor, cell, list.count);
        if (!copy)
            return NULL;
        memcpy(copy, lists->tiles.items + list.first, list.count * sizeof *copy);
    }
    lists->end[cell] = lists->first[cell] + list.count + (uint32_t)growth;
    return lists->tiles.items + lists->first[cell];
}

bool list_editor_adopt(struct list_editor *editor, const struct hex_lists *others)
{
    const struct hex_lists *lists = editor->lists;
    for (size_t cell = 0; cell < area_cell_count(lists->area); cell++) {
        const uint32_t *list = others->tiles.items + others->first[cell];
        uint32_t count = others->end[cell] - others->first[cell];
        if (count == lists->end[cell] - lists->first[cell] &&
            memcmp(list, lists->tiles.items + lists->first[cell], count * sizeof *list) == 0)
            continue;
        uint32_t *copy = move_to_copy(editor, cell, count);
        if (!copy)
            return false;
        memcpy(copy, list, count * sizeof *list);
    }
    return true;
}
