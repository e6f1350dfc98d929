image_scripts = \
	tests/image/animation.sh \
	tests/image/command.sh \
	tests/image/formats.sh \
	tests/image/game_functions.sh \
	tests/image/releases.sh
TESTS += $(image_scripts)
EXTRA_DIST += $(image_scripts) tests/image/functions.tsv tests/image/functions-1.18.tsv

image_units = \
	tests/image/decode_test \
	tests/image/deflate_test \
	tests/image/draw_test \
	tests/image/formula_test \
	tests/image/kernels_test \
	tests/image/loader_test \
	tests/image/picture_test
if HAVE_CHECK
check_PROGRAMS += $(image_units)
TESTS += $(image_units)
endif

check_PROGRAMS += tests/image/animate tests/image/convert
tests_image_animate_LDADD = libcore.la
tests_image_convert_LDADD = libcore.la
