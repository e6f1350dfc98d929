/* What Linux has a better call for. configure chooses linux.c or portable.c, each of which defines
 * these, and also os_cores, os_exchange and os_program_file. As the system's own calls do, one that
 * fails gives -1 and sets errno. */
#ifndef TERRAC_OS_POSIX_FLAVOUR_H
#define TERRAC_OS_POSIX_FLAVOUR_H

/* Fails if any part of the path is a link, or if the system cannot tell. */
int flavour_open_without_links(const char *path, int flags);
/* Opens a new file for writing, which has no name until flavour_name gives it one. */
int flavour_open_nameless(const char *folder);
int flavour_name(int file, const char *path);

void flavour_prepare_heap(void);

#endif
