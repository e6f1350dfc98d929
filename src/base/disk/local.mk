libcore_la_SOURCES += \
	src/base/disk/cache_file.c src/base/disk/cache_file.h \
	src/base/disk/files.c src/base/disk/files.h \
	src/base/disk/folders.c src/base/disk/folders.h \
	src/base/disk/inputs.c src/base/disk/inputs.h \
	src/base/disk/litter.c src/base/disk/litter.h \
	src/base/disk/output.c src/base/disk/output.h \
	src/base/disk/path.c src/base/disk/path.h \
	src/base/disk/reads.c src/base/disk/reads.h \
	src/base/disk/shelf.c src/base/disk/shelf.h \
	src/base/disk/spelling.c src/base/disk/spelling.h \
	src/base/disk/unsaved.c src/base/disk/unsaved.h
