#ifndef TERRAC_OS_WINDOWS_CONSOLE_H
#define TERRAC_OS_WINDOWS_CONSOLE_H

/* Ends a program in silence, as SIGPIPE does on Unix. In the library it does nothing. */
void console_end_at_closed_pipe(void);

#endif
