libcore_la_SOURCES += \
	src/inspect/explain/explain.c src/inspect/explain/explain.h \
	src/inspect/explain/holders.c \
	src/inspect/explain/json.c \
	src/inspect/explain/options.c src/inspect/explain/options.h \
	src/inspect/explain/outcomes.c src/inspect/explain/outcomes.h \
	src/inspect/explain/picture.c \
	src/inspect/explain/report.h \
	src/inspect/explain/text.c
