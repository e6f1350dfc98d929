# What both programs share.
noinst_LTLIBRARIES += libcommand.la
libcommand_la_SOURCES = \
	src/cli/command.c src/cli/command.h \
	src/cli/console.c src/cli/console.h \
	src/cli/help.c src/cli/help.h \
	src/cli/sources.c src/cli/sources.h

bin_PROGRAMS += terrac
terrac_LDADD = libcommand.la libcore.la
terrac_SOURCES = \
	src/cli/commands.c src/cli/commands.h \
	src/cli/main.c \
	src/cli/preprocess_command.c \
	src/cli/resolve_command.c
