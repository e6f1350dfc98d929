libcore_la_SOURCES += src/os/files.h src/os/system.h src/os/threads.h

include src/os/posix/local.mk
