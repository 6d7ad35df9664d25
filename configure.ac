AC_INIT([plytree], [0.1.0])
AC_CONFIG_SRCDIR([src/cli/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([foreign subdir-objects tar-ustar -Wall -Wno-portability])
AM_SILENT_RULES([yes])
AC_REQUIRE_AUX_FILE([tap-driver.sh])

AC_PROG_CC
AC_PROG_AWK
AM_PROG_AR
AC_PROG_RANLIB
AC_SYS_LARGEFILE
AC_SEARCH_LIBS([hypot], [m])

PKG_CHECK_MODULES([ENGINE], [glib-2.0 >= 2.68 gmp])
PKG_CHECK_MODULES([LIBRARIES], [glib-2.0 >= 2.68 gmp cairo >= 1.16 pangocairo >= 1.44 libpng cgif libcgraph yaml-0.1 libarchive md4c])
# libcsv has no pkg-config file.
AC_CHECK_HEADER([csv.h], [], [AC_MSG_ERROR([libcsv's header csv.h is missing])])
AC_CHECK_LIB([csv], [csv_parse], [LIBRARIES_LIBS="$LIBRARIES_LIBS -lcsv"], [AC_MSG_ERROR([libcsv is missing])])
# As system headers, the libraries' own are left out of warnings and lint.
LIBRARIES_CFLAGS=`echo " $LIBRARIES_CFLAGS" | sed 's/ -I/ -isystem /g'`

# The solver counts bits all the time, and every x86-64 processor since 2008 can do that in one step.
AC_MSG_CHECKING([whether to use the popcnt instruction])
AC_RUN_IFELSE([AC_LANG_PROGRAM([], [[return !__builtin_cpu_supports ("popcnt");]])],
              [POPCOUNT=-mpopcnt], [POPCOUNT=], [POPCOUNT=])
AC_MSG_RESULT([${POPCOUNT:-no}])
AC_SUBST([POPCOUNT])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat warnings as errors])])
AS_IF([test "$enable_werror" = yes], [AC_SUBST([WERROR], [-Werror])])

AC_ARG_ENABLE([sanitizers], [AS_HELP_STRING([--enable-sanitizers], [build with ASan and UBSan])])
# The tests get the usual 8 MB of stack, except that ASan makes every frame several times as large.
AC_SUBST([TEST_STACK_KB], [8192])
AS_IF([test "$enable_sanitizers" = yes],
      [AC_SUBST([SANITIZERS], ["-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer"])
       TEST_STACK_KB=32768])

AM_CONDITIONAL([NATIVE_BUILD], [test "$cross_compiling" != yes])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
