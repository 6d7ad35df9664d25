/* A student's program. It is sent a line, and replies with a line that is a JSON object. Any other
 * line is the student's own, and is passed over. */
#pragma once

#include "base/stop.h"
#include "formats/read/json-line.h"

typedef struct Program Program;

/* The words of COMMAND, as a shell would split them. Fails unless the first is a program. The error
 * quotes EXAMPLE. Free with g_strfreev(). */
GStrv command_words (Span command, const char *example, GError **error);

Program *program_start (char **words, GError **error);
void program_free (Program *program);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Program, program_free)

void program_send (Program *program, const char *line);

/* Waits a few milliseconds at most for the reply. Without one, it sets STOP if the program has
 * ended, has flooded its output, or has had PATIENCE seconds since the line was sent. After that
 * the program can only be freed. */
JsonLine *program_listen (Program *program, double patience, Stop *stop);

/* Adds what the program has written to a STOP that the caller has made, as for a useless reply. */
void program_quote (const Program *program, Stop *stop);

/* Sends LINE, and listens until there is a reply or a STOP. */
JsonLine *program_ask (Program *program, const char *line, double patience, Stop *stop);
