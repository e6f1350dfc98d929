libcore_la_SOURCES += \
	src/generate/fair/crossings.c src/generate/fair/crossings.h \
	src/generate/fair/fair.c src/generate/fair/fair.h \
	src/generate/fair/network.c src/generate/fair/network.h \
	src/generate/fair/race.c src/generate/fair/race.h \
	src/generate/fair/roads.c src/generate/fair/roads.h \
	src/generate/fair/villages.c src/generate/fair/villages.h
