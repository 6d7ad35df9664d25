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

/* "FILE:LINE:COLUMN: ", or as much of it as PLACE has. Free with g_free(). */
static char *
spell_place (ErrorParts place)
{
  if (place.line == 0)
    return g_strdup ("");
  return message_for_terminal (
      &(Message){ MESSAGE_PLAIN, place.source, place.line, place.column, "" });
}

const char *
error_say_cause (Strings *strings, const GError *error)
{
  ErrorParts parts = error_parts (error);
  const char *text
      = parts.hint ? strings_printf (strings, "%s. %s", parts.message, parts.hint) : parts.message;
  return strings_take (strings, g_strdelimit (message_with_flags (text), "\n", ' '));
}

const char *
error_say_with_place (Strings *strings, const GError *error)
{
  g_autofree char *place = spell_place (error_parts (error));
  return strings_printf (strings, "%s%s", place, error_say_cause (strings, error));
}

gboolean
fail_in (ErrorParts place, const char *excerpt, const char *text, GError **error)
{
  const char *rest = text + strcspn (text, "\n");
  g_autofree char *cause = g_strndup (text, rest - text), *prefix = spell_place (place);
  g_autofree char *whole = g_strconcat (prefix, cause, excerpt, rest, NULL);
  g_autofree char *shown = message_with_flags (whole);
  GError *made = g_error_new_literal (PLY_ERROR,
                                      place.column ? PLY_ERROR_LOCATED : PLY_ERROR_GENERAL, shown);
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
