#include "rules/load/way_symbols.h"

/* Each one that is tried costs a reading of all the WML. */
enum { MOST_OTHER_DIFFICULTIES = 8 };

static bool is_defined(const struct sources *sources, struct slice symbol)
{
    for (size_t i = 0; i < sources->lists[SOURCE_DEFINES].count; i++)
        if (slice_is(symbol, sources->lists[SOURCE_DEFINES].items[i]))
            return true;
    return false;
}

static struct slice usual_difficulty(const struct wml_tag *campaign, const struct sources *sources)
{
    struct slice symbol = {0};
    FOR_EACH_CHILD (difficulty, campaign, "difficulty") {
        struct slice own = wml_value(difficulty, "define");
        if (is_defined(sources, own))
            return own;
        if (!symbol.data || wml_boolean(difficulty, "default", false))
            symbol = own;
    }
    return symbol.size ? symbol : SLICE("NORMAL");
}

static const char *symbols_at(const struct wml_tag *campaign, struct slice difficulty,
                              bool is_multiplayer, struct arena *arena)
{
    struct slice parts[] = {wml_value(campaign, "define"), wml_value(campaign, "extra_defines"),
                            difficulty};
    struct buffer text = {0};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        buffer_add_text(&text, i ? "," : "");
        buffer_add_slice(&text, parts[i]);
    }
    if (is_multiplayer || slice_is(wml_value(campaign, "type"), "mp"))
        buffer_add_text(&text, ",MULTIPLAYER");
    const char *symbols = text.failed ? NULL : arena_string(arena, buffer_slice(&text));
    buffer_release(&text);
    return symbols;
}

bool campaign_set_symbols(struct way *way, const struct wml_tag *campaign,
                          const struct sources *sources, bool is_multiplayer, struct arena *arena)
{
    struct slice usual = usual_difficulty(campaign, sources);
    const char **others = arena_calloc(arena, MOST_OTHER_DIFFICULTIES + 1, sizeof *others);
    way->symbols = symbols_at(campaign, usual, is_multiplayer, arena);
    way->other_difficulties = others;
    if (!others || !way->symbols)
        return false;
    size_t count = 0;
    FOR_EACH_CHILD (difficulty, campaign, "difficulty") {
        struct slice own = wml_value(difficulty, "define");
        if (count == MOST_OTHER_DIFFICULTIES || is_defined(sources, usual))
            break;
        if (own.size && !slice_equals(own, usual) &&
            !(others[count++] = symbols_at(campaign, own, is_multiplayer, arena)))
            return false;
    }
    return true;
}

static void add_define(struct buffer *symbols, const struct wml_tag *tag)
{
    struct slice define = wml_value(tag, "define");
    if (define.size)
        buffer_printf(symbols, ",%.*s", (int)define.size, define.data);
}

static const struct wml_tag *find_modification(const struct trees *trees, struct slice id)
{
    for (size_t i = 0; i < trees->roots.count; i++)
        FOR_EACH_CHILD (tag, trees->roots.items[i], "modification")
            if (slice_equals(wml_value(tag, "id"), id))
                return tag;
    return NULL;
}

const char *multiplayer_symbols(const struct trees *trees, const struct wml_tag *scenario,
                                const char *usual, struct arena *arena)
{
    struct buffer text = {0};
    buffer_add_text(&text, usual);
    add_define(&text, scenario);
    struct slice id;
    for (struct slice rest = wml_value(scenario, "force_modification");
         slice_next_item(&rest, ',', &id);) {
        const struct wml_tag *modification = find_modification(trees, id);
        if (modification)
            add_define(&text, modification);
    }
    const char *symbols = text.failed ? NULL : arena_string(arena, buffer_slice(&text));
    buffer_release(&text);
    return symbols;
}
