# Fills in GLib's template glibconfig.h.in for 32-bit WebAssembly. Meson would do this, but under
# Emscripten its set-up takes minutes and then fails in GIO, which plytree does not use.
s/^#mesondefine \(GLIB_HAVE_ALLOCA_H\|GLIB_USING_SYSTEM_PRINTF\|G_ATOMIC_LOCK_FREE\)$/#define \1 1/
/^#mesondefine /d
s/@glib_os@/#define G_OS_UNIX/
s/@glib_vacopy@/#define G_VA_COPY va_copy/
s/@g_threads_impl_def@/POSIX/
s/@GLIB_MAJOR_VERSION@/2/
s/@GLIB_MINOR_VERSION@/74/
s/@GLIB_MICRO_VERSION@/0/

# Integers. A long, a size and a pointer have 32 bits.
s/@gint16@/short/
s/@gint32@/int/
s/@gint64@/long long/
s/@gint16_\(modifier\|format\)@/"h" &/
s/@guint16_format@/"hu"/
s/@gint64_\(modifier\|format\)@/"ll" &/
s/@guint64_format@/"llu"/
s/@g\(size\|uintptr\)_format@/"lu"/
s/@g\(s\?size\|intptr\)_\(modifier\|format\)@/"l" &/
s/@guint32_format@/"u"/
s/@[a-z0-9]*_modifier@/""/
s/@[a-z0-9_]*_format@/"i"/
s/@gint64_constant@/(val##LL)/
s/@guint64_constant@/(val##ULL)/
s/@glib_\(void_p\|long\|size_t\|ssize_t\)@/4/
s/@g\(long\|int\|size\)bits@/32/
s/@glib_\(size\|intptr\)_type_define@/long/
s/@glib_msize_type@/LONG/
s/@glib_gpi_cast@/(glong)/
s/@glib_gpui_cast@/(gulong)/
s/@glib_extension@//
s/@g_bs_native@/LE/
s/@g_bs_alien@/BE/
s/@g_byte_order@/G_LITTLE_ENDIAN/

# The system. No code that is linked in polls or opens a socket.
s/@g_dir_separator@/\//
s/@g_searchpath_separator@/:/
s/@g_module_suffix@/so/
s/@g_pid_type@/int/
s/@g_\(poll[a-z]*\|af_[a-z0-9]*\|msg_[a-z]*\)@/0/
