/* The tree itself: opened, listed for editing, edited and generated. */
#include "api/page/outputs.h"
#include "formats/edit.h"
#include "formats/write/tree-file.h"
#include "methods/catalogue.h"
#include "tree/spelling.h"
#include "tree/tally.h"

/* A larger tree is no longer edited by clicks. */
enum { MOST_LISTED_NODES = 1000 };

static const OptionGroup edit_options
    = { NULL, OPTIONS ({ "action", FIELD (action), .choices = edit_action_names },
                       { "node", FIELD (node), "ID", .most = LIMIT_NODES },
                       { "text", FIELD (text), "TEXT", .help = NULL }) };
const Command edit_command
    = { .usage = &(const Usage){ "edit", .groups = GROUPS (&edit_options) } };

static Source *
read_source (Job *job, GError **error)
{
  return host_read_source (job->request->host, TREE_FILE, problem_source_from_bytes, error);
}

/* Writes TEXT, unless it is NULL for a failure, and frees it. */
static gboolean
hand_over (char *text, FILE *out)
{
  g_autofree char *owned = text;
  return owned && fputs (owned, out) >= 0;
}

gboolean
write_text (Job *job, FILE *out, GError **error)
{
  g_autoptr (Source) source = read_source (job, error);
  return source && fputs (source->text, out) >= 0;
}

static void
write_nodes (Json *json, const Problem *problem)
{
  const Tree *tree = problem->tree;
  g_autoptr (Strings) strings = strings_new ();
  json_open_array (json, "kinds");
  for (guint i = 0; i < MAX (tree->player_count, 2); i++)
    json_string (json, NULL,
                 tree->player_count ? strings_printf (strings, "p%u", i + 1) : node_kind_names[i]);
  json_string (json, NULL, node_kind_names[NODE_CHANCE]);
  json_close_array (json);
  json_open_array (json, "nodes");
  for (NodeId id = 0; id < tree->count; id++) {
    json_open_object (json, NULL);
    json_integer (json, "parent", id == ROOT ? -1 : (gint64) tree->nodes[id].parent);
    json_string (json, "name", tree_name (tree, id));
    json_string (json, "kind",
                 tree->nodes[id].kind == NODE_LEAF ? NULL : spell_turn (tree, id, strings));
    json_string (json, "value", spell_value (tree, id, strings));
    json_string (json, "move", problem_move_phrase (problem, id, strings));
    json_string (json, "probability", spell_probability (tree, id, strings));
    json_close_object (json);
  }
  json_close_array (json);
}

/* The values that hold for options which are not given, where they depend on the tree. */
static void
write_usual_values (Json *json, const Problem *problem)
{
  const Tree *tree = problem->tree;
  json_open_object (json, "usual");
  json_string (json, "cutoff", cutoff_names[tree->cuts_strictly ? CUTOFF_STRICT : CUTOFF_EQUAL]);
  json_string (json, "opponent",
               opponent_names[problem->game && problem->game->type->weight ? OPPONENT_WEIGHTED
                                                                           : OPPONENT_UNIFORM]);
  json_string (json, "credit", credit_names[tree->tally.credit]);
  if (kind_is_player (tree->nodes[ROOT].kind))
    json_string (json, "root", node_kind_names[tree->nodes[ROOT].kind]);
  json_close_object (json);
}

/* Whether the text alone gives another tree than PROBLEM's, or none. */
static gboolean
needs_options (Job *job, const Problem *problem)
{
  if (!options_first_given (&job->request->options, &tree_options) && !problem->tree->is_mcts)
    return FALSE;
  g_autoptr (Source) source = read_source (job, NULL);
  g_autoptr (Problem) plain
      = source ? problem_read (source, &(ReadOptions){ .use = POSITION_TO_PLAY }, NULL) : NULL;
  g_autofree char *own = plain ? problem_to_text (plain) : NULL, *given = problem_to_text (problem);
  return g_strcmp0 (own, given) != 0;
}

/* A position is not played out for this, so it can be edited even if its tree is too large. */
gboolean
write_outline (Job *job, FILE *out, GError **error)
{
  g_autoptr (Problem) problem
      = problem_from_request (job->request, job->input, POSITION_TO_PLAY, error);
  if (!problem)
    return FALSE;

  Json json = { .stream = out };
  json_open_object (&json, NULL);
  json_string (&json, "usualSearch", method_usual_for (&(Options){ 0 }, problem->tree)->usage.name);
  json_boolean (&json, "hasCounts", problem->tree->is_mcts);
  json_boolean (&json, "needsOptions", needs_options (job, problem));
  write_usual_values (&json, problem);
  if (problem->game)
    json_position (&json, problem);
  else if (problem->tree->count <= MOST_LISTED_NODES)
    write_nodes (&json, problem);
  json_close_object (&json);
  if (!problem->game && !job->problem)
    job->problem = g_steal_pointer (&problem);
  return TRUE;
}

/* The rule for ties is a header too, so the text takes it along. */
gboolean
write_shortest (Job *job, FILE *out, GError **error)
{
  const Options *options = &job->request->options;
  if (!job_problem (job, error))
    return FALSE;
  if (IS_GIVEN (options->conventions.cutoff))
    job->problem->tree->cuts_strictly = options->conventions.cutoff.index == CUTOFF_STRICT;
  return hand_over (problem_to_text (job->problem), out);
}

gboolean
write_generated (Job *job, FILE *out, GError **error)
{
  return hand_over (job_generate (job, error), out);
}

gboolean
write_edited (Job *job, FILE *out, GError **error)
{
  const Options *options = &job->request->options;
  Edit edit = { .action = options->action.index,
                .node = options->node.value,
                .text = span_is_given (options->text) ? options->text : span_of ("") };
  g_autoptr (Source) source = read_source (job, error);
  if (!source)
    return FALSE;
  g_autoptr (Messages) remarks = messages_new ();
  g_autofree char *text = tree_edit (source, &edit, remarks, error);
  host_tell_all (job->request->host, remarks);
  if (!text)
    return FALSE;
  Json json = { .stream = out };
  json_open_object (&json, NULL);
  json_string (&json, "text", text);
  json_integer (&json, "node", edit.node);
  json_close_object (&json);
  return TRUE;
}
