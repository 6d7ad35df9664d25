#include "cli/setting.h"

#include "base/request-line.h"

const OptionGroup marking_options
    = { "Marking",
        OPTIONS ({ "search", "alphabeta|minimax|expectimax|indifference|uct",
                   .help = "what was simulated (alphabeta, unless the tree calls for another)" },
                 { "require", "PARTS", .help = "a missing part is a mistake, as in pruned,values" },
                 { "points", "WEIGHTS",
                   .help = "what parts are worth, as in pruned=4,values=2 (1 each)" }) };

enum { SEARCH_UCT = METHOD_INDIFFERENCE + 1 };
#define MOST_POINTS 1e6

static guint
default_search (const Request *request, const Tree *tree)
{
  if (tree->is_mcts)
    return SEARCH_UCT;
  if (request_has (request, "between"))
    return METHOD_INDIFFERENCE;
  if (request_first_of (request, &alphabeta_options))
    return METHOD_ALPHABETA;
  return request_has (request, "opponent") || tree_count_kind (tree, NODE_CHANCE) > 0
             ? METHOD_EXPECTIMAX
             : METHOD_ALPHABETA;
}

static gboolean
read_search (const Request *request, const Tree *tree, guint *search, GError **error)
{
  static const char *const names[]
      = { "minimax", "alphabeta", "expectimax", "indifference", "uct", NULL };
  guint index = default_search (request, tree) - METHOD_MINIMAX;
  if (!request_choice (request, "search", names, &index, error))
    return FALSE;
  *search = METHOD_MINIMAX + index;

  const struct {
    const OptionGroup *group;
    gboolean applies;
  } uses[]
      = { { &alphabeta_options, *search == METHOD_ALPHABETA },
          { &opponent_options, *search == METHOD_EXPECTIMAX || *search == METHOD_INDIFFERENCE },
          { &indifference_options, *search == METHOD_INDIFFERENCE },
          { &uct_options, *search == SEARCH_UCT } };
  for (gsize i = 0; i < G_N_ELEMENTS (uses); i++) {
    if (!uses[i].applies && request_first_of (request, uses[i].group))
      return fail (error, "--%s does not apply to %s", request_first_of (request, uses[i].group),
                   names[index]);
  }
  return TRUE;
}

static gboolean
read_part (Span name, const Exercise *exercise, guint *part, GError **error)
{
  if (!span_to_choice (name, "part", part_names, part, error))
    return FALSE;
  return (exercise_parts (exercise) & PART_BIT (*part))
         || fail_at (name, error, "an answer for %s has no part '%s'",
                     exercise_search_name (exercise), part_names[*part]);
}

static gboolean
read_demands (const Request *request, Question *question, GError **error)
{
  Span required = { 0 };
  guint part;
  if (!request_span (request, "require", &required, error))
    return FALSE;
  while (span_skip_separators (&required, ",")) {
    if (!read_part (span_take_word (&required, ","), question->exercise, &part, error))
      return FALSE;
    question->rubric.required |= PART_BIT (part);
  }
  return setting_read_points (request, &question->rubric, error);
}

gboolean
setting_read_points (const Request *request, Rubric *rubric, GError **error)
{
  Span weights = { 0 };
  guint part;
  if (!request_span (request, "points", &weights, error))
    return FALSE;
  g_autoptr (ValuePool) pool = value_pool_new ();
  while (span_skip_separators (&weights, ",")) {
    Span number = span_take_until (&weights, ',');
    Value points;
    if (!span_to_choice (span_trim (span_take_until (&number, '=')), "part", part_names, &part,
                         error)
        || !number_parse (span_trim (number), pool, &points, error))
      return FALSE;
    rubric->points[part] = value_to_double (points);
    if (rubric->points[part] < 0 || rubric->points[part] > MOST_POINTS)
      return fail_at (number, error, "points run from 0 to a million");
  }
  return TRUE;
}

static Exercise *
read_exercise (const Request *request, const Problem *problem, GError **error)
{
  guint search;
  SearchSpec spec;
  if (!read_search (request, problem->tree, &search, error))
    return NULL;
  if (search == SEARCH_UCT) {
    UctResult *uct = uct_study_by_hand (request, problem, error);
    return uct ? exercise_from_study (problem, uct) : NULL;
  }
  return question_read (request, search, problem->tree, &spec, error)
             ? exercise_new (problem, &spec, !request_has (request, "fail"), error)
             : NULL;
}

gboolean
setting_read (const Request *request, const Problem *problem, Question *question, GError **error)
{
  *question = (Question){ read_exercise (request, problem, error), rubric_default () };
  if (question->exercise && !read_demands (request, question, error))
    g_clear_pointer (&question->exercise, exercise_free);
  return question->exercise != NULL;
}

gboolean
setting_parse (Host *host, const char *line, const Problem *problem, Question *question,
               GError **error)
{
  Usage usage = { "check", .groups = GROUPS (SETTING_GROUPS) };
  g_autoptr (Request) request = request_new (&usage, host);
  return request_read_line (request, line, error)
         && setting_read (request, problem, question, error);
}
