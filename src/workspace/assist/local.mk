libcore_la_SOURCES += \
	src/workspace/assist/answers.c src/workspace/assist/answers.h \
	src/workspace/assist/desk.c src/workspace/assist/desk.h \
	src/workspace/assist/desk_checks.c src/workspace/assist/desk_state.h \
	src/workspace/assist/marks.c src/workspace/assist/marks.h \
	src/workspace/assist/project.c src/workspace/assist/project.h \
	src/workspace/assist/reference.c src/workspace/assist/reference.h
