libcore_la_SOURCES += \
	src/wml/canonical.c src/wml/canonical.h \
	src/wml/macro_info.c src/wml/macro_info.h \
	src/wml/parser.c src/wml/parser.h \
	src/wml/paths.c src/wml/paths.h \
	src/wml/relay.c src/wml/relay.h \
	src/wml/snapshot.h src/wml/snapshot_read.c src/wml/snapshot_write.c \
	src/wml/shown_value.c src/wml/shown_value.h \
	src/wml/site.c src/wml/site.h \
	src/wml/stream.c src/wml/stream.h \
	src/wml/tokens.h \
	src/wml/tree.c src/wml/tree.h \
	src/wml/version.c src/wml/version.h \
	src/wml/wml.c src/wml/wml.h

include src/wml/preprocessor/local.mk
