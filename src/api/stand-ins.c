/* Takes the place of the sources that need cairo, cgraph, threads or an operating system, so that
 * the engine can be linked with GLib and GMP alone. Whatever needs one of them fails with a
 * message. */
#include "api/commands/test.h"
#include "base/system.h"
#include "figure/dot.h"
#include "formats/read/dot/lexer.h"
#include "formats/read/reader.h"
#include "play/agents/agent.h"
#include "render/backend.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"
// NOLINTBEGIN(misc-unused-parameters)

const Command test_command
    = { &test_usage, .make_result = make_test_result, .takes_no_input = TRUE };
const Command *const other_commands[] = { &check_command, &test_command, &generate_command, NULL };

static gboolean
lacks (const char *what, GError **error)
{
  return fail (error, "this build of plytree cannot %s\nUse the command line.", what);
}

void
memory_expect_scattered (gpointer table, gsize bytes)
{
}

Source *
source_from_file (const char *path, GError **error)
{
  lacks ("open files", error);
  return NULL;
}

static gboolean
read_dot (Draft *draft, Span text, GError **error)
{
  return lacks ("read DOT", error);
}

const TreeReader dot_reader = { "dot gv", recognise_dot, read_dot, NULL };

gboolean
figure_write_dot (const Figure *figure, const Problem *problem, Theme theme, FILE *out,
                  GError **error)
{
  return lacks ("draw in DOT", error);
}

gboolean
png_write (const Scene *scene, const Rendering *rendering, FILE *out, GError **error)
{
  return lacks ("write PNG", error);
}

gboolean
pdf_write (const Scene *scene, const Rendering *rendering, FILE *out, GError **error)
{
  return lacks ("write PDF", error);
}

gboolean
gif_write (const Scene *scene, const Rendering *rendering, FILE *out, GError **error)
{
  return lacks ("write GIF", error);
}

static gboolean
refuse_agent (Agent *agent, GError **error)
{
  return lacks ("run this agent", error);
}

const AgentType hybrid_agent = { "hybrid", .prepare = refuse_agent },
                gtp_agent = { "gtp", .prepare = refuse_agent, .takes_command = TRUE },
                exec_agent = { "exec", .prepare = refuse_agent, .takes_command = TRUE };
// NOLINTEND(misc-unused-parameters)
