#include "course/folder/folder.h"

#include "base/scan.h"
#include "course/folder/folder-format.h"

/* Whether PATH has one of the NAMES, and stands beside a manifest. */
static gboolean
is_in_homework (Host *host, const char *path, const char *names)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *manifest = g_build_filename (folder, MANIFEST, NULL);
  return span_is_among (span_of (name), names) && host_exists (host, manifest);
}

void
folder_guard (Host *host, const char *path)
{
  g_autofree char *real = host->resolve (host, path);
  if (!real)
    return;
  g_autofree char *folder = g_path_get_dirname (real);
  if (is_in_homework (host, real, FOLDER_FILES) || is_in_homework (host, folder, FOLDER_FOLDERS))
    host->protect (host, path, "it belongs to a homework that worksheet wrote");
}
