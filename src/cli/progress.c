#include "cli/progress.h"

#include <stdio.h>
#include <unistd.h>

void
progress_show (const char *job, guint done, guint total)
{
  static const char bar[] = "##############################";
  const int width = sizeof bar - 1;
  if (!isatty (STDERR_FILENO))
    return;
  fputs ("\r\033[K", stderr);
  if (done < total)
    fprintf (stderr, "%s [%-*.*s] %u/%u", job, width, (int) ((guint64) width * done / total), bar,
             done, total);
}
