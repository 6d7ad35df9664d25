#include "base/json.h"

#include "base/markup.h"

#include <math.h>

enum { JSON_FORMAT = 1 };

static void
write_quoted (const Json *json, const char *text)
{
  FILE *stream = json->stream;
  g_autofree char *plain = markup_has_marks (text) ? markup_dup_plain (text) : NULL;
  putc_unlocked ('"', stream);
  for (const guchar *p = (const guchar *) (plain ? plain : text); *p; p++) {
    if (*p == '"' || *p == '\\')
      putc_unlocked ('\\', stream);
    if (*p < ' ' || (*p == '<' && json->in_html))
      fprintf (stream, "\\u%04x", *p);
    else
      putc_unlocked (*p, stream);
  }
  putc_unlocked ('"', stream);
}

/* Each top-level key, and each object in a top-level array, gets a line of its own. */
static void
begin_item (Json *json, const char *key, gboolean is_object)
{
  if (json->needs_comma)
    putc_unlocked (',', json->stream);
  if (json->depth == 1 || (json->depth == 2 && is_object && !key))
    fprintf (json->stream, "\n%*s", (int) (2 * json->depth), "");
  else if (json->needs_comma)
    putc_unlocked (' ', json->stream);
  if (key) {
    write_quoted (json, key);
    fputs (": ", json->stream);
  }
  json->needs_comma = TRUE;
}

static void
open_container (Json *json, const char *key, char bracket)
{
  begin_item (json, key, bracket == '{');
  putc_unlocked (bracket, json->stream);
  json->depth++;
  json->needs_comma = FALSE;
}

static void
close_container (Json *json, char bracket)
{
  json->needs_comma = TRUE;
  if (--json->depth == 0)
    fprintf (json->stream, "\n%c\n", bracket);
  else
    putc_unlocked (bracket, json->stream);
}

void
json_open_object (Json *json, const char *key)
{
  open_container (json, key, '{');
}

void
json_close_object (Json *json)
{
  close_container (json, '}');
}

void
json_open_array (Json *json, const char *key)
{
  open_container (json, key, '[');
}

void
json_close_array (Json *json)
{
  close_container (json, ']');
}

void
json_string (Json *json, const char *key, const char *text)
{
  begin_item (json, key, FALSE);
  if (text)
    write_quoted (json, text);
  else
    fputs ("null", json->stream);
}

void
json_integer (Json *json, const char *key, gint64 number)
{
  begin_item (json, key, FALSE);
  fprintf (json->stream, "%" G_GINT64_FORMAT, number);
}

void
json_numeral (Json *json, const char *key, const char *digits)
{
  begin_item (json, key, FALSE);
  fputs (digits, json->stream);
}

void
json_boolean (Json *json, const char *key, gboolean truth)
{
  begin_item (json, key, FALSE);
  fputs (truth ? "true" : "false", json->stream);
}

void
json_real (Json *json, const char *key, double number)
{
  begin_item (json, key, FALSE);
  if (isfinite (number))
    fprintf (json->stream, "%.12g", number);
  else
    fputs ("null", json->stream);
}

void
json_begin_report (Json *json, const char *command)
{
  json_open_object (json, NULL);
  json_integer (json, "format", JSON_FORMAT);
  json_string (json, "command", command);
}
