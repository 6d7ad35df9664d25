/* An assignment from its YAML file. docs/assignments.md gives the format. */
#include "course/assignment/asking.h"
#include "course/assignment/keys.h"
#include "course/assignment/read.h"
#include "course/assignment/texts.h"
#include "formats/write/tree-file.h"
#include "methods/revisits/revisits.h"
#include "methods/uct/uct.h"

enum {
  FORMAT = 2,
  MOST_PARTS = 26,
  MOST_VERSIONS = 26,
  MOST_PROBLEMS = 50,
  MOST_QUESTIONS = 100,
  MOST_LINES = 25,
  USUAL_LINES = 4
};
#define MOST_POINTS 1e4
#define MOST_TOLERANCE 1e6

/* The problems' seeds are this far apart, so that those of the seeds 1, 2, 3 … share none. */
enum { SEED_STRIDE = 1000 };

/* The keys that are options. */
#define LOOKS "title paper theme duplex seed"
#define CONVENTIONS                                                                                \
  "cutoff fail order reorder opponent between winner leaf explore alpha log symbol window again "  \
  "guess table"
#define TALLY "credit rewards"
#define READING                                                                                    \
  "tree game root layers branching payoffs let players depth unfold mirror symmetry board "        \
  "to-move values line-bonus komi moves until eval"
#define DEMANDS                                                                                    \
  "pruned cutoffs second-searches deep-cutoff unique-best unambiguous exposes distinct"
#define SHAPE "depth branching kind ragged range payoffs unknown blanks root layers game empty hits"
#define GENERATING SHAPE " seed cutoff order " DEMANDS " " TALLY
#define TREE_KEYS "vary given range " READING " " CONVENTIONS " " TALLY " " DEMANDS

static const OptionGroup own_options
    = { NULL,
        OPTIONS ({ "title", FIELD (title), "TEXT", .help = NULL },
                 { "paper", FIELD (paper), .choices = PAPER_SIZE_NAMES },
                 { "theme", FIELD (sheet_theme), .choices = SHEET_THEME_NAMES },
                 { "duplex", FIELD (duplex), .help = NULL },
                 { "seed", FIELD (seed), "N", .help = NULL },
                 { "require", FIELD (require), "PARTS", .form = FORM_LIST, .key = "parts" }) };

static const Usage file_usage
    = { "worksheet",
        .groups = GROUPS (&own_options, &asking_options, &shape_options, &demand_options,
                          &uct_options, REVISITING_GROUPS, &tree_options, &position_options) };

typedef struct {
  Assignment *assignment;
  OptionKeys *keys;
  char *folder; /* that the file is in */
  guint64 seed;
  Field problem;    /* the one being read */
  Request *request; /* its keys that are options */
  TextReader *texts;
} Reader;

static Request *
new_request (const Reader *reader)
{
  return assignment_new_request (reader->assignment, &file_usage);
}

/* A request that starts with the conventions of the problem, which its own keys then replace. */
static Request *
inheriting_request (const Reader *reader)
{
  Request *request = new_request (reader);
  request->options.conventions = reader->request->options.conventions;
  return request;
}

static gboolean
check_keys (Field map, const char *what, const char *keys, GError **error)
{
  g_auto (GStrv) names = g_strsplit (keys, " ", -1);
  return field_check_map (map, what, (const char *const *) names, error);
}

static gboolean
check_list (Field list, const char *item, guint most, GError **error)
{
  if (!field_is (list, YAML_SEQUENCE_NODE) || field_count (list) == 0)
    return fail_at (field_key_place (list), error, "'%s' takes a list\nStart each %s with '- '.",
                    field_name (list), item);
  return field_count (list) <= most
         || fail_at (field_key_place (list), error, "an assignment has at most %u %s", most,
                     field_name (list));
}

/* Fails at the first key of MAP that is among NAMES, which has no place there for the reason WHY.
 */
