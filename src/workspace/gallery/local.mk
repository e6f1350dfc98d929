libcore_la_SOURCES += \
	src/workspace/gallery/contents.c src/workspace/gallery/contents.h \
	src/workspace/gallery/gallery.c src/workspace/gallery/gallery.h
