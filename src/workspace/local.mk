libcore_la_SOURCES += \
	src/workspace/brushes.c src/workspace/brushes.h \
	src/workspace/checkup.c src/workspace/checkup.h \
	src/workspace/code_advice.c src/workspace/code_advice.h \
	src/workspace/desk.c src/workspace/desk.h \
	src/workspace/document.c src/workspace/document.h \
	src/workspace/dropping.c src/workspace/dropping.h \
	src/workspace/editing.c src/workspace/editing.h \
	src/workspace/edition.c src/workspace/edition.h \
	src/workspace/lookup.c src/workspace/lookup.h \
	src/workspace/new_file.c src/workspace/new_file.h \
	src/workspace/pair.c src/workspace/pair.h \
	src/workspace/problems.c src/workspace/problems.h \
	src/workspace/recognition.c src/workspace/recognition.h \
	src/workspace/reloader.c src/workspace/reloader.h \
	src/workspace/render_batch.c src/workspace/render_batch.h \
	src/workspace/render_job.c src/workspace/render_job.h \
	src/workspace/view.c src/workspace/view.h \
	src/workspace/watcher.c src/workspace/watcher.h \
	src/workspace/workspace.c src/workspace/workspace.h

include src/workspace/assist/local.mk
include src/workspace/gallery/local.mk
