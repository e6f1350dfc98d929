#include "cli/paths.h"

#include "os/paths.h"

struct addition {
    struct invocation *invocation;
    const struct option_spec *spec; /* NULL for an operand */
};

static int add_copy(void *context, const char *text)
{
    const struct addition *addition = context;
    struct invocation *invocation = addition->invocation;
    const char *copy = arena_string(&invocation->arena, slice_of(text));
    bool is_added =
        copy && (addition->spec
                     ? ARRAY_PUSH(&invocation->options, (struct given_option){addition->spec, copy})
                     : ARRAY_PUSH(&invocation->operands, copy));
    return is_added ? 0 : ENOMEM;
}

static bool add_path(struct addition addition, const char *typed, bool may_be_many)
{
    char room[OS_PATH_BYTES];
    const char *path = os_typed_path(typed, room);
    const struct reporter *reporter = addition.invocation->reporter;
    int error = may_be_many ? os_expand(path, add_copy, &addition) : add_copy(&addition, path);
    if (error == ENOENT)
        return report_error(reporter, IN_FILE(path), CODE_CANNOT_READ, "no file matches this");
    return !error || report_no_memory(reporter);
}

bool invocation_add_operand(struct invocation *invocation, const char *word)
{
    if (!invocation->command->takes_words)
        return add_path((struct addition){invocation, NULL}, word, true);
    return ARRAY_PUSH(&invocation->operands, word) || report_no_memory(invocation->reporter);
}

bool invocation_add_option(struct invocation *invocation, struct given_option given)
{
    if (given.value && option_takes_path(given.spec))
        return add_path((struct addition){invocation, given.spec}, given.value,
                        given.spec->form & OPTION_REPEATS);
    return ARRAY_PUSH(&invocation->options, given) || report_no_memory(invocation->reporter);
}
