/* Threads. MinGW and Emscripten have POSIX's too, so one version serves every system. A thread may
 * fail to start, as it always does in a page, and then the caller does the work itself. */
#ifndef TERRAC_OS_THREADS_H
#define TERRAC_OS_THREADS_H

#include <pthread.h>

typedef pthread_t os_thread;
typedef pthread_mutex_t os_mutex;
typedef pthread_cond_t os_condition;

#define OS_MUTEX_INIT PTHREAD_MUTEX_INITIALIZER
#define OS_CONDITION_INIT PTHREAD_COND_INITIALIZER

/* The limits on nesting assume a stack like the main thread's, and musl's default is 128 KB. */
static inline int os_thread_start(os_thread *thread, void *(*run)(void *), void *context)
{
    enum { STACK_BYTES = 8 << 20 };
    pthread_attr_t attributes;
    int error = pthread_attr_init(&attributes);
    if (error)
        return error;
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    error = pthread_create(thread, &attributes, run, context);
    pthread_attr_destroy(&attributes);
    return error;
}

#define os_thread_join(thread) pthread_join(thread, NULL)
#define os_mutex_lock pthread_mutex_lock
#define os_mutex_unlock pthread_mutex_unlock
#define os_mutex_release pthread_mutex_destroy
#define os_condition_wait pthread_cond_wait
#define os_condition_wake_all pthread_cond_broadcast
#define os_condition_release pthread_cond_destroy

#endif
