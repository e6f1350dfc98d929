# All of the viewer that needs no SDL.
noinst_LTLIBRARIES += libviewer.la
libviewer_la_SOURCES = \
	src/viewer/actions.c src/viewer/actions.h \
	src/viewer/drop.c src/viewer/drop.h \
	src/viewer/ink.c src/viewer/ink.h \
	src/viewer/input.c src/viewer/input.h \
	src/viewer/inspection.c src/viewer/inspection.h \
	src/viewer/map_layer.c src/viewer/map_layer.h \
	src/viewer/palette.c src/viewer/palette.h \
	src/viewer/screen.c src/viewer/screen.h \
	src/viewer/screen_map.c \
	src/viewer/screen_palette.c \
	src/viewer/screen_panel.c \
	src/viewer/text_editor.c src/viewer/text_editor.h \
	src/viewer/viewer.c src/viewer/viewer.h

if VIEWER
bin_PROGRAMS += terrac-view
terrac_view_CPPFLAGS = $(AM_CPPFLAGS) $(VIEWER_CFLAGS)
terrac_view_LDADD = libviewer.la libcommand.la libcore.la $(PROGRAM_RESOURCES) $(VIEWER_LIBS)
EXTRA_terrac_view_DEPENDENCIES = $(PROGRAM_RESOURCES)
terrac_view_SOURCES = \
	src/cli/commands/view.c \
	src/viewer/fonts.c src/viewer/fonts.h \
	src/viewer/main.c \
	src/viewer/window.c src/viewer/window.h
endif
