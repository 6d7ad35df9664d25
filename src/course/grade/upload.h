/* What the path of a file among the answers says: who handed it in, where, and when. */
#pragma once

#include "base/strings.h"

typedef enum { SITE_NONE, SITE_CANVAS, SITE_MOODLE } Site;

typedef struct {
  Site site;
  const char *uploader;      /* their name, as the site spells it; NULL without a site */
  const char *account;       /* the site's number for them, as its exports have it; the same */
  const char *folders;       /* without a site: those that the file is in, as "a/b"; or NULL */
  const char *own_name;      /* what the student called it, without an extension */
  const char *feedback_path; /* under which the site takes a PDF back in a zip; or NULL */
  guint attempt;             /* a later one has a higher number; 0 if there is none */
  gboolean is_late;
  gboolean is_typed; /* into a box on the site, which keeps it as HTML */
} Upload;

/* FILE is a path from the folder of the answers. The text of the result belongs to STRINGS. */
Upload upload_read (Strings *strings, const char *file);
