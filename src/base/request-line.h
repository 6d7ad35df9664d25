/* A request spelled as a command line: what a shell passes, and how files record a request.
 *
 * GOption is no help here: it has no options of two values, cannot say which word it failed on, and
 * takes a following flag for a missing value. */
#pragma once

#include "base/request.h"

/* These add to REQUEST the options and operands in WORDS, or in a LINE that is quoted as for a
 * shell. */
gboolean request_read_words (Request *request, char **words, GError **error);
gboolean request_read_line (Request *request, const char *line, GError **error);

/* These append options to a LINE that request_read_line() reads back: one, whose VALUE is NULL for
 * a switch; and all of GROUP that are given, in the order of the group. */
void line_add (GString *line, const char *name, const char *value);
void line_add_group (GString *line, const Options *options, const OptionGroup *group);

/* Such a line with all its options, in the order given. Free with g_free(). */
char *request_to_line (const Request *request);
