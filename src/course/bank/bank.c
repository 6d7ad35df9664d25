#include "course/bank/bank.h"

#include "base/batch.h"
#include "course/bank/variant.h"
#include "course/print/print.h"
#include "methods/question.h"

/* A pool has few answers if it has fewer than this, and at most half as many as variants. */
enum { ENOUGH_ANSWERS = 8 };

/* These never have many answers, so they count only in a question that asks nothing else. */
#define NARROW_PARTS (PART_BIT (PART_BEST) | PART_BIT (PART_CHILD) | PART_BIT (PART_EVALUATED))

typedef struct {
  Bank bank;
  const GPtrArray *papers;
  Typesetter **typesetters; /* by worker */
} Banker;

/* The text of a tree, but for a first line that says which variant it is. */
static const char *
tree_text (const Paper *paper, guint problem)
{
  const char *text = paper->texts->pdata[problem];
  return text && *text == '#' ? strchr (text, '\n') : text;
}

static gboolean
is_repeat (const GPtrArray *papers, guint index, guint problem)
{
  for (guint i = 0; i < index; i++) {
    if (g_strcmp0 (tree_text (papers->pdata[i], problem), tree_text (papers->pdata[index], problem))
        == 0)
      return TRUE;
  }
  return FALSE;
}

/* The variants that no earlier paper has. */
static gpointer
make_variants (gpointer data, guint index, guint worker, GError **error)
{
  const Banker *banker = data;
  const Paper *paper = banker->papers->pdata[index];
  if (!banker->typesetters[worker])
    banker->typesetters[worker] = typesetter_new (paper->assignment->host->measurer);
  g_autoptr (Booklet) sheet = sheet_compose (paper, banker->typesetters[worker], error);
  g_autoptr (Booklet) key = sheet ? key_compose (paper, banker->typesetters[worker], error) : NULL;
  g_autoptr (GPtrArray) variants = g_ptr_array_new_with_free_func (variant_free);
  for (guint i = 0; i < paper->problems->len; i++) {
    if (is_repeat (banker->papers, index, i))
      continue;
    Variant *variant = key ? variant_new (paper, i, sheet, key, error) : NULL;
    if (!variant)
      return NULL;
    g_ptr_array_add (variants, variant);
  }
  return key ? g_steal_pointer (&variants) : NULL;
}

static gboolean
add_to_pools (gpointer data, guint index G_GNUC_UNUSED, gpointer product,
              GError **error G_GNUC_UNUSED)
{
  const Banker *banker = data;
  for (GPtrArray *variants = product; variants->len > 0;) {
    Variant *variant = g_ptr_array_steal_index (variants, 0);
    g_ptr_array_add (banker->bank.pools->pdata[variant->problem], variant);
  }
  return TRUE;
}

static gboolean
fill_pools (Banker *banker, Host *host, GError **error)
{
  guint workers = g_get_num_processors ();
  g_autofree Typesetter **typesetters = banker->typesetters = g_new0 (Typesetter *, workers);
  Batch batch = { "variants",    banker->papers->len, workers,
                  make_variants, add_to_pools,        (GDestroyNotify) g_ptr_array_unref };
  gboolean is_made = batch_run (&batch, banker, host, error), has_warned = !is_made;
  for (guint i = 0; i < workers; i++) {
    has_warned = has_warned || (typesetters[i] && typesetter_warn (typesetters[i], host));
    g_clear_pointer (&typesetters[i], typesetter_free);
  }
  return is_made;
}

/* How many different answers to PART of the question at INDEX the POOL has. */
static guint
count_answers (const GPtrArray *pool, guint index, Part part)
{
  g_autoptr (GHashTable) keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < pool->len; i++) {
    const Variant *variant = pool->pdata[i];
    g_hash_table_add (keys, question_part_key (paper_question (variant->paper, index), part));
  }
  return g_hash_table_size (keys);
}

static void
warn_of_few_answers (const GPtrArray *pool, guint index, const char *label, Messages *remarks)
{
  const Variant *first = pool->pdata[0];
  PartSet parts = paper_question (first->paper, index)->rubric.required;
  if (parts & ~NARROW_PARTS)
    parts &= ~NARROW_PARTS;
  for (Part part = 0; part < PART_COUNT; part++) {
    guint count = parts & PART_BIT (part) ? count_answers (pool, index, part) : ENOUGH_ANSWERS;
    if (count < ENOUGH_ANSWERS && 2 * count <= pool->len)
      messages_add (
          remarks, WARNING_ON (NULL),
          "the %u variants of %s have only %s for '%s'\nAllow a larger tree, or demand less of it.",
          pool->len, label, strings_quantity (first->strings, count, "answer", "different answers"),
          part_names[part]);
  }
}

