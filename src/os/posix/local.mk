libcore_la_SOURCES += src/os/posix/doorbell.c src/os/posix/doorbell.h \
	src/os/posix/draft.c src/os/posix/files.c src/os/posix/flavour.h \
	src/os/posix/signals.c src/os/posix/signals.h src/os/posix/system.c
if LINUX_CALLS
libcore_la_SOURCES += src/os/posix/linux.c src/os/posix/watch_inotify.c
else
libcore_la_SOURCES += src/os/posix/portable.c src/os/posix/watch_polling.c
endif
