AC_INIT([terrac], [1.0.0])
AC_CONFIG_SRCDIR([src/cli/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIRS([build-aux/m4])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-ustar -Wall -Wno-portability])
AM_SILENT_RULES([yes])

AC_PROG_CC
AM_PROG_AR
LT_INIT([pic-only disable-static])

# The folder of src/os that serves this host, and what the host needs linked.
AS_CASE([$host_os],
  [mingw*], [os=windows THREADS=-pthread],
  [emscripten*], [os=web THREADS=],
  [os=posix THREADS=-pthread])
AC_SUBST([THREADS])
AM_CONDITIONAL([OS_POSIX], [test "$os" = posix])
AM_CONDITIONAL([OS_WINDOWS], [test "$os" = windows])
AM_CONDITIONAL([OS_WEB], [test "$os" = web])
AM_CONDITIONAL([CAN_RUN_PROGRAMS], [test "$cross_compiling" = no])

AS_IF([test "$os" = posix], [
  AC_SEARCH_LIBS([dlopen], [dl])
  AC_CHECK_HEADERS([xlocale.h])
  AC_CHECK_MEMBERS([struct stat.st_mtimespec])])
AS_IF([test "$os" = windows], [AC_CHECK_TOOL([WINDRES], [windres])])
AC_SEARCH_LIBS([cos], [m])

AC_ARG_ENABLE([linux-calls],
  [AS_HELP_STRING([--disable-linux-calls], [keep to POSIX, as on any other Unix])], [],
  [AC_CHECK_DECL([SYS_openat2], [enable_linux_calls=yes], [], [#include <sys/syscall.h>])])
AM_CONDITIONAL([LINUX_CALLS], [test "$os,$enable_linux_calls" = posix,yes])
AM_COND_IF([LINUX_CALLS], [AC_DEFINE([HAVE_LINUX_CALLS], [1], [Linux's own calls are used.])])

AC_MSG_CHECKING([whether the linker takes --as-needed])
given_flags=$LDFLAGS
LDFLAGS="$LDFLAGS -Wl,--as-needed"
AC_LINK_IFELSE([AC_LANG_PROGRAM()],
  [AC_SUBST([AS_NEEDED], [-Wl,--as-needed]) AC_MSG_RESULT([yes])], [AC_MSG_RESULT([no])])
LDFLAGS=$given_flags

# The static library hides its inner names with GNU's ld -r and objcopy. Without them there is none.
AC_CHECK_TOOL([OBJCOPY], [objcopy])
AM_CONDITIONAL([STATIC_LIBRARY], [test "$os,$with_gnu_ld" = posix,yes && test -n "$OBJCOPY"])

AC_SUBST([LIBRARY_PACKAGES], ['libxml-2.0 libdeflate libpng zlib libzstd'])
PKG_CHECK_MODULES([LIBRARY], [$LIBRARY_PACKAGES])
AC_CHECK_HEADER([xxhash.h], [], [AC_MSG_ERROR([xxhash.h is missing (libxxhash-dev)])])
AC_CHECK_HEADER([stb/stb_rect_pack.h], [], [AC_MSG_ERROR([stb/stb_rect_pack.h is missing (libstb-dev)])])

# These are loaded when first used, so only their headers are needed here.
PKG_CHECK_MODULES([CODEC], [libjpeg libwebp])
PKG_CHECK_MODULES([SDL_IMAGE], [SDL2_image],
  [AC_DEFINE([HAVE_SDL_IMAGE], [1], [SDL2_image's headers are here.])],
  [AC_MSG_WARN([without SDL2_image, CMYK JPEG art cannot be read])])
PKG_CHECK_MODULES([FREETYPE], [freetype2],
  [AC_DEFINE([HAVE_FREETYPE], [1], [FreeType's headers are here.])],
  [AC_MSG_WARN([without FreeType, labels are written in a small font of ASCII])])
PKG_CHECK_MODULES([RAQM], [raqm freetype2],
  [AC_DEFINE([HAVE_RAQM], [1], [Raqm's headers are here.])],
  [AC_MSG_WARN([without Raqm, the letters of labels are not joined or reordered])])
AC_CHECK_HEADER([cjson/cJSON.h], [], [AC_MSG_ERROR([cjson/cJSON.h is missing (libcjson-dev)])])

AC_ARG_ENABLE([viewer],
  [AS_HELP_STRING([--disable-viewer], [build without terrac-view, and so without SDL2])],
  [], [enable_viewer=yes])
AS_IF([test "$enable_viewer" = yes], [PKG_CHECK_MODULES([VIEWER], [sdl2 SDL2_ttf])])
AM_CONDITIONAL([VIEWER], [test "$enable_viewer" = yes])

PKG_CHECK_MODULES([CHECK], [check], [have_check=yes],
  [have_check=no; AC_MSG_WARN([without Check, 'make check' leaves out the unit tests])])
AM_CONDITIONAL([HAVE_CHECK], [test "$have_check" = yes])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat warnings as errors])])
AS_IF([test "$enable_werror" = yes], [AC_SUBST([WERROR], [-Werror])])

AC_CONFIG_FILES([Makefile terrac.pc:src/library/terrac.pc.in])
AC_OUTPUT
