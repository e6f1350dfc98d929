#include "os/posix/doorbell.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

int doorbell_open(struct doorbell *doorbell)
{
    int ends[2];
    if (pipe(ends) != 0)
        return errno;
    for (int i = 0; i < 2; i++) {
        fcntl(ends[i], F_SETFD, FD_CLOEXEC);
        fcntl(ends[i], F_SETFL, O_NONBLOCK);
    }
    *doorbell = (struct doorbell){ends[0], ends[1]};
    return 0;
}

void doorbell_close(struct doorbell doorbell)
{
    close(doorbell.heard);
    close(doorbell.rung);
}

void doorbell_ring(struct doorbell doorbell)
{
    int error = errno;
    /* A pipe that is too full to take this has been rung already. */
    if (write(doorbell.rung, "", 1) < 0)
        errno = error;
}

bool doorbell_wait(struct doorbell doorbell, int timeout_ms)
{
    poll(&(struct pollfd){.fd = doorbell.heard, .events = POLLIN}, 1, timeout_ms);
    bool has_rung = false;
    for (char rings[64]; read(doorbell.heard, rings, sizeof rings) > 0;)
        has_rung = true;
    return has_rung;
}
