#include "rules/tables/outputs.h"

#include "rules/tables/depfile.h"
#include "rules/tables/format.h"
#include "rules/tables/pack.h"
#include "rules/tables/write.h"

struct writing {
    const struct tables_outputs *to;
    const struct ruleset *set;
    const struct reporter *reporter;
    struct buffer rule;
    struct output *tables, *depfile;
};

/* A stream cannot be taken back, and a file inside the pack needs the pack's folder. */
static bool comes_after_pack(const struct tables_outputs *to, const char *path)
{
    if (os_is_stream(path))
        return true;
    if (!to->pack)
        return false;
    struct slice pack = slice_of(to->pack);
    while (slice_ends_with(pack, "/"))
        pack.size--;
    return strncmp(path, pack.data, pack.size) == 0 && path[pack.size] == '/';
}

static bool check_beside_pack(const char *path, const char *pack, const struct reporter *reporter)
{
    struct arena arena = {0};
    const char *packed = path_in_folder(&arena, pack, TABLES_IN_PACK, NULL);
    bool is_apart =
        (packed || report_no_memory(reporter)) &&
        (!output_is_same(path, packed) ||
         report_error(reporter, NULL, CODE_USAGE,
                      "'%s' would be written twice, since it is part of the pack", path));
    arena_release(&arena);
    return is_apart;
}

bool tables_outputs_check(const struct tables_outputs *to, const struct reporter *reporter)
{
    const char *files[] = {to->tables, to->depfile};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        if (files[i] && to->pack && !check_beside_pack(files[i], to->pack, reporter))
            return false;
        if (files[i] && !comes_after_pack(to, files[i]) && !output_check(files[i], reporter))
            return false;
    }
    return true;
}

static bool draft_files(struct writing *writing, bool after_pack)
{
    const struct tables_outputs *to = writing->to;
    if (to->tables && comes_after_pack(to, to->tables) == after_pack &&
        !((writing->tables = output_open(to->tables, writing->reporter)) &&
          tables_write(writing->set, NULL, writing->tables, writing->reporter)))
        return false;
    return !to->depfile || comes_after_pack(to, to->depfile) != after_pack ||
           ((writing->depfile = output_open(to->depfile, writing->reporter)) &&
            output_drain(writing->depfile, &writing->rule));
}

static void touch(const char *path)
{
    int file;
    if (os_open(path, OS_AT_ONCE, &file) != 0)
        return;
    os_touch(file);
    os_close(file);
}

bool tables_outputs_write(const struct tables_outputs *to, const struct ruleset *set,
                          const struct used_images *used, const struct reporter *reporter)
{
    struct arena arena = {0};
    struct writing writing = {to, set, .reporter = reporter};
    const char *packed = to->pack ? path_in_folder(&arena, to->pack, TABLES_IN_PACK, NULL) : NULL;
    const char *targets[] = {packed ? packed : to->tables, packed ? to->tables : NULL, NULL};
    bool written = (!to->pack || packed || report_no_memory(reporter)) &&
                   (!to->depfile || depfile_format(&writing.rule, targets, set,
                                                   to->pack ? used : NULL, reporter)) &&
                   draft_files(&writing, false) &&
                   (!to->pack || tables_write_pack(set, used, to->pack, reporter)) &&
                   draft_files(&writing, true);
    written = writing.tables ? output_close(writing.tables, written) : written;
    written = writing.depfile ? output_close(writing.depfile, written) : written;
    /* Writing may have changed a folder that the targets depend on. They must be newer than it, or
     * make would run us again. */
    for (size_t i = 0; written && to->depfile && targets[i]; i++)
        touch(targets[i]);
    buffer_release(&writing.rule);
    arena_release(&arena);
    return written;
}
