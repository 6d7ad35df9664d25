/* plytree worksheet and plytree grade. */
#include "api/commands/deliver.h"
#include "course/grade/grade.h"
#include "course/grade/gradebook-write.h"
#include "course/worksheet/worksheet.h"

static Status
run_grade (Job *job, GError **error)
{
  const Request *request = job->request;
  Gradebook *gradebook = grade_class (request, error);
  if (gradebook)
    job->circumstances |= gradebook->circumstances;
  g_autoptr (Renderer) result
      = renderer_new (request, (Result){ &gradebook_type, .subject = gradebook }, error);
  return output_deliver (job, result, error);
}

static Status
run_worksheet (Job *job, GError **error)
{
  return status_of (worksheet_run (job->request, output_commentary (job), job->uses, error));
}

const Command grade_command = { &grade_usage, .perform = run_grade },
              worksheet_command = { &worksheet_usage, .perform = run_worksheet };