/* All of a pool must ask the same, so one variant that a site cannot mark makes essays of all. */
static void
review_question (const Bank *bank, guint index, Messages *remarks)
{
  const AssignedQuestion *assigned = assignment_question (bank->assignment, index);
  const GPtrArray *pool = bank->pools->pdata[assigned->problem];
  g_autoptr (Strings) strings = strings_new ();
  const char *label = assignment_label (bank->assignment, index, strings), *names[PART_COUNT];
  PartSet unmarkable = 0;
  for (guint i = 0; i < pool->len; i++) {
    const GArray *tasks = ((const Variant *) pool->pdata[i])->tasks;
    unmarkable
        |= g_array_index (tasks, Task, assignment_part_of (bank->assignment, index)).unmarkable;
  }
  guint count = 0;
  for (Part part = 0; part < PART_COUNT; part++) {
    if (unmarkable & PART_BIT (part))
      names[count++] = strings_printf (strings, "'%s'", part_names[part]);
  }
  bank->is_essay[index] = unmarkable || (!assigned->method && !is_quiz (&assigned->quiz));
  if (unmarkable)
    messages_add (remarks, NOTE_ON (NULL),
                  "%s is an essay, for a person to mark: the site cannot mark its %s", label,
                  assigned->method ? strings_list (strings, names, count, "and") : "answer");
  else if (bank->is_essay[index])
    messages_add (remarks, NOTE_ON (NULL), "%s is an essay, for a person to mark", label);
  else
    warn_of_few_answers (pool, index, label, remarks);
}

static void
review_bank (const Bank *bank, guint count, Messages *remarks)
{
  for (guint i = 0; i < bank->pools->len; i++) {
    const GPtrArray *pool = bank->pools->pdata[i];
    const AssignedProblem *problem = assignment_problem (bank->assignment, i);
    if (problem->gives_position)
      messages_add (remarks, NOTE_ON (NULL),
                    "problem %u gives only a position, but on the site its blanks and choices show "
                    "which nodes the tree has",
                    i + 1);
    if (problem->generator && pool->len < count)
      messages_add (remarks, NOTE_ON (NULL),
                    "the pool of problem %u has %u of the %u variants: the others repeat a tree",
                    i + 1, pool->len, count);
    else if (problem->tree && pool->len < count)
      messages_add (
          remarks, NOTE_ON (NULL),
          "every student gets the same tree in problem %u\nFor a pool, give it 'vary: true'.",
          i + 1);
  }
  for (guint i = 0; i < bank->assignment->questions->len; i++)
    review_question (bank, i, remarks);
}

static gboolean
write_file (const Bank *bank, const char *path, GError **error)
{
  FILE *out = bank->assignment->host->create (bank->assignment->host, path, error);
  if (out && path_has_extension (path, "zip"))
    return canvas_write (bank, out, error);
  if (out)
    moodle_write (bank, out);
  return out != NULL;
}

static void
report (const Bank *bank, const char *path, FILE *out)
{
  Strings *strings = bank->assignment->strings;
  guint variants = 0;
  for (guint i = 0; i < bank->pools->len; i++)
    variants += ((const GPtrArray *) bank->pools->pdata[i])->len;
  fprintf (out, "Wrote %s of %s to %s, for %s.\n",
           strings_quantity (strings, variants, "variant", "variants"),
           strings_quantity (strings, bank->pools->len, "problem", "problems"), path,
           path_has_extension (path, "zip") ? "Canvas" : "Moodle");
}

gboolean
bank_write (const Assignment *assignment, const GPtrArray *papers, Paths paths, FILE *out,
            GError **error)
{
  Host *host = assignment->host;
  g_autoptr (Messages) remarks = messages_new ();
  g_autoptr (GPtrArray) pools = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  g_autofree gboolean *is_essay = g_new0 (gboolean, assignment->questions->len);
  Banker banker = { { assignment, pools, is_essay }, .papers = papers };
  for (guint i = 0; i < assignment->problems->len; i++)
    g_ptr_array_add (pools, g_ptr_array_new_with_free_func (variant_free));
  if (!fill_pools (&banker, host, error))
    return FALSE;
  review_bank (&banker.bank, papers->len, remarks);
  for (guint i = 0; i < paths.count; i++) {
    if (assignment->instructions && !path_has_extension (paths.items[i], "zip"))
      messages_add (remarks, NOTE_ON (paths.items[i]),
                    "the instructions are left out: put them into the quiz's description");
    if (!write_file (&banker.bank, paths.items[i], error))
      return FALSE;
  }
  if (!host->commit (host, error))
    return FALSE;
  host_tell_all (host, remarks);
  for (guint i = 0; i < paths.count; i++)
    report (&banker.bank, paths.items[i], out);
  return TRUE;
}
