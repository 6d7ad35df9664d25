#include "course/grade/upload.h"

#include "base/scan.h"

enum { MOST_GROUPS = 6 };

/* "leeann_LATE_88_901_answer-2" has the name, the student's number, the file's number and the
 * file's own name. What was typed in is "leeann_88_text". "ann_2026_10_05" only has a date. */
#define CANVAS_NAME                                                                                \
  "^([^_]*)(_LATE|_late)?_(?!20\\d\\d_\\d\\d?_\\d)(\\d+)_"                                         \
  "(?:(\\d+)_(.*?)(?:-\\d+)?|text|link)$"

/* "Ann Lee_17_assignsubmission_file" is a folder, or has the file's own name after it. */
#define MOODLE_NAME "(?:^|/)(([^/]+?)_(\\d+)_assignsubmission_([a-z]+)[_/]*)(.*)$"

/* "s1 (2)" is what a browser makes of a name that is taken. */
#define COPY_NAME "^(.*?) ?\\((\\d+)\\)$"

/* If TEXT has PATTERN, sets GROUPS to the whole match and then its groups. */
static gboolean
match (Strings *strings, const char *pattern, const char *text, const char *groups[MOST_GROUPS])
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autoptr (GMatchInfo) info = NULL;
  if (!g_regex_match (regex, text, 0, &info))
    return FALSE;
  for (int i = 0; i < MOST_GROUPS; i++) {
    char *group = g_match_info_fetch (info, i);
    groups[i] = group ? strings_take (strings, group) : "";
  }
  return TRUE;
}

static guint
read_attempt (const char *digits)
{
  return MIN (g_ascii_strtoull (digits, NULL, 10), G_MAXUINT);
}

/* PATH has no extension. */
static Upload
read_site (Strings *strings, const char *path)
{
  const char *groups[MOST_GROUPS], *slash = strrchr (path, '/'), *name = slash ? slash + 1 : path;
  if (match (strings, MOODLE_NAME, path, groups))
    return (Upload){ SITE_MOODLE,
                     .uploader = groups[2],
                     .account = strings_printf (strings, "Participant %s", groups[3]),
                     .own_name = groups[5],
                     .feedback_path = strings_printf (strings, "%sfeedback.pdf", groups[1]),
                     .is_typed = g_str_equal (groups[4], "onlinetext") };
  if (match (strings, CANVAS_NAME, name, groups))
    return (Upload){ SITE_CANVAS,
                     .uploader = groups[1],
                     .account = groups[3],
                     .own_name = groups[5],
                     .feedback_path = *groups[4] ? strings_printf (strings, "%s.pdf", name) : NULL,
                     .attempt = read_attempt (groups[4]),
                     .is_late = *groups[2] != '\0',
                     .is_typed = !*groups[4] };
  return (Upload){ .folders
                   = slash ? g_string_chunk_insert_len (strings, path, slash - path) : NULL,
                   .own_name = name };
}

Upload
upload_read (Strings *strings, const char *file)
{
  const char *dot = strrchr (file, '.'), *groups[MOST_GROUPS];
  gssize length = dot && dot > file && !strchr (dot, '/') ? dot - file : -1;
  Upload upload = read_site (strings, g_string_chunk_insert_len (strings, file, length));
  upload.is_typed &= path_has_extension (file, "html");
  if (match (strings, COPY_NAME, upload.own_name, groups)) {
    upload.own_name = groups[1];
    upload.attempt = upload.attempt ? upload.attempt : read_attempt (groups[2]);
  }
  return upload;
}
