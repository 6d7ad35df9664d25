#include "course/generate/generator.h"

#include "base/request-line.h"
#include "formats/read/problem.h"
#include "formats/write/tree-file.h"
#include "tree/tally.h"

enum { SPARE_TRIES = 200, MOST_VARIANTS = 10000 };

static const OptionGroup own_options = {
  "Output",
  OPTIONS (
      { "seed", FIELD (seed), "N",
        .help = "the same seed gives the same tree (picked, and written in the header)" },
      { "output", FIELD (output), "FILE|DIR", "write there instead of printing", .letter = 'o' },
      { "count", FIELD (count), "N",
        .help = "so many distinct variants of equal difficulty, in the folder of -o", .least = 1,
        .most = MOST_VARIANTS },
      { "variant", FIELD (variant), "KEY",
        .help = "one such variant, by its number or a student's id" },
      { "spread", FIELD (spread),
        .help = "let variants differ in their best move and in how much is pruned",
        .idle_if = WITHOUT_VARIANTS })
};

static const OptionGroup tally_options
    = { "MCTS counts",
        OPTIONS ({ "credit", FIELD (conventions.credit), .help = "whose wins a node counts ()",
                   .choices = credit_names },
                 { "rewards", FIELD (conventions.rewards), "W,D,L",
                   .help = "what a win, a draw and a loss add (1,0.5,0)", .form = FORM_LIST }) };

const OptionGroup layers_options
    = { NULL, OPTIONS ({ "layers", FIELD (layers), "KINDS",
                         .help = "a given tree's kinds by level, repeating, as in max,chance,min",
                         .form = FORM_LIST }) };

const Usage generate_usage
    = { "generate", "find a tree that prunes the way you want", "",
        "plytree generate --depth 4 --deep-cutoff --unique-best --pruned 5:7\n"
        "plytree generate --kind chance --count 4 -o variants",
        .groups
        = GROUPS (&shape_options, &layers_options, &demand_options, &tally_options, &own_options) };

/* Adds an option that was not typed to the recipe. */
static void G_GNUC_PRINTF (3, 4)
    add_to_recipe (Generator *generator, const char *name, const char *format, ...)
{
  va_list args;
  va_start (args, format);
  g_autofree char *value = g_strdup_vprintf (format, args);
  va_end (args);
  request_set (generator->recipe, name, value, NULL);
}

static gboolean
is_pruning_unspecified (const Request *request, const GeneratorSpec *spec)
{
  return spec->kind == GENERATE_MINIMAX && spec_has_plain_leaves (spec)
         && !request_has (request, "pruned") && !request_has (request, "cutoffs");
}

/* A worksheet may have trees of several kinds, so only generate refuses these options for a tree
 * that has no counts. */
static gboolean
add_tally_options (Generator *generator, const Request *request, GError **error)
{
  const char *given = request_first_of (request, &tally_options);
  if (generator->spec.kind != GENERATE_MCTS)
    return !given || request->usage != &generate_usage
           || fail (error, OPT ("%s") " does not apply without " OPT ("kind mcts"), given);
  if (generator->like && !tally_has_usual_rewards (&generator->like->tree->tally)
      && !request_has (request, "rewards"))
    host_warn (request->host, "the new counts are for the rewards 1,0.5,0, not the file’s; " OPT (
                                  "rewards") " chooses others");
  request_copy (generator->recipe, request, &tally_options);
  return TRUE;
}

/* Reads the tree at PATH, whose shape is to be kept, if there is one. */
static gboolean
read_like (const Request *request, const char *path, Problem **like, GError **error)
{
  ReadOptions options = { 0 };
  if (!path)
    return !request_has (request, "layers")
           || fail (error,
                    OPT ("layers") " is for a tree whose shape is given\nGive one, or use " OPT (
                        "kind chance") ".");
  g_autoptr (Source) source
      = host_read_source (request->host, path, problem_source_from_bytes, error);
  return source && request_span (request, "layers", &options.overrides[HEADER_LAYERS], error)
         && request_span (request, "payoffs", &options.overrides[HEADER_PAYOFFS], error)
         && (*like = problem_read (source, &options, error));
}

