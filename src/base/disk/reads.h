/* The files that this run has read, so that no output replaces one. The record belongs to the
 * process, since any stage may read. It is off unless a program turns it on: the viewer and a
 * library's host have no single run, and save over what they opened. */
#ifndef TERRAC_BASE_DISK_READS_H
#define TERRAC_BASE_DISK_READS_H

#include "base/report.h"
#include "os/files.h"

/* Call these two while no other thread runs. */
void reads_begin(void);
void reads_end(void);

/* The functions of base/disk/files.h call this. So must a cache, for each file that it stands in
 * for. */
void reads_note(const struct os_status *file);
/* Lets an output replace this one file, for a command whose job is to rewrite it. */
void reads_excuse(const struct os_status *file);

bool reads_include(const struct os_status *file);
/* Refuses an output at `path`, where `file` lies now, if that was read. */
bool reads_check(const struct os_status *file, const char *path, const struct reporter *reporter);

#endif
