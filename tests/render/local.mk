render_scripts = \
	tests/render/animate.sh \
	tests/render/formats.sh \
	tests/render/many.sh \
	tests/render/minimap.sh \
	tests/render/page.sh \
	tests/render/pyramid.sh \
	tests/render/region.sh \
	tests/render/scale.sh \
	tests/render/shown.sh
TESTS += $(render_scripts)
EXTRA_DIST += $(render_scripts) tests/render/common.sh tests/render/page.py tests/render/pictures.py

render_units = \
	tests/render/framing_test
if HAVE_CHECK
check_PROGRAMS += $(render_units)
TESTS += $(render_units)
endif