static void
note_lost_evaluations (const GeneratorSpec *spec, Host *host)
{
  for (NodeId id = 0; spec->like && spec->kind < GENERATE_MCTS && id < spec->like->count; id++) {
    const Node *node = &spec->like->nodes[id];
    if (node->kind == NODE_LEAF || !value_is_set (node->value)
        || spec->exposes & DEEPENING_MISCONCEPTIONS)
      continue;
    host_warn (host, "the static evaluations are left out; " OPT (
                         "exposes not-reordered") " draws new ones");
    return;
  }
}

/* All but the model. LIKE, which is taken over, is the tree whose shape is kept, or NULL. */
static Generator *
read_generator (const Request *request, Problem *like, gboolean prefers_pruning, GError **error)
{
  g_autoptr (Generator) generator = g_new0 (Generator, 1);
  GeneratorSpec *spec = &generator->spec;
  generator->recipe = request_new (&generate_usage, request->host);
  generator->like = like;
  if (!spec_read (request, like, spec, error) || !request_seed (request, &generator->seed, error))
    return NULL;
  if (prefers_pruning && is_pruning_unspecified (request, spec) && !like && spec->depth > 1
      && spec->branching.high > 1) {
    spec->pruned.low = 1;
    add_to_recipe (generator, "pruned", "1:%d", MOST_GENERATED_LEAVES);
  }
  note_lost_evaluations (spec, request->host);
  request_copy (generator->recipe, request, &shape_options);
  request_copy (generator->recipe, request, &layers_options);
  request_copy (generator->recipe, request, &demand_options);
  if (!add_tally_options (generator, request, error))
    return NULL;
  add_to_recipe (generator, "seed", "%" G_GUINT64_FORMAT, generator->seed);
  return g_steal_pointer (&generator);
}

static gboolean
generate_model (Generator *generator, GError **error)
{
  Random random = random_new (generator->seed);
  return (generator->model = generate (&generator->spec, &random, error)) != NULL;
}

Generator *
generator_new (const Request *request, gboolean prefers_pruning, GError **error)
{
  Problem *like = NULL;
  if (!read_like (request, request_value (request, "like"), &like, error))
    return NULL;
  g_autoptr (Generator) generator = read_generator (request, like, prefers_pruning, error);
  if (!generator || !generate_model (generator, error))
    return NULL;
  generator->spreads = request_has (request, "spread");
  if (!request_has (request, "variant") && !request_has (request, "count"))
    request_set_aside (request, "spread", "without " OPT ("count") " or " OPT ("variant"));
  return g_steal_pointer (&generator);
}

Generator *
generator_varying (const Request *request, const char *text, GError **error)
{
  Problem *like = problem_from_text (text, error);
  g_autoptr (Generator) generator = like ? read_generator (request, like, FALSE, error) : NULL;
  if (!generator || !(generator->model = problem_from_text (text, error)))
    return NULL;
  spec_inherit (&generator->spec, generator->model);
  generator->spreads = TRUE;
  generator->lacks_recipe = TRUE;
  return g_steal_pointer (&generator);
}

void
generator_free (Generator *generator)
{
  g_clear_pointer (&generator->like, problem_free);
  g_clear_pointer (&generator->model, problem_free);
  request_free (generator->recipe);
  g_free (generator);
}

static Problem *
generate_variant (const Generator *generator, const char *key, GError **error)
{
  Random random = random_for (generator->seed, key);
  if (generator->spreads)
    return generate_spread (&generator->spec, generator->model, &random, error);
  GeneratorSpec spec = spec_like (&generator->spec, generator->model);
  return generate (&spec, &random, error);
}

