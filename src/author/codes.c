#include "author/codes.h"

enum { LEAST_LETTERS = 2, MOST_LETTERS = 4 };

struct new_codes new_codes_of(enum terrain_kind kind, struct slice letters)
{
    struct new_codes codes = {kind, .count = 1};
    bool is_overlay = kind_facts(kind)->is_overlay;
    codes.own.text[0] = '^';
    memcpy(codes.own.text + is_overlay, letters.data, letters.size);
    codes.all[0] = codes.all[1] = codes.all[2] = codes.own;
    if (kind == TERRAIN_CASTLE)
        codes.all[codes.count++].text[0] = 'K';
    if (kind == TERRAIN_BRIDGE)
        for (codes.count = 0; BRIDGE_DIRECTIONS[codes.count]; codes.count++)
            codes.all[codes.count].text[1 + letters.size] = BRIDGE_DIRECTIONS[codes.count];
    return codes;
}

static bool are_letters(struct slice text)
{
    for (size_t i = 0; i < text.size; i++)
        if (!is_letter(text.data[i]))
            return false;
    return true;
}

bool new_codes_parse(enum terrain_kind kind, const char *typed, struct new_codes *codes,
                     const struct reporter *reporter)
{
    const struct kind_facts *facts = kind_facts(kind);
    struct slice letters = slice_of(typed + (facts->is_overlay && typed[0] == '^'));
    bool is_bridge = kind == TERRAIN_BRIDGE;
    if (is_bridge && letters.size && strchr(BRIDGE_DIRECTIONS, letters.data[letters.size - 1]))
        letters.size--;
    int most = MOST_LETTERS - is_bridge;
    if (letters.size < LEAST_LETTERS || letters.size > (size_t)most || !are_letters(letters))
        return report_error(reporter, NULL, CODE_USAGE,
                            "a %s's code is %s%d to %d letters, such as %s, and not '%s'",
                            facts->name, facts->is_overlay ? "^ and " : "", LEAST_LETTERS, most,
                            facts->example, typed);
    if (kind == TERRAIN_CASTLE && typed[0] == 'K')
        return report_error(reporter, NULL, CODE_USAGE,
                            "'%s' will be the keep's code; give the castle's, which is C%s", typed,
                            typed + 1);
    *codes = new_codes_of(kind, letters);
    return true;
}
