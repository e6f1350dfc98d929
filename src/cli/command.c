#include "cli/command.h"

#include "base/disk/files.h"
#include "base/disk/output.h"
#include "base/disk/reads.h"
#include "base/workers.h"
#include "cli/help.h"
#include "cli/paths.h"
#include "cli/sources.h"
#include "rules/installs/locate.h"

#include <stdio.h>

const struct option_spec common_options[] = {
    {"game", 0, "DIR", "use Wesnoth's rules; DIR may be a release, such as 1.18",
     OPTION_PATH | OPTION_VALUE_OPTIONAL},
    {"tables", 0, "FILE", "use tables written by compile", OPTION_INPUT},
    {"bare", 0, NULL, "start with no rules and no macros", OPTION_ONCE},
    {"release", 0, RELEASE_NAMES, "follow this release of the game, whatever the base",
     OPTION_ONCE},
    {"addon", 0, "DIR", "load an add-on: a folder, or the name of an installed one",
     OPTION_PATH | OPTION_REPEATS},
    {"with", 0, "DIR", "load an add-on that another needs, and do not report on it",
     OPTION_PATH | OPTION_REPEATS},
    {"rules", 0, "FILE", "load more WML, matched before the base's rules",
     OPTION_INPUT | OPTION_REPEATS},
    {"images", 0, "DIR", "search first this folder, which holds terrain/",
     OPTION_PATH | OPTION_REPEATS},
    {"allow", 0, "DIR", "let a Tiled map use tilesets and templates in this folder",
     OPTION_PATH | OPTION_REPEATS},
    {"define", 'D', "SYMBOL", "define a preprocessor symbol", OPTION_REPEATS},
    {"undefine", 'U', "SYMBOL", "leave a symbol out", OPTION_REPEATS},
    {"as-played", 0, NULL, "as players see it, with no editor marks", OPTION_ONCE},
    {"campaign", 0, "ID", "load a campaign, at its default difficulty", OPTION_ONCE},
    {"scenario", 0, "ID", "take the map from this scenario", OPTION_ONCE},
    {"time", 0, "ID", "the time of day: an id from the schedules, or R,G,B", OPTION_ONCE},
    {"lenient", 0, NULL, "draw unknown terrain codes as marked placeholders", OPTION_ONCE},
    {"no-cache", 0, NULL, "neither read nor write the cache", OPTION_ONCE},
    {"jobs", 'j', "N", "use N threads (default: all cores)", OPTION_ONCE},
    {"quiet", 'q', NULL, "print no progress and no warnings", OPTION_ONCE},
    {"json", 0, NULL, "print the result as JSON, where one is printed", OPTION_ONCE},
    {"help", 'h', NULL, "print this help", OPTION_ONCE},
    {0},
};

bool option_given(const struct invocation *invocation, const char *name)
{
    return options_have(&invocation->options, name);
}

const char *option_nth(const struct invocation *invocation, const char *name, size_t index)
{
    const struct given_option *given = options_find(&invocation->options, name, index);
    return given ? given->value : NULL;
}

const char *option_value(const struct invocation *invocation, const char *name)
{
    return options_value(&invocation->options, name);
}

bool option_integer(const struct invocation *invocation, const char *name, int64_t least,
                    int64_t most, int64_t *value)
{
    return options_integer(&invocation->options, name, least, most, value, invocation->reporter);
}

bool option_choice(const struct invocation *invocation, const char *name, int *choice)
{
    return options_choice(&invocation->options, name, choice, invocation->reporter);
}

