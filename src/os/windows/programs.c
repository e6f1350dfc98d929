/* Starting programs. Windows hands a program one line of text, so each word is quoted to come out
 * as it went in. */
#include "os/paths.h"
#include "os/system.h"
#include "os/windows/native.h"

#include <stdlib.h>
#include <string.h>

enum { LINE_LETTERS = 32768 };

struct line {
    char text[LINE_LETTERS];
    size_t size; /* may be past the end */
};

static void add_letters(struct line *line, char letter, size_t count)
{
    for (; count; count--, line->size++)
        if (line->size < LINE_LETTERS - 1)
            line->text[line->size] = letter;
}

static void add_text(struct line *line, const char *text)
{
    while (*text)
        add_letters(line, *text++, 1);
}

/* Backslashes are doubled only before a quote. */
static void add_word(struct line *line, const char *word)
{
    add_text(line, "\"");
    for (;; word++) {
        size_t backslashes = strspn(word, "\\");
        word += backslashes;
        add_letters(line, '\\',
                    !*word || *word == '"' ? 2 * backslashes + (*word == '"') : backslashes);
        if (!*word)
            break;
        add_letters(line, *word, 1);
    }
    add_text(line, "\"");
}

/* Searches PATH alone, and not the working folder. */
static bool find_program(const char *name, wchar_t found[OS_PATH_BYTES])
{
    static const wchar_t *const endings[] = {L".exe", L".cmd", L".bat"};
    wchar_t wide[OS_PATH_BYTES];
    const wchar_t *folders = _wgetenv(L"PATH");
    for (size_t i = 0; widen(name, wide, OS_PATH_BYTES) && i < ARRAYSIZE(endings); i++) {
        DWORD length =
            SearchPathW(folders ? folders : L";", wide, endings[i], OS_PATH_BYTES, found, NULL);
        if (length && length < OS_PATH_BYTES)
            return true;
    }
    return false;
}

static bool is_batch_file(const wchar_t *program)
{
    const wchar_t *ending = wcsrchr(program, L'.');
    return ending && (_wcsicmp(ending, L".cmd") == 0 || _wcsicmp(ending, L".bat") == 0);
}

/* A batch file, such as VS Code's `code`, is run by the shell, which finds commands even within
 * quotes. So for one of those, a word that the shell could take for more than text is refused. */
static int compose(struct line *line, const wchar_t *program, char *const *words)
{
    char file[OS_PATH_BYTES];
    bool is_batch = is_batch_file(program);
    if (!narrow(program, -1, file, sizeof file))
        return ENAMETOOLONG;
    add_text(line, is_batch ? "cmd.exe /d /v:off /s /c \"" : "");
    add_word(line, file);
    while (*++words) {
        if (is_batch && strpbrk(*words, "\"%\r\n"))
            return EINVAL;
        add_text(line, " ");
        add_word(line, *words);
    }
    add_text(line, is_batch ? "\"" : "");
    return line->size < LINE_LETTERS ? 0 : E2BIG;
}

static int start(const char *name, char *const *words, HANDLE *process)
{
    wchar_t program[OS_PATH_BYTES];
    wchar_t wide_line[LINE_LETTERS];
    struct line line = {0};
    int error = find_program(name, program) ? compose(&line, program, words) : ENOENT;
    if (error || !widen(line.text, wide_line, LINE_LETTERS))
        return error ? error : EINVAL;
    bool is_batch = is_batch_file(program);
    if (is_batch)
        wcscpy(program + GetSystemDirectoryW(program, MAX_PATH), L"\\cmd.exe");
    STARTUPINFOW setup = {
        sizeof setup, .dwFlags = os_is_launched_by_desktop() ? 0 : STARTF_USESTDHANDLES,
        .hStdInput = handle_of(OS_STANDARD_INPUT), .hStdOutput = handle_of(OS_STANDARD_OUTPUT),
        .hStdError = handle_of(OS_STANDARD_ERROR)};
    PROCESS_INFORMATION started;
    if (!CreateProcessW(program, wide_line, NULL, NULL, TRUE, 0, NULL, NULL, &setup, &started))
        return last_error();
    CloseHandle(started.hThread);
    *process = started.hProcess;
    return 0;
}

int os_start_program(char *const *words)
{
    HANDLE process = NULL;
    int error = start(words[0], words, &process);
    if (!error)
        CloseHandle(process);
    return error;
}

/* One process cannot turn into another, so this waits for the other and ends as that did. */
int os_become_program(const char *program, char *const *words)
{
    HANDLE process = NULL;
    int error = start(program, words, &process);
    if (error)
        return error;
    DWORD status = EXIT_FAILURE;
    WaitForSingleObject(process, INFINITE);
    GetExitCodeProcess(process, &status);
    exit((int)status);
}
