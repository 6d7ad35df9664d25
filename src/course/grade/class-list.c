#include "course/grade/class-list.h"

static void
record_free (gpointer data)
{
  StudentRecord *record = data;
  g_ptr_array_unref (record->grades);
  g_ptr_array_unref (record->counted);
  g_free (record);
}

static StudentRecord *
record_of (ClassList *list, const char *student)
{
  const char *id = student_index_add (list->ids, student);
  StudentRecord *record = g_hash_table_lookup (list->by_id, id);
  if (record)
    return record;
  record = g_new (StudentRecord, 1);
  *record = (StudentRecord){ student, g_ptr_array_new (), g_ptr_array_new () };
  g_hash_table_insert (list->by_id, (gpointer) id, record);
  g_ptr_array_add (list->records, record);
  return record;
}

static void
add_grade (StudentRecord *record, Grade *grade)
{
  g_ptr_array_add (record->grades, grade);
  GradeRank highest = record->counted->len > 0 ? grade_rank (record_grade (record)) : RANK_UNREAD;
  if (grade_rank (grade) > highest)
    g_ptr_array_set_size (record->counted, 0);
  if (grade_rank (grade) >= highest)
    g_ptr_array_add (record->counted, grade);
}

ClassList *
class_list_new (Gradebook *gradebook, const StudentIndex *roster)
{
  ClassList *list = g_new (ClassList, 1);
  *list = (ClassList){ g_ptr_array_new_with_free_func (record_free), student_index_new (), roster,
                       g_hash_table_new (g_str_hash, g_str_equal) };
  for (guint i = 0; i < gradebook->grades->len; i++) {
    Grade *grade = &g_array_index (gradebook->grades, Grade, i);
    if (grade->standing != STANDING_UNPLACED)
      add_grade (record_of (list, grade->student), grade);
  }
  return list;
}

void
class_list_free (ClassList *list)
{
  g_hash_table_unref (list->by_id);
  g_ptr_array_unref (list->records);
  student_index_free (list->ids);
  g_free (list);
}

static StudentRecord *
find_in (const ClassList *list, const StudentIndex *index, const char *identifier)
{
  const char *id = *identifier ? student_index_find (index, identifier) : NULL;
  return id ? g_hash_table_lookup (list->by_id, id) : NULL;
}

StudentRecord *
class_list_find_id (const ClassList *list, const char *identifier)
{
  return find_in (list, list->ids, identifier);
}

StudentRecord *
class_list_find (const ClassList *list, const char *identifier)
{
  return find_in (list, list->roster ? list->roster : list->ids, identifier);
}
