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
  Misconception misconception = MISCONCEPTION_NONE + 1 + index;
  return misconception < FIRST_BUG ? misconception_names[misconception] : NULL;
}

const OptionGroup shape_options = {
  "Shape",
  OPTIONS (
      { "kind", FIELD (kind), .help = "the kind of tree ()",
        .choices = WORDS ("minimax", "chance", "mcts"),
        .refused_if = WITH_GIVEN_TREE | WITH_GIVEN_SHAPE | WITH_POSITION },
      { "depth", FIELD (depth), "N", .help = "levels below the root (3)", .label = "Depth",
        .refused_if = WITH_GIVEN_SHAPE | WITH_POSITION },
      { "branching", FIELD (branching), "N|LO:HI", .help = "children of each node (2)",
        .label = "Children of each node", .form = FORM_LIST,
        .refused_if = WITH_GIVEN_SHAPE | WITH_POSITION },
      { "ragged", FIELD (ragged), .help = "let some lines end early", .idle_if = ON_COUNTS,
        .refused_if = WITH_GIVEN_TREE | WITH_GIVEN_SHAPE | WITH_POSITION },
      { "range", FIELD (conventions.range), "LO:HI", .help = "the leaves' values (0:20)",
        .label = "Range of the leaves", .form = FORM_INTERVAL, .idle_if = ON_GIVEN_TREE,
        .refused_if = WITH_OWN_LEAVES },
      { "distinct", FIELD (distinct), .help = "no two leaves alike", .label = "No two leaves alike",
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
        .idle_if = ON_GIVEN_TREE, .refused_if = WITH_GIVEN_TREE },
      { "game", FIELD (game), "misere", .help = "a position instead of a tree",
        .refused_if = WITH_GIVEN_SHAPE },
      { "empty", FIELD (empty), "N", .help = "its empty cells (3)", .most = MOST_EMPTY,
        .refused_if = WITH_GIVEN_TREE | WITH_NO_POSITION },
      { "hits", FIELD (hits), "N|LO:HI", .help = "calls in it that alpha-beta answers from a table",
        .form = FORM_INTERVAL, .refused_if = WITH_GIVEN_TREE | WITH_NO_POSITION })
};

