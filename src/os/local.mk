libcore_la_SOURCES += src/os/files.h src/os/paths.h src/os/system.h src/os/threads.h src/os/watch.h

# configure chooses one folder by the host: OS_POSIX, OS_WINDOWS or OS_WEB.
if OS_POSIX
include src/os/posix/local.mk
endif
if OS_WINDOWS
include src/os/windows/local.mk
endif
EXTRA_DIST += src/os/windows/program.rc src/os/windows/program.manifest
