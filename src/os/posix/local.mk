libcore_la_SOURCES += src/os/posix/draft.c src/os/posix/files.c src/os/posix/system.c \
	src/os/posix/signals.c src/os/posix/signals.h src/os/posix/watch.c
