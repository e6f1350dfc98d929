libcore_la_SOURCES += \
	src/generate/settings/read.c \
	src/generate/settings/settings.c src/generate/settings/settings.h \
	src/generate/settings/table.c src/generate/settings/table.h \
	src/generate/settings/write.c
