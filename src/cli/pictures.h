/* The options of the commands that draw a whole map. These print the cause of a failure. */
#ifndef TERRAC_CLI_PICTURES_H
#define TERRAC_CLI_PICTURES_H

#include "cli/command.h"
#include "render/framing.h"

/* Two entries of a list of options. */
#define SHRINKING_OPTIONS                                                                          \
    {"scale", 0, "F", "shrink the picture, as in 0.25 or 1/4", OPTION_ONCE},                       \
    {                                                                                              \
        "fit", 0, "WxH", "shrink the picture until it fits in this many pixels", OPTION_ONCE       \
    }

/* Refuses those options unless the command line asks for a picture. */
bool shrinking_from_options(const struct invocation *invocation, bool has_picture,
                            struct shrinking *shrinking);

#endif
