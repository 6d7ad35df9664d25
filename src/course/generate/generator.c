#include "course/generate/generator.h"

#include "formats/problem-read.h"
#include "formats/problem-request.h"
#include "formats/tree-write.h"

#include <math.h>

enum {
  LARGEST_LEAF = 1000000,
  MOST_DEPTH = 12,
  MOST_BRANCHING = 100,
  MOST_EMPTY = 7,
  TALLIES_ACROSS_A_PAGE = 7
};

static const char *
exposable (gsize index)
{
  return misconception_names[MISCONCEPTION_NONE + 1 + index];
}

const OptionGroup shape_options
    = { "Shape", OPTIONS ({ "kind", "minimax|chance|mcts", .help = "the kind of tree (minimax)" },
                          { "depth", "N", .help = "levels below the root (3)" },
                          { "branching", "N|LO:HI", .help = "children of each node (2)" },
                          { "ragged", .help = "let some lines end early" },
                          { "range", "LO:HI", .help = "the leaves' values (0:20)" },
                          { "distinct", .help = "no two leaves alike" },
                          { "root", "max|min", .help = "who moves first (max)" },
                          { "like", "FILE", .help = "keep this tree's shape, and draw new leaves" },
                          { "game", "misere", .help = "a position instead of a tree" },
                          { "empty", "N", .help = "its empty cells (3)" }) };

const OptionGroup demand_options = {
  "Demands",
  OPTIONS (
      { "pruned", "N|LO:HI", .help = "leaves that alpha-beta prunes" },
      { "cutoffs", "N|LO:HI", .help = "nodes at which it stops early" },
      { "deep-cutoff", .help = "a cutoff that the parent's bound alone would miss" },
      { "unique-best", .help = "one best move" },
      { "unambiguous", .help = "both cutoff rules prune the same" },
      { "exposes", "MISTAKE",
        .help
        = "this misconception prunes unlike the right way and every other wrong one; repeatable",
        .choice = exposable },
      { "cutoff", "equal|strict", .help = "whether a tie cuts (equal: it does)" })
};

void
command_append (GString *command, const char *word)
{
  gboolean is_plain = *word != '\0';
  for (const char *p = word; *p; p++)
    is_plain &= g_ascii_isalnum (*p) || strchr ("-_.,:/=@", *p);
  g_autofree char *quoted
      = is_plain ? g_strdup (word) : g_strdelimit (g_shell_quote (word), "\n\r", ' ');
  g_string_append_printf (command, "%s%s", command->len ? " " : "", quoted);
}

void
command_append_options (GString *command, const Request *request, const OptionGroup *group)
{
  for (const Option *option = group->options; option->name; option++) {
    for (guint i = 0; i < request_count (request, option->name); i++) {
      g_string_append_printf (command, "%s--%s", command->len ? " " : "", option->name);
      if (option->argument)
        command_append (command, request_nth (request, option->name, i));
    }
  }
}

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
read_demands (const Request *request, GeneratorSpec *spec, GError **error)
{
  guint cutoff = spec->like && spec->like->cuts_strictly ? CUTOFF_STRICT : CUTOFF_EQUAL;
  for (guint i = 0; i < request_count (request, "exposes"); i++) {
    Span name;
    guint index;
    if (!request_nth_span (request, "exposes", i, &name, error)
        || !span_to_choice (name, "misconception", misconception_names + 1, &index, error))
      return FALSE;
    spec->exposes |= 1U << (index + 1);
  }
  if (!request_choice (request, "cutoff", cutoff_names, &cutoff, error))
    return FALSE;
  spec->cutoff = cutoff;
  spec->deep_cutoff = request_has (request, "deep-cutoff");
  spec->unique_best = request_has (request, "unique-best");
  spec->unambiguous = request_has (request, "unambiguous");
  return read_interval (request, "pruned", ANY_COUNT, &spec->pruned, error)
         && read_interval (request, "cutoffs", ANY_COUNT, &spec->cutoffs, error);
}

static gboolean
refuse (const Request *request, const char *names, const char *why, GError **error)
{
  g_auto (GStrv) list = g_strsplit (names, " ", -1);
  for (char **name = list; *name; name++) {
    if (request_has (request, *name))
      return fail (error, "--%s does not apply %s", *name, why);
  }
  return TRUE;
}

/* A model sets the kind, and the range of its own leaves. */
static gboolean
take_after (const Problem *model, GeneratorSpec *spec, GError **error)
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
  for (const Node *node = tree->nodes; node < tree->nodes + tree->count; node++) {
    if (node->kind != NODE_LEAF || !value_is_finite (node->value))
      continue;
    int value = (int) CLAMP (round (value_to_double (node->value)), -LARGEST_LEAF, LARGEST_LEAF);
    spec->range = (Interval){ MIN (spec->range.low, value), MAX (spec->range.high, value) };
  }
  if (spec->range.low > spec->range.high)
    spec->range.low = 0;
  spec->range.high = MAX (spec->range.high, spec->range.low + 9);
  return TRUE;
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
  spec->ragged = request_has (request, "ragged") || kind == GENERATE_MCTS;
  if (kind == GENERATE_MCTS)
    spec->branching.high = 3;
  if (!spec->like && !request_has (request, "depth") && !request_has (request, "branching"))
    spec->most_leaves = TALLIES_ACROSS_A_PAGE;
  if (!request_whole (request, "depth", 1, MOST_DEPTH, &spec->depth, error)
      || !request_whole (request, "empty", 0, MOST_EMPTY, &spec->empty, error)
      || !read_interval (request, "branching", (Interval){ 1, MOST_BRANCHING }, &spec->branching,
                         error))
    return FALSE;
  double leaves = generator_most_leaves (spec);
  if (spec->distinct)
    spec->range.high
        = MAX (spec->range.high, spec->range.low + (int) MIN (1.5 * leaves, LARGEST_LEAF));

  return read_interval (request, "range", (Interval){ -LARGEST_LEAF, LARGEST_LEAF }, &spec->range,
                        error);
}

