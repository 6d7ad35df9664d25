#define _DEFAULT_SOURCE /* for madvise() */
#include "base/system.h"

#include "os/files.h"

#include <sys/mman.h>
#include <unistd.h>

enum { LEAST_BYTES_FOR_HUGE_PAGES = 8 << 20 };

void
memory_expect_scattered (gpointer table G_GNUC_UNUSED, gsize bytes G_GNUC_UNUSED)
{
#ifdef MADV_HUGEPAGE
  gsize before = (guintptr) table % sysconf (_SC_PAGESIZE);
  if (bytes >= LEAST_BYTES_FOR_HUGE_PAGES)
    madvise ((char *) table - before, before + bytes, MADV_HUGEPAGE);
#endif
}

Source *
source_from_file (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = file_read_all (path, error);
  return bytes ? source_from_bytes (path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                                    error)
               : NULL;
}