/* Takes the option at `*next`, and its value. */
static bool parse_option(struct invocation *invocation, char ***next)
{
    const char *word = *(*next)++;
    bool is_long = word[1] == '-';
    struct slice typed = {word, is_long ? strcspn(word, "=") : 2};
    struct given_option given = {
        option_spec_find(invocation->command->options, common_options, typed, invocation->reporter),
        NULL};
    if (!given.spec)
        return false;
    if (word[typed.size])
        given.value = word + typed.size + is_long;
    if (!given.value && given.spec->value && !(given.spec->form & OPTION_VALUE_OPTIONAL) && **next)
        given.value = *(*next)++;
    if (!given.value && (given.spec->form & OPTION_VALUE_OPTIONAL) && **next &&
        locate_is_game(**next))
        return usage_error(invocation, "write %s=%s, with '=', to choose that game", word, **next);
    return options_admit(&invocation->options, given, typed, invocation->reporter) &&
           invocation_add_option(invocation, given);
}

static bool parse_arguments(struct invocation *invocation)
{
    bool operands_only = false;
    for (char **next = invocation->arguments; *next;) {
        const char *word = *next;
        if (operands_only || word[0] != '-' || !word[1] || is_digit(word[1])) {
            if (!invocation_add_operand(invocation, word))
                return false;
            next++;
        } else if (strcmp(word, "--") == 0) {
            operands_only = true;
            next++;
        } else if (!parse_option(invocation, &next)) {
            return false;
        }
    }
    return true;
}

/* Those that the command line names count as read already, so that their refusal comes first. */
static void note_named_inputs(const struct invocation *invocation)
{
    for (size_t i = 0; i < invocation->operands.count; i++) {
        const char *path = invocation->operands.items[i];
        struct os_status file =
            strcmp(path, "-") == 0 ? os_open_status(OS_STANDARD_INPUT) : os_status(path);
        (invocation->command->may_replace_operand ? reads_excuse : reads_note)(&file);
    }
    for (size_t i = 0; i < invocation->options.count; i++) {
        const struct given_option *given = &invocation->options.items[i];
        if (given->spec->form & OPTION_INPUT) {
            struct os_status file = os_status(given->value);
            reads_note(&file);
        }
    }
}

static bool check_outputs(const struct invocation *invocation)
{
    note_named_inputs(invocation);
    for (size_t i = 0; i < invocation->options.count; i++) {
        const struct given_option *given = &invocation->options.items[i];
        if ((given->spec->form & OPTION_OUTPUT) &&
            !output_check(given->value, invocation->reporter))
            return false;
    }
    return true;
}

static bool check_and_run(struct invocation *invocation)
{
    const struct command *command = invocation->command;
    if (option_given(invocation, "help"))
        return help_print_command(command, invocation->reporter);
    if (invocation->operands.count < command->least_operands)
        return usage_error(invocation, "too few arguments: terrac %s %s", command->name,
                           command->operands);
    if (invocation->operands.count > command->most_operands)
        return usage_error(invocation, "'%s' is one argument too many: terrac %s %s",
                           invocation->operands.items[command->most_operands], command->name,
                           command->operands);
    invocation->threads = workers_available();
    if (!check_outputs(invocation) ||
        !parse_jobs(option_value(invocation, "jobs"), &invocation->threads, invocation->reporter))
        return false;
    invocation->json = option_given(invocation, "json");
    invocation->quiet = invocation->console->quiet = option_given(invocation, "quiet");
    return sources_from_options(invocation) && command->run(invocation);
}

int command_run(const struct command *command, char **arguments)
{
    struct console console;
    console_open(&console);
    struct workspace workspace = {0};
    struct invocation invocation = {.command = command,
                                    .arguments = arguments,
                                    .workspace = &workspace,
                                    .console = &console,
                                    .reporter = &console.reporter};
    if (!command->stays_open)
        reads_begin();
    bool is_done = parse_arguments(&invocation) && check_and_run(&invocation);
    if (console.has_usage_error)
        fprintf(stderr, "Try 'terrac %s --help'.\n", command->name);
    workspace_close(&workspace);
    reads_end();
    sources_release(&workspace.sources);
    free(invocation.operands.items);
    free(invocation.options.items);
    arena_release(&invocation.arena);
    console_close(&console);
    return console.has_usage_error ? EXIT_USAGE : exit_status_of(is_done);
}
