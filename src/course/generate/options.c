/* The options that describe a tree to generate, for generate and worksheet. */
#include "course/generate/spec.h"

#include <math.h>

enum {
  LARGEST_LEAF = 1000000,
  LARGEST_PAYOFF = 9, /* unless --range says otherwise, so that tuples stay narrow */
  MOST_DEPTH = 12,
  MOST_BRANCHING = 100,
  MOST_EMPTY = 7,
  TALLIES_ACROSS_A_PAGE = 7
};

static const char *
misconception_choice (gsize index)
{
  return misconception_names[MISCONCEPTION_NONE + 1 + index];
}

const OptionGroup shape_options = {
  "Shape",
  OPTIONS ({ "kind", FIELD (kind), .help = "the kind of tree ()",
             .choices = WORDS ("minimax", "chance", "mcts"),
             .refused_if = WITH_GIVEN_TREE | WITH_GIVEN_SHAPE | WITH_POSITION },
           { "depth", FIELD (depth), "N", .help = "levels below the root (3)",
             .refused_if = WITH_GIVEN_SHAPE | WITH_POSITION },
           { "branching", FIELD (branching), "N|LO:HI", .help = "children of each node (2)",
             .form = FORM_LIST, .refused_if = WITH_GIVEN_SHAPE | WITH_POSITION },
           { "ragged", FIELD (ragged), .help = "let some lines end early",
             .refused_if = WITH_GIVEN_TREE | WITH_GIVEN_SHAPE | WITH_POSITION },
           { "range", FIELD (conventions.range), "LO:HI", .help = "the leaves' values (0:20)",
             .form = FORM_INTERVAL, .idle_if = ON_GIVEN_TREE, .refused_if = WITH_OWN_LEAVES },
           { "distinct", FIELD (distinct), .help = "no two leaves alike",
             .refused_if = WITH_GIVEN_TREE | WITH_PAYOFFS | WITH_UNKNOWNS | WITH_OWN_LEAVES },
           { "payoffs", FIELD (payoffs), "N", .help = "leaves are tuples of payoffs for N players",
             .refused_if = WITH_OWN_LEAVES },
           { "unknown", FIELD (unknown), .help = "one leaf is x",
             .refused_if = WITH_GIVEN_TREE | WITH_GIVEN_SHAPE | WITH_PAYOFFS | WITH_OWN_LEAVES },
           { "blanks", FIELD (blanks), "N", .help = "so many leaves are blank", .least = 1,
             .most = MOST_GENERATED_LEAVES,
             .refused_if = WITH_GIVEN_TREE | WITH_GIVEN_SHAPE | WITH_PAYOFFS | WITH_OWN_LEAVES },
           { "root", FIELD (root), .help = "who moves first ()", .choices = WORDS ("max", "min"),
             .refused_if = WITH_GIVEN_SHAPE | WITH_PAYOFFS | WITH_POSITION },
           { "like", FIELD (like), "FILE", .help = "keep this tree's shape, and draw new leaves",
             .refused_if = WITH_GIVEN_TREE },
           { "game", FIELD (game), "misere", .help = "a position instead of a tree",
             .refused_if = WITH_GIVEN_SHAPE },
           { "empty", FIELD (empty), "N", .help = "its empty cells (3)", .most = MOST_EMPTY,
             .refused_if = WITH_GIVEN_TREE | WITH_NO_POSITION })
};

const OptionGroup demand_options = {
  "Demands",
  OPTIONS (
      { "pruned", FIELD (pruned), "N|LO:HI", .help = "leaves that alpha-beta prunes",
        .form = FORM_INTERVAL,
        .refused_if = WITH_GIVEN_TREE | WITH_PAYOFFS | WITH_UNKNOWNS | WITH_OWN_LEAVES },
      { "cutoffs", FIELD (cutoffs), "N|LO:HI", .help = "nodes at which it stops early",
        .form = FORM_INTERVAL,
        .refused_if = WITH_GIVEN_TREE | WITH_PAYOFFS | WITH_UNKNOWNS | WITH_OWN_LEAVES },
      { "deep-cutoff", FIELD (deep_cutoff),
        .help = "a cutoff that the parent's bound alone would miss",
        .refused_if = WITH_GIVEN_TREE | WITH_PAYOFFS | WITH_UNKNOWNS | WITH_OWN_LEAVES },
      { "unique-best", FIELD (unique_best), .help = "one best move",
        .idle_if = ON_COUNTS | ON_POSITION, .refused_if = WITH_GIVEN_TREE | WITH_UNKNOWNS },
      { "unambiguous", FIELD (unambiguous), .help = "both cutoff rules prune the same",
        .refused_if = WITH_GIVEN_TREE | WITH_PAYOFFS | WITH_UNKNOWNS | WITH_OWN_LEAVES },
      { "exposes", FIELD (exposes), "MISTAKE",
        .help
        = "this misconception prunes unlike the right way and every other wrong one; repeatable",
        .choice = misconception_choice, .noun = "misconception",
        .refused_if = WITH_GIVEN_TREE | WITH_OWN_LEAVES },
      { "cutoff", FIELD (conventions.cutoff), .help = "whether a tie cuts (equal: it does)",
        .choices = cutoff_names, .idle_if = WITHOUT_PRUNING },
      { "order", FIELD (conventions.order), .help = "in which alpha-beta searches the children ()",
        .choices = WORDS ("given", "reverse"), .idle_if = WITHOUT_PRUNING },
      { "bounded", FIELD (bounded), .help = "alpha-beta knows the --range, and prunes by it too",
        .refused_if = WITH_GIVEN_TREE | WITH_PAYOFFS | WITH_OWN_LEAVES })
};

