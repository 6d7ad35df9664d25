/* Every failure is a GError. Its message is ready for a terminal, and error_parts() gives it as
 * data, in which the options are still to be spelled. */
#pragma once

#include "base/message.h"
#include "base/strings.h"

#define PLY_ERROR ply_error_quark ()
GQuark ply_error_quark (void);

typedef enum {
  PLY_ERROR_GENERAL,
  PLY_ERROR_LOCATED, /* the message starts with FILE:LINE:COLUMN */
} PlyErrorCode;

typedef struct {
  const char *source;  /* the file or option at fault, or NULL */
  guint line, column;  /* counted from 1, in characters; 0 if there is none */
  const char *message; /* the cause alone */
  const char *hint;    /* the likely fix, or NULL */
} ErrorParts;

/* The strings belong to ERROR. */
ErrorParts error_parts (const GError *error);

/* The cause and the fix as one line with flags, for a table or a list; and the same after the
 * place. */
const char *error_say_cause (Strings *strings, const GError *error);
const char *error_say_with_place (Strings *strings, const GError *error);

/* Sets ERROR and returns FALSE. A line break in the message starts the hint. */
gboolean fail (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The same for functions that return a pointer. */
gpointer fail_null (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The same for a TEXT about the source, line and column of PLACE. EXCERPT goes before the hint. */
gboolean fail_in (ErrorParts place, const char *excerpt, const char *text, GError **error);
