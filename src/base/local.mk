libcore_la_SOURCES += \
	src/base/arena.c src/base/arena.h \
	src/base/array.c src/base/array.h \
	src/base/buffer.c src/base/buffer.h \
	src/base/bytes.h \
	src/base/cache_file.c src/base/cache_file.h \
	src/base/codes.c src/base/codes.h \
	src/base/codes/all.def \
	src/base/codes/drawing.def \
	src/base/codes/findings.def \
	src/base/codes/general.def \
	src/base/codes/loading.def \
	src/base/codes/looks.def \
	src/base/codes/wml.def \
	src/base/escape.c src/base/escape.h \
	src/base/files.c src/base/files.h \
	src/base/folders.c src/base/folders.h \
	src/base/form.h \
	src/base/hash.c src/base/hash.h \
	src/base/inputs.c src/base/inputs.h \
	src/base/json.c src/base/json.h \
	src/base/json_reader.c src/base/json_reader.h \
	src/base/label.c src/base/label.h \
	src/base/limits.h \
	src/base/lines.c src/base/lines.h \
	src/base/litter.c src/base/litter.h \
	src/base/names.c src/base/names.h \
	src/base/numbers.h \
	src/base/options.c src/base/options.h \
	src/base/output.c src/base/output.h \
	src/base/packing.c src/base/packing.h \
	src/base/path.c src/base/path.h \
	src/base/reads.c src/base/reads.h \
	src/base/rect.h \
	src/base/owner.h \
	src/base/release.c src/base/release.h \
	src/base/report.c src/base/report.h \
	src/base/shared_library.c src/base/shared_library.h \
	src/base/shelf.c src/base/shelf.h \
	src/base/slice.c src/base/slice.h \
	src/base/spelling.c src/base/spelling.h \
	src/base/suggest.c src/base/suggest.h \
	src/base/unsaved.c src/base/unsaved.h \
	src/base/uri.c src/base/uri.h \
	src/base/workers.c src/base/workers.h

include src/base/file_set/local.mk
include src/base/xml/local.mk
