libcore_la_SOURCES += \
	src/scenario/events.c \
	src/scenario/locations.c \
	src/scenario/markup.c src/scenario/markup.h \
	src/scenario/playing.c src/scenario/playing.h \
	src/scenario/scenario.c src/scenario/scenario.h \
	src/scenario/shown.c src/scenario/shown.h \
	src/scenario/sides.c \
	src/scenario/terrain_changes.c \
	src/scenario/terrain_name.c src/scenario/terrain_name.h \
	src/scenario/things.c
