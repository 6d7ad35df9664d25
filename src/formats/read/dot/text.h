/* The text that a DOT attribute stands for. */
#pragma once

#include <glib.h>

/* Decodes entities and escapes, with \N as IDENTIFIER. From HTML it drops the tags, and puts each
 * cell on a line of its own. */
char *dot_text (const char *attribute, gboolean is_html, const char *identifier);
