# The language server, which `terrac lsp` and the fuzzer link.
noinst_LTLIBRARIES += liblsp.la
liblsp_la_SOURCES = \
	src/lsp/notices.c \
	src/lsp/requests.c \
	src/lsp/server.c src/lsp/server.h \
	src/lsp/session.h \
	src/lsp/wire.c src/lsp/wire.h
