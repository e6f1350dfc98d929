#include "scenario/playing.h"

#include "scenario/markup.h"

bool playing_refuse(struct playing *playing, int limit, const char *unit)
{
    if (!playing->failed)
        report_error(playing->reporter, playing->at, CODE_LIMIT,
                     "the start of this scenario passes the limit of %d %s", limit, unit);
    playing->failed = true;
    return false;
}

bool playing_spend(struct playing *playing, size_t steps)
{
    playing->steps += steps;
    if (playing->steps > LIMIT_SCENARIO_STEPS)
        playing_refuse(playing, LIMIT_SCENARIO_STEPS, "steps");
    return !playing->failed;
}

const char *playing_keep(struct playing *playing, struct slice text)
{
    if (!text.size || !playing_spend(playing, text.size))
        return "";
    const char *kept = arena_string(&playing->scenario->arena, text);
    return playing_check(playing, kept) ? kept : "";
}

const char *playing_keep_plain(struct playing *playing, struct slice markup)
{
    if (!playing_spend(playing, markup.size))
        return "";
    const char *kept = markup_to_plain(&playing->scenario->arena, markup);
    return playing_check(playing, kept) ? kept : "";
}

static bool names_variable(struct slice text)
{
    for (size_t i = 0; i + 1 < text.size; i++) {
        char next = text.data[i + 1];
        if (text.data[i] == '$' && (is_letter(next) || next == '_' || next == '('))
            return true;
    }
    return false;
}

bool playing_varies(const struct playing *playing, const struct wml_tag *tag, const char *keys)
{
    for (const struct wml_key *key = tag->last_key; key && playing->event_depth; key = key->earlier)
        if (names_variable(key->value) && list_has(slice_of(keys), key->name))
            return true;
    return false;
}
