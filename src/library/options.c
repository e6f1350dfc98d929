#include "library/options.h"

#include "library/handles.h"

static bool add_option(struct host_options *host, const struct option_spec *specs,
                       struct terrac_option option, const struct reporter *reporter)
{
    if (!option.name || option.name[0] == '-')
        return report_error(reporter, NULL, CODE_USAGE, "an option needs a name, without dashes");
    const char *typed = arena_printf(&host->arena, "--%s", option.name);
    if (!typed)
        return report_no_memory(reporter);
    struct given_option given = {option_spec_find(specs, NULL, slice_of(typed), reporter),
                                 option.value};
    if (!given.spec || !options_admit(&host->given, given, slice_of(typed), reporter))
        return false;
    char room[OS_PATH_BYTES];
    if (given.value && option_takes_path(given.spec)) {
        given.value = arena_string(&host->arena, slice_of(as_file_name(given.value, room)));
        if (!given.value)
            return report_no_memory(reporter);
    }
    return ARRAY_PUSH(&host->given, given) || report_no_memory(reporter);
}

bool host_options_read(struct host_options *host, const struct option_spec *specs,
                       const struct terrac_option *options, size_t count,
                       const struct reporter *reporter)
{
    for (size_t i = 0; i < count; i++)
        if (!add_option(host, specs, options[i], reporter))
            return false;
    return true;
}

void host_options_release(struct host_options *host)
{
    free(host->given.items);
    arena_release(&host->arena);
}
