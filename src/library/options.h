/* A caller's `struct terrac_option`s, as the options of a command. */
#ifndef TERRAC_LIBRARY_OPTIONS_H
#define TERRAC_LIBRARY_OPTIONS_H

#include "base/arena.h"
#include "base/options.h"
#include "terrac.h"

/* A zeroed one is empty. */
struct host_options {
    given_options given;
    struct arena arena;
};

/* Refuses what `specs` does not list. Release `host` after a failure too. */
bool host_options_read(struct host_options *host, const struct option_spec *specs,
                       const struct terrac_option *options, size_t count,
                       const struct reporter *reporter);
void host_options_release(struct host_options *host);

#endif
