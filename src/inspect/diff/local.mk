libcore_la_SOURCES += \
	src/inspect/diff/hexes.c src/inspect/diff/hexes.h \
	src/inspect/diff/picture.c src/inspect/diff/picture.h \
	src/inspect/diff/report.c src/inspect/diff/report.h \
	src/inspect/diff/rules.c src/inspect/diff/rules.h