char *
generator_text (const Generator *generator, const char *key, GError **error)
{
  g_autoptr (Request) choice = request_new (&generate_usage, NULL);
  g_autoptr (Problem) variant = NULL;
  g_autoptr (Strings) strings = strings_new ();
  if (key && generator->index > 0)
    key = strings_printf (strings, "%s/%u", key, generator->index + 1);
  if (key && !(variant = generate_variant (generator, key, error)))
    return NULL;
  g_autofree char *body = problem_to_text (variant ? variant : generator->model);
  if (generator->lacks_recipe)
    return g_steal_pointer (&body);
  if (key && generator->spreads)
    request_set (choice, "spread", NULL, NULL);
  if (key)
    request_set (choice, "variant", key, NULL);
  g_autofree char *recipe = request_to_line (generator->recipe), *chosen = request_to_line (choice);
  const char *text
      = strings_printf (strings, RECIPE_START "%s%s%s\n%s", recipe, key ? " " : "", chosen, body);
  return g_utf8_make_valid (text, -1);
}

gboolean
generator_write_variants (const Generator *generator, guint count, const char *folder,
                          GError **error)
{
  g_autoptr (GHashTable) bodies = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (Strings) strings = strings_new ();
  int digits = (int) strlen (strings_printf (strings, "%u", count));
  for (guint key = 1; g_hash_table_size (bodies) < count; key++) {
    if (key > 3 * count + SPARE_TRIES)
      return fail (error,
                   OPT ("count") " was not met within the work limit: only %u distinct variants "
                                 "were found\nTry a wider " OPT ("range") " or a larger tree.",
                   g_hash_table_size (bodies));
    g_autofree char *text = generator_text (generator, strings_printf (strings, "%u", key), error);
    if (!text)
      return FALSE;
    if (!g_hash_table_add (bodies, g_strdup (strchr (text, '\n'))))
      continue;
    if (!host_write_text (generator->recipe->host,
                          strings_printf (strings, "%s/variant-%0*u.tree", folder, digits,
                                          g_hash_table_size (bodies)),
                          text, error))
      return FALSE;
  }
  return TRUE;
}

/* Positions differ below the root, as their lines end. */
static gboolean
have_one_shape (const Problem *one, const Problem *other)
{
  const Tree *a = one->tree, *b = other->tree;
  gboolean is_same = !one->game == !other->game && a->is_mcts == b->is_mcts
                     && (one->game || a->count == b->count);
  for (NodeId id = 0; is_same && id < (one->game ? 1 : a->count); id++)
    is_same = a->nodes[id].kind == b->nodes[id].kind
              && a->nodes[id].child_count == b->nodes[id].child_count;
  return is_same;
}

static gboolean
have_same_values (const Request *one, const Request *other, const OptionGroup *group)
{
  for (const Option *option = group->options; option->name; option++) {
    if (g_strcmp0 (request_value (one, option->name), request_value (other, option->name)) != 0)
      return FALSE;
  }
  return TRUE;
}

gboolean
generator_once_made (const Generator *generator, const char *text)
{
  g_autoptr (Problem) variant = problem_from_text (text, NULL);
  g_autoptr (Request) recipe = request_new (&generate_usage, NULL);
  Span rest = span_of (text);
  gboolean has_recipe = span_take (&rest, RECIPE_START);
  g_autofree char *line = span_dup (span_take_until (&rest, '\n'));
  guint64 seed = generator->seed;
  if (!variant
      || (has_recipe
          && !(request_read_line (recipe, line, NULL) && request_seed (recipe, &seed, NULL))))
    return FALSE;
  if (has_recipe && !request_has (recipe, "like")
      && !(have_same_values (recipe, generator->recipe, &shape_options)
           && have_same_values (recipe, generator->recipe, &demand_options)))
    return FALSE;
  return seed == generator->seed && have_one_shape (variant, generator->model)
         && ((has_recipe && !request_has (recipe, "spread"))
             || spec_finds_idle_chance (&generator->spec, variant));
}
