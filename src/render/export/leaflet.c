#include "render/export/leaflet.h"

#include "base/disk/files.h"

/* Where Debian's libjs-leaflet puts it. */
#define LEAFLET_USUAL_FOLDER "/usr/share/javascript/leaflet"

static bool read_part(struct buffer *part, const char *folder, const char *name,
                      const struct reporter *reporter)
{
    struct buffer path = {0};
    buffer_printf(&path, "%s/%s", folder, name);
    bool is_read = !path.failed && file_read(buffer_text(&path), part, NULL);
    bool lacks_memory = path.failed || part->failed;
    buffer_release(&path);
    if (lacks_memory)
        return report_no_memory(reporter);
    return is_read ||
           report_error(reporter, NULL, CODE_MISSING_FILE,
                        "the pyramid's page needs Leaflet, but %s/%s cannot be read; install the "
                        "package libjs-leaflet, or set TERRAC_LEAFLET to a folder that "
                        "holds " LEAFLET_SCRIPT " and " LEAFLET_STYLE,
                        folder, name);
}

bool leaflet_read(struct leaflet *leaflet, const struct reporter *reporter)
{
    char room[OS_PATH_BYTES];
    const char *folder = os_path_variable("TERRAC_LEAFLET", room);
    if (!folder)
        folder = path_beside_terrac("leaflet", room) ? room : LEAFLET_USUAL_FOLDER;
    *leaflet = (struct leaflet){0};
    return read_part(&leaflet->script, folder, LEAFLET_SCRIPT, reporter) &&
           read_part(&leaflet->style, folder, LEAFLET_STYLE, reporter);
}

void leaflet_release(struct leaflet *leaflet)
{
    buffer_release(&leaflet->script);
    buffer_release(&leaflet->style);
}

bool leaflet_add(const struct leaflet *leaflet, struct file_set *files)
{
    return file_set_update(files, LEAFLET_SCRIPT, buffer_slice(&leaflet->script)) &&
           file_set_update(files, LEAFLET_STYLE, buffer_slice(&leaflet->style));
}
