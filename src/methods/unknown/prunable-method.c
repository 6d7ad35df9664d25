/* The question "which leaves can ever be pruned?", and its marking. */
#include "methods/alphabeta/alphabeta.h"
#include "methods/catalogue.h"
#include "methods/depth-first/outputs.h"
#include "methods/unknown/prunable-words.h"

#define PRUNABLE_PARTS (PART_BIT (PART_ALWAYS) | PART_BIT (PART_SOMETIMES) | PART_BIT (PART_NEVER))
#define PRUNABLE_MISCONCEPTIONS                                                                    \
  (MISCONCEPTION_BIT (CUTOFF_RULE) | MISCONCEPTION_BIT (MISSED_DEEP_CUTOFF)                        \
   | MISCONCEPTION_BIT (PLAYERS_SWAPPED) | MISCONCEPTION_BIT (RIGHT_TO_LEFT)                       \
   | MISCONCEPTION_BIT (RANGE_IGNORED))

typedef struct {
  Reference reference;
  Prunable *prunable;
  Problem swapped; /* its tree is owned, and is NULL unless the players are swapped */
} PrunableReference;

static const Prunable *
prunable_of (const Reference *reference)
{
  return ((const PrunableReference *) reference)->prunable;
}

/* An inner node in a list stands for all the leaves below it. A leaf that does not belong there
 * costs what a missing one does. */
static void
mark_list (Marking *marking, Prunability sort)
{
  const Prunable *key = prunable_of (marking->reference);
  const Tree *tree = key->problem->tree;
  Part part = sort_part (sort);
  g_autofree guint8 *is_listed = g_new0 (guint8, tree->count);
  for (NodeId id = 0; id < tree->count; id++) {
    is_listed[id] = claim_is_sorted (&marking->answer->claims[id], part)
                    || (id != ROOT && is_listed[tree->nodes[id].parent]);
    gboolean belongs = key->prospects[id].sort == sort;
    if (tree->nodes[id].kind != NODE_LEAF || (!belongs && !is_listed[id]))
      continue;
    Mark *mark = marking_add (marking, part, id, wrong_unless (belongs == is_listed[id]), id);
    mark->worth = belongs;
    mark->is_surplus = !belongs;
  }
}

static gboolean
mark_answer (Marking *marking, GError **error G_GNUC_UNUSED)
{
  for (Prunability sort = PRUNED_NEVER; sort <= PRUNED_ALWAYS; sort++) {
    if (answer_states (marking->answer, sort_part (sort)))
      mark_list (marking, sort);
  }
  return TRUE;
}

static Mistake
explain (const Words *words, const Marking *marking, const Mark *mark)
{
  return (Mistake){ .given = mark->is_surplus ? "listed" : "not listed",
                    .expected = mark->is_surplus ? "not listed" : "listed",
                    .why = say_prospect (words, prunable_of (marking->reference), mark->node) };
}

static void
advise (const Words *words, const Marking *marking, const Mark *mark, Advice *advice)
{
  advice->question = "Take its leaves in turn. What could each player already have by then? Could "
                     "that cause a cut, and must it?";
  advice->rule = say (words, "A leaf is skipped once a player is sure of as much elsewhere. %s.",
                      explain (words, marking, mark).why);
}

static const char *
say_rules (const Words *words, const Reference *reference)
{
  return say_prunable_rules (words, prunable_of (reference));
}

static void
write_settings (Json *json, const Words *words, const Reference *reference)
{
  json_settings (json, words, &prunable_of (reference)->spec);
}

static void
free_reference (Reference *reference)
{
  PrunableReference *own = (PrunableReference *) reference;
  g_clear_pointer (&own->prunable, prunable_free);
  g_clear_pointer (&own->swapped.tree, tree_free);
  g_free (own);
}

static Reference *
mistaken (const Reference *right, Misconception misconception)
{
  const Prunable *key = prunable_of (right);
  SearchSpec spec = key->spec;
  PrunableReference *way = g_new0 (PrunableReference, 1);
  way->reference.type = right->type;
  if (misconception == MISCONCEPTION_PLAYERS_SWAPPED)
    way->swapped.tree = with_players_swapped (key->problem->tree);
  if (mistake_the_rules (&spec, misconception)
      && (way->prunable
          = prunable_new (way->swapped.tree ? &way->swapped : key->problem, &spec, NULL)))
    return &way->reference;
  free_reference (&way->reference);
  return NULL;
}

