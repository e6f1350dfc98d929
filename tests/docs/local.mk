docs_scripts = \
	tests/docs/described.sh \
	tests/docs/with_game.sh \
	tests/docs/without_game.sh
TESTS += $(docs_scripts)
EXTRA_DIST += $(docs_scripts) tests/docs/links.py tests/docs/pages.bash tests/docs/run_page.py
