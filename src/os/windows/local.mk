libcore_la_SOURCES += \
	src/os/windows/console.c src/os/windows/console.h \
	src/os/windows/draft.c \
	src/os/windows/entries.c \
	src/os/windows/files.c \
	src/os/windows/locks.c \
	src/os/windows/native.c src/os/windows/native.h \
	src/os/windows/paths.c \
	src/os/windows/programs.c \
	src/os/windows/status.c \
	src/os/windows/system.c \
	src/os/windows/watch.c \
	src/os/windows/wildcards.c

libcore_la_LIBADD += -lntdll

# GCC checks formats against Microsoft's printf, though MinGW's own is linked, and warns of MinGW's isnan.
AM_CFLAGS += -Wno-format -Wno-float-conversion
# GCC cannot align the stack for AVX2 here, so the assembler must choose moves that need no alignment.
AM_CFLAGS += -Wa,-muse-unaligned-vector-move
# SDL's flags rename `main`, which only the viewer could bear.
AM_CPPFLAGS += -D_WIN32_WINNT=0x0A00 -Umain

# The limits on nesting count on a stack as large as Linux's.
AM_LDFLAGS += -Wl,--stack,8388608
PROGRAM_RESOURCES = program-resources.o
CLEANFILES += program-resources.o
program-resources.o: src/os/windows/program.rc src/os/windows/program.manifest
	$(AM_V_GEN)$(WINDRES) -I $(srcdir)/src/os/windows $(srcdir)/src/os/windows/program.rc $@
