libcore_la_SOURCES += \
	src/inspect/info/info.c src/inspect/info/info.h \
	src/inspect/info/json.c \
	src/inspect/info/text.c
