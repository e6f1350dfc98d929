library_unit_tests = tests/library/api_test tests/library/camera_test tests/library/editor_test \
	tests/library/pieces_test
if HAVE_CHECK
check_PROGRAMS += $(library_unit_tests)
TESTS += $(library_unit_tests)
endif
library_scripts = tests/library/commands.sh tests/library/first_release.sh tests/library/game.sh \
	tests/library/halves.sh tests/library/install.sh tests/library/python.sh
TESTS += $(library_scripts)
EXTRA_DIST += $(library_scripts) tests/library/ask.c tests/library/common.sh \
	tests/library/draw_parts.c tests/library/first_release tests/library/hosting.h \
	tests/library/lay_halves.py tests/library/play_game.py
