libcore_la_SOURCES += \
	src/workspace/live/brushes.c src/workspace/live/brushes.h \
	src/workspace/live/desk.c src/workspace/live/desk.h \
	src/workspace/live/document.c src/workspace/live/document.h \
	src/workspace/live/dropping.c src/workspace/live/dropping.h \
	src/workspace/live/new_file.c src/workspace/live/new_file.h \
	src/workspace/live/problems.c src/workspace/live/problems.h \
	src/workspace/live/reloader.c src/workspace/live/reloader.h \
	src/workspace/live/view.c src/workspace/live/view.h \
	src/workspace/live/watcher.c src/workspace/live/watcher.h