static gboolean
read_end (Span text, Interval allowed, int *end, GError **error)
{
  g_autoptr (ValuePool) pool = value_pool_new ();
  Value value;
  if (!number_parse (span_trim (text), pool, &value, error))
    return FALSE;
  if (!value_is_integer (value) || value_to_double (value) < allowed.low
      || value_to_double (value) > allowed.high)
    return fail_at (text, error, "this must be a whole number from %d to %d", allowed.low,
                    allowed.high);
  *end = (int) value_to_double (value);
  return TRUE;
}

static gboolean
read_interval (const Request *request, const char *name, Interval allowed, Interval *interval,
               GError **error)
{
  Span whole = { 0 };
  if (!request_span (request, name, &whole, error))
    return FALSE;
  if (!span_is_given (whole))
    return TRUE;
  Span high = whole, low = span_take_until (&high, ':');
  return read_end (low, allowed, &interval->low, error)
         && read_end (low.end == whole.end ? low : high, allowed, &interval->high, error)
         && (interval->low <= interval->high
             || fail_at (whole, error, "the lower end comes first"));
}

static gboolean
read_conventions (const Request *request, GeneratorSpec *spec, GError **error)
{
  static const char *const orders[] = { "given", "reverse", NULL };
  guint cutoff = spec->like && spec->like->cuts_strictly ? CUTOFF_STRICT : CUTOFF_EQUAL,
        is_reversed = 0;
  if (!request_choice (request, "cutoff", cutoff_names, &cutoff, error)
      || !request_choice (request, "order", orders, &is_reversed, error))
    return FALSE;
  request_set_aside (request, "cutoff order", "on an MCTS tree");
  if (spec->players > 0)
    request_set_aside (request, "cutoff order", "on payoffs");
  else if (spec->kind != GENERATE_MCTS)
    request_use (request, "cutoff order");
  spec->cutoff = cutoff;
  spec->order = is_reversed ? ORDER_REVERSE : ORDER_GIVEN;
  spec->is_bounded
      = request_has (request, "bounded") || EXPOSES (spec, MISCONCEPTION_RANGE_IGNORED);
  return !is_reversed || spec->unknowns == 0
         || fail (error, OPT ("order") " does not apply to a tree with unknown leaves");
}

static gboolean
read_demands (const Request *request, GeneratorSpec *spec, GError **error)
{
  for (guint i = 0; i < request_count (request, "exposes"); i++) {
    Span name;
    guint index;
    if (!request_nth_span (request, "exposes", i, &name, error)
        || !span_to_choice (name, "misconception", misconception_names + 1, &index, error))
      return FALSE;
    spec->exposes |= 1U << (index + 1);
  }
  if (!read_conventions (request, spec, error))
    return FALSE;
  spec->deep_cutoff = request_has (request, "deep-cutoff");
  spec->unique_best = spec->kind < GENERATE_MCTS && request_has (request, "unique-best");
  spec->unambiguous = request_has (request, "unambiguous");
  return read_interval (request, "pruned", ANY_COUNT, &spec->pruned, error)
         && read_interval (request, "cutoffs", ANY_COUNT, &spec->cutoffs, error);
}

static gboolean
refuse_options (const Request *request, const char *names, const char *why, GError **error)
{
  g_auto (GStrv) list = g_strsplit (names, " ", -1);
  for (char **name = list; *name; name++) {
    if (request_has (request, *name))
      return fail (error, OPT ("%s") " does not apply %s", *name, why);
  }
  return TRUE;
}

static void
copy_from_leaf (const Tree *tree, NodeId id, GeneratorSpec *spec)
{
  const char *unknown = tree_unknown (tree, id);
  if (unknown) {
    spec->unknowns++;
    spec->has_blanks |= g_str_equal (unknown, BLANK)
                        || !g_str_equal (unknown, tree_unknown (tree, tree_first_unknown (tree)));
    return;
  }
  const Value *values = spec->players > 0 ? tree_payoffs (tree, id) : &tree->nodes[id].value;
  for (guint i = 0; i < MAX (spec->players, 1); i++) {
    if (!value_is_finite (values[i]))
      continue;
    int value = (int) CLAMP (round (value_to_double (values[i])), -LARGEST_LEAF, LARGEST_LEAF);
    spec->range = (Interval){ MIN (spec->range.low, value), MAX (spec->range.high, value) };
  }
}

