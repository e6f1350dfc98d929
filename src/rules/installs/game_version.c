/* No file under data/ states the version. A source tree has it in the first line of changelog.md.
 * Elsewhere only a file that came with 1.18 tells the release, and the third number is assumed. */
#include "rules/installs/game_version.h"

#include "base/disk/files.h"
#include "wml/version.h"

#include <stdio.h>

#define CHANGELOG_HEADING "## Version "

struct game_version game_version_usual(enum release release)
{
    struct game_version version = {.release = release};
    snprintf(version.text, sizeof version.text, "%s", release_usual_version(release));
    return version;
}

/* Reads the start of a file of the game. False if there is no such file. */
static bool read_start(const char *folder, const char *name, char *start, size_t room, size_t *size)
{
    char path[OS_PATH_BYTES];
    int descriptor;
    struct os_status status;
    *size = 0;
    if (snprintf(path, sizeof path, "%s/%s", folder, name) >= OS_PATH_BYTES ||
        file_open(path, &(struct confinement){&folder, 1}, &descriptor, &status) != 0)
        return false;
    os_read(descriptor, start, room, size);
    os_close(descriptor);
    return true;
}

/* Empty unless the text starts with a heading such as "## Version 1.18.5+dev". */
static struct slice version_in_heading(struct slice text)
{
    text = slice_trim(slice_without_bom(text));
    if (!slice_starts_with(text, CHANGELOG_HEADING))
        return SLICE("");
    text = slice_trim(slice_from(text, strlen(CHANGELOG_HEADING)));
    struct slice word = {text.data, 0};
    while (word.size < text.size && text.data[word.size] > ' ' && text.data[word.size] <= '~')
        word.size++;
    return word.size && is_digit(word.data[0]) ? word : SLICE("");
}

struct game_version game_version_of_folder(const char *folder)
{
    char start[128];
    size_t size;
    bool has_mark = read_start(folder, "data/achievements.cfg", start, 0, &size);
    struct game_version version = game_version_usual(has_mark ? RELEASE_1_18 : RELEASE_1_16);
    read_start(folder, "changelog.md", start, sizeof start, &size);
    struct slice stated = version_in_heading((struct slice){start, size});
    if (!stated.size || stated.size >= sizeof version.text)
        return version;
    snprintf(version.text, sizeof version.text, "%.*s", (int)stated.size, stated.data);
    for (enum release later = version.release + 1; later < RELEASE_COUNT; later++)
        if (version_compare(stated, slice_of(release_name(later))) >= 0)
            version.release = later;
    return version;
}
