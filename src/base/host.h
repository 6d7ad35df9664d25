/* What a front end lends to the engine. All reading, writing and talking to the user goes through
 * it, so the engine itself opens no file and knows no terminal. */
#pragma once

#include "base/source.h"

typedef struct Host Host;
typedef void (*ProgressMeter) (const char *job, guint done, guint total);

/* What is at a path. All but IS_LINK are about the target of a link. */
typedef struct {
  gboolean exists, is_regular, is_folder, is_link;
} PathKind;

/* A front end's own structure starts with one of these. What a PATH means is up to it. */
struct Host {
  PathKind (*inspect) (Host *host, const char *path);
  /* The names in the folder PATH, in any order; NULL if it cannot be read. Free with g_strfreev().
   */
  GStrv (*list) (Host *host, const char *path);
  /* The one spelling of PATH that has no links; NULL if nothing is there. Free with g_free(). */
  char *(*resolve) (Host *host, const char *path);
  /* The caller owns the bytes. The path "-" stands for standard input. */
  GBytes *(*read) (Host *host, const char *path, GError **error);
  /* Starts an output file. The stream is the host's, and is valid until the next call. */
  FILE *(*create) (Host *host, const char *path, GError **error);
  /* No output may replace a file that was read, unless it was watched first. The commit then fails
   * if someone else has written PATH meanwhile, whose work it would undo. */
  void (*watch) (Host *host, const char *path);
  /* No output may replace the file PATH. WHY is a static text, such as "it was handed in". */
  void (*protect) (Host *host, const char *path, const char *why);
  /* Makes all the files that were started appear, whole. Without it none does. */
  gboolean (*commit) (Host *host, GError **error);
  /* Shows the user something that is no part of the result. */
  void (*tell) (Host *host, const Message *message);
  ProgressMeter progress;
  const struct TextMeasurer *measurer;
};

static inline gboolean
host_exists (Host *host, const char *path)
{
  return host->inspect (host, path).exists;
}

static inline gboolean
host_is_folder (Host *host, const char *path)
{
  return host->inspect (host, path).is_folder;
}

typedef Source *(*Decoder) (const char *name, const char *bytes, gsize length, GError **error);

/* The caller owns the source. */
Source *host_read_source (Host *host, const char *path, Decoder decode, GError **error);

gboolean host_write_bytes (Host *host, const char *path, GBytes *bytes, GError **error);
gboolean host_write_text (Host *host, const char *path, const char *text, GError **error);

/* Tells HEAD with the text that FORMAT gives. */
void host_tell (Host *host, Message head, const char *format, ...) G_GNUC_PRINTF (3, 4);
#define host_note(host, ...) host_tell (host, PLAINLY, __VA_ARGS__)
#define host_warn(host, ...) host_tell (host, WARNING_ON (NULL), __VA_ARGS__)

void host_tell_all (Host *host, const Messages *messages);
