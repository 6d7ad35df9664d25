/* Another program, which is spoken to through its standard streams. Neither it nor anything that it
 * starts outlives this process, however that ends. */
#pragma once

#include <glib.h>

typedef struct Child Child;

/* ARGV is run as it is, without a shell. */
Child *child_start (char **argv, GError **error);

/* Ends its input, gives it a moment to quit, and kills it. */
void child_free (Child *child);

/* It never waits. A child that has stopped reading misses the LINE. */
void child_send (Child *child, const char *line);
void child_end_input (Child *child);

/* Waits a few milliseconds at most, and appends what the child has written to OUTPUT and to ERRORS,
 * which may be NULL. Returns FALSE once it has ended and all of that has been read. */
gboolean child_listen (Child *child, GString *output, GString *errors);

/* How it has ended, as waitpid() gives it. */
int child_status (const Child *child);
