if HAVE_CHECK
check_PROGRAMS += tests/viewer/state_test tests/viewer/reload_test
TESTS += tests/viewer/state_test tests/viewer/reload_test
tests_viewer_state_test_LDADD = libviewer.la $(LDADD)
if LINUX_CALLS
tests_viewer_state_test_LDFLAGS = $(AM_LDFLAGS) -Wl,--wrap=inotify_add_watch
endif
tests_viewer_reload_test_LDADD = libviewer.la $(LDADD)
tests_viewer_reload_test_SOURCES = tests/viewer/reload_test.c tests/viewer/headless.c tests/viewer/small_map.h
check_PROGRAMS += tests/viewer/keys_test
TESTS += tests/viewer/keys_test
tests_viewer_keys_test_LDADD = libviewer.la $(LDADD)
tests_viewer_keys_test_SOURCES = tests/viewer/keys_test.c tests/viewer/headless.c
check_PROGRAMS += tests/viewer/drop_test
TESTS += tests/viewer/drop_test
tests_viewer_drop_test_LDADD = libviewer.la $(LDADD)
tests_viewer_drop_test_SOURCES = tests/viewer/drop_test.c tests/viewer/headless.c
endif
TESTS += tests/viewer/window.sh
EXTRA_DIST += tests/viewer/window.sh tests/viewer/drive_window.py
