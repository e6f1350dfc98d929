#include "inspect/lookup/lexicon.h"

struct lexicon *lexicon_read(const struct sources *sources, const struct reporter *reporter)
{
    struct lexicon *lexicon = calloc(1, sizeof *lexicon);
    if (!lexicon) {
        report_no_memory(reporter);
        return NULL;
    }
    struct reporter errors_only = errors_only_reporter(reporter);
    lexicon->is_whole =
        layout_resolve(&lexicon->layout, sources, &errors_only) &&
        trees_read(&lexicon->trees, &lexicon->layout, &lexicon->inputs, NULL, &errors_only);
    if (lexicon->trees.wml)
        return lexicon;
    lexicon_free(lexicon);
    return NULL;
}

void lexicon_succeed(struct lexicon *lexicon, struct lexicon *old)
{
    if (old && !lexicon->is_whole) {
        lexicon->older = old->is_whole ? old : old->older;
        old->older = NULL;
    }
    if (old != lexicon->older)
        lexicon_free(old);
}

void lexicon_free(struct lexicon *lexicon)
{
    if (!lexicon)
        return;
    lexicon_free(lexicon->older);
    lines_release(&lexicon->lines);
    trees_release(&lexicon->trees);
    inputs_release(&lexicon->inputs);
    layout_release(&lexicon->layout);
    free(lexicon);
}

bool lexicon_macro(const struct lexicon *lexicon, struct slice name, struct macro_info *macro)
{
    return name.size && (wml_macro_info(lexicon->trees.wml, name, macro) ||
                         (lexicon->older && lexicon_macro(lexicon->older, name, macro)));
}

bool lexicon_next_macro(const struct lexicon *lexicon, size_t *cursor, struct macro_info *macro)
{
    const struct names *own = wml_macro_names(lexicon->trees.wml);
    const struct names *older = lexicon->older ? wml_macro_names(lexicon->older->trees.wml) : NULL;
    while (*cursor < (size_t)names_count(own) + (older ? names_count(older) : 0)) {
        uint32_t number = (uint32_t)(*cursor)++;
        bool is_own = !older || number < names_count(own);
        struct slice name =
            is_own ? names_slice(own, number) : names_slice(older, number - names_count(own));
        if ((is_own || names_find(own, name) == NO_NAME) && lexicon_macro(lexicon, name, macro))
            return true;
    }
    return false;
}

const struct wml_tag *lexicon_type(const struct lexicon *lexicon, struct terrain code)
{
    for (size_t i = 0; i < lexicon->trees.roots.count; i++) {
        FOR_EACH_CHILD (tag, lexicon->trees.roots.items[i], "terrain_type") {
            struct terrain own;
            if (terrain_parse(slice_trim(wml_value(tag, "string")), &own) &&
                terrain_equals(own, code))
                return tag;
        }
    }
    return lexicon->older ? lexicon_type(lexicon->older, code) : NULL;
}

const struct lines *lexicon_lines(struct lexicon *lexicon, const char *file)
{
    if (lexicon->lined_file && strcmp(lexicon->lined_file, file) == 0)
        return &lexicon->lines;
    const struct input *input = inputs_look(&lexicon->inputs, file);
    bool is_read = input && input->kind == INPUT_FILE;
    lines_release(&lexicon->lines);
    lexicon->lined_file =
        lines_init(&lexicon->lines, is_read ? slice_without_bom(input->text) : SLICE("")) && is_read
            ? input->path
            : NULL;
    return &lexicon->lines;
}
