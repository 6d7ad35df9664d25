/* The searches that come back, as questions. */
#include "methods/revisits/revisits.h"

#include "methods/catalogue.h"

enum { NAMES_PER_LINE = 40 };

/* A node may have several values and windows, so those are not asked for. With a table, a node that
 * is never reached need not be pruned. */
PartSet
revisits_parts (const SearchSpec *spec)
{
  return PART_BIT (PART_VALUE) | PART_BIT (PART_BEST) | PART_BIT (PART_EVALUATED)
         | PART_BIT (spec->revisits.has_table ? PART_HITS : PART_PRUNED)
         | (spec->revisits.scouts ? PART_BIT (PART_AGAIN) : 0)
         | (value_is_set (spec->revisits.guess) ? PART_BIT (PART_PASSES) : 0);
}

MisconceptionSet
revisits_misconceptions (const SearchSpec *spec)
{
  return MISCONCEPTION_BIT (PLAYERS_SWAPPED) | MISCONCEPTION_BIT (RIGHT_TO_LEFT)
         | (spec->revisits.scouts ? MISCONCEPTION_BIT (NEVER_AGAIN) : 0)
         | (spec->revisits.has_table && spec->method->has_windows
                ? MISCONCEPTION_BIT (BOUND_AS_VALUE)
                : 0);
}

gboolean
revisits_pose (const QuestionType *type, const MethodCall *sheet, QuestionSpec *spec,
               GError **error)
{
  const Conventions *given = &sheet->options->conventions;
  Conventions *asked = &spec->conventions;
  gboolean is_scout = sheet->method == &scout_method.method,
           is_mtdf = sheet->method == &mtdf_method.method;
  if (is_scout || g_str_equal (type->name, "aspiration"))
    asked->window = given->window;
  asked->table = g_str_equal (type->name, "table") || (is_scout && given->table);
  /* The sheet states one rule for the second search, and without it either would be accepted. */
  if (is_scout)
    asked->again = IS_GIVEN (given->again) ? given->again : choice_of (again_names, AGAIN_RESULT);
  if (is_mtdf)
    asked->guess = given->guess;
  if (is_scout || is_mtdf || asked->table)
    asked->cutoff = asked->fail = (Choice){ 0 };
  if (g_str_equal (type->name, "aspiration") && !span_is_given (given->window))
    return fail (error,
                 "the question 'aspiration' needs a " OPT ("window") "\nGive one such as 5:10.");
  return !g_str_equal (type->name, "table") || sheet->problem->game
         || fail (error,
                  "the question 'table' needs a game’s position: on a sheet, every node of a tree "
                  "or of an unfolded graph is a position of its own\nAsk 'mtdf' of this tree.");
}

const char *
say_pass_values (const Words *words, const GArray *passes, guint most)
{
  const char *text = "";
  for (guint i = 0; passes && i < MIN (passes->len, most); i++)
    text = say (words, "%s%s%s", text, i ? ", " : "",
                say_value (words, g_array_index (passes, Pass, i).value));
  return passes ? text : NULL;
}

void
revisits_add_blanks (GArray *blanks, const Words *words, const Question *question)
{
  const SearchResult *search = question->key.subject;
  if (question_asks (question, PART_PASSES))
    blanks_add (blanks, words, PART_PASSES, say_pass_values (words, search->passes, G_MAXUINT), 1);
  for (Part part = PART_AGAIN; part <= PART_HITS; part++) {
    if (!question_asks (question, part))
      continue;
    g_autoptr (GArray) nodes = trace_select (
        search->trace, part == PART_AGAIN ? trace_is_searched_again : trace_is_recalled);
    blanks_add (blanks, words, part, say_all (words, nodes),
                1 + search->tree->count / NAMES_PER_LINE);
  }
}

void
revisits_add_working (Report *report, const Words *words, const SearchResult *search)
{
  const Trace *trace = search->trace;
  for (guint i = 0; search->passes && i < search->passes->len; i++) {
    const Pass *pass = &g_array_index (search->passes, Pass, i);
    report_sentence (report, "Pass %u has the window %s, reads %s and returns %s, so %s.", i + 1,
                     say_window_pair (words, trace_call_at (trace, pass->call)->entry),
                     strings_quantity (words->strings, pass->evaluated, "leaf", "leaves"),
                     say_value (words, pass->value), say_known_after (words, pass));
  }
  for (CallId id = FIRST_CALL; !search->passes && id < trace_end (trace); id++) {
    const Call *call = trace_call_at (trace, id);
    if (call->purpose == CALL_AGAIN)
      report_sentence (report, "At %s, %s.",
                       say_name (words, search->tree->nodes[call->node].parent),
                       say_why_again (words, search, call->earlier));
    const char *entry = call->is_from_table ? say_recall (words, search, id)
                                            : say_unusable_entry (words, search, id);
    if (entry)
      report_sentence (report, "At %s, %s.", say_with_position (words, call->node), entry);
  }
}
