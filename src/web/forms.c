#include "web/forms.h"

#define MINUS "[-−–]"
#define INFINITE "inf(?:inity)?|∞"
#define DIVISOR "0*[1-9]\\d*"

/* Three digits after a comma could be thousands. The script turns down a mixed number whose
 * fraction is 1 or more, which no pattern can. */
const char practice_entry_pattern[]
    = "(?<pruned>pruned|x|none|-)"
      "|(?:(?<atMost><=|[≤⩽])|(?<atLeast>>=|[≥⩾])|(?<below><)|(?<above>>)|(?<equal>)) *"
      "(?:\\+(?!.*[ ,])|(?<minus>" MINUS "))?"
      "(?:(?<infinite>" INFINITE ")"
      "|(?:(?<whole>\\d+) +(?=\\d+/\\d))?(?<top>\\d+) */ *(?<bottom>" DIVISOR ")"
      "|(?=\\.?\\d)(?![1-9]\\d*,\\d{3}\\b)"
      "(?<units>\\d*)(?:[.,](?<decimals>\\d+)|\\.)?(?<percent> *%)?)";

const char *const relation_groups[] = {
  [RELATION_EQUAL] = "equal",      [RELATION_AT_MOST] = "atMost", [RELATION_BELOW] = "below",
  [RELATION_AT_LEAST] = "atLeast", [RELATION_ABOVE] = "above",    [RELATION_PRUNED] = "pruned"
};

/* Between brackets a comma parts two numbers, so only a plain number may stand there. The
 * percent sign is given by its code, since these go into formats for printf. */
#define DECIMAL "(?:\\d+(?:\\.\\d+)?|\\.\\d+)"
#define PLAIN "(?:(?:\\+|" MINUS ")?(?:\\d+/" DIVISOR "|" DECIMAL "|" INFINITE "))"
#define NUMBER "(?:" PLAIN "|" MINUS "?(?:\\d+,\\d\\d?|0,\\d+|" DECIMAL "\\x25))"
#define VALUE "(?:pruned|(?:[<>]=?|[≤≥])? *" NUMBER ")"
#define WINDOW " *\\[ *" PLAIN " *, *" PLAIN " *\\]"
#define BOUND "(?:(?:[<>]=|[≤≥]) *)?"
#define RELATION " *(?:[<>]=?|[≤≥=]) *"
#define FILLER "(?:and|none)(?![^\\s,;])"
#define NAME "(?!" FILLER ")(?:\"(?:[^\"\\\\]|\\\\.)*\"|(?:(?!->)[^\\s,;→\"=<>≤≥])+)"

typedef struct {
  const char *name, *pattern, *advice;
  const char *item; /* its first group finds the names in a text; NULL if there are none */
} Form;

static Form
node_value_form (PartSet parts, const Tree *tree, Strings *strings)
{
  if (parts & PART_BIT (PART_WINDOWS))
    return (Form){ "window", "pruned|" VALUE WINDOW,
                   .advice = "Write the value and the window, as in 3 [-inf, 5], or “pruned”." };
  if (tree && tree->is_mcts)
    return (Form){ "counts", MINUS "?" DECIMAL " */ *\\d{1,9}",
                   .advice = "Write wins/visits, as in 2.5/4." };
  if (!tree || tree->player_count == 0)
    return (Form){ "value", VALUE, .advice = "Write one number, as in 7, −2.25 or 23/3." };
  return (Form){
    "payoffs",
    strings_printf (strings, "\\( *" PLAIN "(?: *, *" PLAIN "){%u} *\\)", tree->player_count - 1),
    .advice = strings_printf (
        strings, "Write the %u payoffs in brackets, with commas between them.", tree->player_count)
  };
}

/* NAME is the pattern of a node's name. The lookahead turns down a node that comes twice. */
static Form
entries_form (const char *name, Form value, Strings *strings)
{
  const char *entry = strings_printf (strings, "%s *(?:=|(?=[<>≤≥])) *(?:%s)", name, value.pattern);
  return (Form){
    "entries",
    strings_printf (strings,
                    "(?!(?:.*[,;])? *(%s)" RELATION ".*[,;] *\\1" RELATION ")%s(?: *[,;] *%s)*",
                    name, entry, entry),
    strings_printf (strings, "List each node once, as in “B = …, C = …”. %s", value.advice),
    "(" NAME ")" RELATION
  };
}

