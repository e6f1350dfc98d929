/* A handler can safely do almost nothing, so it only wakes a thread, which does the cleaning. */
#include "os/posix/signals.h"

#include "os/system.h"

#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

static bool is_program;
static void (*clean_up)(void);
static sem_t doorbell;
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
    int error = errno;
    caught = number;
    sem_post(&doorbell);
    errno = error;
}

static void *await_interruption(void *unused)
{
    while (sem_wait(&doorbell) != 0) {
    }
    clean_up();
    signal(caught, SIG_DFL);
    kill(getpid(), caught);
    return unused;
}

void os_before_interruption(void (*clean)(void))
{
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
    pthread_t thread;
    clean_up = clean;
    if (!is_program || sem_init(&doorbell, 0, 0) != 0 ||
        pthread_create(&thread, NULL, await_interruption, NULL) != 0)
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
