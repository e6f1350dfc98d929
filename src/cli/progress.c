#include "cli/progress.h"

#include "base/numbers.h"

#include <stdio.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

/* One map is mostly done before a bar could be read. */
enum { FIRST_DELAY_MS = 300, REFRESH_MS = 100, LONGEST_BAR = 40, ROOM_FOR_NUMBERS = 30 };

#define CLEAR_LINE "\r\033[K"

static int64_t now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static void hide_bar(struct progress *progress)
{
    if (progress->is_shown)
        fputs(CLEAR_LINE, stderr);
    progress->is_shown = false;
}

static void show_bar(struct progress *progress)
{
    struct winsize window = {0};
    int length = LONGEST_BAR;
    if (ioctl(STDERR_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col)
        length = int_clamp(window.ws_col - ROOM_FOR_NUMBERS, 1, LONGEST_BAR);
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
    pthread_mutex_lock(&progress->lock);
    hide_bar(progress);
    progress->behind->receive(progress->behind->context, diagnostic);
    pthread_mutex_unlock(&progress->lock);
}

void progress_open(struct progress *progress, const struct invocation *invocation, size_t map_count)
{
    const char *terminal = getenv("TERM");
    *progress = (struct progress){
        .reporter = {pass_on, progress},
        .behind = invocation->reporter,
        .is_wanted = !invocation->quiet && isatty(STDERR_FILENO) &&
                     !(terminal && strcmp(terminal, "dumb") == 0),
        .map_count = map_count,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .due_ms = now_ms() + (map_count > 1 ? 0 : FIRST_DELAY_MS),
    };
}

void progress_advance(struct progress *progress, double share, size_t maps)
{
    if (!progress->is_wanted)
        return;
    pthread_mutex_lock(&progress->lock);
    progress->share_done += share;
    progress->maps_done += maps;
    if (now_ms() >= progress->due_ms) {
        show_bar(progress);
        progress->due_ms = now_ms() + REFRESH_MS;
    }
    pthread_mutex_unlock(&progress->lock);
}

void progress_close(struct progress *progress)
{
    hide_bar(progress);
}
