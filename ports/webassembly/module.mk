# Builds $(BUILD)/module.js and module.wasm, and the bundle's derived macros, for ports/web. The system
# is always the same, so there is nothing to configure.
VERSION := $(shell sed -n 's/^AC_INIT(\[terrac\], \[\(.*\)\])/\1/p' configure.ac)

.DEFAULT_GOAL = all
srcdir = .
include data/local.mk
all: $(BUILD)/module.js $(DERIVED_MACROS)

FOLDERS = os/web base wml map image rules scenario match render inspect generate tiled workspace web
SOURCES := $(sort $(shell find $(FOLDERS:%=src/%) -name node_modules -prune -o -name '*.c' -print))
OBJECTS = $(SOURCES:%.c=$(BUILD)/objects/%.o)

# Emscripten turns SSE2, which the scanners and xxHash use, into SIMD of its own.
# zlib was built with HAVE_UNISTD_H, which sets the size of its offsets.
FLAGS = $(CFLAGS) -D__SSE__ -D__SSE2__ -std=gnu11 -ffp-contract=off -Wall -Werror -D_GNU_SOURCE -DHAVE_UNISTD_H -Isrc -isystem $(PREFIX)/include \
	-DPACKAGE_VERSION='"$(VERSION)"' -DPKGDATADIR='"/terrac"'
LIBRARIES = -L$(PREFIX)/lib -lxml2 -ldeflate -lpng -lz -lzstd -lwebp -ljpeg -lcjson
# The stack is as large as a native thread's. Clang has optimised the code, and the link need not.
LINKING = -O1 -msimd128 -Wl,--fatal-warnings --no-entry -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=web \
	-sFILESYSTEM=0 -sASSERTIONS=0 -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sINITIAL_MEMORY=64MB -sTOTAL_STACK=8MB \
	-sEXPORTED_FUNCTIONS=_web_ask,_malloc,_free

$(BUILD)/module.js: $(OBJECTS) $(BUILD)/host.js ports/webassembly/module.mk
	emcc $(LINKING) --js-library $(BUILD)/host.js $(OBJECTS) $(LIBRARIES) -o $@

$(BUILD)/kernels_test.cjs: tests/web/kernels/main.c tests/image/kernels_test.c tests/support/support.c \
	$(filter $(BUILD)/objects/src/image/kernels/%,$(OBJECTS))
	emcc -O1 -msimd128 -D_GNU_SOURCE -Isrc -Itests -Itests/web/kernels -sEXIT_RUNTIME -sSINGLE_FILE $^ -o $(@:.cjs=.js)
	mv $(@:.cjs=.js) $@

# Tells the linker which functions engine/host.ts will supply.
$(BUILD)/host.js: src/os/web/host.h
	sed -n 's/^int \(host_[a-z_]*\)(.*/mergeInto(LibraryManager.library, {\1: function() {}});/p' $< >$@

$(BUILD)/objects/%.o: %.c
	mkdir -p $(@D)
	$(CC) $(FLAGS) -MMD -MP -c $< -o $@

-include $(OBJECTS:.o=.d)
