/* The console: UTF-8, colours and Ctrl-C. Its settings belong to the user's shell too, so they are
 * put back at the end. */
#include "os/windows/console.h"

#include "os/system.h"
#include "os/windows/native.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>

/* What a Unix shell reports for SIGPIPE. */
enum { EXIT_CLOSED_PIPE = 141 };

static bool is_program;
static void (*_Atomic clean_up)(void);

static struct {
    UINT code_page; /* 0 without a console */
    HANDLE screen;
    DWORD mode;
} earlier;

static void restore_console(void)
{
    if (earlier.code_page)
        SetConsoleOutputCP(earlier.code_page);
    if (earlier.screen)
        SetConsoleMode(earlier.screen, earlier.mode);
}

/* Windows calls this on a thread of its own, and then ends the process. */
static BOOL WINAPI handle_interruption(DWORD kind)
{
    (void)kind;
    if (clean_up)
        clean_up();
    restore_console();
    return FALSE;
}

/* The viewer has no console of its own, so it writes to that of the shell that started it. */
static void join_parent_console(void)
{
    if (GetConsoleOutputCP() || !AttachConsole(ATTACH_PARENT_PROCESS))
        return;
    if (_fileno(stderr) < 0 || _get_osfhandle(_fileno(stderr)) < 0)
        (void)freopen("CONOUT$", "w", stderr);
}

void os_begin_program(void)
{
    is_program = true;
    /* Otherwise Windows looks for a missing library in the working folder, which may be an
     * add-on's. */
    SetDllDirectoryW(L"");
    SetErrorMode(SEM_FAILCRITICALERRORS);
    join_parent_console();
    /* Otherwise a message may go out byte by byte, which tears its characters apart. */
    if (_fileno(stderr) >= 0) {
        _setmode(_fileno(stderr), _O_BINARY);
        setvbuf(stderr, NULL, _IONBF, 0);
    }
    int shown = os_is_terminal(OS_STANDARD_OUTPUT) ? OS_STANDARD_OUTPUT : OS_STANDARD_ERROR;
    if (GetConsoleMode(handle_of(shown), &earlier.mode)) {
        earlier.screen = handle_of(shown);
        earlier.code_page = GetConsoleOutputCP();
        SetConsoleMode(earlier.screen, earlier.mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
        SetConsoleOutputCP(CP_UTF8);
    }
    atexit(restore_console);
    SetConsoleCtrlHandler(handle_interruption, TRUE);
}

void os_before_interruption(void (*clean)(void))
{
    clean_up = clean;
}

void console_end_at_closed_pipe(void)
{
    if (!is_program)
        return;
    restore_console();
    TerminateProcess(GetCurrentProcess(), EXIT_CLOSED_PIPE);
}

bool os_is_terminal(int file)
{
    DWORD mode;
    return GetConsoleMode(handle_of(file), &mode);
}

unsigned os_terminal_columns(int file)
{
    CONSOLE_SCREEN_BUFFER_INFO screen;
    return GetConsoleScreenBufferInfo(handle_of(file), &screen)
               ? (unsigned)(screen.srWindow.Right - screen.srWindow.Left + 1)
               : 0;
}

bool os_is_launched_by_desktop(void)
{
    return !GetConsoleOutputCP() && GetFileType(handle_of(OS_STANDARD_ERROR)) == FILE_TYPE_UNKNOWN;
}
