libcore_la_SOURCES += \
	src/library/handles.c src/library/handles.h \
	src/library/options.c src/library/options.h \
	src/library/public_atlas.c \
	src/library/public_camera.c \
	src/library/public_explain.c \
	src/library/public_log.c \
	src/library/public_map.c \
	src/library/public_pieces.c \
	src/library/public_rules.c \
	src/library/public_scene.c

include_HEADERS = src/terrac.h
pkgconfigdir = $(libdir)/pkgconfig
pkgconfig_DATA = terrac.pc

lib_LTLIBRARIES = libterrac.la
libterrac_la_SOURCES =
libterrac_la_LIBADD = libcore.la
# A release that adds to terrac.h raises the first and the last number, which keeps libterrac.so.0.
libterrac_la_LDFLAGS = $(AM_LDFLAGS) -no-undefined -version-info 1:0:1 -export-symbols-regex '^terrac_'

# An archive has no export list, so the objects are joined into one and its inner names made local.
if STATIC_LIBRARY
lib_LIBRARIES = libterrac.a
libterrac_a_SOURCES =
libterrac_a_LIBADD = libterrac-whole.o
endif
CLEANFILES += libterrac-whole.o
libterrac-whole.o: libcore.la
	$(AM_V_GEN)$(LD) -r -o $@.tmp --whole-archive .libs/libcore.a && \
		$(OBJCOPY) --wildcard --keep-global-symbol='terrac_*' -R '.gnu.*lto_*' $@.tmp $@ && rm $@.tmp

EXTRA_DIST += examples/game.c examples/island.c examples/pond.py
