/* Scout and MTD(f). Both are alpha-beta with other windows, and take most of its table. */
#include "methods/alphabeta/alphabeta.h"
#include "methods/catalogue.h"
#include "methods/revisits/revisits.h"

/* Of alpha-beta's options, they heed only the order. */
#define FIXED_RULES "cutoff fail shallow range deepen reorder"

#define REVISITING_PARTS                                                                           \
  (PART_BIT (PART_VALUE) | PART_BIT (PART_BEST) | PART_BIT (PART_EVALUATED)                        \
   | PART_BIT (PART_PRUNED) | PART_BIT (PART_AGAIN) | PART_BIT (PART_HITS)                         \
   | PART_BIT (PART_PASSES))

static gboolean
read_scout (const Options *options, const Tree *tree, SearchSpec *spec, GError **error)
{
  spec->revisits = (Revisits){ .scouts = TRUE, options->conventions.again.index };
  return alphabeta_read_spec (options, tree, spec, error);
}

static gboolean
read_mtdf (const Options *options, const Tree *tree, SearchSpec *spec, GError **error)
{
  Span guess = options->conventions.guess;
  spec->revisits = (Revisits){ .has_table = TRUE, VALUE_ZERO };
  if (span_is_given (guess)
      && !number_parse (span_trim (guess), tree->pool, &spec->revisits.guess, error))
    return FALSE;
  if (!value_is_finite (spec->revisits.guess))
    return fail_at (guess, error, "the guess must be finite");
  return alphabeta_read_spec (options, tree, spec, error);
}

static Result
run_alphabeta (const Question *question)
{
  const SearchResult *key = question->key.subject;
  SearchSpec plain = { &alphabeta_method, .rules = key->spec.rules, .order = key->spec.order };
  return (Result){ &search_type, search_run (key->problem, &plain, NULL), .problem = key->problem };
}

const DepthFirst scout_method = {
  .method = { .usage = { "scout", "test each later move with a null window (also PVS, NegaScout)", "[INPUT]",
 "plytree scout trees/scout.tree --steps -o key.png\n"
 "plytree scout trees/scout.tree --compare",
    .groups = GROUPS (&alphabeta_options, &scout_options, &window_options, &table_options, &compare_options, METHOD_GROUPS), .idle = FIXED_RULES },
    .title = "Scout",
    .conventions = GROUPS (&alphabeta_options, &scout_options, &window_options, &table_options),
    .run = alphabeta_run,
    .parts = REVISITING_PARTS,
    .template_parts = REVISITING_PARTS,
    .set_question = search_set_question,
    .question_types = QUESTION_TYPES ({ "scout", "value,again,evaluated" }),
    .pose = alphabeta_pose,
    .say_prompt = alphabeta_say_prompt,
    .say_premise = alphabeta_say_premise,
    .say_sheet_rules = alphabeta_say_sheet_rules,
    .add_blanks = search_add_blanks,
    .add_working = search_add_working,
    .run_easier = run_alphabeta, },
  .has_windows = TRUE,
  .search = alphabeta_search,
  .say_title = say_alphabeta_title,
  .read_spec = read_scout,
  .say_rules = say_alphabeta_rules,
  .write_settings = alphabeta_write_settings,
};

const DepthFirst mtdf_method = {
  .method = { .usage = { "mtdf", "close in on the value, by passes with a null window and one table", "[INPUT]",
 "plytree mtdf trees/scout.tree --guess 7 -o passes.png",
    .groups = GROUPS (&alphabeta_options, &mtdf_options, &table_options, &compare_options, METHOD_GROUPS), .idle = FIXED_RULES " table" },
    .title = "MTD(f)",
    .conventions = GROUPS (&alphabeta_options, &mtdf_options),
    .run = alphabeta_run,
    .parts = REVISITING_PARTS,
    .template_parts = REVISITING_PARTS,
    .set_question = search_set_question,
    .question_types = QUESTION_TYPES ({ "mtdf", "passes,evaluated" }),
    .pose = alphabeta_pose,
    .say_prompt = alphabeta_say_prompt,
    .say_premise = alphabeta_say_premise,
    .say_sheet_rules = alphabeta_say_sheet_rules,
    .add_blanks = search_add_blanks,
    .add_working = search_add_working,
    .run_easier = run_alphabeta, },
  .has_windows = TRUE,
  .search = alphabeta_search,
  .say_title = say_alphabeta_title,
  .read_spec = read_mtdf,
  .say_rules = say_alphabeta_rules,
  .write_settings = alphabeta_write_settings,
};
