libcore_la_SOURCES += \
	src/base/xml/errors.c src/base/xml/errors.h \
	src/base/xml/reader.c src/base/xml/reader.h \
	src/base/xml/root.h \
	src/base/xml/writer.c src/base/xml/writer.h
