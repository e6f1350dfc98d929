libcore_la_SOURCES += \
	src/base/text/escape.c src/base/text/escape.h \
	src/base/text/form.h \
	src/base/text/json.c src/base/text/json.h \
	src/base/text/json_reader.c src/base/text/json_reader.h \
	src/base/text/label.c src/base/text/label.h \
	src/base/text/lines.c src/base/text/lines.h \
	src/base/text/packing.c src/base/text/packing.h \
	src/base/text/suggest.c src/base/text/suggest.h \
	src/base/text/uri.c src/base/text/uri.h