static Result
run (const MethodCall *call, GError **error)
{
  MethodCall search = *call;
  SearchSpec spec;
  search.method = &alphabeta_method.method;
  return (Result){ &prunable_type,
                   search_read_spec (&search, &spec, error)
                       ? prunable_new (call->problem, &spec, error)
                       : NULL,
                   .problem = call->problem };
}

static gboolean
set_question (const MethodCall *call, Question *question, GError **error)
{
  static const ReferenceType type
      = { mark_answer,           .explain = explain,     .advise = advise,
          .mistaken = mistaken,  .say_rules = say_rules, .write_settings = write_settings,
          .free = free_reference };
  question->key = run (call, error);
  if (!question->key.subject)
    return FALSE;
  PrunableReference key = { { .type = &type }, .prunable = question->key.subject };
  question->references = reference_set_new (call->problem, g_memdup2 (&key, sizeof key),
                                            PRUNABLE_PARTS, PRUNABLE_MISCONCEPTIONS);
  return TRUE;
}

/* Where every leaf is unknown, none is always pruned, and to ask would give marks away. */
static gboolean
pose (const QuestionType *type, const MethodCall *sheet, QuestionSpec *spec, GError **error)
{
  const Tree *tree = sheet->problem->tree;
  gboolean has_known = FALSE;
  for (NodeId id = 0; id < tree->count; id++)
    has_known |= tree->nodes[id].kind == NODE_LEAF && !tree_unknown (tree, id);
  if (tree_first_unknown (tree) == NO_NODE)
    return fail (error, "the question 'prunable' needs unknown leaves\nWrite each as ?, or have "
                        "them generated with " OPT ("blanks N") ".");
  return alphabeta_pose (
      &(QuestionType){ type->name, has_known ? "always,sometimes" : "sometimes" }, sheet, spec,
      error);
}

static const char *
say_prompt (const Words *words, const Question *question)
{
  static const char *const phrases[]
      = { "pruned whatever the unknowns are",
          "pruned for some values of the unknowns but not for all", "never pruned" };
  const char *asked[G_N_ELEMENTS (phrases)];
  gsize count = 0;
  for (Part part = PART_ALWAYS; part <= PART_NEVER; part++) {
    if (question_asks (question, part))
      asked[count++] = say (words, "the leaves that are %s", phrases[part - PART_ALWAYS]);
  }
  return say (
      words,
      "Each unknown leaf may be any real number%s. Run alpha-beta from left to right. Give %s.",
      rules_have_range (&((const Prunable *) question->key.subject)->spec.rules)
          ? " within the bounds"
          : "",
      strings_list (words->strings, asked, count, "and"));
}

static const char *
say_sheet_rules (const Words *words, const Question *question)
{
  return say_pruning_rules (words, &((const Prunable *) question->key.subject)->spec.rules);
}

static void
add_blanks (GArray *blanks, const Words *words, const Question *question)
{
  enum { NAMES_PER_LINE = 32 };
  for (int sort = PRUNED_ALWAYS; sort >= PRUNED_NEVER; sort--) {
    g_autoptr (GArray) leaves = prunable_leaves (question->key.subject, sort);
    if (question_asks (question, sort_part (sort)))
      blanks_add (blanks, words, sort_part (sort), say_all (words, leaves),
                  1 + words->problem->tree->count / NAMES_PER_LINE);
  }
}

const Method prunable_method = {
  .usage
  = { "prunable", "which leaves can ever be pruned, whatever the unknown ones are", "[INPUT]",
      "plytree prunable trees/blanks.tree --steps -o prunable.png\n"
      "plytree prunable --tree '[[?, ?], [?, ?]]' --range 0:10",
      .groups = GROUPS (&alphabeta_options, &tree_options, &output_options, &steps_options,
                        &look_options, &view_options),
      .idle = "fail deepen reorder practice collapse-pruned boards symmetry payoffs" },
  .title = "Which leaves can be pruned",
  .conventions = GROUPS (&alphabeta_options),
  .run = run,
  .leaves = LEAVES_UNKNOWN,
  .parts = PRUNABLE_PARTS,
  .template_parts = PRUNABLE_PARTS,
  .misconceptions = PRUNABLE_MISCONCEPTIONS,
  .set_question = set_question,
  .question_types = QUESTION_TYPES ({ "prunable", .parts = NULL }),
  .pose = pose,
  .say_prompt = say_prompt,
  .say_sheet_rules = say_sheet_rules,
  .add_blanks = add_blanks,
};
