# What both programs share.
noinst_LTLIBRARIES += libcommand.la
libcommand_la_SOURCES = \
	src/cli/command.c src/cli/command.h \
	src/cli/console.c src/cli/console.h \
	src/cli/help.c src/cli/help.h \
	src/cli/paths.c src/cli/paths.h \
	src/cli/sources.c src/cli/sources.h

bin_PROGRAMS += terrac
terrac_LDADD = libcommand.la liblsp.la libcore.la $(PROGRAM_RESOURCES)
EXTRA_terrac_DEPENDENCIES = $(PROGRAM_RESOURCES)
terrac_SOURCES = src/cli/main.c src/cli/pictures.c src/cli/pictures.h \
	src/cli/progress.c src/cli/progress.h
include src/cli/commands/local.mk

# terrac writes these itself, so a cross build has none.
if CAN_RUN_PROGRAMS
nodist_man_MANS = terrac.1
bashcompletiondir = $(datadir)/bash-completion/completions
bashcompletion_DATA = completion/terrac
zshcompletiondir = $(datadir)/zsh/site-functions
zshcompletion_DATA = completion/_terrac
CLEANFILES += $(nodist_man_MANS) $(bashcompletion_DATA) $(zshcompletion_DATA)
endif

DESCRIBE = $(AM_V_GEN)$(MKDIR_P) $(@D) && ./terrac$(EXEEXT) describe
terrac.1: terrac$(EXEEXT)
	$(DESCRIBE) man >$@.tmp && mv $@.tmp $@
completion/terrac: terrac$(EXEEXT)
	$(DESCRIBE) bash >$@.tmp && mv $@.tmp $@
completion/_terrac: terrac$(EXEEXT)
	$(DESCRIBE) zsh >$@.tmp && mv $@.tmp $@
