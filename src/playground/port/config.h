/* What GLib's own sources need to know of Emscripten's C library. */
#pragma once

#define _GNU_SOURCE 1
#define _GLIB_EXTERN extern
#define GLIB_COMPILATION 1
#define G_LOG_DOMAIN "GLib"
#define GETTEXT_PACKAGE "glib20"
#define LIBDIR ""
#define GLIB_LOCALE_DIR ""
#define GLIB_LOCALSTATEDIR ""
#define GLIB_BINARY_AGE 0
#define GLIB_INTERFACE_AGE 0
#define ENABLE_NLS 1
#define THREADS_POSIX 1
#define USE_SYSTEM_PRINTF 1
#define __GCC_HAVE_SYNC_COMPARE_AND_SWAP_4 1

#define SIZEOF_CHAR 1
#define SIZEOF_INT 4
#define SIZEOF_LONG 4
#define SIZEOF_SIZE_T 4
#define SIZEOF_VOID_P 4
#define SIZEOF_WCHAR_T 4
#define ALIGNOF_GUINT32 4
#define ALIGNOF_GUINT64 8
#define ALIGNOF_UNSIGNED_LONG 4

#define HAVE_CLOCK_GETTIME 1
#define HAVE_LANGINFO_CODESET 1
#define HAVE_POSIX_MEMALIGN 1
#define HAVE_PTHREAD_CONDATTR_SETCLOCK 1
#define HAVE_STPCPY 1
#define HAVE_SYS_SELECT_H 1
#define HAVE_SYS_TIME_H 1
#define HAVE_UNISTD_H 1
#define HAVE_VASPRINTF 1
