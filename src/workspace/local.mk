libcore_la_SOURCES += \
	src/workspace/open_map.c src/workspace/open_map.h
