libcore_la_SOURCES += \
	src/workspace/atlas_job.c src/workspace/atlas_job.h \
	src/workspace/belonging.c src/workspace/belonging.h \
	src/workspace/checkup.c src/workspace/checkup.h \
	src/workspace/code_advice.c src/workspace/code_advice.h \
	src/workspace/diff_job.c src/workspace/diff_job.h \
	src/workspace/editing.c src/workspace/editing.h \
	src/workspace/edition.c src/workspace/edition.h \
	src/workspace/lookup.c src/workspace/lookup.h \
	src/workspace/pair.c src/workspace/pair.h \
	src/workspace/recognition.c src/workspace/recognition.h \
	src/workspace/render_batch.c src/workspace/render_batch.h \
	src/workspace/render_job.c src/workspace/render_job.h \
	src/workspace/workspace.c src/workspace/workspace.h

include src/workspace/assist/local.mk
include src/workspace/gallery/local.mk
include src/workspace/live/local.mk
