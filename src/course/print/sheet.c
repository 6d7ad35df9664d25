#include "course/print/print.h"

#include "course/print/pictures.h"
#include "methods/depth-first/defaults.h"
#include "methods/question.h"

enum { MOST_ENTRY_BLANKS = 45, MOST_LINES = 20, ENTRIES_PER_LINE = 8 };

#define HOW_TO_NAME                                                                                \
  "Name a node, or the move to it, by its letter. Put commas between the items of a list, and "    \
  "write “none” if it has none. "

#define HOW_TO_ROUND "Give a number exactly, as in −7 or 23/3, or rounded to two decimals."

#define HOW_TO_LETTER                                                                              \
  "Draw the game tree, with each node’s children from left to right in the order of the moves. " \
  "Call the root A, and letter the other nodes level by level, each level from left to right: B, " \
  "C, D and so on, with AA after Z."

/* One problem of a paper, on its way into a booklet. */
typedef struct {
  Booklet *booklet;
  const Paper *paper;
  const AssignedProblem *assigned;
  Words words;
  guint first, end; /* its questions */
} Section;

static Booklet *
start_booklet (const Paper *paper, Typesetter *typesetter, gboolean is_key)
{
  const Assignment *assignment = paper->assignment;
  const char *student = assignment->versions ? NULL : paper->student.label;
  Booklet *booklet = booklet_new (assignment->stationery, typesetter,
                                  student ? student : assignment->title, is_key);
  booklet->course = assignment->course;
  booklet->date = assignment->date;
  booklet->version = assignment->versions ? paper->student.label : NULL;
  booklet->numbers_parts = assignment->numbers_parts;
  if (booklet->version)
    booklet->owner
        = strings_printf (booklet->strings, "%s, version %s", assignment->title, booklet->version);
  booklet_add (
      booklet,
      (Block){ BLOCK_TITLE,
               strings_printf (booklet->strings, "%s%s", assignment->title, is_key ? ": key" : ""),
               .has_points = TRUE, .points = assignment_points (assignment, ALL_PROBLEMS) });
  if (student || !is_key)
    booklet_add (booklet, (Block){ BLOCK_NAME, .text = student });
  return booklet;
}

static void
add_advice (Booklet *booklet, const Assignment *assignment)
{
  gboolean has_nodes = FALSE, has_number = FALSE;
  for (guint i = 0; i < assignment->questions->len; i++) {
    has_nodes |= assignment_question (assignment, i)->method != NULL;
    has_number |= assignment_question (assignment, i)->quiz.number != NULL;
  }
  if (has_nodes || has_number)
    booklet_add (booklet, (Block){ BLOCK_ADVICE,
                                   .text = has_nodes ? HOW_TO_NAME HOW_TO_ROUND : HOW_TO_ROUND });
}

static Section
start_section (Booklet *booklet, const Paper *paper, guint index)
{
  const Assignment *assignment = paper->assignment;
  Section section = { booklet, paper, assignment_problem (assignment, index),
                      .words = { paper->problems->pdata[index], booklet->strings } };
  while (paper_tree_of (paper, section.first) != index)
    section.first++;
  for (section.end = section.first;
       section.end < paper->questions->len && paper_tree_of (paper, section.end) == index;)
    section.end++;

  Block heading = { BLOCK_HEADING, .text = section.assigned->title };
  if (assignment->problems->len > 1 || assignment->numbers_parts) {
    heading.number = index + 1;
    heading.has_points = TRUE;
    heading.points = assignment_points (assignment, index);
  }
  if (section.words.problem && !section.assigned->gives_position)
    heading.tree = section.words.problem->tree;
  booklet_add (booklet, heading);
  return section;
}

static const char *
say_label (const Section *section, guint index)
{
  return assignment_label (section->paper->assignment, index, section->words.strings);
}

static const char *
say_rules (const Section *section, guint index)
{
  const Question *question = paper_question (section->paper, index);
  return question->method && question->method->say_sheet_rules
             ? question->method->say_sheet_rules (&section->words, question)
             : NULL;
}

/* Rules stand before the first question that goes by them, and name their questions unless they
 * hold for all. */
