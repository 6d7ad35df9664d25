/* A progress bar, shown only on a terminal. */
#pragma once

#include <glib.h>

/* It clears itself when DONE reaches TOTAL. */
void progress_show (const char *job, guint done, guint total);
