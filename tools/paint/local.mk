# The program that paints images/terrain. It needs no part of the library.
check_PROGRAMS += paint
paint_SOURCES = \
	tools/paint/bridges.c \
	tools/paint/castles.c \
	tools/paint/details.c \
	tools/paint/easel.c \
	tools/paint/easel.h \
	tools/paint/edges.c \
	tools/paint/forests.c \
	tools/paint/ground.c \
	tools/paint/ground.h \
	tools/paint/main.c \
	tools/paint/maths.c \
	tools/paint/maths.h \
	tools/paint/palette.h \
	tools/paint/picture.c \
	tools/paint/picture.h \
	tools/paint/relief.c \
	tools/paint/scene.c \
	tools/paint/scene.h \
	tools/paint/shapes.c \
	tools/paint/shapes.h \
	tools/paint/sheets.c \
	tools/paint/subjects.h \
	tools/paint/tile.c \
	tools/paint/tile.h \
	tools/paint/trees.c \
	tools/paint/trees.h \
	tools/paint/villages.c
paint_LDADD = $(LIBRARY_LIBS) -lm
