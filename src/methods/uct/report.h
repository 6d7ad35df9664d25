/* A UCT result as text and as JSON. */
#pragma once

#include "methods/uct/result.h"

/* A SUMMARY leaves out the tree. */
void uct_write_text (gconstpointer subject, gboolean summary, FILE *out);
void uct_write_json (gconstpointer subject, gboolean summary, FILE *out);
