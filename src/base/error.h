/* Errors: every failure is a GError whose message is ready to show to a user. */
#pragma once

#include <glib.h>

#define PLY_ERROR g_quark_from_static_string ("plytree")

typedef enum {
  PLY_ERROR_GENERAL,
  PLY_ERROR_LOCATED, /* the message starts with FILE:LINE:COLUMN */
} PlyErrorCode;

/* Sets ERROR and returns FALSE. A line break in the message starts the likely fix. */
gboolean fail (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The same for functions that return a pointer. */
gpointer fail_null (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
