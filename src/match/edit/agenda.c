/* A binary heap. */
#include "match/edit/agenda.h"

bool agenda_add(agenda *turns, struct turn turn)
{
    if (!ARRAY_RESERVE(turns, 1))
        return false;
    struct turn *heap = turns->items;
    size_t at = turns->count++;
    for (; at && turn_compare(turn, heap[(at - 1) / 2]) < 0; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = turn;
    return true;
}

static void remove_earliest(agenda *turns)
{
    struct turn *heap = turns->items;
    struct turn last = heap[--turns->count];
    size_t at = 0;
    for (size_t child = 1; child < turns->count; at = child, child = 2 * child + 1) {
        if (child + 1 < turns->count && turn_compare(heap[child + 1], heap[child]) < 0)
            child++;
        if (turn_compare(last, heap[child]) <= 0)
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
}

struct turn agenda_take(agenda *turns)
{
    struct turn earliest = turns->items[0];
    do
        remove_earliest(turns);
    while (turns->count && turn_compare(turns->items[0], earliest) == 0);
    return earliest;
}