/* Among pruned nodes an arrow would make two names one edge, so that list takes none. */
static Form
list_form (const char *name, Part part, Strings *strings)
{
  return (Form){ "nodes",
                 strings_printf (strings, "none|%s(?:(?:[\\s,;]%s)+(?:and +)?%s)*[,;]?", name,
                                 part == PART_PRUNED ? "" : "|->|→", name),
                 "Write the nodes’ letters with commas between them, or “none”.",
                 "->|" FILLER "|(" NAME ")" };
}

/* X is the name of the unknown, in which no character is special to a pattern. */
static Form
condition_form (const char *x, Strings *strings)
{
  const char *range = strings_printf (
      strings, "(?:" NUMBER RELATION "%s(?:" RELATION NUMBER ")?|%s" RELATION NUMBER ")", x, x);
  return (Form){
    "condition", strings_printf (strings, "always|never|%s(?: +or +%s)*", range, range),
    .advice = strings_printf (
        strings, "Write a condition, as in %s > 0 or 2 < %s <= 5, or “always” or “never”.", x, x)
  };
}

static Form
form_of (const Blank *blank, PartSet parts, const Tree *tree, Strings *strings)
{
  const Form number = { "number", NUMBER, .advice = "Write one number, as in 7, −2.25 or 23/3." };
  const char *name = tree ? NAME : "[a-z]{1,2}";
  switch (blank->part) {
  case PART_VALUES:
    return blank->node == NO_NODE
               ? entries_form (name, node_value_form (parts, tree, strings), strings)
               : node_value_form (parts, tree, strings);
  case PART_VALUE:
    if (blank->may_be_bound)
      return (Form){ "number", BOUND NUMBER, .advice = number.advice };
    return tree && tree->player_count > 0 ? node_value_form (0, tree, strings) : number;
  case PART_SCORES:
    return number;
  case PART_PROBABILITIES:
  case PART_SWITCH:
    return (Form){ "number or none", "none|" NUMBER,
                   .advice = "Write one number, as in 0.75 or 3/4, or “none”." };
  case PART_EVALUATED:
    return (Form){ "count", "\\d{1,6}", .advice = "Write a whole number." };
  case PART_PASSES:
    return (Form){ "numbers", BOUND PLAIN "(?:[\\s,;]+" BOUND PLAIN ")*",
                   .advice = "Write the numbers with commas between them, as in 4, 7, 7." };
  case PART_CASES:
    return condition_form (blank->unknown, strings);
  default:
    return list_form (name, blank->part, strings);
  }
}

const char *
form_name (const Blank *blank, PartSet parts, const Tree *tree)
{
  g_autoptr (Strings) strings = strings_new ();
  return form_of (blank, parts, tree, strings).name;
}

/* Each node's name, and the same in small letters or capitals if that leaves no doubt. */
static void
write_spellings (const Tree *tree, Strings *strings, Json *json)
{
  g_autoptr (NameIndex) index = name_index_new (tree);
  json_open_object (json, "nodes");
  for (NodeId id = 0; id < tree->count; id++) {
    const char *name = tree_name (tree, id);
    const char *spellings[] = { name, strings_take (strings, g_utf8_strdown (name, -1)),
                                strings_take (strings, g_utf8_strup (name, -1)) };
    for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++) {
      if (i == 0
          || (!g_str_equal (spellings[i], name) && name_index_find (index, spellings[i]) == id))
        json_integer (json, name_quoted (strings, spellings[i]), id);
    }
  }
  json_close_object (json);
}

static void
write_form (const Blank *blank, PartSet parts, const Tree *tree, Json *json)
{
  g_autoptr (Strings) strings = strings_new ();
  Form form = form_of (blank, parts, tree, strings);
  json_open_object (json, part_names[blank->part]);
  json_string (json, "pattern", form.pattern);
  json_string (json, "advice", form.advice);
  /* Counts are given only for the nodes that change. */
  json_boolean (json, "isOneEnough", g_str_equal (form.name, "counts"));
  if (form.item && tree) {
    json_string (json, "item", form.item);
    write_spellings (tree, strings, json);
  }
  json_close_object (json);
}

void
forms_write_json (const GArray *blanks, PartSet parts, const Tree *tree, const char *key,
                  Json *json)
{
  PartSet written = 0;
  json_open_object (json, key);
  for (guint i = 0; i < blanks->len; i++) {
    const Blank *blank = &g_array_index (blanks, Blank, i);
    if (!(written & PART_BIT (blank->part)))
      write_form (blank, parts, tree, json);
    written |= PART_BIT (blank->part);
  }
  json_close_object (json);
}
