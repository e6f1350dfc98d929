terrac_SOURCES += \
	src/cli/commands/atlas.c \
	src/cli/commands/check.c \
	src/cli/commands/commands.c src/cli/commands/commands.h \
	src/cli/commands/compile.c \
	src/cli/commands/contention.c \
	src/cli/commands/convert.c \
	src/cli/commands/cut.c src/cli/commands/cut.h \
	src/cli/commands/describe.c \
	src/cli/commands/diff.c \
	src/cli/commands/explain.c \
	src/cli/commands/gallery.c \
	src/cli/commands/generate.c \
	src/cli/commands/image.c \
	src/cli/commands/info.c \
	src/cli/commands/list.c \
	src/cli/commands/lsp.c \
	src/cli/commands/new.c \
	src/cli/commands/preprocess.c \
	src/cli/commands/render.c \
	src/cli/commands/render_request.c src/cli/commands/render_request.h \
	src/cli/commands/resolve.c \
	src/cli/commands/show.c \
	src/cli/commands/swatch.c \
	src/cli/commands/view.c
