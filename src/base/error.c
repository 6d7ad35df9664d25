#include "base/error.h"

/* GLib keeps one of these with each GError of our domain. It owns its strings. */
typedef ErrorParts PlyErrorPrivate;

static void
ply_error_private_init (ErrorParts *parts)
{
  *parts = (ErrorParts){ 0 };
}

static void
ply_error_private_copy (const ErrorParts *from, ErrorParts *to)
{
  *to = (ErrorParts){ g_strdup (from->source), from->line, from->column, g_strdup (from->message),
                      g_strdup (from->hint) };
}

static void
ply_error_private_clear (ErrorParts *parts)
{
  g_free ((char *) parts->source);
  g_free ((char *) parts->message);
  g_free ((char *) parts->hint);
}

G_DEFINE_EXTENDED_ERROR (PlyError, ply_error)

ErrorParts
error_parts (const GError *error)
{
  return error->domain == PLY_ERROR ? *ply_error_get_private (error)
                                    : (ErrorParts){ .message = error->message };
}

gboolean
fail_in (ErrorParts place, const char *excerpt, const char *text, GError **error)
{
  const char *rest = text + strcspn (text, "\n");
  g_autofree char *cause = g_strndup (text, rest - text);
  g_autofree char *prefix
      = place.column ? g_strdup_printf ("%s:%u:%u: ", place.source, place.line, place.column)
        : place.line ? g_strdup_printf ("%s:%u: ", place.source, place.line)
                     : g_strdup ("");
  GError *made = g_error_new (PLY_ERROR, place.column ? PLY_ERROR_LOCATED : PLY_ERROR_GENERAL,
                              "%s%s%s%s", prefix, cause, excerpt, rest);
  place.message = cause;
  place.hint = *rest ? rest + 1 : NULL;
  ply_error_private_copy (&place, ply_error_get_private (made));
  g_propagate_error (error, made);
  return FALSE;
}

gboolean
fail (GError **error, const char *format, ...)
{
  va_list args;
  va_start (args, format);
  g_autofree char *text = g_strdup_vprintf (format, args);
  va_end (args);
  return fail_in ((ErrorParts){ 0 }, "", text, error);
}

gpointer
fail_null (GError **error, const char *format, ...)
{
  va_list args;
  va_start (args, format);
  g_autofree char *text = g_strdup_vprintf (format, args);
  va_end (args);
  fail_in ((ErrorParts){ 0 }, "", text, error);
  return NULL;
}
