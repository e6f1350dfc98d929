libcore_la_SOURCES += \
	src/inspect/check/looks/corner_sets.c \
	src/inspect/check/looks/corner_table.c src/inspect/check/looks/corner_table.h \
	src/inspect/check/looks/covered.c \
	src/inspect/check/looks/gaps.c src/inspect/check/looks/gaps.h \
	src/inspect/check/looks/holes.c \
	src/inspect/check/looks/looks.c src/inspect/check/looks/looks.h \
	src/inspect/check/looks/plots.c \
	src/inspect/check/looks/samples.c \
	src/inspect/check/looks/side_effects.c \
	src/inspect/check/looks/spoilt.c \
	src/inspect/check/looks/suffixes.c \
	src/inspect/check/looks/walls.c
