#include "cli/paths.h"

#include "os/paths.h"

static bool stands_for_path(const char *placeholder)
{
    static const char *const words[] = {"MAP", "FILE", "DIR", "OUT", "TABLES", "STEM", "TEXTURE"};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (slice_find((struct slice){placeholder, strcspn(placeholder, "-")}, words[i]))
            return true;
    return false;
}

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

bool invocation_add_operand(struct invocation *invocation, const char *word)
{
    char room[OS_PATH_BYTES];
    if (!stands_for_path(invocation->command->operands))
        return ARRAY_PUSH(&invocation->operands, word);
    return os_expand(os_typed_path(word, room), add_copy, &(struct addition){invocation, NULL}) ==
           0;
}

bool invocation_add_option(struct invocation *invocation, struct given_option given)
{
    char room[OS_PATH_BYTES];
    if (!given.value || !stands_for_path(given.spec->value))
        return ARRAY_PUSH(&invocation->options, given);
    struct addition addition = {invocation, given.spec};
    const char *path = os_typed_path(given.value, room);
    return (given.spec->form == OPTION_REPEATS ? os_expand(path, add_copy, &addition)
                                               : add_copy(&addition, path)) == 0;
}