static gboolean
refuse_keys (Field map, const char *names, const char *why, GError **error)
{
  for (guint i = 0; field_is (map, YAML_MAPPING_NODE) && i < field_count (map); i++) {
    Field field = field_at (map, i);
    if (span_is_among (span_of (field_name (field)), names))
      return fail_at (field_key_place (field), error, "'%s' %s", field_name (field), why);
  }
  return TRUE;
}

/* FAILURE, which is freed, arose while WHERE was read. */
static gboolean
blame (const Reader *reader, GError *failure, Field where, GError **error)
{
  Field maps[] = { where, field_get (reader->problem, "generate"), reader->problem };
  option_keys_blame (reader->keys, failure, maps, G_N_ELEMENTS (maps), error);
  g_error_free (failure);
  return FALSE;
}

static gboolean
has_tree (Field problem)
{
  return field_get (problem, "tree").value || field_get (problem, "file").value
         || field_get (problem, "game").value || field_get (problem, "generate").value;
}

/* The questions from FIRST on are posed once, so that a fault in them is found while its place is
 * known. */
static gboolean
try_questions (const Assignment *assignment, guint first, GError **error)
{
  for (guint i = first; i < assignment->questions->len; i++) {
    const AssignedQuestion *assigned = assignment_question (assignment, i);
    const Problem *model = assignment_problem (assignment, assigned->problem)->model;
    QuestionSpec spec;
    Question question;
    if (!asking_pose (assigned, model, assignment->host, &spec, &question, error))
      return FALSE;
    asking_note_use (assignment->uses, &spec, model->tree);
    question_clear (&question);
  }
  return TRUE;
}

/* ASK is absent for the usual questions. */
static gboolean
add_questions (const Reader *reader, AssignedQuestion pattern, Field ask, Field where,
               GError **error)
{
  const char *name = "";
  if (!field_text (ask, FALSE, reader->keys->strings, &name, error))
    return FALSE;
  if (strpbrk (name, ", "))
    return fail_at (field_place (ask), error,
                    "a question asks one thing\nGive each an item of its own or, for a person to "
                    "mark, a 'text'.");
  Source source = source_decoded (name, field_place (ask));
  guint first = reader->assignment->questions->len;
  GError *failure = NULL;
  return (asking_add (reader->assignment, pattern, ask.value ? source_span (&source) : (Span){ 0 },
                      &failure)
          && try_questions (reader->assignment, first, &failure))
         || blame (reader, failure, where, error);
}

/* A question that is not about a search: a quiz, or one for a person to mark. */
static gboolean
add_written_question (const Reader *reader, AssignedQuestion question, Field field, GError **error)
{
  if (!question.text)
    return fail_at (field_place (field), error,
                    "this question asks nothing\nGive it an 'ask' or a 'text'.");
  if (!refuse_keys (field, "parts range " CONVENTIONS,
                    "needs an 'ask'\nWithout one, the question is about no search.", error)
      || !read_quiz (reader->texts, field, &question, error)
      || (!question.quiz.number
          && !refuse_keys (field, "tolerance", "needs an 'answer' that is a number, or an 'ask'",
                           error)))
    return FALSE;
  if (!is_quiz (&question.quiz) && !field_get (field, "lines").value)
    question.lines = USUAL_LINES;
  question.problem = reader->assignment->problems->len - 1;
  g_array_append_val (reader->assignment->questions, question);
  return TRUE;
}

static gboolean
read_question_keys (const Reader *reader, Field field, AssignedQuestion *question, GError **error)
{
  return refuse_keys (field, TALLY, "belongs to the tree\nGive it to the problem.", error)
         && check_keys (
             field, "a question",
             "ask parts points text lines choices answer solution tolerance range " CONVENTIONS,
             error)
         && read_text (reader->texts, field_get (field, "text"), &question->text, error)
         && read_text (reader->texts, field_get (field, "solution"), &question->solution, error)
         && field_real (field_get (field, "points"), 0, MOST_POINTS, &question->points, error)
         && field_real (field_get (field, "tolerance"), 0, MOST_TOLERANCE, &question->tolerance,
                        error)
         && field_whole (field_get (field, "lines"), 0, MOST_LINES, &question->lines, error);
}

