/* The two ways to write an assignment. REQUEST is one for worksheet, and must outlive the result.
 */
#pragma once

#include "course/assignment/assignment.h"

/* Each tree that the options give is a problem, and all get the same questions. If it VARIES,
 * each can have variants. */
Assignment *assignment_from_options (const Request *request, gboolean varies, GError **error);

/* Reads the YAML file PATH. The title, paper, theme, duplex and seed of REQUEST override the
 * file's. */
Assignment *assignment_from_file (const Request *request, const char *path, GError **error);
