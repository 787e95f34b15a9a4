AC_PREREQ([2.69])
AC_INIT([dimhall], [0.3.0])
AC_CONFIG_SRCDIR([src/app/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AC_SYS_LARGEFILE
AM_PROG_AR
AC_PROG_RANLIB
AC_PROG_LN_S
AC_PROG_SED
AC_PROG_AWK
AC_REQUIRE_AUX_FILE([tap-driver.sh])

m4_ifndef([PKG_PROG_PKG_CONFIG],
  [m4_fatal([pkg-config is missing: install the package pkg-config (or pkgconf)])])
PKG_PROG_PKG_CONFIG

AC_SEARCH_LIBS([cos], [m])

dnl macOS has another name for st_mtim, and cannot read the clock of another process.
AC_CHECK_MEMBER([struct stat.st_mtim], [],
  [AC_DEFINE([st_mtim], [st_mtimespec], [The member of struct stat for when it was modified.])],
  [#include <sys/stat.h>])
AC_CHECK_DECLS([clock_getcpuclockid], [], [], [#include <time.h>])

dnl ncurses with wide characters. macOS has no .pc file, and calls the library plain ncurses.
PKG_CHECK_MODULES([CURSES], [ncursesw], [], [CURSES_LIBS=-lncurses])
saved_CPPFLAGS=$CPPFLAGS saved_LIBS=$LIBS
CPPFLAGS="$CURSES_CFLAGS $CPPFLAGS" LIBS="$CURSES_LIBS $LIBS"
AC_CHECK_HEADERS([ncursesw/curses.h])
AC_CHECK_FUNC([wadd_wchnstr], [],
  [AC_MSG_ERROR([ncursesw is missing: install libncurses-dev (Debian, Ubuntu) or ncurses-devel])])
AC_CHECK_FUNCS([init_extended_pair])
CPPFLAGS=$saved_CPPFLAGS LIBS=$saved_LIBS

dnl DIMHALL_OPTIONAL(NAME, VARIABLE, MODULE, WHAT IT READS)
AC_DEFUN([DIMHALL_OPTIONAL],
  [AC_ARG_WITH([$1], [AS_HELP_STRING([--without-$1], [read no $4])])
   AS_IF([test "$with_$1" != no],
     [PKG_CHECK_MODULES([$2], [$3],
       [AC_DEFINE(AS_TR_CPP([HAVE_$1]), [1], [Define to read $4.])
        OPTIONAL_CFLAGS="$OPTIONAL_CFLAGS $$2_CFLAGS" LIBS="$$2_LIBS $LIBS"],
       [AS_IF([test "$with_$1" = yes], [AC_MSG_ERROR([$1 is missing])],
         [AC_MSG_WARN([$1 is missing, so this build will read no $4])])])])])
DIMHALL_OPTIONAL([libpng], [PNG], [libpng >= 1.6], [PNG pictures])
DIMHALL_OPTIONAL([libarchive], [ARCHIVE], [libarchive >= 3.3.3], [zip files or tarballs])
DIMHALL_OPTIONAL([expat], [EXPAT], [expat], [TMX maps from Tiled])
DIMHALL_OPTIONAL([jansson], [JANSSON], [jansson], [JSON maps from Tiled])
DIMHALL_OPTIONAL([zlib], [ZLIB], [zlib], [compressed layers from Tiled])
AC_SUBST([OPTIONAL_CFLAGS])

dnl Players need neither of these. Without one, its tests are reported as skipped.
AC_ARG_ENABLE([tests],
  [AS_HELP_STRING([--enable-tests], [fail if Check or libvterm is missing])])
PKG_CHECK_MODULES([CHECK], [check >= 0.12], [have_check=yes], [have_check=no])
PKG_CHECK_MODULES([VTERM], [vterm], [have_vterm=yes], [have_vterm=no])
AS_IF([test "$enable_tests" = yes], [report=error], [report=warn])
AC_DEFUN([DIMHALL_WANT],
  [AS_CASE([$1/$report],
    [no/error], [AC_MSG_ERROR([$2])],
    [no/warn], [AC_MSG_WARN([$2; 'make check' will skip tests])])])
DIMHALL_WANT([$have_check], [Check is missing: install the package check (or check-devel)])
DIMHALL_WANT([$have_vterm], [libvterm is missing: install libvterm-dev (or libvterm-devel)])
AM_CONDITIONAL([HAVE_CHECK], [test "$have_check" = yes])
AM_CONDITIONAL([HAVE_CHECK_AND_VTERM], [test "$have_check/$have_vterm" = yes/yes])

dnl Constants are enumerators here. C makes those ints, yet clang warns when one meets a float.
AC_CHECK_DECL([__clang__], [CLANG_WARNINGS=-Wno-enum-float-conversion])
AC_SUBST([CLANG_WARNINGS])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [make warnings errors])])
AS_IF([test "$enable_werror" = yes], [WERROR=-Werror])
AC_SUBST([WERROR])

AC_ARG_ENABLE([sanitizers], [AS_HELP_STRING([--enable-sanitizers], [build with ASan and UBSan])])
AS_IF([test "$enable_sanitizers" = yes],
  [SANITIZERS="-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all"])
AC_SUBST([SANITIZERS])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
