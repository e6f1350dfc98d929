#include "cli/progress.h"

#include "base/numbers.h"
#include "cli/console.h"

#include <stdio.h>

/* A single map is usually done within the first delay, and then no bar flickers up. */
enum { FIRST_DELAY_MS = 300, REFRESH_MS = 100, LONGEST_BAR = 40, ROOM_FOR_NUMBERS = 30 };

#define CLEAR_LINE "\r\033[K"

static void hide_bar(struct progress *progress)
{
    if (progress->is_shown)
        fputs(CLEAR_LINE, stderr);
    progress->is_shown = false;
}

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
    progress->is_shown = true;
}

static void pass_on(void *context, const struct diagnostic *diagnostic)
{
    struct progress *progress = context;
    os_mutex_lock(&progress->lock);
    hide_bar(progress);
    progress->behind->receive(progress->behind->context, diagnostic);
    os_mutex_unlock(&progress->lock);
}

void progress_open(struct progress *progress, const struct invocation *invocation, size_t map_count)
{
    *progress = (struct progress){
        .reporter = {pass_on, progress},
        .behind = invocation->reporter,
        .is_wanted = !invocation->quiet && console_is_smart(OS_STANDARD_ERROR),
        .map_count = map_count,
        .lock = OS_MUTEX_INIT,
        .due_ms = os_clock_ms() + (map_count > 1 ? 0 : FIRST_DELAY_MS),
    };
}

void progress_advance(struct progress *progress, double share, size_t maps)
{
    if (!progress->is_wanted)
        return;
    os_mutex_lock(&progress->lock);
    progress->share_done += share;
    progress->maps_done += maps;
    if (os_clock_ms() >= progress->due_ms) {
        show_bar(progress);
        progress->due_ms = os_clock_ms() + REFRESH_MS;
    }
    os_mutex_unlock(&progress->lock);
}

void progress_close(struct progress *progress)
{
    hide_bar(progress);
}
