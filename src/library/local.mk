libcore_la_SOURCES += \
	src/library/open_map.c src/library/open_map.h