const OptionGroup demand_options = {
  "Demands",
  OPTIONS (
      { "pruned", FIELD (pruned), "N|LO:HI", .help = "leaves that alpha-beta prunes",
        .label = "Pruned leaves", .form = FORM_INTERVAL,
        .refused_if = WITH_GIVEN_TREE | WITH_PAYOFFS | WITH_UNKNOWNS | WITH_OWN_LEAVES },
      { "cutoffs", FIELD (cutoffs), "N|LO:HI", .help = "nodes at which it stops early",
        .form = FORM_INTERVAL,
        .refused_if = WITH_GIVEN_TREE | WITH_PAYOFFS | WITH_UNKNOWNS | WITH_OWN_LEAVES },
      { "second-searches", FIELD (second_searches), "N|LO:HI",
        .help = "calls in which Scout searches a node again", .form = FORM_INTERVAL,
        .refused_if = WITH_GIVEN_TREE | WITH_PAYOFFS | WITH_UNKNOWNS | WITH_OWN_LEAVES },
      { "deep-cutoff", FIELD (deep_cutoff),
        .help = "a cutoff that the parent's bound alone would miss", .label = "A deep cutoff",
        .refused_if = WITH_GIVEN_TREE | WITH_PAYOFFS | WITH_UNKNOWNS | WITH_OWN_LEAVES },
      { "unique-best", FIELD (unique_best), .help = "one best move", .label = "One best move",
        .idle_if = ON_GIVEN_TREE | ON_COUNTS | ON_POSITION,
        .refused_if = WITH_GIVEN_TREE | WITH_UNKNOWNS },
      { "unambiguous", FIELD (unambiguous), .help = "both cutoff rules prune the same",
        .label = "No tie decides a cut",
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
read_interval (Span whole, Interval allowed, Interval *interval, GError **error)
{
  if (!span_is_given (whole))
    return TRUE;
  Span high = whole, low = span_take_until (&high, ':');
  return read_end (low, allowed, &interval->low, error)
         && read_end (low.end == whole.end ? low : high, allowed, &interval->high, error)
         && (interval->low <= interval->high
             || fail_at (whole, error, "the lower end comes first"));
}

/* These are texts in Options, since a given tree takes other values for them. */
static gboolean
read_count (Span text, guint least, guint most, guint *count, GError **error)
{
  return !span_is_given (text) || span_to_count (text, "this", least, most, count, error);
}

static gboolean
read_choice (Span text, const char *const *choices, guint *index, GError **error)
{
  return !span_is_given (text) || span_to_choice (text, "choice", choices, index, error);
}

static gboolean
read_conventions (const Conventions *conventions, GeneratorSpec *spec, GError **error)
{
  if (conventions->order.index > ORDER_REVERSE)
    return fail_at (conventions->order.text, error,
                    "a tree cannot be generated for this order\nUse given or reverse. The "
                    "questions 'best' and 'worst' ask for the others.");
  spec->cutoff = IS_GIVEN (conventions->cutoff)            ? conventions->cutoff.index
                 : spec->like && spec->like->cuts_strictly ? CUTOFF_STRICT
                                                           : CUTOFF_EQUAL;
  spec->order = conventions->order.index;
  spec->credit = conventions->credit;
  spec->rewards = conventions->rewards;
  return spec->order == ORDER_GIVEN || spec->unknowns == 0
         || fail (error, OPT ("order") " does not apply to a tree with unknown leaves");
}

static gboolean
read_demands (const Options *options, GeneratorSpec *spec, GError **error)
{
  spec->exposes = options->exposes.bits << (MISCONCEPTION_NONE + 1);
  spec->is_bounded = options->bounded || EXPOSES (spec, MISCONCEPTION_RANGE_IGNORED);
  spec->deep_cutoff = options->deep_cutoff;
  spec->unique_best = spec->kind < GENERATE_MCTS && options->unique_best;
  spec->unambiguous = options->unambiguous;
  spec->counts_second_searches = span_is_given (options->second_searches);
  spec->counts_hits = span_is_given (options->hits);
  return read_conventions (&options->conventions, spec, error)
         && read_interval (options->pruned, ANY_COUNT, &spec->pruned, error)
         && read_interval (options->cutoffs, ANY_COUNT, &spec->cutoffs, error)
         && read_interval (options->second_searches, ANY_COUNT, &spec->second_searches, error)
         && read_interval (options->hits, ANY_COUNT, &spec->hits, error);
}

const Option *
spec_find_refused (const Options *options, Conflict conflict)
{
  for (const OptionGroup *const *group = GROUPS (&shape_options, &demand_options); *group;
       group++) {
    for (const Option *option = (*group)->options; option->name; option++) {
      if (option->refused_if & conflict && option_text (option, options, 0))
        return option;
    }
  }
  return NULL;
}

static gboolean
refuse (const Options *options, Conflict conflict, const char *why, GError **error)
{
  const Option *refused = spec_find_refused (options, conflict);
  return !refused || fail (error, OPT ("%s") " does not apply %s", refused->name, why);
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
read_leaves (const Options *options, GeneratorSpec *spec, GError **error)
{
  if (!read_count (options->payoffs, 2, LIMIT_PLAYERS, &spec->players, error))
    return FALSE;
  if (IS_GIVEN (options->blanks)) {
    spec->unknowns = options->blanks.value;
    spec->has_blanks = TRUE;
  }
  if (spec->players > 0) {
    spec->range.high = spec->like ? spec->range.high : LARGEST_PAYOFF;
    return refuse (options, WITH_PAYOFFS, "to payoffs", error);
  }
  if (options->unknown && spec->unknowns++ > 0)
    return fail (error, "give " OPT ("unknown") " or " OPT ("blanks") ", not both");
  return spec->unknowns == 0
         || refuse (options, WITH_UNKNOWNS, "to a tree with unknown leaves", error);
}

static gboolean
read_shape (const Options *options, GeneratorSpec *spec, GError **error)
{
  GeneratorKind kind = IS_GIVEN (options->kind) ? options->kind.index : spec->kind;
  guint root = SIDE_MAX, game;
  if (!read_choice (options->game, WORDS ("misere"), &game, error)
      || !read_choice (options->root, WORDS ("max", "min"), &root, error))
    return FALSE;
  spec->kind = span_is_given (options->game) ? GENERATE_MISERE : kind;
  spec->root = root;
  spec->distinct = options->distinct;
  spec->ragged = kind == GENERATE_MCTS || options->ragged;
  if (kind == GENERATE_MCTS)
    spec->branching.high = 3;
  if (IS_GIVEN (options->empty))
    spec->empty = options->empty.value;
  if (!spec->like && !span_is_given (options->depth) && !span_is_given (options->branching))
    spec->most_leaves = TALLIES_ACROSS_A_PAGE;
  if (!read_count (options->depth, 1, MOST_DEPTH, &spec->depth, error)
      || !read_interval (options->branching, (Interval){ 1, MOST_BRANCHING }, &spec->branching,
                         error))
    return FALSE;
  double leaves = spec_most_leaves (spec);
  if (spec->distinct)
    spec->range.high
        = MAX (spec->range.high, spec->range.low + (int) MIN (1.5 * leaves, LARGEST_LEAF));

  return read_interval (options->conventions.range, (Interval){ -LARGEST_LEAF, LARGEST_LEAF },
                        &spec->range, error);
}

gboolean
spec_read (const Options *options, const Problem *like, GeneratorSpec *spec, GError **error)
{
  *spec = (GeneratorSpec){ .depth = 3,
                           .branching = { 2, 2 },
                           .range = { 0, 20 },
                           .empty = 3,
                           .pruned = ANY_COUNT,
                           .cutoffs = ANY_COUNT };
  if (like
      && (!refuse (options, WITH_GIVEN_SHAPE, "to a tree whose shape is given", error)
          || !copy_from_model (like, spec, error)))
    return FALSE;
  if (!read_leaves (options, spec, error) || !read_shape (options, spec, error)
      || !read_demands (options, spec, error))
    return FALSE;
  if (spec->kind == GENERATE_MISERE
          ? !refuse (options, WITH_POSITION, "to a position", error)
          : !refuse (options, WITH_NO_POSITION, "without " OPT ("game misere"), error))
    return FALSE;
  return spec->kind < GENERATE_MCTS
         || refuse (options, WITH_OWN_LEAVES, "to this kind of problem", error);
}

Circumstances
spec_circumstances (const GeneratorSpec *spec)
{
  return ON_GENERATED_TREE | (spec->players > 0 ? ON_PAYOFFS : 0)
         | (spec->kind == GENERATE_MCTS ? ON_COUNTS : WITHOUT_COUNTS)
         | (spec->kind == GENERATE_MISERE ? ON_POSITION : 0);
}
