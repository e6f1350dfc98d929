libcore_la_SOURCES += src/os/files.h src/os/system.h src/os/threads.h src/os/watch.h

include src/os/posix/local.mk
