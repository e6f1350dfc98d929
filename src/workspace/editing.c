#include "workspace/editing.h"

#include <stdio.h>

/* An edit of one hex costs about as much as matching this many. On a small map either is quick. */
enum { MATCHED_HEXES_PER_EDIT = 1000, FEW_EDITS = 32 };

typedef ARRAY(struct hex_edit) hex_edits;

bool edition_prepare_editing(struct edition *edition, const struct reporter *reporter)
{
    if (!edition->editor)
        edition->editor = editor_new(edition->match, edition->map, reporter);
    return edition->editor != NULL;
}

const struct past *edition_past(const struct edition *edition)
{
    static const struct past nothing;
    return edition->editor ? editor_past(edition->editor) : &nothing;
}

static bool check_edit(const struct edition *edition, struct hex_edit edit,
                       const struct reporter *reporter)
{
    char where[48];
    snprintf(where, sizeof where, "hex %d,%d: ", edit.hex.x, edit.hex.y);
    return map_require_hex(edition->map, edit.hex, reporter) &&
           terrain_require_known(edition->rules->set, edit.terrain, where, NULL, reporter);
}

bool edition_edit(struct edition *edition, const struct hex_edit *edits, size_t count,
                  const struct reporter *reporter)
{
    if (edition->editor)
        editor_forget(edition->editor);
    for (size_t i = 0; i < count; i++)
        if (!check_edit(edition, edits[i], reporter))
            return false;
    if (!count)
        return true;
    if (!edition_prepare_editing(edition, reporter) ||
        !editor_apply(edition->editor, edits, count, reporter))
        return false;
    const rule_list *newcomers = editor_newcomers(edition->editor);
    if (scene_follow_edit(&edition->scene, edition_past(edition), newcomers->items,
                          newcomers->count, reporter))
        return true;
    editor_undo(edition->editor);
    return false;
}

/* False if there are too many. The two maps number their codes each in its own way. */
static bool list_edits(const struct map *from, const struct map *to, hex_edits *edits)
{
    size_t most = FEW_EDITS + map_hex_count(to) / MATCHED_HEXES_PER_EDIT;
    size_t cell = 0;
    for (struct hex hex = {0, 0}; hex.y < to->height; hex.y++) {
        for (hex.x = 0; hex.x < to->width; hex.x++, cell++) {
            struct terrain terrain = to->codes.items[to->cells[cell]].terrain;
            if (!terrain_equals(terrain, from->codes.items[from->cells[cell]].terrain) &&
                (edits->count == most || !ARRAY_PUSH(edits, (struct hex_edit){hex, terrain})))
                return false;
        }
    }
    return true;
}

bool edition_follow(struct edition *edition, const struct map *map)
{
    hex_edits edits = {0};
    bool followed = map->width == edition->map->width && map->height == edition->map->height &&
                    list_edits(edition->map, map, &edits) &&
                    edition_edit(edition, edits.items, edits.count, NULL);
    free(edits.items);
    return followed;
}
