#define _DEFAULT_SOURCE /* for madvise() */
#include "base/memory.h"

#include <sys/mman.h>
#include <unistd.h>

enum { WORTH_IT = 8 << 20 };

void
memory_expect_scattered (gpointer table G_GNUC_UNUSED, gsize bytes G_GNUC_UNUSED)
{
#ifdef MADV_HUGEPAGE
  gsize before = (guintptr) table % sysconf (_SC_PAGESIZE);
  if (bytes >= WORTH_IT)
    madvise ((char *) table - before, before + bytes, MADV_HUGEPAGE);
#endif
}
