#include "base/text/suggest.h"

#include <stdio.h>

enum { CASE_COST = 1, EDIT_COST = 3 };

static unsigned least(unsigned a, unsigned b)
{
    return a < b ? a : b;
}

static unsigned change_cost(char a, char b)
{
    return a == b ? 0 : to_lower(a) == to_lower(b) ? CASE_COST : EDIT_COST;
}

/* Edit distance, where swapping two neighbours is one edit. */
static unsigned edit_cost(struct slice a, struct slice b)
{
    unsigned rows[3][SUGGESTION_BYTES] = {{0}};
    for (size_t j = 0; j <= b.size; j++)
        rows[0][j] = (unsigned)j * EDIT_COST;
    for (size_t i = 1; i <= a.size; i++) {
        unsigned *row = rows[i % 3];
        const unsigned *above = rows[(i + 2) % 3];
        const unsigned *two_above = rows[(i + 1) % 3];
        row[0] = (unsigned)i * EDIT_COST;
        for (size_t j = 1; j <= b.size; j++) {
            row[j] = least(above[j - 1] + change_cost(a.data[i - 1], b.data[j - 1]),
                           least(above[j], row[j - 1]) + EDIT_COST);
            if (i > 1 && j > 1 && a.data[i - 1] == b.data[j - 2] && a.data[i - 2] == b.data[j - 1])
                row[j] = least(row[j], two_above[j - 2] + EDIT_COST);
        }
    }
    return rows[a.size % 3][b.size];
}

struct suggestion suggestion_for_part(struct slice typed, size_t telling_size)
{
    unsigned edits = telling_size < 7 ? 1 : telling_size < 16 ? 2 : 3;
    return (struct suggestion){.typed = typed, .cost_to_beat = (edits + 1) * EDIT_COST};
}

static bool differs_only_in_case(struct slice a, struct slice b)
{
    size_t i = 0;
    while (i < a.size && i < b.size && to_lower(a.data[i]) == to_lower(b.data[i]))
        i++;
    return i == a.size && i == b.size;
}

void suggestion_offer(struct suggestion *suggestion, struct slice known)
{
    struct slice typed = suggestion->typed;
    size_t gap = typed.size > known.size ? typed.size - known.size : known.size - typed.size;
    if (known.size >= SUGGESTION_BYTES || gap * EDIT_COST > suggestion->cost_to_beat)
        return;
    unsigned cost = edit_cost(typed, known);
    if (differs_only_in_case(typed, known))
        cost = least(cost, EDIT_COST - 1);
    if (cost == suggestion->cost_to_beat && !slice_is(known, suggestion->nearest))
        suggestion->nearest[0] = '\0';
    if (cost == 0 || cost >= suggestion->cost_to_beat)
        return;
    suggestion->cost_to_beat = cost;
    snprintf(suggestion->nearest, sizeof suggestion->nearest, "%.*s", (int)known.size, known.data);
}

const char *suggestion_hint(struct suggestion *suggestion)
{
    if (!suggestion->nearest[0])
        return "";
    snprintf(suggestion->hint, sizeof suggestion->hint, "; did you mean '%s'?",
             suggestion->nearest);
    return suggestion->hint;
}
