/* What the library's unit tests share. */
#ifndef TERRAC_TESTS_LIBRARY_HOSTING_H
#define TERRAC_TESTS_LIBRARY_HOSTING_H

#include "support/support.h"
#include "terrac.h"

static inline void record_message(void *context, bool is_error, const char *code, const char *text)
{
    (void)context;
    report(recorder, is_error ? SEVERITY_ERROR : SEVERITY_WARNING, NULL, code_find(slice_of(code)),
           "%s", text);
}

static const struct terrac_log log_to_record = {record_message, NULL};

/* 8 by 6, with water in the west, and trees, hills and a castle. */
#define SHORE_MAP                                                                                  \
    "Ww, Ww, Ww, Gg, Gg, Gg, Gg, Gg\n"                                                             \
    "Ww, Ww, Gg, Gg, Gg^Fp, Gg, Hh, Gg\n"                                                          \
    "Ww, Ww, Gg, Gg, Gg^Fds, 2 Kh, Ch, Gg\n"                                                       \
    "Ww, Ww, Ds, Gg, Gg, Gg, Gg, Gg\n"                                                             \
    "Ww, Ww, Ds, 1 Gg, Gg, Mm, lair Gg, Gg\n"                                                      \
    "Ww, Ww, Ds, Gg, Gg, Gg, Gg, Gg\n"

enum { SHORE_COLUMNS = 8, SHORE_ROWS = 6, SHORE_WIDTH_PX = 396, SHORE_HEIGHT_PX = 396 };

static inline struct terrac_scene *shore_scene(const struct terrac_rules *rules, const char *time)
{
    struct terrac_map *map = terrac_map_parse(SHORE_MAP, strlen(SHORE_MAP), &log_to_record);
    ck_assert_msg(rules && map, "%s", recorded());
    struct terrac_scene *scene = terrac_scene_new(rules, map, time, &log_to_record);
    ck_assert_msg(scene, "%s", recorded());
    terrac_map_free(map);
    return scene;
}

#endif
