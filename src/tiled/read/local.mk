libcore_la_SOURCES += \
	src/tiled/read/element.c src/tiled/read/element.h \
	src/tiled/read/files.c src/tiled/read/files.h \
	src/tiled/read/grid.c src/tiled/read/grid.h \
	src/tiled/read/head.c src/tiled/read/head.h \
	src/tiled/read/json_walk.c src/tiled/read/json_walk.h \
	src/tiled/read/layer_data.c src/tiled/read/layer_data.h \
	src/tiled/read/objects.c src/tiled/read/objects.h \
	src/tiled/read/painting.c src/tiled/read/painting.h \
	src/tiled/read/read.c src/tiled/read/read.h \
	src/tiled/read/tilesets.c src/tiled/read/tilesets.h