static void
add_rules (const Section *section, guint index)
{
  const char *rules = say_rules (section, index);
  g_autoptr (GPtrArray) numbers = g_ptr_array_new ();
  for (guint i = section->first; rules && i < section->end; i++) {
    if (g_strcmp0 (say_rules (section, i), rules) != 0)
      continue;
    if (i < index)
      return;
    lines_add (numbers, say_label (section, i));
  }
  if (rules && numbers->len < section->end - section->first)
    rules = say (
        &section->words, "For %s: %s",
        strings_list (section->words.strings, (const char **) numbers->pdata, numbers->len, "and"),
        rules);
  if (rules)
    booklet_add (section->booklet, (Block){ BLOCK_RULES, .text = rules });
}

/* Puts one long blank in the place of those for the nodes' values, which would tell what nodes
 * there are, or fill pages. Returns whether it has. */
static gboolean
join_value_blanks (const Section *section, GArray *blanks)
{
  guint first = 0, count = 0;
  for (guint i = blanks->len; i-- > 0;) {
    if (g_array_index (blanks, Blank, i).part == PART_VALUES) {
      first = i;
      count++;
    }
  }
  if (count == 0 || (count <= MOST_ENTRY_BLANKS && !section->assigned->gives_position))
    return FALSE;
  Blank joined = { PART_VALUES, NO_NODE, say (&section->words, "%s:", part_labels[PART_VALUES]),
                   .lines = 2 + count / ENTRIES_PER_LINE };
  g_array_insert_val (g_array_remove_range (blanks, first, count), first, joined);
  return TRUE;
}

/* A sheet's questions lose their answers here, so that no form of it can hold one. */
static void
remove_answers (const Section *section, Block *block)
{
  block->quiz.right = 0;
  block->quiz.number = block->quiz.number ? "" : NULL;
  if (!block->blanks)
    return;
  if (join_value_blanks (section, block->blanks))
    block->text = say (&section->words, "%s List the nodes as in “B = …, C = …”.", block->text);
  for (guint i = 0; i < block->blanks->len; i++) {
    Blank *blank = &g_array_index (block->blanks, Blank, i);
    blank->answer = NULL;
    blank->lines = MIN (blank->lines, MOST_LINES);
  }
}

static void
add_question (const Section *section, guint index)
{
  const AssignedQuestion *assigned = assignment_question (section->paper->assignment, index);
  const Question *question = paper_question (section->paper, index);
  Block block = { BLOCK_QUESTION,
                  assigned->text,
                  .number = index + 1,
                  .has_points = TRUE,
                  .points = assigned->points,
                  .label = say_label (section, index),
                  .quiz = assigned->quiz,
                  .parts = question->rubric.required };
  if (question->method) {
    block.text = question_say (&section->words, question, assigned->text);
    block.blanks = question_blanks (&section->words, question);
  }
  if (block.quiz.takes_several)
    block.text = say (&section->words, "%s Tick all that apply%s.", block.text,
                      quiz_own_none (&block.quiz) ? "" : ", or answer “none”");
  if (!section->booklet->is_solved) {
    remove_answers (section, &block);
    block.lines = assigned->lines;
    block.hidden_solution = assigned->solution;
  }
  booklet_add (section->booklet, block);
}

static void
add_position (const Section *section)
{
  const Words *words = &section->words;
  const Game *game = words->problem->game;
  const char *depth = game->depth == G_MAXUINT
                          ? ""
                          : say (words, " Stop after %s.",
                                 strings_quantity (words->strings, game->depth, "move", "moves"));
  booklet_add_paragraphs (
      section->booklet,
      say (words, "%s %s %s maximises the score, %s minimises it, and %s is to move.\n\n%s%s",
           game->rules, game->scoring, say_player (words, SIDE_MAX), say_player (words, SIDE_MIN),
           say_player (words, game->to_move), HOW_TO_LETTER, depth));
  booklet_add_position (section->booklet, game);
  booklet_add (section->booklet, (Block){ .kind = BLOCK_ROOM });
}

static gboolean
add_bare_tree (const Section *section, GError **error)
{
  const Problem *problem = section->words.problem;
  g_autoptr (SearchResult) bare
      = search_run (problem, &(SearchSpec){ .method = &draw_method }, error);
  /* A student has to see every position, to know which come twice. */
  View view = { 0 };
  for (guint i = section->first; i < section->end; i++)
    view.boards = paper_spec (section->paper, i)->conventions.table ? BOARDS_ALL : view.boards;
  return bare
         && booklet_add_tree (section->booklet, &(Result){ &search_type, bare, .problem = problem },
                              NULL, view, error);
}

