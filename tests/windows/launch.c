/* launch [--desktop] [NAME=VALUE...] PROGRAM [ARGUMENT...]: runs a program with these variables.
 * With
 * --desktop it has no console and no standard streams, as after a drop on its icon. The program
 * ends when this one does. */
#include <stdbool.h>
#include <stdlib.h>
#include <wchar.h>
#include <windows.h>

int wmain(int count, wchar_t **words)
{
    static wchar_t line[32768];
    bool is_desktop = count > 1 && wcscmp(words[1], L"--desktop") == 0;
    int next = 1 + is_desktop;
    while (next < count && wcschr(words[next], L'='))
        _wputenv(words[next++]);
    for (size_t length = 0; next < count; next++)
        length +=
            (size_t)swprintf(line + length, ARRAYSIZE(line) - length, L"\"%ls\" ", words[next]);
    HANDLE job = CreateJobObjectW(NULL, NULL);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE};
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    STARTUPINFOW setup = {sizeof setup, .dwFlags = is_desktop ? STARTF_USESTDHANDLES : 0};
    PROCESS_INFORMATION started;
    DWORD status = EXIT_FAILURE;
    if (CreateProcessW(NULL, line, NULL, NULL, !is_desktop, is_desktop ? DETACHED_PROCESS : 0, NULL,
                       NULL, &setup, &started)) {
        AssignProcessToJobObject(job, started.hProcess);
        WaitForSingleObject(started.hProcess, INFINITE);
        GetExitCodeProcess(started.hProcess, &status);
    }
    return (int)status;
}