static gboolean
read_question (const Reader *reader, Field field, GError **error)
{
  AssignedQuestion question = { .points = 1 };
  gboolean is_word = field_is (field, YAML_SCALAR_NODE);
  Field ask = is_word ? field : field_get (field, "ask");
  if (!is_word && !read_question_keys (reader, field, &question, error))
    return FALSE;
  if (!ask.value)
    return add_written_question (reader, question, field, error);
  if (!has_tree (reader->problem))
    return fail_at (
        field_place (ask), error,
        "this problem has no tree to ask that of\nGive it a 'tree', a 'file' or 'generate'.");
  Request *request = inheriting_request (reader);
  if (!refuse_keys (field, "choices answer",
                    "is not for a question with an 'ask'\nplytree works its answer out.", error)
      || !option_keys_set_all (reader->keys, request, "range " CONVENTIONS, field, error)
      || !option_keys_set (reader->keys, request, "require", field_get (field, "parts"), error))
    return FALSE;
  if (question.tolerance > 0 && question.tolerance < USUAL_TOLERANCE)
    return fail_at (field_place (field_get (field, "tolerance")), error,
                    "about a tree, a number may always be rounded to two decimals\nA 'tolerance' "
                    "can only allow more than that. Leave it out.");
  question.conventions = request->options.conventions;
  question.parts = request->options.require;
  return add_questions (reader, question, ask, field, error);
}

