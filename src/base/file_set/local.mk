libcore_la_SOURCES += \
	src/base/file_set/file_set.c src/base/file_set/file_set.h \
	src/base/file_set/moves.c src/base/file_set/moves.h \
	src/base/file_set/plan.c src/base/file_set/plan.h \
	src/base/file_set/stage.c src/base/file_set/stage.h
