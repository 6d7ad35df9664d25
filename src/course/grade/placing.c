#include "course/grade/grade.h"

#include "course/roster/roster.h"

#define SAY_WHOSE "\nIf you know whose it is, move it beside the other answers as ID.txt."

/* What shows whose an upload is, from the weakest on. Anyone can type a line, and two students can
 * have one name. */
typedef enum { BY_OWN_WORD, BY_NAME, BY_NUMBER } Evidence;

typedef struct {
  Class *class;
  const StudentIndex *roster; /* or NULL */
  Gradebook *gradebook;
  Evidence *evidence; /* by submission */
} Placer;

static const char *
fail_unknown (const Placer *placer, const char *student, const char *hint, GError **error)
{
  return fail_null (error, "'%s' %s%s", say_on_one_line (placer->class->strings, student),
                    student_index_is_shared (placer->roster, student)
                        ? "could be any of several students on the roster"
                        : "is not on the roster",
                    hint);
}

static const char *
find_row_owner (const Placer *placer, const Submission *row, GError **error)
{
  g_autoptr (GError) conflict = NULL;
  const char *id = student_index_match (placer->roster,
                                        (const char *const *) row->identifiers->pdata, &conflict);
  if (conflict)
    return fail_null (error,
                      "%s\nChoose the column to go by with " OPT ("column 'HEADER=student'") ".",
                      conflict->message);
  return id ? id : fail_unknown (placer, row->student, "", error);
}

/* No site and no folder names the student. The word of an uploader, in the first line or the file's
 * own name, is taken only if the roster's name for that student could be theirs. */
static const char *
find_by_own_word (const Placer *placer, const Submission *file, GError **error)
{
  const Upload *upload = &file->upload;
  const char *by_name = student_index_find (placer->roster, upload->own_name);
  if (by_name && upload->site == SITE_NONE)
    return by_name;
  const char *id = file->signature ? student_index_find (placer->roster, file->signature) : by_name;
  if (upload->site == SITE_NONE)
    return id ? id
              : fail_unknown (placer, file->student,
                              file->signature ? ""
                                              : "\nName the file after the student's id, or start "
                                                "it with a line 'student: ID'.",
                              error);
  const char *name = id ? student_index_name (placer->roster, id) : NULL;
  if (id && names_could_agree (upload->uploader, name ? name : ""))
    return id;
  return fail_unknown (placer, upload->uploader, SAY_WHOSE, error);
}

static const char *
find_file_owner (const Placer *placer, guint index, GError **error)
{
  const Submission *file = class_at (placer->class, index);
  GError *conflict = NULL;
  const char *id = student_index_match_path (placer->roster, &file->upload, &conflict);
  if (conflict) {
    g_propagate_error (error, conflict);
    return NULL;
  }
  if (!id)
    return find_by_own_word (placer, file, error);
  gboolean has_number = file->upload.site != SITE_NONE
                        && student_index_find (placer->roster, file->upload.account) == id;
  placer->evidence[index] = has_number ? BY_NUMBER : BY_NAME;
  return id;
}

/* Without a roster, a student is known by what the site's gradebook has too. */
static const char *
find_owner (const Placer *placer, guint index, GError **error)
{
  const Submission *submission = class_at (placer->class, index);
  const Upload *upload = &submission->upload;
  if (placer->roster)
    return submission->file ? find_file_owner (placer, index, error)
                            : find_row_owner (placer, submission, error);
  placer->evidence[index] = BY_NAME;
  return upload->site == SITE_CANVAS   ? upload->account
         : upload->site == SITE_MOODLE ? upload->uploader
                                       : submission->student;
}

/* Without the student's own tree, nothing that they wrote can be judged, or put up for review. */
static void
unplace (Submission *submission, const char *reason)
{
  submission->standing = STANDING_UNPLACED;
  submission->error = reason;
  submission->name = NULL;
  if (submission->upload.site != SITE_NONE || submission->upload.folders)
    submission->student = submission->file;
  g_array_set_size (submission->pieces, 0);
}

