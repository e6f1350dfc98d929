libcore_la_SOURCES += \
	src/inspect/contention/clashes.c src/inspect/contention/clashes.h \
	src/inspect/contention/contention.c src/inspect/contention/contention.h \
	src/inspect/contention/filter.c src/inspect/contention/filter.h \
	src/inspect/contention/json.c \
	src/inspect/contention/page.c \
	src/inspect/contention/pair_types.c \
	src/inspect/contention/pairs.c src/inspect/contention/pairs.h \
	src/inspect/contention/picture.c \
	src/inspect/contention/report.h \
	src/inspect/contention/text.c
EMBEDDED += \
	src/inspect/contention/contention.css src/inspect/contention/contention.html \
	src/inspect/contention/contention.js src/inspect/contention/contest.html
EXTRA_DIST += src/inspect/contention/contention.globals.d.ts
