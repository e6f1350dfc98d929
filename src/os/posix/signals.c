/* A handler can safely do almost nothing, so it only wakes a thread, which does the cleaning. */
#include "os/posix/signals.h"

#include "os/posix/doorbell.h"
#include "os/system.h"
#include "os/threads.h"

#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

static bool is_program;
static void (*clean_up)(void);
static struct doorbell doorbell;
static atomic_int caught;

void signals_begin_program(void)
{
    /* A closed pipe ends us in silence, even where the parent ignores the signal. */
    signal(SIGPIPE, SIG_DFL);
    /* A limit on file size is then an error like a full disk. */
    signal(SIGXFSZ, SIG_IGN);
    is_program = true;
}

static void ring(int number)
{
    caught = number;
    doorbell_ring(doorbell);
}

static void *await_interruption(void *unused)
{
    while (!doorbell_wait(doorbell, -1)) {
    }
    clean_up();
    signal(caught, SIG_DFL);
    kill(getpid(), caught);
    return unused;
}

void os_before_interruption(void (*clean)(void))
{
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
    os_thread thread;
    clean_up = clean;
    if (!is_program || doorbell_open(&doorbell) != 0 ||
        os_thread_start(&thread, await_interruption, NULL) != 0)
        return;
    pthread_detach(thread);
    const struct sigaction action = {.sa_handler = ring, .sa_flags = SA_RESTART};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        /* One that is ignored, as under nohup, or that SDL handles, stays so. */
        struct sigaction before;
        if (sigaction(numbers[i], NULL, &before) == 0 && before.sa_handler == SIG_DFL)
            sigaction(numbers[i], &action, NULL);
    }
}
