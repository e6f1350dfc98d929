#include "workspace/lookup.h"

#include "inspect/catalog.h"
#include "inspect/lookup/call_card.h"
#include "inspect/lookup/macro_card.h"
#include "inspect/lookup/terrain_card.h"
#include "workspace/assist/project.h"

struct question {
    struct buffer *out;
    const struct sources *sources;
    const char *name;
    bool as_json;
    const struct reporter *reporter;
};

/* The FILE of FILE.cfg or FILE.cfg:LINE. Empty for any other name. */
static struct slice file_of_place(const char *name)
{
    struct slice file = slice_of(name);
    const char *colon = strrchr(name, ':');
    int64_t line;
    if (colon && slice_to_integer(slice_of(colon + 1), 0, UINT32_MAX, &line))
        file = slice_between(name, colon);
    return slice_ends_with(file, ".cfg") ? file : SLICE("");
}

static bool show_call_in(const struct question *question, const struct sources *sources)
{
    struct reporter errors_only = errors_only_reporter(question->reporter);
    struct ruleset *set = ruleset_load(sources, NULL, &errors_only);
    struct call_card card = {0};
    bool is_known = set && call_card_fill(&card, set, question->name, question->reporter);
    if (is_known && question->as_json)
        call_card_write_json(question->out, &card);
    else if (is_known)
        call_card_write_text(question->out, &card, false);
    call_card_release(&card);
    ruleset_free(set);
    return is_known;
}

/* Where the options name no WML, the file brings its own add-on. */
static bool show_call(const struct question *question, struct slice file)
{
    struct arena arena = {0};
    const char *typed = arena_string(&arena, file);
    const char *path =
        typed && !sources_name_wml(question->sources) ? path_resolve(&arena, typed) : NULL;
    struct project project = {0};
    bool is_shown = typed && (!path || project_find(&project, path, question->sources, false))
                        ? show_call_in(question, path ? &project.sources : question->sources)
                        : report_no_memory(question->reporter);
    project_release(&project);
    arena_release(&arena);
    return is_shown;
}

static bool show_macro(const struct question *question, struct lexicon *lexicon,
                       const struct macro_info *macro)
{
    struct macro_card card;
    bool is_filled = macro_card_fill(&card, lexicon, macro);
    if (is_filled)
        (question->as_json ? macro_card_write_json : macro_card_write_text)(question->out, &card);
    macro_card_release(&card);
    return is_filled || report_no_memory(question->reporter);
}

static bool show_terrain(const struct question *question, const struct ruleset *set,
                         const struct lexicon *lexicon, struct terrain code)
{
    struct terrain_card card;
    bool is_filled = terrain_card_fill(&card, set, lexicon, code, question->reporter);
    if (is_filled && question->as_json)
        terrain_card_write_json(question->out, &card);
    else if (is_filled)
        terrain_card_write_text(question->out, &card, false);
    terrain_card_release(&card);
    return is_filled;
}

static bool report_unknown(const struct question *question, const struct ruleset *set,
                           const struct lexicon *lexicon)
{
    struct suggestion suggestion = suggestion_for(slice_of(question->name));
    for (enum code code = 0; code < CODE_COUNT; code++)
        suggestion_offer(&suggestion, slice_of(code_name(code)));
    struct macro_info macro;
    for (size_t cursor = 0; lexicon_next_macro(lexicon, &cursor, &macro);)
        suggestion_offer(&suggestion, slice_of(macro.name));
    for (size_t i = 0; i < set->types.count; i++) {
        struct terrain_text code = terrain_format(set->types.items[i].code);
        suggestion_offer(&suggestion, slice_of(code.text));
    }
    bool may_be_games = !suggestion.nearest[0] && question->sources->base == BASE_BUNDLE;
    return report_error(question->reporter, NULL, CODE_UNKNOWN_NAME,
                        "'%s' is no macro, no terrain code and no message's code%s", question->name,
                        may_be_games ? "; if it is one of Wesnoth's, add --game"
                                     : suggestion_hint(&suggestion));
}

static bool show_defined(const struct question *question, struct lexicon *lexicon)
{
    struct slice name = slice_of(question->name);
    struct macro_info macro;
    if (lexicon_macro(lexicon, name, &macro))
        return show_macro(question, lexicon, &macro);
    struct reporter errors_only = errors_only_reporter(question->reporter);
    struct ruleset *set = ruleset_load(question->sources, NULL, &errors_only);
    struct terrain code;
    bool is_shown =
        set && (terrain_code_find(set, name, &code) ? show_terrain(question, set, lexicon, code)
                                                    : report_unknown(question, set, lexicon));
    ruleset_free(set);
    return is_shown;
}

bool lookup_show(struct buffer *out, const struct sources *sources, const char *name, bool as_json,
                 const struct reporter *reporter)
{
    struct question question = {out, sources, name, as_json, reporter};
    enum code code = code_find(slice_of(name));
    if (code != CODE_COUNT) {
        catalog_show_code(out, code, as_json);
        return true;
    }
    if (file_of_place(name).size)
        return show_call(&question, file_of_place(name));
    struct lexicon *lexicon = lexicon_read(sources, reporter);
    bool is_shown = lexicon && lexicon->is_whole && show_defined(&question, lexicon);
    lexicon_free(lexicon);
    return is_shown;
}
