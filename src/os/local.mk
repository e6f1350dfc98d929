libcore_la_SOURCES += src/os/files.h src/os/system.h src/os/threads.h src/os/watch.h

# configure chooses one folder by the host: OS_POSIX, OS_WINDOWS or OS_WEB.
if OS_POSIX
include src/os/posix/local.mk
endif
