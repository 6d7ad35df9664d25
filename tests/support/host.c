#include "support/host.h"

#include "api/formats.h"

static gpointer
open_no_fonts (void)
{
  return NULL;
}

static TextExtent
measure (gpointer fonts G_GNUC_UNUSED, Style style, const char *text)
{
  return (TextExtent){ .width
                       = 0.6 * style_spec (style)->font_size * (double) g_utf8_strlen (text, -1) };
}

static GStrv
break_at_line_ends (gpointer fonts G_GNUC_UNUSED, Style style G_GNUC_UNUSED, const char *text,
                    double width G_GNUC_UNUSED)
{
  return g_strsplit (text, "\n", -1);
}

MemoryHost *
test_host_new (void)
{
  static const TextMeasurer measurer = { open_no_fonts, g_free, measure, break_at_line_ends };
  return memory_host_new (&measurer);
}

Job *
job_of (MemoryHost *host, const char *line)
{
  g_auto (GStrv) words = NULL;
  g_assert_true (g_shell_parse_argv (line, NULL, &words, NULL));
  Job *job = job_new (words[0], &host->host);
  job_set_words (job, words + 1);
  job->input = job->request ? job->request->operands[0] : NULL;
  return job;
}

char *
rendered (Renderer *result, const char *format, GError **error)
{
  char *bytes = NULL;
  size_t length = 0;
  FILE *out = open_memstream (&bytes, &length);
  gboolean is_written = renderer_write (result, format, out, error);
  fclose (out);
  char *text = is_written ? g_memdup2 (bytes, length + 1) : NULL;
  free (bytes);
  return text;
}

char *
messages_as_printed (const Messages *messages)
{
  GString *text = g_string_new (NULL);
  for (guint i = 0; i < messages->len; i++) {
    g_autofree char *line = message_for_terminal (&g_array_index (messages, Message, i));
    g_string_append_printf (text, "%s\n", line);
  }
  return g_string_free (text, FALSE);
}
