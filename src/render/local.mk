libcore_la_SOURCES += \
	src/render/art.c src/render/art.h \
	src/render/compose.c src/render/compose.h \
	src/render/piece.c src/render/piece.h \
	src/render/scene.c src/render/scene.h

terrac_SOURCES += src/cli/render_command.c
