// The lessons, as the playground's build reads them.
import { readCourse } from "../../src/playground/learn/read-course.mjs";
import { run } from "./engine.mjs";

export const LESSONS = `${process.env.SOURCE}/lessons`;
export const course = await readCourse(LESSONS, { run });
