libcore_la_SOURCES += \
	src/inspect/advice.c src/inspect/advice.h \
	src/inspect/catalog.c src/inspect/catalog.h \
	src/inspect/catalog_kind.h \
	src/inspect/catalog_sources.c \
	src/inspect/choose.c src/inspect/choose.h \
	src/inspect/corners.c src/inspect/corners.h \
	src/inspect/draft.h \
	src/inspect/dropped.c src/inspect/dropped.h \
	src/inspect/overlap.c src/inspect/overlap.h \
	src/inspect/prose.c src/inspect/prose.h \
	src/inspect/resolve.c src/inspect/resolve.h \
	src/inspect/rule_names.c src/inspect/rule_names.h \
	src/inspect/rule_shape.c src/inspect/rule_shape.h \
	src/inspect/sought.c src/inspect/sought.h \
	src/inspect/statement.c src/inspect/statement.h \
	src/inspect/swatch.c src/inspect/swatch.h

include src/inspect/check/local.mk
include src/inspect/contention/local.mk
include src/inspect/diff/local.mk
include src/inspect/explain/local.mk
include src/inspect/info/local.mk
include src/inspect/lookup/local.mk
