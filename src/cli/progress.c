#include "cli/progress.h"

#include "base/numbers.h"

#include <stdio.h>

/* A single map is usually done within the first delay, and then no bar flickers up. */
enum { FIRST_DELAY_MS = 300, REFRESH_MS = 100, LONGEST_BAR = 40, ROOM_FOR_NUMBERS = 30 };

static void show_bar(struct progress *progress)
{
    int columns = (int)os_terminal_columns(OS_STANDARD_ERROR);
    int length = columns ? int_clamp(columns - ROOM_FOR_NUMBERS, 1, LONGEST_BAR) : LONGEST_BAR;
    int percent = int_clamp((int)(progress->share_done * 100), 0, 100);
    char bar[LONGEST_BAR + 1] = {0};
    for (int i = 0; i < length; i++)
        bar[i] = i < percent * length / 100 ? '#' : '-';
    char maps[64] = "";
    if (progress->map_count > 1)
        snprintf(maps, sizeof maps, "  %zu/%zu maps", progress->maps_done, progress->map_count);
    fprintf(stderr, CLEAR_LINE "[%s] %3d%%%s", bar, percent, maps);
    progress->console->shows_bar = true;
}

struct progress progress_begin(struct console *console, size_t map_count)
{
    bool is_wanted = !console->quiet && console_is_smart(OS_STANDARD_ERROR);
    return (struct progress){is_wanted ? console : NULL, map_count,
                             .due_ms = os_clock_ms() + (map_count > 1 ? 0 : FIRST_DELAY_MS)};
}

void progress_advance(struct progress *progress, double share, size_t maps)
{
    if (!progress->console)
        return;
    os_mutex_lock(&progress->console->lock);
    progress->share_done += share;
    progress->maps_done += maps;
    if (os_clock_ms() >= progress->due_ms) {
        show_bar(progress);
        progress->due_ms = os_clock_ms() + REFRESH_MS;
    }
    os_mutex_unlock(&progress->console->lock);
}
