/* A command and its options, as data. Parsing, help, the man page and completion all read it. */
#ifndef TERRAC_CLI_COMMAND_H
#define TERRAC_CLI_COMMAND_H

#include "base/options.h"
#include "cli/console.h"
#include "workspace/workspace.h"

enum exit_status { EXIT_DONE = 0, EXIT_BAD_INPUT = 1, EXIT_USAGE = 2 };

struct invocation;

enum { ANY_NUMBER = 1 << 30 };

struct command {
    const char *name;
    const char *operands; /* as in "MAP... -o OUT" */
    const char *summary;  /* one line, in lower case */
    const char *details;  /* lines for its --help; may be NULL */
    const char *examples; /* one command a line */
    size_t least_operands, most_operands;
    bool may_replace_operand;          /* its output may be one of its operands */
    bool stays_open;                   /* so no record of what it reads is kept: see reads.h */
    bool takes_words;                  /* its operands are no paths */
    const struct option_spec *options; /* beside the common ones; may be NULL */
    bool (*run)(const struct invocation *invocation);
    void (*add_first_words)(struct buffer *out); /* what its first operand may be; may be NULL */
};

/* Where rules come from, and the like. Every command takes these. */
extern const struct option_spec common_options[];

struct invocation {
    const struct command *command;
    ARRAY(const char *) operands;
    given_options options;
    struct arena arena; /* the paths among those */
    char **arguments;   /* all that followed the command's name, up to a NULL */
    unsigned threads;
    bool quiet, json;
    struct workspace *workspace; /* of the sources that the options name */
    struct console *console;
    const struct reporter *reporter; /* the console's */
};

/* Parses `arguments`, answers --help or runs the command, and gives the exit status. A failure
 * is EXIT_USAGE if a usage error was printed, and otherwise EXIT_BAD_INPUT. */
int command_run(const struct command *command, char **arguments);

bool option_given(const struct invocation *invocation, const char *name);
/* NULL if it was not given. */
const char *option_value(const struct invocation *invocation, const char *name);
/* The values of an option that repeats, by number; NULL past the last. */
const char *option_nth(const struct invocation *invocation, const char *name, size_t index);

/* These leave the result alone if the option was not given, and print a usage error if they fail.
 */
bool option_integer(const struct invocation *invocation, const char *name, int64_t least,
                    int64_t most, int64_t *value);
/* Which of the option's listed values was given, counted from 0: "small" of "fast|small" is 1. */
bool option_choice(const struct invocation *invocation, const char *name, int *choice);

/* Gives false. The message is followed by a pointer to --help. */
#define usage_error(invocation, ...)                                                               \
    report_error((invocation)->reporter, NULL, CODE_USAGE, __VA_ARGS__)

/* NULL if there is none. */
static inline const char *first_operand(const struct invocation *invocation)
{
    return invocation->operands.count ? invocation->operands.items[0] : NULL;
}

static inline int exit_status_of(bool succeeded)
{
    return succeeded ? EXIT_DONE : EXIT_BAD_INPUT;
}

#endif
