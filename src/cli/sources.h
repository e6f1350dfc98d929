/* From the common options and a MAP operand to the workspace. These print the cause of a failure.
 */
#ifndef TERRAC_CLI_SOURCES_H
#define TERRAC_CLI_SOURCES_H

#include "cli/command.h"

/* For the commands that draw scenarios. It sets the workspace's `shown`. */
#define SHOW_OPTION                                                                                \
    {                                                                                              \
        "show", 0, SHOWN_NAMES, "also draw these things of a scenario; join them with commas",     \
            OPTION_REPEATS                                                                         \
    }

/* Fills `invocation->workspace`, and loads nothing. */
bool sources_from_options(const struct invocation *invocation);

/* Refuses two bases. On a terminal, it says if a bare --game had a choice. */
bool require_one_base(const struct invocation *invocation);
/* Refuses no map at all, and a map beside --scenario. `path` is NULL if no operand names one. */
bool require_one_map(const struct invocation *invocation, const char *path);
/* For a command that takes many maps: refuses "-" twice, and maps beside --scenario. */
bool check_map_operands(const struct invocation *invocation);

/* workspace_rules and workspace_open, once the options have passed those tests. */
struct loaded_rules *rules_from_options(const struct invocation *invocation);
struct edition *edition_from_operand(const struct invocation *invocation, const char *path,
                                     struct look look);
struct edition *edition_through_gate(const struct invocation *invocation, const char *path,
                                     struct map_gate gate, struct look look);

/* How to encode `path`: by its ending, and by --compression where the command has that. */
bool encoding_from_options(const struct invocation *invocation, const char *path,
                           struct encoding *encoding);

#endif
