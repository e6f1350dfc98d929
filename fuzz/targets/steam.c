/* Steam's list of its libraries, in a home folder of the target's own. */
#include "../harness.h"

#include "base/disk/files.h"
#include "base/hash.h"
#include "rules/installs/installs.h"

/* A dollar sign stands for the scratch folder, whose library/ holds a game. Gives a hash of the
 * games' folders. */
static uint64_t find_games(struct slice list, const char *start, const char *line_end)
{
    struct buffer text = {0};
    buffer_add_text(&text, start);
    for (size_t i = 0; i < list.size; i++) {
        if (list.data[i] == '$')
            buffer_add_text(&text, scratch_path("").text);
        else if (list.data[i] == '\n')
            buffer_add_text(&text, line_end);
        else
            buffer_add_char(&text, list.data[i]);
    }
    scratch_write(".steam/steam/steamapps/libraryfolders.vdf", buffer_slice(&text));
    buffer_release(&text);

    struct installs installs = {0};
    installs_find(&installs);
    REQUIRE(!installs.lacks_memory);
    uint64_t hash = 0;
    for (size_t i = 0; i < installs.found.count; i++) {
        const char *folder = installs.found.items[i].folder;
        REQUIRE(os_status(folder).kind == OS_FOLDER);
        hash = hash_bytes(folder, strlen(folder), hash);
    }
    installs_release(&installs);
    return hash;
}

void fuzz_steam(struct slice input)
{
    static bool is_prepared;
    if (!is_prepared) {
        REQUIRE(setenv("HOME", scratch_path("").text, true) == 0);
        REQUIRE(find_games(SLICE("\"$/library\""), "", "\n") != find_games(SLICE(""), "", "\n"));
        is_prepared = true;
    }
    REQUIRE(find_games(input, "", "\n") == find_games(input, "\xEF\xBB\xBF", "\r\n"));
}
