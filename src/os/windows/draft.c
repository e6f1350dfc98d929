/* A draft is a file beside its target that is marked for deletion, so that even a killed process
 * leaves nothing behind. Once it is whole, the mark is taken off and it is renamed. Its name
 * follows from the target's, so the next writer removes one that a kill has left at that moment. */
#include "os/paths.h"
#include "os/windows/console.h"
#include "os/windows/native.h"

#include <stdio.h>
#include <string.h>

/* A pipe or a console may refuse a larger write. */
enum { NAMES_TRIED = 100, LARGEST_WRITE_BYTES = 1 << 20, LONGEST_NAME_LETTERS = 255 };

static bool mark_for_deletion(int file, bool is_marked)
{
    FILE_DISPOSITION_INFO mark = {is_marked};
    return SetFileInformationByHandle(handle_of(file), FileDispositionInfo, &mark, sizeof mark);
}

/* A file server takes no more writes to a marked file. */
static bool can_be_marked(const struct os_draft *draft)
{
    return !os_names_server(draft->target);
}

/* A draft is open for writing for as long as its writer lives. */
static void remove_if_abandoned(const char *path)
{
    struct native_path native;
    int file;
    if (native_path(path, &native) == 0 &&
        native_open(&native, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE, OPEN_EXISTING,
                    FILE_FLAG_OPEN_REPARSE_POINT | FILE_FLAG_DELETE_ON_CLOSE, &file) == 0)
        os_close(file);
}

static int create_temporary(struct os_draft *draft)
{
    const char *slash = strrchr(draft->target, '/');
    uint32_t hash = 0;
    for (const char *letter = slash + 1; *letter; letter++)
        hash = hash * 31 + (unsigned char)*letter;
    int error = EEXIST;
    /* A name that another writer's draft has gives EACCES, since that is marked for deletion. */
    for (int attempt = 0; attempt < NAMES_TRIED && (error == EEXIST || error == EACCES);
         attempt++) {
        snprintf(draft->temporary, sizeof draft->temporary, "%.*s/.terrac-%08x-%d.tmp",
                 (int)(slash - draft->target), draft->target, (unsigned)hash, attempt);
        if (os_link_status(draft->temporary).kind == OS_FILE)
            remove_if_abandoned(draft->temporary);
        error = path_open(draft->temporary, GENERIC_WRITE | DELETE, CREATE_NEW, 0, &draft->file);
    }
    if (error)
        draft->temporary[0] = '\0';
    else if (can_be_marked(draft))
        mark_for_deletion(draft->file, true);
    return error;
}

/* The real path of a file that may not exist yet. */
static int find_target(const char *path, char target[OS_PATH_BYTES])
{
    struct native_path native;
    int error = native_path(path, &native);
    if (error || os_resolve(path, target) == 0)
        return error == ENOENT ? EINVAL : error;
    wchar_t *name = wcsrchr(native.text, L'\\') + 1;
    char name_text[4 * MAX_PATH];
    if (wcslen(name) > LONGEST_NAME_LETTERS)
        return ENAMETOOLONG;
    if (!*name || wcspbrk(name, L"<>\"|?*") || !narrow(name, -1, name_text, sizeof name_text))
        return *name ? EINVAL : ENOENT;
    *name = L'\0';
    char given[OS_PATH_BYTES];
    char folder[OS_PATH_BYTES];
    if ((error = path_from_native(native.text, given)) || (error = os_resolve(given, folder)))
        return error;
    const char *slash = folder[strlen(folder) - 1] == '/' ? "" : "/";
    return snprintf(target, OS_PATH_BYTES, "%s%s%s", folder, slash, name_text) < OS_PATH_BYTES
               ? 0
               : ENAMETOOLONG;
}

bool os_is_stream(const char *path)
{
    enum os_kind kind = strcmp(path, "-") == 0 ? OS_PIPE : os_status(path).kind;
    return kind == OS_PIPE || kind == OS_OTHER;
}

static int open_stream(const char *path, int *file)
{
    if (strcmp(path, "-") == 0) {
        *file = OS_STANDARD_OUTPUT;
        return 0;
    }
    struct native_path native;
    int error = native_path_or_device(path, &native);
    return error ? error : native_open(&native, GENERIC_WRITE, SHARE_ALL, OPEN_EXISTING, 0, file);
}

int os_draft_open(struct os_draft *draft, const char *path)
{
    *draft = (struct os_draft){.file = -1, .is_direct = os_is_stream(path)};
    if (draft->is_direct)
        return open_stream(path, &draft->file);
    int error = os_status(path).kind == OS_FOLDER ? EISDIR : find_target(path, draft->target);
    return error ? error : create_temporary(draft);
}

int os_draft_create(struct os_draft *draft, const char *path)
{
    *draft = (struct os_draft){.is_direct = true};
    int error = path_open(path, GENERIC_WRITE, CREATE_NEW, 0, &draft->file);
    if (!error)
        snprintf(draft->temporary, sizeof draft->temporary, "%s", path);
    return error;
}

int os_draft_write(struct os_draft *draft, const void *data, size_t bytes)
{
    DWORD count;
    for (size_t done = 0; done < bytes; done += count) {
        count = bytes - done < LARGEST_WRITE_BYTES ? (DWORD)(bytes - done) : LARGEST_WRITE_BYTES;
        int error = error_unless(
            WriteFile(handle_of(draft->file), (const char *)data + done, count, &count, NULL));
        if (error == EPIPE)
            console_end_at_closed_pipe();
        if (error)
            return error;
    }
    return 0;
}

int os_draft_close(struct os_draft *draft, bool keep)
{
    bool needs_name = keep && !draft->is_direct;
    /* If this fails for a marked file, so does the renaming. */
    if (needs_name && can_be_marked(draft))
        mark_for_deletion(draft->file, false);
    /* Closing may be what reveals a failed write. A second handle keeps the draft open until it is
     * renamed, so that no other writer takes it for abandoned. */
    int copy = -1;
    if (needs_name)
        path_open(draft->temporary, GENERIC_WRITE, OPEN_EXISTING, 0, &copy);
    int error =
        draft->file == OS_STANDARD_OUTPUT ? 0 : error_unless(CloseHandle(handle_of(draft->file)));
    if (needs_name && !error)
        error = os_rename(draft->temporary, draft->target);
    if ((error || !keep) && draft->temporary[0])
        os_remove(draft->temporary);
    if (copy >= 0)
        os_close(copy);
    return keep ? error : 0;
}
