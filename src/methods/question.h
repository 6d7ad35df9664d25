/* Reads a QuestionSpec from options or from a line, writes it as a line, and puts it to a tree. */
#pragma once

#include "methods/catalogue.h"

extern const OptionGroup marking_options;

/* Every option that can shape a question. */
#define QUESTION_GROUPS &marking_options, &all_conventions

/* PROBLEM must outlive the question. Nothing of SPEC is kept. */
gboolean question_set (const QuestionSpec *spec, const Problem *problem, Host *host,
                       Question *question, GError **error);
void question_clear (Question *question);

/* The same for the question that the options of check or grade describe. */
gboolean question_read (const Request *request, const Problem *problem, Question *question,
                        GError **error);

/* A folder stores a question as the options with which check would mark it. Free the line with
 * g_free(). */
char *question_to_line (const QuestionSpec *spec);
gboolean question_from_line (const char *line, const Problem *problem, Host *host,
                             Question *question, GError **error);

/* A GArray of Question that owns them. */
GArray *question_list_new (void);

/* Applies the value of --points, if it is given. */
gboolean rubric_read_points (Span weights, Rubric *rubric, GError **error);

/* What QUESTION supposes, and then WORDING or, if that is NULL, its usual words. */
const char *question_say (const Words *words, const Question *question, const char *wording);

/* A GArray of Blank, whose text belongs to WORDS. */
GArray *question_blanks (const Words *words, const Question *question);

/* The key, as a student would type it into the blanks. */
Source *question_type_key (const Question *question);

/* The same for one PART. Free with g_free(). */
char *question_part_key (const Question *question, Part part);

/* The same for a student who has used an easier method; NULL if the question has none. */
Source *question_type_easier (const Question *question);