/* Takes the kind of tree and the range of the leaves from MODEL. */
static gboolean
copy_from_model (const Problem *model, GeneratorSpec *spec, GError **error)
{
  const Tree *tree = model->tree;
  if (model->game && model->game->type->weight) {
    spec->kind = GENERATE_MISERE;
    spec->empty = MIN (tree->nodes[ROOT].child_count, MOST_EMPTY);
    return TRUE;
  }
  if (model->game || tree->count == 1)
    return fail (error, "only trees and misere positions have variants");
  spec->like = tree;
  spec->kind = tree->is_mcts                             ? GENERATE_MCTS
               : tree_count_kind (tree, NODE_CHANCE) > 0 ? GENERATE_CHANCE
                                                         : GENERATE_MINIMAX;
  spec->range = (Interval){ LARGEST_LEAF, -LARGEST_LEAF };
  spec->players = tree->player_count;
  for (NodeId id = 0; id < tree->count; id++) {
    if (tree->nodes[id].kind == NODE_LEAF)
      copy_from_leaf (tree, id, spec);
  }
  if (spec->range.low > spec->range.high)
    spec->range.low = 0;
  spec->range.high = MAX (spec->range.high, spec->range.low + 9);
  return TRUE;
}

static gboolean
read_leaves (const Request *request, GeneratorSpec *spec, GError **error)
{
  if (!request_whole (request, "payoffs", 2, LIMIT_PLAYERS, &spec->players, error)
      || !request_whole (request, "blanks", 1, MOST_GENERATED_LEAVES, &spec->unknowns, error))
    return FALSE;
  spec->has_blanks |= request_has (request, "blanks");
  if (spec->players > 0) {
    spec->range.high = spec->like ? spec->range.high : LARGEST_PAYOFF;
    return refuse_options (
        request, "unknown blanks root bounded distinct pruned cutoffs deep-cutoff unambiguous",
        "to payoffs", error);
  }
  if (request_has (request, "unknown") && spec->unknowns++ > 0)
    return fail (error, "give " OPT ("unknown") " or " OPT ("blanks") ", not both");
  return spec->unknowns == 0
         || refuse_options (request, "distinct pruned cutoffs deep-cutoff unique-best unambiguous",
                            "to a tree with unknown leaves", error);
}

static gboolean
read_shape (const Request *request, GeneratorSpec *spec, GError **error)
{
  static const char *const kinds[]
      = { "minimax", "chance", "mcts", NULL },
      *const games[] = { "misere", NULL }, *const sides[] = { "max", "min", NULL };
  guint kind = spec->kind, root = SIDE_MAX, game;
  if (!request_choice (request, "kind", kinds, &kind, error)
      || !request_choice (request, "game", games, &game, error)
      || !request_choice (request, "root", sides, &root, error))
    return FALSE;
  spec->kind = request_has (request, "game") ? GENERATE_MISERE : kind;
  spec->root = root;
  spec->distinct = request_has (request, "distinct");
  spec->ragged = kind == GENERATE_MCTS || request_has (request, "ragged");
  if (kind == GENERATE_MCTS)
    spec->branching.high = 3;
  if (!spec->like && !request_has (request, "depth") && !request_has (request, "branching"))
    spec->most_leaves = TALLIES_ACROSS_A_PAGE;
  if (!request_whole (request, "depth", 1, MOST_DEPTH, &spec->depth, error)
      || !request_whole (request, "empty", 0, MOST_EMPTY, &spec->empty, error)
      || !read_interval (request, "branching", (Interval){ 1, MOST_BRANCHING }, &spec->branching,
                         error))
    return FALSE;
  double leaves = spec_most_leaves (spec);
  if (spec->distinct)
    spec->range.high
        = MAX (spec->range.high, spec->range.low + (int) MIN (1.5 * leaves, LARGEST_LEAF));

  return read_interval (request, "range", (Interval){ -LARGEST_LEAF, LARGEST_LEAF }, &spec->range,
                        error);
}

gboolean
spec_read (const Request *request, const Problem *like, GeneratorSpec *spec, GError **error)
{
  *spec = (GeneratorSpec){ .depth = 3,
                           .branching = { 2, 2 },
                           .range = { 0, 20 },
                           .empty = 3,
                           .pruned = ANY_COUNT,
                           .cutoffs = ANY_COUNT };
  if (like
      && (!refuse_options (request, "kind depth branching ragged root game unknown blanks",
                           "to a tree whose shape is given", error)
          || !copy_from_model (like, spec, error)))
    return FALSE;
  if (!read_leaves (request, spec, error) || !read_shape (request, spec, error)
      || !read_demands (request, spec, error))
    return FALSE;
  if (!request_span (request, "credit", &spec->credit, error)
      || !request_span (request, "rewards", &spec->rewards, error))
    return FALSE;
  if (spec->kind != GENERATE_MISERE
      && !refuse_options (request, "empty", "without " OPT ("game misere"), error))
    return FALSE;
  if (spec->kind == GENERATE_MISERE
      && !refuse_options (request, "kind depth branching ragged root", "to a position", error))
    return FALSE;
  return spec->kind < GENERATE_MCTS
         || refuse_options (request,
                            "range bounded distinct pruned cutoffs deep-cutoff unambiguous exposes "
                            "payoffs unknown blanks",
                            "to this kind of problem", error);
}
