libcore_la_SOURCES += \
	src/map/hex.c src/map/hex.h \
	src/map/map.c src/map/map.h \
	src/map/map_file.c src/map/map_file.h \
	src/map/terrain.c src/map/terrain.h
