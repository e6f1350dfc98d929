libcore_la_SOURCES += \
	src/base/arena.c src/base/arena.h \
	src/base/array.c src/base/array.h \
	src/base/buffer.c src/base/buffer.h \
	src/base/bytes.h \
	src/base/codes.c src/base/codes.h \
	src/base/codes/all.def \
	src/base/codes/drawing.def \
	src/base/codes/findings.def \
	src/base/codes/general.def \
	src/base/codes/loading.def \
	src/base/codes/looks.def \
	src/base/codes/wml.def \
	src/base/hash.c src/base/hash.h \
	src/base/limits.h \
	src/base/names.c src/base/names.h \
	src/base/numbers.h \
	src/base/options.c src/base/options.h \
	src/base/rect.h \
	src/base/owner.h \
	src/base/release.c src/base/release.h \
	src/base/report.c src/base/report.h \
	src/base/shared_library.c src/base/shared_library.h \
	src/base/slice.c src/base/slice.h \
	src/base/workers.c src/base/workers.h

include src/base/file_set/local.mk
include src/base/xml/local.mk
include src/base/disk/local.mk
include src/base/text/local.mk
