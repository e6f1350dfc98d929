#ifndef TERRAC_OS_POSIX_SIGNALS_H
#define TERRAC_OS_POSIX_SIGNALS_H

/* The part of os_begin_program that concerns signals. */
void signals_begin_program(void);

#endif
