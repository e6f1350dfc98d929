libcore_la_SOURCES += \
	src/workspace/assist/answers.c src/workspace/assist/answers.h \
	src/workspace/assist/assistant.c src/workspace/assist/assistant.h \
	src/workspace/assist/assistant_checks.c src/workspace/assist/assistant_state.h \
	src/workspace/assist/marks.c src/workspace/assist/marks.h \
	src/workspace/assist/project.c src/workspace/assist/project.h \
	src/workspace/assist/reference.c src/workspace/assist/reference.h
