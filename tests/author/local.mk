author_scripts = \
	tests/author/cut.sh \
	tests/author/game.sh \
	tests/author/new.sh
TESTS += $(author_scripts)
EXTRA_DIST += $(author_scripts) tests/author/common.sh tests/author/measure.py tests/author/play.cfg
