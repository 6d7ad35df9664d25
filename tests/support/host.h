/* A front end for tests, such as a browser would be: its files are in memory, and every character
 * is equally wide. */
#pragma once

#include "api/plytree.h"

typedef struct {
  Host host;
  const char *file; /* the text of any file that is read */
  GString *notes;
} TestHost;

TestHost test_host_new (void);
void test_host_clear (TestHost *host);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TestHost, test_host_clear)

/* These fail the test on an error. LINE is a command with its options, as for a shell. */
PlyRequest *request_of (TestHost *host, const char *line);
PlyProblem *parsed (const PlyRequest *request);

/* What RESULT writes in FORMAT, or NULL with ERROR set. Free with g_free(). */
char *rendered (PlyResult *result, const char *format, GError **error);
