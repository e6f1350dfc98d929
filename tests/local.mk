TEST_EXTENSIONS = .sh
SH_LOG_COMPILER = bash
AM_TESTS_ENVIRONMENT = export TOP_SOURCE='$(abs_top_srcdir)' TOP_BUILD='$(abs_top_builddir)' \
	TERRAC_BUNDLE='$(abs_top_srcdir)' CC='$(CC)' CFLAGS='$(CFLAGS)';
EXTRA_DIST += tests/lib.sh tests/windows tests/support/browser.py tests/support/digest.py tests/support/x_screen.py \
	tests/support/game-screenshot tests/support/races.txt

# A test program links with this unless it says otherwise.
LDADD = libsupport.la libcore.la $(CHECK_LIBS)
check_LTLIBRARIES =
libsupport_la_SOURCES = tests/support/main.c tests/support/support.c tests/support/support.h
if HAVE_CHECK
check_LTLIBRARIES += libsupport.la
endif

# The slowest come first, so that the cores stay busy to the end.
include tests/game/local.mk
include tests/docs/local.mk
include tests/robust/local.mk
include tests/bundle/local.mk
include tests/action/local.mk
include tests/atlas/local.mk
include tests/author/local.mk
include tests/base/local.mk
include tests/check/local.mk
include tests/cli/local.mk
include tests/formats/local.mk
include tests/gallery/local.mk
include tests/generate/local.mk
include tests/harness/local.mk
include tests/image/local.mk
include tests/inspect/local.mk
include tests/library/local.mk
include tests/lsp/local.mk
include tests/map/local.mk
include tests/match/local.mk
include tests/render/local.mk
include tests/rules/local.mk
include tests/scenario/local.mk
include tests/tables/local.mk
include tests/tiled/local.mk
include tests/viewer/local.mk
include tests/wml/local.mk
include tests/workspace/local.mk
