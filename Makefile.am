ACLOCAL_AMFLAGS = -I build-aux/m4

WARNINGS = -Wall -Wextra -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes \
	-Wformat=2 -Wundef -Wvla -Wwrite-strings -Wpointer-arith $(WERROR)

AM_CPPFLAGS = -D_GNU_SOURCE -include $(builddir)/config.h -I$(srcdir)/src -I$(srcdir)/tests \
	-DPKGDATADIR='"$(pkgdatadir)"' $(LIBRARY_CFLAGS) $(CODEC_CFLAGS) $(SDL_IMAGE_CFLAGS) \
	$(FREETYPE_CFLAGS) $(RAQM_CFLAGS)
# Fused multiply-add would change pixels and generated maps from one compiler to the next.
AM_CFLAGS = -std=gnu11 $(THREADS) -ffp-contract=off -fvisibility=hidden $(WARNINGS)
AM_LDFLAGS = $(AS_NEEDED)

# The whole library, with its inner names, for our programs and tests. One set of objects serves
# the shared and the static form.
noinst_LTLIBRARIES = libcore.la
libcore_la_SOURCES =
libcore_la_LIBADD = $(LIBRARY_LIBS)

bin_PROGRAMS =
noinst_PROGRAMS =
EXTRA_PROGRAMS =
check_PROGRAMS =
TESTS =
BUILT_SOURCES =
CLEANFILES =
EXTRA_DIST = run LICENSE README.md docs tools/packages.sh tools/lint tools/lint-layout \
	tools/eslint.json tools/pages.d.ts tools/flake8.ini tools/mypy.ini tools/messages-page \
	tools/building.sh tools/lint-action.py action.yml action $(VSCODE_FILES) ports
VSCODE_FILES = editors/vscode/.npmrc editors/vscode/README.md editors/vscode/extension.js \
	editors/vscode/extension.globals.d.ts editors/vscode/grammar.json editors/vscode/language.json \
	editors/vscode/package.json editors/vscode/package-lock.json
ARFLAGS = cr

install-data-local: install-bundle install-manual
uninstall-local: uninstall-bundle uninstall-manual
.PHONY: install-bundle uninstall-bundle install-manual uninstall-manual

# Lets the programs in a build folder find the bundle in the source folder.
noinst_DATA = bundle-path
CLEANFILES += bundle-path
bundle-path: Makefile
	$(AM_V_GEN)echo '$(abs_top_srcdir)' >$@

schemadir = $(pkgdatadir)/schemas
dist_schema_DATA = schemas/atlas.schema.json schemas/feature-map.xsd schemas/generator-settings.xsd schemas/tables.xsd

# Files that the library carries as text: a.html becomes `const char a_html[]`. Only the shell runs
# here, so this also works when cross-compiling.
EMBEDDED =
EXTRA_DIST += $(EMBEDDED)
nodist_libcore_la_SOURCES = embedded.c
CLEANFILES += embedded.c
embedded.c: $(EMBEDDED) Makefile
	$(AM_V_GEN)for file in $(EMBEDDED); do \
		echo "const char $$(basename $$file | tr . _)[] = {" && \
		od -An -v -to1 <$(srcdir)/$$file >$@.bytes && \
		sed "s/[0-7][0-7]*/'\\\\&',/g" $@.bytes && echo '0};' || exit 1; \
	done >$@.tmp && rm $@.bytes && mv $@.tmp $@

# A folder of src includes headers only from the folders above it here. tools/lint-layout checks it.
include src/os/local.mk
include src/base/local.mk
include src/wml/local.mk
include src/map/local.mk
include src/image/local.mk
include src/rules/local.mk
include src/scenario/local.mk
include src/match/local.mk
include src/render/local.mk
include src/inspect/local.mk
include src/generate/local.mk
include src/tiled/local.mk
include src/author/local.mk
include src/workspace/local.mk
include src/library/local.mk
include src/lsp/local.mk
include src/cli/local.mk
include src/viewer/local.mk
include src/web/local.mk

include tests/local.mk
include bench/local.mk
include data/local.mk
include tools/paint/local.mk
include tools/manual.mk
include fuzz/local.mk