static const char *
find_named_owner (const Placer *placer, const char *owner, GError **error)
{
  const char *id = placer->roster ? student_index_find (placer->roster, owner) : owner;
  return id ? id : fail_unknown (placer, owner, "\nAsk the instructor to add you.", error);
}

/* An empty row of nobody's is left without a student. Of a stray file that cannot be read, that is
 * the first thing to say. */
static void
place (const Placer *placer, guint index, const char *owner)
{
  Submission *submission = class_at (placer->class, index);
  g_autoptr (GError) failure = NULL;
  const char *id
      = owner ? find_named_owner (placer, owner, &failure) : find_owner (placer, index, &failure);
  if (!failure) {
    submission->student = id;
    submission->name = placer->roster ? student_index_name (placer->roster, id) : NULL;
  } else if (submission->standing == STANDING_MISSING) {
    submission->student = NULL;
  } else {
    gboolean is_stray = !owner && submission->upload.site == SITE_NONE;
    submission->student = owner ? owner : submission->student;
    unplace (submission, is_stray && submission->error
                             ? submission->error
                             : error_say_with_place (placer->class->strings, failure));
  }
}

static gboolean
is_placed_upload (const Submission *submission)
{
  return submission->upload.site != SITE_NONE && submission->standing == STANDING_HANDED_IN;
}

/* A roster that has a site's number for one student has it for all, so another number is a
 * stranger's, whatever name comes with it. */
static void
unplace_strangers (const Placer *placer, Site site)
{
  const Class *class = placer->class;
  gboolean has_numbers = site == SITE_CANVAS && student_index_is_from_canvas (placer->roster);
  for (guint i = 0; i < class->submissions->len; i++)
    has_numbers |= class_at (class, i)->upload.site == site && placer->evidence[i] == BY_NUMBER;
  for (guint i = 0; has_numbers && i < class->submissions->len; i++) {
    Submission *one = class_at (class, i);
    if (is_placed_upload (one) && one->upload.site == site && placer->evidence[i] != BY_NUMBER)
      unplace (one,
               strings_printf (class->strings, "its uploader, %s, is not on the roster" SAY_WHOSE,
                               one->upload.account));
  }
}

/* On one site, a student has one account and an account one student. Returns an upload that says
 * otherwise than the one at INDEX, on evidence that is as good; or NULL. */
static const Submission *
find_rival (const Placer *placer, guint index)
{
  const Submission *one = class_at (placer->class, index);
  for (guint i = 0; is_placed_upload (one) && i < placer->class->submissions->len; i++) {
    const Submission *other = class_at (placer->class, i);
    if (is_placed_upload (other) && other->upload.site == one->upload.site
        && placer->evidence[i] >= placer->evidence[index]
        && g_str_equal (other->student, one->student)
               != g_str_equal (other->upload.account, one->upload.account))
      return other;
  }
  return NULL;
}

static void
unplace_rivals (const Placer *placer)
{
  const Class *class = placer->class;
  g_autofree const char **reasons = g_new0 (const char *, class->submissions->len);
  for (guint i = 0; i < class->submissions->len; i++) {
    const Submission *one = class_at (class, i), *rival = find_rival (placer, i);
    if (rival)
      reasons[i] = strings_printf (
          class->strings, "this would be %s's, but %s" SAY_WHOSE, one->student,
          g_str_equal (rival->student, one->student)
              ? strings_printf (class->strings, "so would %s, from another uploader", rival->file)
              : strings_printf (class->strings, "its uploader's %s would be %s's", rival->file,
                                rival->student));
  }
  for (guint i = 0; i < class->submissions->len; i++) {
    if (reasons[i])
      unplace (class_at (class, i), reasons[i]);
  }
}

