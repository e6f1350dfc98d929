/* Plays examples/game.c, into which it is linked with --wrap, and times its frames. It holds two
 * arrow keys down, and digs a hex in every frame. It prints "name<TAB>milliseconds" lines. WHEEL=N
 * first turns the wheel that far. */
#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { FRAMES = 300, LEG_FRAMES = 150, FRAME_MS = 16, WIDTH_PX = 1280, HEIGHT_PX = 720 };

static int frames_shown;

static double clock_ms(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int compare_times(const void *left, const void *right)
{
    return (*(const double *)left > *(const double *)right) -
           (*(const double *)left < *(const double *)right);
}

/* `ends_ms` starts with the end of the frame that opened the window. */
static void print_times(const double *ends_ms, double cpu_ms)
{
    double times_ms[FRAMES];
    for (int i = 0; i < FRAMES; i++)
        times_ms[i] = ends_ms[i + 1] - ends_ms[i];
    qsort(times_ms, FRAMES, sizeof *times_ms, compare_times);
    printf("mean\t%.3f\n", (ends_ms[FRAMES] - ends_ms[0]) / FRAMES);
    printf("median\t%.3f\n", times_ms[FRAMES / 2]);
    printf("slowest\t%.3f\n", times_ms[FRAMES - 1]);
    printf("cpu\t%.3f\n", cpu_ms / FRAMES);
}

static void dig(int frame)
{
    /* Steps of two primes spread the clicks over the window. */
    SDL_PushEvent(
        &(SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT,
                                .x = frame * 487 % WIDTH_PX, .y = frame * 283 % HEIGHT_PX}});
}

const Uint8 *held_keys(int *count) __asm__("__wrap_SDL_GetKeyboardState");

__attribute__((used)) const Uint8 *held_keys(int *count)
{
    static Uint8 keys[SDL_NUM_SCANCODES];
    keys[SDL_SCANCODE_DOWN] = 1;
    keys[SDL_SCANCODE_RIGHT] = frames_shown < LEG_FRAMES;
    keys[SDL_SCANCODE_LEFT] = frames_shown >= LEG_FRAMES;
    if (count)
        *count = SDL_NUM_SCANCODES;
    return keys;
}

/* The water moves as far from frame to frame as it does at 60 a second, and the game never
 * has time to spare. */
Uint64 steady_clock(void) __asm__("__wrap_SDL_GetTicks64");

__attribute__((used)) Uint64 steady_clock(void)
{
    return (Uint64)frames_shown * FRAME_MS;
}

void real_present(SDL_Renderer *renderer) __asm__("__real_SDL_RenderPresent");
void timed_present(SDL_Renderer *renderer) __asm__("__wrap_SDL_RenderPresent");

__attribute__((used)) void timed_present(SDL_Renderer *renderer)
{
    static double ends_ms[FRAMES + 1];
    static double first_cpu_ms;
    int frame = frames_shown++;
    real_present(renderer);
    ends_ms[frame] = clock_ms(CLOCK_MONOTONIC);
    if (frame == 0) {
        const char *turns = getenv("WHEEL");
        if (turns)
            SDL_PushEvent(
                &(SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = (int)strtol(turns, NULL, 10)}});
        first_cpu_ms = clock_ms(CLOCK_PROCESS_CPUTIME_ID);
    }
    if (frame < FRAMES) {
        dig(frame);
        return;
    }
    print_times(ends_ms, clock_ms(CLOCK_PROCESS_CPUTIME_ID) - first_cpu_ms);
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
}
