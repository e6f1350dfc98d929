gallery_scripts = \
	tests/gallery/contents.sh \
	tests/gallery/page.sh \
	tests/gallery/second_run.sh
TESTS += $(gallery_scripts)
EXTRA_DIST += $(gallery_scripts) tests/gallery/common.sh tests/gallery/page.py
