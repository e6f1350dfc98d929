TEST_EXTENSIONS = .sh
SH_LOG_COMPILER = bash
AM_TESTS_ENVIRONMENT = export TOP_SOURCE='$(abs_top_srcdir)' TOP_BUILD='$(abs_top_builddir)' \
	TERRAC_BUNDLE='$(abs_top_srcdir)' CC='$(CC)' CFLAGS='$(CFLAGS)';
EXTRA_DIST += tests/lib.sh tests/support/digest.py tests/support/game-screenshot

# A test program links with this unless it says otherwise.
LDADD = libsupport.la libcore.la $(CHECK_LIBS)
check_LTLIBRARIES =
libsupport_la_SOURCES = tests/support/main.c tests/support/support.c tests/support/support.h
if HAVE_CHECK
check_LTLIBRARIES += libsupport.la
endif
