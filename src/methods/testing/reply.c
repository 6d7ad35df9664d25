#include "methods/testing/reply.h"

#include <math.h>

/* It allows for single precision, and for six printed digits. */
#define TOLERANCE 0.001

const char *const reply_part_names[] = { "value", "move", "leaves", NULL };

/* A fraction, such as "7/2", is read too. */
static double
number_in (const Source *source, const Literal *literal)
{
  g_autoptr (ValuePool) pool = value_pool_new ();
  Value value;
  return literal && literal_is_scalar (literal)
                 && number_parse (literal_word (source, literal), pool, &value, NULL)
             ? value_to_double (value)
             : NAN;
}

TrialReply
reply_read (const JsonLine *line, Strings *strings)
{
  TrialReply reply = { .leaves = g_array_new (FALSE, FALSE, sizeof (double)) };
  const Literal *parts[REPLY_PARTS];
  for (ReplyPart part = 0; part < REPLY_PARTS; part++) {
    if (!(parts[part] = json_line_find (line, reply_part_names[part])))
      continue;
    reply.texts[part] = strings_take (strings, span_dup (literal_span (line->source, parts[part])));
  }
  reply.value = number_in (line->source, parts[REPLY_VALUE]);
  reply.move = number_in (line->source, parts[REPLY_MOVE]);
  if (!parts[REPLY_LEAVES])
    return reply;
  FOR_EACH_ITEM (item, parts[REPLY_LEAVES]) {
    double leaf = number_in (line->source, item);
    g_array_append_val (reply.leaves, leaf);
  }
  return reply;
}

const char *
reply_find_stray_key (const JsonLine *line, Strings *strings)
{
  FOR_EACH_KEY (key, &g_array_index (line->literals, Literal, 0)) {
    Span name = literal_word (line->source, key);
    if (!span_is_among (name, "value move leaves tree root"))
      return g_string_chunk_insert (strings, span_brief (name).text);
  }
  return NULL;
}

void
reply_clear (TrialReply *reply)
{
  g_array_unref (reply->leaves);
}

GArray *
leaves_read (const Trace *trace)
{
  GArray *leaves = g_array_new (FALSE, FALSE, sizeof (NodeId));
  for (guint i = 0; i < trace->visited->len; i++) {
    NodeId id = g_array_index (trace->visited, NodeId, i);
    if (trace->tree->nodes[id].kind == NODE_LEAF)
      g_array_append_val (leaves, id);
  }
  return leaves;
}

guint
reply_count_agreed (const TrialReply *reply, const Trace *trace)
{
  g_autoptr (GArray) leaves = leaves_read (trace);
  guint count = 0;
  while (count < MIN (leaves->len, reply->leaves->len)
         && value_to_double (trace->tree->nodes[g_array_index (leaves, NodeId, count)].value)
                == g_array_index (reply->leaves, double, count))
    count++;
  return count;
}

NodeId
reply_move (const TrialReply *reply, const Tree *tree)
{
  FOR_EACH_CHILD (child, &tree->nodes[ROOT]) {
    if (reply->move == child - tree->nodes[ROOT].first_child)
      return child;
  }
  return NO_NODE;
}

Value
value_returned (const Trace *trace, gboolean from_mover)
{
  Value value = trace_call (trace, ROOT)->value;
  return from_mover && trace->tree->nodes[ROOT].kind == NODE_MIN ? value_negate (trace->pool, value)
                                                                 : value;
}

/* Which of two equal moves it takes is the program's own affair. But after a cut, a move may only
 * seem equal. */
static gboolean
may_choose (const SearchResult *search, NodeId child)
{
  const Trace *trace = search->trace;
  NodeId chosen = trace_call (trace, ROOT)->chosen;
  if (chosen == NO_NODE || child == chosen)
    return TRUE;
  return child != NO_NODE && !trace_is_pruned (trace, child)
         && value_equal (trace_call (trace, child)->value, trace_call (trace, chosen)->value)
         && (search->spec.rules.never_cut
             || (trace_is_best (trace, child) && trace_is_best (trace, chosen)));
}

guint
reply_compare (const TrialReply *reply, const SearchResult *search, gboolean from_mover)
{
  const Trace *trace = search->trace;
  double value = value_to_double (value_returned (trace, from_mover));
  gboolean agrees[REPLY_PARTS] = {
    [REPLY_VALUE] = reply->value == value || fabs (reply->value - value) <= TOLERANCE,
    [REPLY_MOVE] = may_choose (search, reply_move (reply, trace->tree)),
    [REPLY_LEAVES] = reply->leaves->len == trace->evaluated
                     && reply_count_agreed (reply, trace) == trace->evaluated,
  };
  guint differences = 0;
  for (ReplyPart part = 0; part < REPLY_PARTS; part++)
    differences |= (guint) !agrees[part] << part;
  return differences;
}
