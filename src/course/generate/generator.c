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

static gboolean
is_pruning_left_open (const Options *options, const GeneratorSpec *spec)
{
  return spec->kind == GENERATE_MINIMAX && spec_has_plain_leaves (spec) && !spec->like
         && spec->depth > 1 && spec->branching.high > 1 && !span_is_given (options->pruned)
         && !span_is_given (options->cutoffs);
}

static char *
write_recipe (const Generator *generator, const Options *options, gboolean adds_pruning)
{
  GString *line = g_string_new (NULL);
  if (adds_pruning)
    g_string_printf (line, "--pruned 1:%d", MOST_GENERATED_LEAVES);
  for (const OptionGroup *const *group = GROUPS (&shape_options, &layers_options, &demand_options);
       *group; group++)
    line_add_group (line, options, *group);
  if (generator->spec.kind == GENERATE_MCTS)
    line_add_group (line, options, &tally_options);
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, generator->seed);
  line_add (line, "seed", seed);
  return g_string_free (line, FALSE);
}

/* A worksheet may have trees of several kinds, so only generate refuses these options for a tree
 * that has no counts. */
static gboolean
check_tally (const Generator *generator, const Options *options, gboolean is_for_sheet, Host *host,
             GError **error)
{
  const Option *given = options_first_given (options, &tally_options);
  if (generator->spec.kind != GENERATE_MCTS)
    return !given || is_for_sheet
           || fail (error, OPT ("%s") " does not apply without " OPT ("kind mcts"), given->name);
  if (generator->like && !tally_has_usual_rewards (&generator->like->tree->tally)
      && !span_is_given (options->conventions.rewards))
    host_warn (host, "the new counts are for the rewards 1,0.5,0, not the "
                     "file’s; " OPT ("rewards") " chooses others");
  return TRUE;
}

/* Reads the tree of --like, if there is one. */
static gboolean
read_like (const Options *options, Host *host, Problem **like, GError **error)
{
  ReadOptions reading
      = { .overrides = { [HEADER_LAYERS] = options->layers, [HEADER_PAYOFFS] = options->payoffs } };
  if (!options->like)
    return !span_is_given (options->layers)
           || fail (error, OPT ("layers") " is for a tree whose shape is given\nGive one, or "
                                          "use " OPT ("kind chance") ".");
  g_autoptr (Source) source
      = host_read_source (host, options->like, problem_source_from_bytes, error);
  return source && (*like = problem_read (source, &reading, error));
}

static void
note_lost_evaluations (const GeneratorSpec *spec, Host *host)
{
  for (NodeId id = 0; spec->like && spec->kind < GENERATE_MCTS && id < spec->like->count; id++) {
    const Node *node = &spec->like->nodes[id];
    if (node->kind == NODE_LEAF || !value_is_set (node->value)
        || spec->exposes & DEEPENING_MISCONCEPTIONS)
      continue;
    host_warn (host, "the static evaluations are left "
                     "out; " OPT ("exposes not-reordered") " draws new ones");
    return;
  }
}

/* All but the model. LIKE, which is taken over, is the tree whose shape is kept, or NULL. */
static Generator *
read_generator (const Options *options, Problem *like, gboolean is_for_sheet, Host *host,
                GError **error)
{
  g_autoptr (Generator) generator = g_new0 (Generator, 1);
  GeneratorSpec *spec = &generator->spec;
  generator->like = like;
  if (!spec_read (options, like, spec, error))
    return NULL;
  generator->seed = options_seed (options, host);
  gboolean adds_pruning = is_for_sheet && is_pruning_left_open (options, spec);
  if (adds_pruning)
    spec->pruned.low = 1;
  generator->recipe = write_recipe (generator, options, adds_pruning);
  note_lost_evaluations (spec, host);
  return check_tally (generator, options, is_for_sheet, host, error) ? g_steal_pointer (&generator)
                                                                     : NULL;
}

static gboolean
generate_model (Generator *generator, GError **error)
{
  Random random = random_new (generator->seed);
  return (generator->model = generate (&generator->spec, &random, error)) != NULL;
}

Generator *
generator_new (const Options *options, gboolean is_for_sheet, Host *host, GError **error)
{
  Problem *like = NULL;
  if (!read_like (options, host, &like, error))
    return NULL;
  g_autoptr (Generator) generator = read_generator (options, like, is_for_sheet, host, error);
  if (!generator || !generate_model (generator, error))
    return NULL;
  generator->spreads = options->spread;
  return g_steal_pointer (&generator);
}

Generator *
generator_varying (const Options *options, const char *text, Host *host, GError **error)
{
  Problem *like = problem_from_text (text, error);
  g_autoptr (Generator) generator = like ? read_generator (options, like, TRUE, host, error) : NULL;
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
  g_free (generator->recipe);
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
  g_autoptr (Problem) variant = NULL;
  g_autoptr (Strings) strings = strings_new ();
  if (key && generator->index > 0)
    key = strings_printf (strings, "%s/%u", key, generator->index + 1);
  if (key && !(variant = generate_variant (generator, key, error)))
    return NULL;
  g_autofree char *body = problem_to_text (variant ? variant : generator->model);
  if (generator->lacks_recipe)
    return g_steal_pointer (&body);
  g_autoptr (GString) line = g_string_new (generator->recipe);
  if (key && generator->spreads)
    line_add (line, "spread", NULL);
  if (key)
    line_add (line, "variant", key);
  return g_utf8_make_valid (strings_printf (strings, RECIPE_START "%s\n%s", line->str, body), -1);
}

gboolean
generator_write_variants (const Generator *generator, guint count, const char *folder, Host *host,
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
    if (!host_write_text (host,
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

/* Whether the recipe OLD asks for the shape and the demands that the generator's own does. */
static gboolean
describes_the_same (const Options *old, const Generator *generator)
{
  g_autoptr (Request) own = request_new (&generate_usage, NULL);
  g_autoptr (GString) old_line = g_string_new (NULL), own_line = g_string_new (NULL);
  request_read_line (own, generator->recipe, NULL);
  for (const OptionGroup *const *group = GROUPS (&shape_options, &demand_options); *group;
       group++) {
    line_add_group (old_line, old, *group);
    line_add_group (own_line, &own->options, *group);
  }
  return g_string_equal (old_line, own_line);
}

gboolean
generator_once_made (const Generator *generator, const char *text)
{
  g_autoptr (Problem) variant = problem_from_text (text, NULL);
  g_autoptr (Request) recipe = request_new (&generate_usage, NULL);
  Span rest = span_of (text);
  gboolean has_recipe = span_take (&rest, RECIPE_START);
  g_autofree char *line = span_dup (span_take_until (&rest, '\n'));
  const Options *old = &recipe->options;
  if (!variant || (has_recipe && !request_read_line (recipe, line, NULL)))
    return FALSE;
  if (has_recipe
      && (!IS_GIVEN (old->seed) || old->seed.value != generator->seed
          || (!old->like && !describes_the_same (old, generator))))
    return FALSE;
  return have_one_shape (variant, generator->model)
         && ((has_recipe && !old->spread) || spec_finds_idle_chance (&generator->spec, variant));
}
