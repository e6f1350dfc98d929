libcore_la_SOURCES += \
	src/render/art.c src/render/art.h \
	src/render/compose.c src/render/compose.h \
	src/render/film.c src/render/film.h \
	src/render/framing.c src/render/framing.h \
	src/render/lanes.h \
	src/render/meter.h \
	src/render/miniatures.c src/render/miniatures.h \
	src/render/motion.c src/render/motion.h \
	src/render/overlay.c src/render/overlay.h \
	src/render/piece.c src/render/piece.h \
	src/render/pyramid.c src/render/pyramid.h \
	src/render/pyramid_page.c src/render/pyramid_page.h \
	src/render/reduced.c src/render/reduced.h \
	src/render/resample.c src/render/resample.h \
	src/render/scaled.c src/render/scaled.h \
	src/render/scene_init.c \
	src/render/scene.c src/render/scene.h \
	src/render/timeline.c src/render/timeline.h

terrac_SOURCES += \
	src/cli/progress.c src/cli/progress.h \
	src/cli/render_batch.c src/cli/render_batch.h \
	src/cli/render_command.c \
	src/cli/render_job.c src/cli/render_job.h \
	src/cli/render_names.c src/cli/render_names.h \
	src/cli/render_request.c src/cli/render_request.h

RENDER_TESTS = tests/render/animate.sh tests/render/formats.sh tests/render/many.sh \
	tests/render/page.sh tests/render/pyramid.sh tests/render/region.sh tests/render/scale.sh
TESTS += $(RENDER_TESTS)
EXTRA_DIST += $(RENDER_TESTS) tests/render/common.sh tests/render/pictures.py

if HAVE_CHECK
check_PROGRAMS += tests/render/framing_test
TESTS += tests/render/framing_test
endif
