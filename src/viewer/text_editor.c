#include "viewer/text_editor.h"

#include "base/array.h"
#include "base/disk/files.h"
#include "os/system.h"

enum { WORDS_FOR_PLACE = 2 };

/* The editors that do not understand "+LINE FILE". */
static const struct {
    const char *name;
    const char *option; /* before FILE:LINE; may be NULL */
} colon_editors[] = {
    {"code", "--goto"}, {"codium", "--goto"}, {"subl", NULL},
    {"zed", NULL},      {"hx", NULL},         {"kate", NULL},
};

/* Cuts `text` up in place. */
static size_t split_words(char *text, char **words)
{
    size_t count = 0;
    while (*text) {
        if (is_blank(*text)) {
            text++;
            continue;
        }
        char *end = words[count++] = text;
        for (char quote = 0; *text && (quote || !is_blank(*text)); text++) {
            if (*text == quote)
                quote = 0;
            else if (!quote && (*text == '"' || *text == '\''))
                quote = *text;
            else
                *end++ = *text;
        }
        text += *text != '\0';
        *end = '\0';
    }
    return count;
}

/* Windows may write it as C:\Tools\Code.exe. */
static bool is_program(const char *typed, const char *name)
{
    char room[OS_PATH_BYTES];
    const char *file = path_base_name(os_typed_path(typed, room));
    bool has_ending = path_has_ending(file, ".exe") || path_has_ending(file, ".cmd");
    return slice_is_in_any_case((struct slice){file, strlen(file) - (has_ending ? 4 : 0)}, name);
}

char **text_editor_arguments(struct arena *arena, const char *editor, const char *file,
                             unsigned line)
{
    char *text = arena_string(arena, slice_of(editor));
    char **words = arena_calloc(arena, strlen(editor) + WORDS_FOR_PLACE + 1, sizeof *words);
    size_t count = text && words ? split_words(text, words) : 0;
    if (!count)
        return NULL;
    /* The editor must not take the name for an option. */
    const char *guard = file[0] == '-' || file[0] == '+' ? "./" : "";
    line = line ? line : 1;
    if (is_program(words[0], "notepad"))
        return (words[count] = arena_printf(arena, "%s%s", guard, file)) ? words : NULL;
    for (size_t i = 0; i < COUNT_OF(colon_editors); i++) {
        if (!is_program(words[0], colon_editors[i].name))
            continue;
        if (colon_editors[i].option)
            words[count++] = arena_string(arena, slice_of(colon_editors[i].option));
        words[count] = arena_printf(arena, "%s%s:%u", guard, file, line);
        return words[count - 1] && words[count] ? words : NULL;
    }
    words[count] = arena_printf(arena, "+%u", line);
    words[count + 1] = arena_printf(arena, "%s%s", guard, file);
    return words[count] && words[count + 1] ? words : NULL;
}

static const char *editor_from(const char *variable)
{
    const char *editor = getenv(variable);
    return editor && slice_trim(slice_of(editor)).size ? editor : NULL;
}

bool text_editor_open(const char *file, unsigned line, const struct reporter *reporter)
{
    const char *editor = editor_from("VISUAL");
    editor = editor ? editor : editor_from("EDITOR");
    editor = editor ? editor : OS_USUAL_EDITOR;
    if (!editor)
        return report_error(reporter, NULL, CODE_NO_EDITOR, "set VISUAL or EDITOR to open %s:%u",
                            file, line);
    struct arena arena = {0};
    char **words = text_editor_arguments(&arena, editor, file, line);
    int error = words ? os_start_program(words) : 0;
    if (!words)
        report_no_memory(reporter);
    else if (error)
        report_error(reporter, NULL, CODE_NO_EDITOR, "cannot start the editor '%s': %s", words[0],
                     strerror(error));
    arena_release(&arena);
    return words && !error;
}
