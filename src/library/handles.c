#include "library/handles.h"

const char *terrac_version(void)
{
    return PACKAGE_VERSION;
}

struct scene scene_at(const struct terrac_scene *scene, int64_t at_ms)
{
    struct scene shown = scene->edition->scene;
    shown.look.is_animated = at_ms >= 0;
    shown.look.at_ms = at_ms >= 0 ? (uint64_t)at_ms : 0;
    return shown;
}

void *handle_new(size_t bytes, const struct reporter *reporter)
{
    void *handle = calloc(1, bytes);
    if (!handle)
        report_no_memory(reporter);
    return handle;
}

const char *as_file_name(const char *path, char room[OS_PATH_BYTES])
{
    return strcmp(path, "-") == 0 ? "./-" : os_typed_path(path, room);
}

bool parse_code(const char *code, struct terrain *terrain, const struct reporter *reporter)
{
    return terrain_parse(slice_of(code), terrain) ||
           report_error(reporter, NULL, CODE_BAD_MAP, "'%s' is not a terrain code", code);
}

bool require_stride(size_t stride_px, int width_px, const struct reporter *reporter)
{
    return stride_px >= (size_t)width_px ||
           report_error(reporter, NULL, CODE_USAGE, "a stride of %zu is less than the width of %d",
                        stride_px, width_px);
}

char *text_for_host(struct buffer *text, const struct reporter *reporter)
{
    buffer_add_char(text, '\0');
    if (!text->failed)
        return text->data;
    buffer_release(text);
    report_no_memory(reporter);
    return NULL;
}

void terrac_text_free(char *text)
{
    free(text);
}