static gboolean
read_brief (const Request *request, TreeOrder *order, GError **error)
{
  GeneratorSpec *spec = &order->spec;
  *spec = (GeneratorSpec){ .depth = 3,
                           .branching = { 2, 2 },
                           .range = { 0, 20 },
                           .empty = 3,
                           .pruned = ANY_COUNT,
                           .cutoffs = ANY_COUNT };
  if (order->like
      && (!refuse (request, "kind depth branching ragged root game",
                   "to a tree whose shape is given", error)
          || !take_after (order->like, spec, error)))
    return FALSE;
  if (!read_shape (request, spec, error) || !read_demands (request, spec, error))
    return FALSE;
  /* A worksheet whose answer is "pruned: none" teaches little, unless that is asked for. */
  if (g_str_equal (request->usage->name, "worksheet") && spec->kind == GENERATE_MINIMAX
      && !order->like && !request_has (request, "pruned") && !request_has (request, "cutoffs")
      && spec->depth > 1 && spec->branching.high > 1) {
    spec->pruned.low = 1;
    g_string_append_printf (order->command, " --pruned 1:%d", MOST_GENERATED_LEAVES);
  }
  if (spec->kind != GENERATE_MISERE && !refuse (request, "empty", "without --game misere", error))
    return FALSE;
  if (spec->kind == GENERATE_MISERE
      && !refuse (request, "kind depth branching ragged root", "to a position", error))
    return FALSE;
  return spec->kind < GENERATE_MCTS
         || refuse (request, "range distinct pruned cutoffs deep-cutoff unambiguous exposes",
                    "to this kind of problem", error);
}

static TreeOrder *
order_like (const Request *request, const char *path, GError **error)
{
  g_autoptr (TreeOrder) order = g_new0 (TreeOrder, 1);
  order->command = g_string_new ("plytree generate");
  g_autoptr (Source) source
      = path ? host_read_source (request->host, path, problem_source_from_bytes, error) : NULL;
  if (path && (!source || !(order->like = problem_read (source, &(ReadOptions){ 0 }, error))))
    return NULL;
  if (!read_brief (request, order, error) || !request_seed (request, &order->seed, error))
    return NULL;
  command_append_options (order->command, request, &shape_options);
  command_append_options (order->command, request, &demand_options);
  g_string_append_printf (order->command, " --seed %" G_GUINT64_FORMAT, order->seed);
  return g_steal_pointer (&order);
}

static TreeOrder *
with_model (TreeOrder *unfinished, GError **error)
{
  g_autoptr (TreeOrder) order = unfinished;
  if (!order)
    return NULL;
  Random random = random_new (order->seed);
  order->model = generate (&order->spec, &random, error);
  return order->model ? g_steal_pointer (&order) : NULL;
}

TreeOrder *
tree_order_new (const Request *request, GError **error)
{
  return with_model (order_like (request, request_value (request, "like"), error), error);
}

TreeOrder *
tree_order_from_file (const Request *request, const char *path, GError **error)
{
  TreeOrder *order = order_like (request, path, error);
  if (!order)
    return NULL;
  command_append (g_string_append (order->command, " --like"), path);
  if (order->spec.kind == GENERATE_MINIMAX && !request_has (request, "pruned")
      && !request_has (request, "cutoffs")) {
    order->spec = generator_like (&order->spec, order->like);
    g_string_append_printf (order->command, " --pruned %d --cutoffs %d", order->spec.pruned.low,
                            order->spec.cutoffs.low);
  }
  return with_model (order, error);
}

void
tree_order_free (TreeOrder *order)
{
  g_clear_pointer (&order->like, problem_free);
  g_clear_pointer (&order->model, problem_free);
  g_string_free (order->command, TRUE);
  g_free (order);
}

char *
tree_order_text (const TreeOrder *order, const char *key, GError **error)
{
  g_autoptr (GString) command = g_string_new (order->command->str);
  g_autoptr (Problem) variant = NULL;
  g_autofree char *own_key
      = key && order->index > 0 ? g_strdup_printf ("%s/%u", key, order->index + 1) : NULL;
  if (own_key)
    key = own_key;
  if (key) {
    Random random = random_for (order->seed, key);
    GeneratorSpec spec = generator_like (&order->spec, order->model);
    if (!(variant = generate (&spec, &random, error)))
      return NULL;
    command_append (g_string_append (command, " --variant"), key);
  }
  g_autofree char *body = problem_to_text (variant ? variant : order->model);
  g_autofree char *line = g_utf8_make_valid (command->str, -1);
  return g_strdup_printf ("# %s\n%s", line, body);
}