Booklet *
sheet_compose (const Paper *paper, Typesetter *typesetter, GError **error)
{
  g_autoptr (Booklet) booklet = start_booklet (paper, typesetter, FALSE);
  booklet_add_paragraphs (booklet, paper->assignment->instructions);
  add_advice (booklet, paper->assignment);
  for (guint index = 0; index < paper->problems->len; index++) {
    Section section = start_section (booklet, paper, index);
    booklet_add_paragraphs (booklet, section.assigned->text);
    if (section.assigned->gives_position)
      add_position (&section);
    else if (section.words.problem && !add_bare_tree (&section, error))
      return NULL;
    for (guint i = section.first; i < section.end; i++) {
      add_rules (&section, i);
      add_question (&section, i);
    }
  }
  return g_steal_pointer (&booklet);
}

static void
add_working (const Section *section, guint index)
{
  const AssignedQuestion *assigned = assignment_question (section->paper->assignment, index);
  const Question *question = paper_question (section->paper, index);
  g_autoptr (Report) working = report_new (FALSE);
  if (!question->method && !is_quiz (&assigned->quiz) && !assigned->solution)
    report_sentence (working, "For a person to mark.");
  if (assigned->tolerance > 0)
    report_sentence (working, "A number may be off by %s.",
                     say_tolerance (section->words.strings, assigned->tolerance));
  if (question->method && question->method->add_working)
    question->method->add_working (working, &section->words, question);
  if (question->has_many_keys)
    report_sentence (working,
                     "This is one of the optimal orderings, and any other earns the same.");
  booklet_add_remarks (section->booklet, working);
  if (assigned->solution)
    booklet_add (section->booklet, (Block){ BLOCK_SOLUTION, .text = assigned->solution });
}

/* What a question's picture depends on: its options, and of its parts only whether it asks for
 * windows. */
static const char *
say_conventions (const Section *section, guint index)
{
  QuestionSpec spec = *paper_spec (section->paper, index);
  if (!spec.method)
    return "";
  spec.parts = question_asks (paper_question (section->paper, index), PART_WINDOWS)
                   ? span_of (part_names[PART_WINDOWS])
                   : (Span){ 0 };
  spec.has_own_parts = FALSE;
  return strings_take (section->words.strings, question_to_line (&spec));
}

/* The answers to a plain search that asks for every value say all that its picture would. */
static gboolean
is_picture_redundant (const Section *section, guint index)
{
  const Question *question = paper_question (section->paper, index);
  gboolean has_other = FALSE;
  for (guint i = index + 1; i < section->end; i++)
    has_other |= paper_question (section->paper, i)->method != NULL;
  return has_other && question_asks (question, PART_VALUES)
         && question->method->parts & PART_BIT (PART_PATH)
         && !(question->method->parts & PART_BIT (PART_WINDOWS))
         && !section->assigned->gives_position;
}

/* Questions with the same conventions share one picture, and only the first shows the boards.
 */
static gboolean
add_worked_pictures (const Section *section, GError **error)
{
  g_autoptr (GHashTable) drawn = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = section->first; i < section->end; i++) {
    const Question *question = paper_question (section->paper, i);
    const char *conventions = say_conventions (section, i);
    if (!question->method || is_picture_redundant (section, i)
        || !g_hash_table_add (drawn, (gpointer) conventions))
      continue;
    const char *caption = say (&section->words, "The tree for %s", say_label (section, i));
    for (guint other = i + 1; other < section->end; other++) {
      if (g_str_equal (say_conventions (section, other), conventions))
        caption = say (&section->words, "%s, %s", caption, say_label (section, other));
    }
    View view = { .boards = g_hash_table_size (drawn) > 1 ? BOARDS_NONE : BOARDS_LEAVES,
                  .shows_entry = question_asks (question, PART_WINDOWS) };
    if (!booklet_add_tree (section->booklet, &question->key, caption, view, error))
      return FALSE;
  }
  return TRUE;
}

Booklet *
key_compose (const Paper *paper, Typesetter *typesetter, GError **error)
{
  g_autoptr (Booklet) booklet = start_booklet (paper, typesetter, TRUE);
  for (guint index = 0; index < paper->problems->len; index++) {
    Section section = start_section (booklet, paper, index);
    if (!section.words.problem)
      booklet_add_paragraphs (booklet, section.assigned->text);
    for (guint i = section.first; i < section.end; i++) {
      add_question (&section, i);
      add_working (&section, i);
    }
    if (!add_worked_pictures (&section, error))
      return NULL;
  }
  return g_steal_pointer (&booklet);
}
