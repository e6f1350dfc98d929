/* The first line is a sequence of edits, two bytes each, and the rest is the rules. After each
 * edit, the edition must equal a new one of the same map. */
#include "../harness.h"

#include "workspace/editing.h"

enum { WIDTH = 5, HEIGHT = 6, MOST_EDITS = 40 };

/* The bits of an edit's second byte, above those that choose its code. */
enum { CODE_BITS = 7, JOINS_NEXT = 8, IS_UNDONE_FIRST = 16, GIVES_UP_EARLY = 32 };

static struct terrain terrain_by_number(unsigned number)
{
    static const char *const codes[] = {"Gg", "Ww", "Gg^Fp", "Ds",
                                        "Ch", "Gg", "Ww^Bw", "_off^_usr"};
    struct terrain terrain;
    REQUIRE(terrain_parse(slice_of(codes[number & CODE_BITS]), &terrain));
    return terrain;
}

static void require_same_hex(const struct match *edited, const struct match *fresh, struct hex hex)
{
    REQUIRE(terrain_equals(map_get(edited->map, hex), map_get(fresh->map, hex)));
    for (uint32_t flag = 0; flag < fresh->set->flags.count; flag++)
        REQUIRE(match_has_flag(edited, hex, flag) == match_has_flag(fresh, hex, flag));
    struct span ours = match_placed(edited, hex);
    struct span theirs = match_placed(fresh, hex);
    REQUIRE(ours.count == theirs.count);
    for (uint32_t i = 0; i < ours.count; i++)
        REQUIRE(edited->placed.tiles.items[ours.first + i] ==
                fresh->placed.tiles.items[theirs.first + i]);
}

static void require_as_new(const struct edition *edited, const struct map *map)
{
    struct match *fresh = match_run(edited->rules->set, map, &listener);
    REQUIRE(outcome(fresh != NULL));
    for (size_t rule = 0; rule < fresh->set->rules.count; rule++)
        REQUIRE(edited->match->outcomes[rule].applications.count ==
                fresh->outcomes[rule].applications.count);
    for (struct hex hex = {0, 0}; hex.y < HEIGHT; hex.y++)
        for (hex.x = 0; hex.x < WIDTH; hex.x++)
            require_same_hex(edited->match, fresh, hex);
    match_free(fresh);
}

/* Makes the same change to `map`, unless it is refused. */
static void edit(struct edition *edition, struct map *map, const struct hex_edit *edits,
                 size_t count, uint8_t manner)
{
    if (!outcome(edition_prepare_editing(edition, &listener)))
        return;
    editor_limit_steps(edition->editor, manner & GIVES_UP_EARLY ? manner : SIZE_MAX);
    if (manner & IS_UNDONE_FIRST && outcome(edition_edit(edition, edits, count, &listener))) {
        editor_undo(edition->editor);
        require_as_new(edition, map);
    }
    if (outcome(edition_edit(edition, edits, count, &listener)))
        for (size_t i = 0; i < count; i++)
            REQUIRE(map_set(map, edits[i].hex, edits[i].terrain, &listener));
    require_as_new(edition, map);
}

static void play_edits(struct edition *edition, struct map *map, struct slice bytes)
{
    struct hex_edit edits[WIDTH * HEIGHT];
    size_t count = 0;
    for (size_t i = 0; i + 1 < bytes.size && i / 2 < MOST_EDITS; i += 2) {
        int cell = (uint8_t)bytes.data[i] % (WIDTH * HEIGHT);
        uint8_t manner = (uint8_t)bytes.data[i + 1];
        struct hex_edit next = {{cell % WIDTH, cell / WIDTH}, terrain_by_number(manner)};
        size_t twin = 0;
        while (twin < count && !hex_equals(edits[twin].hex, next.hex))
            twin++;
        edits[twin] = next;
        count += twin == count;
        if (!(manner & JOINS_NEXT)) {
            edit(edition, map, edits, count, manner);
            count = 0;
        }
    }
}

void fuzz_edits(struct slice input)
{
    const char *line_end = slice_find(input, "\n");
    if (!line_end)
        return;
    struct scratch_path path =
        scratch_write("input.cfg", slice_between(line_end, input.data + input.size));
    struct ruleset *set = load_rules((struct sources){.base = BASE_BARE}, path.text);
    if (!set)
        return;
    struct loaded_rules rules = {1, set, .art = art_new(set, &listener)};
    struct map *map = map_new(WIDTH, HEIGHT, terrain_by_number(0), NULL, &listener);
    REQUIRE(rules.art && map);
    struct edition *edition =
        edition_new(&rules, map_copy(map, &listener), (struct look){0}, &listener);
    outcome(edition != NULL);
    if (edition)
        play_edits(edition, map, slice_between(input.data, line_end));
    edition_drop(edition);
    map_free(map);
    art_free(rules.art);
    ruleset_free(set);
}
