/* Two kinds of pattern: a Unix shell's, for options such as --flag, and that of Windows, for paths.
 * FindFirstFile is of no use for the second, since it also matches the short names of MS-DOS. */
#include "os/paths.h"
#include "os/system.h"
#include "os/windows/native.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Tests one letter against the set that follows a "[". Gives the end of the set; NULL if it has
 * none.
 */
static const wchar_t *match_set(const wchar_t *set, wchar_t letter, bool *matches)
{
    bool is_negated = *set == L'!' || *set == L'^';
    bool is_member = false;
    set += is_negated;
    do {
        set += *set == L'\\';
        if (!*set)
            return NULL;
        bool is_range = set[1] == L'-' && set[2] && set[2] != L']';
        is_member |= letter >= set[0] && letter <= set[is_range ? 2 : 0];
        set += is_range ? 3 : 1;
    } while (*set != L']');
    *matches = is_member != is_negated;
    return set + 1;
}

/* Gives the rest of the pattern, or NULL if its next item does not take this letter. */
static const wchar_t *match_letter(const wchar_t *pattern, wchar_t letter, bool has_sets)
{
    bool matches;
    const wchar_t *end =
        has_sets && *pattern == L'[' ? match_set(pattern + 1, letter, &matches) : NULL;
    if (end)
        return matches ? end : NULL;
    if (*pattern == L'?')
        return pattern + 1;
    pattern += has_sets && *pattern == L'\\';
    return *pattern == letter ? pattern + 1 : NULL;
}

/* After a mismatch, only the last star needs to take more. */
static bool match(const wchar_t *pattern, const wchar_t *text, bool has_sets)
{
    const wchar_t *after_star = NULL;
    const wchar_t *star_end = NULL;
    while (*text || *pattern == L'*') {
        if (*pattern == L'*') {
            after_star = ++pattern;
            star_end = text;
        } else if ((pattern = match_letter(pattern, *text, has_sets))) {
            text++;
        } else if (after_star) {
            pattern = after_star;
            text = ++star_end;
        } else {
            return false;
        }
    }
    return !*pattern;
}

bool os_glob_matches(const char *pattern, const char *text)
{
    wchar_t wide_pattern[OS_PATH_BYTES];
    wchar_t wide_text[OS_PATH_BYTES];
    return widen(pattern, wide_pattern, OS_PATH_BYTES) && widen(text, wide_text, OS_PATH_BYTES) &&
           match(wide_pattern, wide_text, true);
}

/* False if it is too long for a name. */
static bool fold_case(const char *name, size_t bytes, wchar_t folded[MAX_PATH])
{
    wchar_t wide[MAX_PATH];
    int length = MultiByteToWideChar(CP_UTF8, 0, name, (int)bytes, wide, MAX_PATH - 1);
    length = LCMapStringW(LOCALE_INVARIANT, LCMAP_UPPERCASE, wide, length, folded, MAX_PATH - 1);
    folded[length] = L'\0';
    return length > 0;
}

struct matches {
    char **paths;
    size_t count;
};

/* A path whose part from `start` to `end` is its first with a wildcard. */
struct search {
    const char *path;
    size_t start, end;
    wchar_t part[MAX_PATH];
    struct matches *matches;
};

static int find_matches(const char *path, struct matches *matches);

static int try_entry(void *context, const char *name, enum os_kind kind)
{
    (void)kind;
    const struct search *search = context;
    wchar_t folded[MAX_PATH];
    char path[OS_PATH_BYTES];
    bool is_match = (name[0] != '.' || search->part[0] == L'.') && !strpbrk(name, "*?") &&
                    fold_case(name, strlen(name), folded) && match(search->part, folded, false) &&
                    snprintf(path, sizeof path, "%.*s%s%s", (int)search->start, search->path, name,
                             search->path + search->end) < OS_PATH_BYTES;
    return is_match ? find_matches(path, search->matches) : 0;
}

static int add_match(struct matches *matches, const char *path)
{
    char **paths = realloc(matches->paths, (matches->count + 1) * sizeof *paths);
    if (paths)
        matches->paths = paths;
    if (!paths || !(paths[matches->count] = _strdup(path)))
        return ENOMEM;
    matches->count++;
    return 0;
}

static int find_matches(const char *path, struct matches *matches)
{
    struct search search = {path, strcspn(path, "*?"), .matches = matches};
    if (!path[search.start])
        return os_link_status(path).error ? 0 : add_match(matches, path);
    search.end = search.start + strcspn(path + search.start, "/");
    while (search.start && path[search.start - 1] != '/')
        search.start--;
    char folder_path[OS_PATH_BYTES];
    snprintf(folder_path, sizeof folder_path, "%.*s.", (int)search.start, path);
    int folder;
    if (!fold_case(path + search.start, search.end - search.start, search.part) ||
        os_open(folder_path, OS_AT_ONCE, &folder) != 0)
        return 0;
    return os_list(folder, try_entry, &search) == ENOMEM ? ENOMEM : 0;
}

static int compare_paths(const void *left, const void *right)
{
    return strcmp(*(char *const *)left, *(char *const *)right);
}

int os_expand(const char *path, int (*visit)(void *context, const char *path), void *context)
{
    struct matches matches = {0};
    if (!strpbrk(path, "*?"))
        return visit(context, path);
    int error = find_matches(path, &matches);
    if (!matches.count)
        error = error ? error : ENOENT;
    else
        qsort(matches.paths, matches.count, sizeof *matches.paths, compare_paths);
    for (size_t i = 0; i < matches.count; i++) {
        error = error ? error : visit(context, matches.paths[i]);
        free(matches.paths[i]);
    }
    free(matches.paths);
    return error;
}