static gboolean
is_signed_by_another (const Placer *placer, const Submission *submission)
{
  if (!submission->signature || submission->standing != STANDING_HANDED_IN)
    return FALSE;
  if (placer->roster)
    return student_index_find (placer->roster, submission->signature) != submission->student;
  return g_ascii_strcasecmp (submission->signature, submission->student) != 0;
}

/* Without a roster, there is no telling a student's other id from a classmate's. */
static void
note_signatures (const Placer *placer)
{
  Gradebook *gradebook = placer->gradebook;
  g_autoptr (GPtrArray) unchecked = g_ptr_array_new ();
  for (guint i = 0; i < placer->class->submissions->len; i++) {
    const Submission *file = class_at (placer->class, i);
    if (!is_signed_by_another (placer, file))
      continue;
    const char *signature = say_on_one_line (gradebook->strings, file->signature);
    if (placer->roster)
      gradebook_note (gradebook, "%s is from %s and is marked as theirs, but starts 'student: %s'.",
                      file->file, file->student, signature);
    else
      lines_add (unchecked,
                 strings_printf (gradebook->strings, "%s ('%s')", file->student, signature));
  }
  gradebook_note_some (
      gradebook, "Marked as the uploader's, though the line 'student:' has another id:", unchecked);
}

static void
note_uploads (const Placer *placer)
{
  Gradebook *gradebook = placer->gradebook;
  g_autoptr (GPtrArray) trusted = g_ptr_array_new ();
  g_autoptr (GPtrArray) typed = g_ptr_array_new ();
  for (guint i = 0; i < placer->class->submissions->len; i++) {
    const Submission *file = class_at (placer->class, i);
    if (is_placed_upload (file) && placer->evidence[i] == BY_OWN_WORD)
      lines_add (trusted, file->file);
    if (file->upload.is_typed)
      lines_add (typed, file->file);
  }
  gradebook_note_some (
      gradebook,
      "Placed by what the file says, since the roster does not show who uploaded it:", trusted);
  gradebook_note_some (gradebook, "Typed into the course site, and not read:", typed);
}

/* A scan of the working is no second attempt beside the answer file. */
static gboolean
is_attachment (const Submission *one, GHashTable *answered)
{
  if (!one->file || !one->error || path_has_extension (one->file, "txt"))
    return FALSE;
  g_autofree char *key = student_key (one->student);
  return g_hash_table_contains (answered, key);
}

/* An empty row stays only to name a student of whom there is nothing else. */
static void
drop_extras (Class *class, Gradebook *gradebook)
{
  g_autoptr (GHashTable) answered = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) attachments = g_ptr_array_new ();
  for (guint i = 0; i < class->submissions->len; i++) {
    const Submission *one = class_at (class, i);
    if (one->standing == STANDING_HANDED_IN && !(one->file && one->error))
      g_hash_table_add (answered, student_key (one->student));
  }
  for (guint i = class->submissions->len; i-- > 0;) {
    const Submission *one = class_at (class, i);
    gboolean stays = !is_attachment (one, answered);
    if (!stays && !one->upload.is_typed)
      g_ptr_array_insert (attachments, 0, (gpointer) one->file);
    if (one->standing == STANDING_MISSING)
      stays = one->student && g_hash_table_add (answered, student_key (one->student));
    if (!stays)
      g_array_remove_index (class->submissions, i);
  }
  gradebook_note_some (gradebook,
                       "Not read, since its student has handed in plain text too:", attachments);
}

void
class_place (Class *class, const StudentIndex *roster, const char *owner, Gradebook *gradebook)
{
  g_autofree Evidence *evidence = g_new0 (Evidence, class->submissions->len);
  Placer placer = { class, roster, gradebook, evidence };
  for (guint i = 0; i < class->submissions->len; i++)
    place (&placer, i, owner);
  for (Site site = SITE_CANVAS; roster && !owner && site <= SITE_MOODLE; site++)
    unplace_strangers (&placer, site);
  if (!owner) {
    unplace_rivals (&placer);
    note_uploads (&placer);
  }
  note_signatures (&placer);
  drop_extras (class, gradebook);
}
