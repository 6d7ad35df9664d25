#include "support/host.h"

#include "base/request-line.h"
#include "render/typesetter.h"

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

static GBytes *
read_file (Host *host, const char *path G_GNUC_UNUSED, GError **error G_GNUC_UNUSED)
{
  const char *text = ((TestHost *) host)->file;
  return g_bytes_new (text, strlen (text));
}

static PathKind
inspect_path (Host *host G_GNUC_UNUSED, const char *path G_GNUC_UNUSED)
{
  return (PathKind){ 0 };
}

static void
keep_note (Host *host, const char *lines)
{
  g_string_append (((TestHost *) host)->notes, lines);
}

TestHost
test_host_new (void)
{
  static const TextMeasurer measurer = { open_no_fonts, g_free, measure, break_at_line_ends };
  return (TestHost){ { inspect_path, .read = read_file, .note = keep_note, .measurer = &measurer },
                     "",
                     g_string_new (NULL) };
}

void
test_host_clear (TestHost *host)
{
  g_string_free (host->notes, TRUE);
}

PlyRequest *
request_of (TestHost *host, const char *line)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *command = g_strndup (line, strcspn (line, " "));
  PlyRequest *request = ply_request_new (command, &host->host, &error);
  g_assert_no_error (error);
  request_read_line (request, line + strlen (command), &error);
  g_assert_no_error (error);
  return request;
}

PlyProblem *
parsed (const PlyRequest *request)
{
  g_autoptr (GError) error = NULL;
  PlyProblem *problem = ply_parse (request, request->operands[0], &error);
  g_assert_no_error (error);
  return problem;
}

char *
rendered (PlyResult *result, const char *format, GError **error)
{
  char *bytes = NULL;
  size_t length = 0;
  FILE *out = open_memstream (&bytes, &length);
  gboolean is_written = ply_render (result, format, out, error);
  fclose (out);
  char *text = is_written ? g_memdup2 (bytes, length + 1) : NULL;
  free (bytes);
  return text;
}
