// The form of a lesson, as read-course.mjs hands it to the page. docs/lessons.md describes each key.

/**
 * @typedef {Record<string, string>} Settings options of the command line, by name
 * @typedef {{search: string, tree?: string, generate?: Settings, options?: Settings}} Run
 * @typedef {Run & {also?: Record<string, Partial<Run>>, show?: string, at?: string, mark?:
 *   string[], blank?: string[], board?: string, candidates?: string[], bars?: Bars}} View
 * @typedef {{title: string, most?: string, rows: {label: string, length: string, text:
 *   string}[]}} Bars
 * @typedef {{if?: string, text: string}[]} Sayings of which the first that applies is said
 * @typedef {{goal: string, says: Sayings, right: string}} Quest
 * @typedef {{label: string, if: string, right?: string, wrong?: string}[]} Choose
 * @typedef {{ask: string, answer: string, node?: string, right: string, wrong: string}[]} Enter
 * @typedef {Quest & {label: string, stops: string[], start?: string, "give-up"?: string,
 *   wrong?: string}} Slide
 * @typedef {Quest & {chooser: "max" | "both" | "dice", grows?: string, tally?: string[]}} Play
 * @typedef {{stops: string[], to?: string, right: string}} Trace
 * @typedef {{choose: Choose, enter: Enter, slide: Slide, play: Play, reorder: Quest, trace:
 *   Trace}} Tasks
 * @typedef {View & Partial<Tasks> & {title: string, text: string, assumes?: string[], teaches?:
 *   string[], then?: Partial<View>}} Step
 * @typedef {{name: string, title: string, summary: string, practise: {topic: string, label:
 *   string, optional?: string}, steps: Step[]}} Lesson
 * @typedef {{term: string, forms: string[], meaning: string, lesson: string, step: number}} Term
 *   with the place where it is defined
 * @typedef {{lessons: Lesson[], glossary: Term[]}} Course
 */

export {};
