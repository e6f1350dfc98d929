# ports/web builds these, with ports/webassembly/module.mk, and runs the tests.
EXTRA_DIST += src/os/web src/web/engine src/web/package src/web/page tests/web \
	src/web/.npmrc src/web/build.js src/web/eslint.config.js src/web/package-lock.json \
	src/web/package.json src/web/tsconfig.json \
	src/web/exchange.c src/web/exchange.h \
	src/web/loading.c \
	src/web/module.c \
	src/web/pictures.c \
	src/web/questions.c
