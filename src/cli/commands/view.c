/* The window is a second program, so that no other command pays for loading SDL2. */
#include "cli/commands/commands.h"
#include "cli/sources.h"
#include "os/system.h"
#include "rules/installs/locate.h"

#define VIEWER_PROGRAM "terrac-view"

static bool run_view(const struct invocation *invocation)
{
    size_t count = 0;
    while (invocation->arguments[count])
        count++;
    struct arena arena = {0};
    const char *folder = locate_program_folder(&arena);
    char *beside =
        folder ? arena_printf(&arena, "%s/" VIEWER_PROGRAM OS_PROGRAM_ENDING, folder) : NULL;
    char **words = arena_calloc(&arena, count + 2, sizeof *words);
    int error = ENOMEM;
    if (words && (words[0] = arena_string(&arena, SLICE(VIEWER_PROGRAM)))) {
        memcpy(words + 1, invocation->arguments, count * sizeof *words);
        error = os_become_program(
            beside && os_status(beside).kind != OS_NOTHING ? beside : VIEWER_PROGRAM, words);
    }
    report_error(invocation->reporter, NULL, CODE_NO_VIEWER, "cannot start " VIEWER_PROGRAM ": %s",
                 error == ENOENT ? "it is neither beside terrac nor on PATH; build it with SDL2, "
                                   "without --disable-viewer, or use 'terrac render'"
                                 : strerror(error));
    arena_release(&arena);
    return false;
}

static const struct option_spec options[] = {
    {"hex", 0, "X,Y", "start with this hex in the middle", OPTION_ONCE},
    {"size", 0, "WxH", "the size of the window", OPTION_ONCE},
    {"density", 0, "N", "draw text and buttons N times as large", OPTION_ONCE},
    SHOW_OPTION,
    {"still", 0, NULL, "start with animations stopped", OPTION_ONCE},
    {0},
};

const struct command view_command = {
    .name = "view",
    .operands = "[MAP]",
    .summary = "show a map in a window that follows your files",
    .details =
        "Save a rule file, an image or the map, and the picture changes. Click a hex to see\n"
        "why it looks as it does. ? shows the keys. Without MAP, it shows an add-on's own\n"
        "terrains, or else a generated world.",
    .examples = "terrac view\n"
                "terrac view --game --addon My_Terrain test.map",
    .most_operands = 1,
    .stays_open = true,
    .options = options,
    .run = run_view,
};
