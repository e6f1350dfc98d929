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

#define os_thread_start(thread, run, context) pthread_create(thread, NULL, run, context)
#define os_thread_join(thread) pthread_join(thread, NULL)
#define os_mutex_lock pthread_mutex_lock
#define os_mutex_unlock pthread_mutex_unlock
#define os_mutex_release pthread_mutex_destroy
#define os_condition_wait pthread_cond_wait
#define os_condition_wake_all pthread_cond_broadcast
#define os_condition_release pthread_cond_destroy

#endif