static gboolean
read_questions (const Reader *reader, GError **error)
{
  Field list = field_get (reader->problem, "questions");
  if (!list.value)
    return add_questions (
        reader,
        (AssignedQuestion){ .conventions = reader->request->options.conventions, .points = 1 },
        list, reader->problem, error);
  if (!check_list (list, "question", MOST_QUESTIONS, error))
    return FALSE;
  if (reader->assignment->numbers_parts && field_count (list) > MOST_PARTS)
    return fail_at (field_place (field_at (list, MOST_PARTS)), error,
                    "the parts of a problem are lettered from a to z\nStart another problem here.");
  for (guint i = 0; i < field_count (list); i++) {
    if (!read_question (reader, field_at (list, i), error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
read_path (const Reader *reader, Field field, const char **path, GError **error)
{
  Strings *strings = reader->assignment->strings;
  if (!field_text (field, FALSE, strings, path, error))
    return FALSE;
  if (field.value && !g_path_is_absolute (*path) && !g_str_equal (reader->folder, "."))
    *path = strings_take (strings, g_build_filename (reader->folder, *path, NULL));
  return TRUE;
}

/* The options of a generator, which starts from the problem's conventions. It draws new leaves
 * from the problem's known bound, if that has two whole ends. */
static Request *
generating_request (const Reader *reader)
{
  Request *request = inheriting_request (reader);
  Span *range = &request->options.conventions.range;
  if (span_is_given (*range) && !g_regex_match_simple ("^-?\\d+:-?\\d+$", range->start, 0, 0))
    *range = (Span){ 0 };
  return request;
}

/* Once the generator's own keys are set, the problem's questions follow its rules too. */
static void
complete_generating (const Reader *reader, Options *generating)
{
  Conventions *problem = &reader->request->options.conventions;
  problem->cutoff = generating->conventions.cutoff;
  problem->order = generating->conventions.order;
  generating->bounded
      = span_is_given (problem->range)
        && g_strcmp0 (generating->conventions.range.start, problem->range.start) == 0;
  guint64 seed
      = (reader->seed + (guint64) SEED_STRIDE * reader->assignment->problems->len) & G_MAXINT64;
  if (IS_GIVEN (generating->seed))
    return;
  generating->seed = (Seed){ span_of (""), seed };
  reader->assignment->heeds_seed = TRUE;
}

/* What the problem asks, with commas. Its questions are read only once there is a tree, so any
 * fault in them is found later. */
static Span
list_asks (const Reader *reader)
{
  Field list = field_get (reader->problem, "questions");
  const char *names = "";
  for (guint i = 0; i < field_count (list); i++) {
    Field item = field_at (list, i);
    const char *name = "";
    field_text (field_is (item, YAML_SCALAR_NODE) ? item : field_get (item, "ask"), FALSE,
                reader->keys->strings, &name, NULL);
    names = strings_printf (reader->keys->strings, "%s,%s", names, name);
  }
  return span_of (names);
}

static gboolean
read_generated (const Reader *reader, AssignedProblem *problem, GError **error)
{
  Field map = field_get (reader->problem, "generate");
  Request *generating = generating_request (reader);
  gboolean varies = TRUE;
  if (!refuse_keys (reader->problem, READING " " DEMANDS,
                    "is not for a problem with a generated tree\nIf it describes that tree, move "
                    "it into 'generate'.",
                    error)
      || !check_keys (map, "'generate'", GENERATING " like", error)
      || !option_keys_set_all (reader->keys, generating, GENERATING, map, error)
      || !read_path (reader, field_get (map, "like"), &generating->options.like, error)
      || !field_boolean (field_get (reader->problem, "vary"), &varies, error))
    return FALSE;
  for (guint i = 0; i < field_count (map); i++) {
    const char *name = field_name (field_at (map, i));
    if (!g_str_equal (name, "range")
        && !refuse_keys (reader->problem, name, "is given in 'generate' too\nKeep one of them.",
                         error))
      return FALSE;
  }

  complete_generating (reader, &generating->options);
  GError *failure = NULL;
  g_autoptr (Generator) generator
      = asking_generator (&generating->options, list_asks (reader), generating->host, &failure);
  if (!generator)
    return blame (reader, failure, map, error);
  generator->spreads = TRUE;
  assignment_note_generated (reader->assignment, &generating->options, generator);
  problem->tree
      = strings_take (reader->assignment->strings, generator_text (generator, NULL, NULL));
  problem->generator = varies ? g_steal_pointer (&generator) : NULL;
  return TRUE;
}

/* One variant is made at once, to find out whether the demands can be met. */
static gboolean
add_variants (const Reader *reader, AssignedProblem *problem, GError **error)
{
  Request *generating = generating_request (reader);
  if (!option_keys_set_all (reader->keys, generating, DEMANDS, reader->problem, error))
    return FALSE;
  complete_generating (reader, &generating->options);
  GError *failure = NULL;
  g_autoptr (Generator) generator
      = generator_varying (&generating->options, problem->tree, generating->host, &failure);
  g_autofree char *variant = generator ? generator_text (generator, "1", &failure) : NULL;
  if (!variant)
    return blame (reader, failure, field_get (reader->problem, "vary"), error);
  assignment_note_generated (reader->assignment, &generating->options, generator);
  problem->generator = g_steal_pointer (&generator);
  return TRUE;
}

static gboolean
read_given (const Reader *reader, AssignedProblem *problem, GError **error)
{
  Field file = field_get (reader->problem, "file");
  const char *path = NULL;
  gboolean varies = FALSE;
  if (!read_path (reader, file, &path, error)
      || !field_boolean (field_get (reader->problem, "vary"), &varies, error)
      || !option_keys_set_all (reader->keys, reader->request, READING, reader->problem, error))
    return FALSE;
  GError *failure = NULL;
  g_autoptr (Problem) given
      = problem_from_request (reader->request, path, POSITION_EXPANDED, &failure);
  if (!given)
    return blame (reader, failure, file.value ? file : reader->problem, error);
  assignment_note_given (reader->assignment, &reader->request->options, given->tree);
  problem->tree = strings_take (reader->assignment->strings, problem_to_text (given));
  return varies ? add_variants (reader, problem, error)
                : refuse_keys (reader->problem, DEMANDS,
                               "is a demand on new leaves\nAdd 'vary: true'.", error);
}

static gboolean
read_tree (const Reader *reader, AssignedProblem *problem, GError **error)
{
  Field map = reader->problem;
  gboolean is_generated = field_get (map, "generate").value != NULL;
  if (is_generated || field_get (map, "tree").value)
    if (!refuse_keys (map, is_generated ? "tree file" : "file",
                      "is a second tree\nA problem has one of 'tree', 'file' and 'generate'.",
                      error))
      return FALSE;
  if (is_generated)
    return read_generated (reader, problem, error);
  if (has_tree (map))
    return read_given (reader, problem, error);
  if (!field_get (map, "questions").value)
    return fail_at (field_place (map), error,
                    "this problem has no tree\nGive it a 'tree', a 'file' or 'generate', or its "
                    "own 'questions'.");
  return refuse_keys (map, TREE_KEYS,
                      "needs a tree\nGive the problem a 'tree', a 'file' or 'generate'.", error);
}

/* Leaves INDEX alone if FIELD is absent. */
static gboolean
read_choice (const Reader *reader, Field field, const char *const *choices, guint *index,
             GError **error)
{
  const char *word = choices[*index];
  if (!field_text (field, FALSE, reader->keys->strings, &word, error))
    return FALSE;
  Source source = source_decoded (word, field_place (field));
  return span_to_choice (source_span (&source), "choice", choices, index, error);
}

static gboolean
read_what_is_given (const Reader *reader, AssignedProblem *problem, GError **error)
{
  Field field = field_get (reader->problem, "given");
  guint index = 0;
  if (!read_choice (reader, field, WORDS ("tree", "position"), &index, error))
    return FALSE;
  problem->gives_position = index == 1;
  const Game *game = problem->model ? problem->model->game : NULL;
  return !problem->gives_position || (game && game->rules)
         || fail_at (
             field_place (field), error,
             "this problem has no position that a student could draw the tree from\nUse a game "
             "other than Go, without 'mirror' or 'symmetry'.");
}

static gboolean
read_problem (Reader *reader, Field map, GError **error)
{
  Assignment *assignment = reader->assignment;
  AssignedProblem problem = { 0 };
  reader->problem = map;
  reader->request = new_request (reader);

  if (!refuse_keys (map, "ask parts points lines",
                    "belongs to a question\nPut it into an item of 'questions'.", error)
      || !check_keys (map, "a problem", "title text file generate questions " TREE_KEYS, error)
      || !read_text (reader->texts, field_get (map, "title"), &problem.title, error)
      || !read_text (reader->texts, field_get (map, "text"), &problem.text, error)
      || !option_keys_set_all (reader->keys, reader->request, "range " CONVENTIONS " " TALLY, map,
                               error)
      || !read_tree (reader, &problem, error))
    return FALSE;
  GError *failure = NULL;
  if (!assignment_add_problem (assignment, problem, &failure))
    return blame (reader, failure, map, error);
  return read_what_is_given (
             reader,
             &g_array_index (assignment->problems, AssignedProblem, assignment->problems->len - 1),
             error)
         && read_questions (reader, error);
}

/* Without a seed the file would give other trees each time, so it is 1. */
static gboolean
read_looks (Reader *reader, Field root, const Request *request, GError **error)
{
  Request *looks = new_request (reader);
  reader->seed = 1;
  if (!option_keys_set_all (reader->keys, looks, LOOKS, root, error))
    return FALSE;
  const Options *layers[] = { &looks->options, &request->options };
  for (gsize i = 0; i < G_N_ELEMENTS (layers); i++) {
    assignment_set_looks (reader->assignment, layers[i]);
    if (IS_GIVEN (layers[i]->seed))
      reader->seed = layers[i]->seed.value;
  }
  option_uses_add (reader->assignment->uses, &looks->options, 0);
  return TRUE;
}

/* A version's name is that of its files, and answers give it in any letter case. */
static gboolean
read_versions (Assignment *assignment, Field list, GError **error)
{
  if (!list.value)
    return TRUE;
  if (!check_list (list, "version", MOST_VERSIONS, error))
    return FALSE;
  const char **names = assignment_new_list (assignment, field_count (list));
  assignment->versions = names;
  for (guint i = 0; i < field_count (list); i++) {
    Span place = field_place (field_at (list, i));
    if (!field_text (field_at (list, i), FALSE, assignment->strings, &names[i], error))
      return FALSE;
    if (!g_regex_match_simple ("^[A-Za-z0-9]{1,20}$", names[i], 0, 0))
      return fail_at (place, error, "a version's name is up to 20 letters and digits, such as A");
    for (guint earlier = 0; earlier < i; earlier++) {
      if (span_is (span_of (names[i]), names[earlier]))
        return fail_at (place, error, "this version is named twice");
    }
  }
  return TRUE;
}

static gboolean
read_preamble (const Reader *reader, Field field, GError **error)
{
  Assignment *assignment = reader->assignment;
  const char *path = NULL;
  if (!field.value || !read_path (reader, field, &path, error))
    return !field.value;
  g_autoptr (GError) failure = NULL;
  g_autoptr (Source) source
      = host_read_source (assignment->host, path, source_from_bytes, &failure);
  if (!source)
    return fail_at (field_place (field), error, "%s",
                    error_say_with_place (assignment->strings, failure));
  assignment->preamble = g_string_chunk_insert (assignment->strings, source->text);
  return TRUE;
}

/* All that holds for the whole paper. A title from the command line is plain text. */
static gboolean
read_front (Reader *reader, Field root, const Request *request, GError **error)
{
  Assignment *assignment = reader->assignment;
  guint numbering = 0;
  if (!read_looks (reader, root, request, error)
      || (!span_is_given (request->options.title)
          && !read_text (reader->texts, field_get (root, "title"), &assignment->title, error))
      || !read_text (reader->texts, field_get (root, "course"), &assignment->course, error)
      || !read_text (reader->texts, field_get (root, "date"), &assignment->date, error)
      || !read_text (reader->texts, field_get (root, "instructions"), &assignment->instructions,
                     error)
      || !read_choice (reader, field_get (root, "numbering"), WORDS ("running", "parts"),
                       &numbering, error))
    return FALSE;
  assignment->numbers_parts = numbering == 1;
  return read_versions (assignment, field_get (root, "versions"), error)
         && read_preamble (reader, field_get (root, "preamble"), error);
}

static gboolean
read_root (Reader *reader, Field root, const Request *request, GError **error)
{
  guint format = 1;
  Field problems = field_get (root, "problems");
  if (!field_whole (field_get (root, "format"), 1, G_MAXINT, &format, error))
    return FALSE;
  if (format > FORMAT)
    return fail_at (field_place (field_get (root, "format")), error,
                    "this plytree reads assignments up to format %d\nUse a newer one.", FORMAT);
  reader->texts->is_markdown = format > 1;
  if (!check_keys (root, "an assignment",
                   "problems format instructions course date versions numbering preamble " LOOKS,
                   error)
      || !read_front (reader, root, request, error))
    return FALSE;
  if (!problems.value)
    return fail_at (
        field_place (root), error,
        "this assignment has no 'problems'\n'plytree examples homework' prints one to start from.");
  if (!check_list (problems, "problem", MOST_PROBLEMS, error))
    return FALSE;
  for (guint i = 0; i < field_count (problems); i++) {
    if (!read_problem (reader, field_at (problems, i), error))
      return FALSE;
    option_keys_settle (reader->keys, reader->assignment->uses, reader->texts->warnings);
  }
  return TRUE;
}

Assignment *
assignment_from_file (const Request *request, const char *path, GError **error)
{
  Source *source = host_read_source (request->host, path, source_from_bytes, error);
  g_autoptr (YamlFile) file = source ? yaml_file_parse (source, error) : NULL;
  g_autoptr (Assignment) assignment = assignment_new (request->host);
  g_auto (OptionKeys) keys = option_keys_new (&file_usage);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (Messages) warnings = messages_new ();
  TextReader texts = { assignment, .warnings = warnings };
  Reader reader = { assignment, &keys, .folder = folder, .texts = &texts };
  if (!file || !read_root (&reader, yaml_file_root (file), request, error))
    return NULL;
  host_tell_all (request->host, warnings);
  return g_steal_pointer (&assignment);
}
