// The forms of what the engine's glue writes as JSON, and of what the modes share.

/**
 * @typedef {[name: string, value: string][]} Options in the order given; a switch has the value ""
 * @typedef {{source?: ?string, isInOption?: boolean, line?: number, column?: number, message:
 *   string, hint?: ?string}} Failure
 * @typedef {"convention" | "method" | "input" | "position" | "steps" | "view" | "look" | "output"}
 *   Role
 * @typedef {{name: string, label?: ?string, arity: number, choices?: [word: string, label:
 *   string][], form?: ?string, isRepeatable?: boolean, usual?: ?string, otherwise?: ?string, role?:
 *   Role, isChief?: boolean, slider?: {most: number, ends: string[]}}} OptionSpec `usual` is the value
 *   that holds if none is given, and `otherwise` says in words what holds where no value can
 * @typedef {{name: string, title: string, isMarked: boolean, options: OptionSpec[]}} Method
 * @typedef {{title: string, section: ?string, text: string, search: string, query: string}} Example
 * @typedef {{name: string, title: string, settings: OptionSpec[]}} Agent
 * @typedef {{methods: Method[], examples: Example[], agents: Agent[]}} Catalogue
 * @typedef {{columns: number, cells: string, hasGravity: boolean, values: string[], lines: [number,
 *   number][], columnNames?: string[]}} Board
 * @typedef {{name: string, phrase: string, cell?: number, heaps?: number[]}} Move
 * @typedef {{headers: Record<string, string>, rules: string, result?: string, winner?: ?string,
 *   isScored?: boolean, board?: Board, heaps?: number[], moves: Move[]}} Position it has a result
 *   once the game is over
 * @typedef {{move: string, value: ?string, bound?: "exact" | "upper" | "lower", visits?: number}}
 *   Appraisal what an agent makes of a move
 * @typedef {Appraisal & {counts: {rollouts?: number}, moves?: Appraisal[]}} Decision an agent's move,
 *   as the command line writes it in JSON
 * @typedef {"loss" | "unknown" | "draw" | "win"} Outlook what a move leads to for the player who
 *   makes it, if both sides then play their best
 * @typedef {{merit: "sound" | "mistake" | "suspect" | "open", played: Outlook, best: Outlook,
 *   outlooks: Record<string, Outlook>, lines: string[][], tree: string}} Judgement of one move.
 *   The first line starts with that move, and any second with a better one. The tree holds both.
 * @typedef {{parent: number, name: string, kind: ?string, value: ?string, move: ?string,
 *   probability: ?string}} OutlineNode
 * @typedef {{usualSearch: string, hasCounts?: boolean, needsOptions?: boolean, usual?: Record<string,
 *   string>, position?: Position, kinds?: string[], nodes?: OutlineNode[]}} Outline
 * @typedef {import("../web/figure.js").FigureData & {explanation?:
 *   import("../web/panel.js").Explanation}} Still
 * @typedef {import("../web/player.js").PlayerData & {subtitle: ?string, practice: {command: string,
 *   prunes: boolean, root: import("../web/coach.js").PlainNode[]}}} Page
 * @typedef {import("../web/blanks.js").Blank & {part: string, node: number, name: ?string,
 *   answer: ?string, mayBeBound: boolean}} KeyBlank with its node or −1, and the right answer
 * @typedef {{prompt: string, rules: ?string, blanks: KeyBlank[], misconceptions: Misconception[]}}
 *   Question with all the misconceptions that its search has room for
 * @typedef {{node: number, part: string, isBlank: boolean, isMissing: boolean, advice:
 *   import("../web/ladder.js").Advice}} Fault An entry that is wrong or missing. The first is the
 *   one to take next; those after a fault in the order have no advice.
 * @typedef {{name: string, description: string}} Misconception
 * @typedef {{mistakes: Fault[], misconceptions: Misconception[]}} Verdict
 * @typedef {{kind: "headline" | "sentence" | "fact" | "formula" | "drawing" | "break", label?:
 *   string, text: string}} ReportText
 * @typedef {{kind: "table", hasHeadings: boolean, rows: string[][]}} ReportTable
 * @typedef {(ReportText | ReportTable)[]} Report
 * @typedef {{catalogue: Catalogue, outline: Outline, edited: {text: string, node: number}, report:
 *   Report, brief: {seed?: number}, still: Still, page: Page, question: Question,
 *   verdict: Verdict, judgement: Judgement}} JsonOutputs
 * @typedef {"styles" | "text" | "shortest" | "generated" | "line" | "txt" | "json" | "svg" |
 *   "tex" | "html"} TextOutput
 * @typedef {JsonOutputs & Record<TextOutput, string>} Outputs
 * @typedef {{command: string, options?: Options, files?: {tree?: string | Uint8Array, answer?:
 *   string, replies?: string}, wants: (keyof Outputs)[]}} Job
 * @typedef {Partial<Outputs> & {notes: string, error?: Failure}} Reply with the outputs that were
 *   made before any error
 * @typedef {{catalogue: Catalogue, course: import("./learn/types.js").Course, startEngine: () => import("./engine/client.js").EngineClient,
 *   module: Promise<WebAssembly.Module>, onChange: () => void, addToHistory: () => void,
 *   open: (link: Options) => void, stateOf: (mode: string) => Options}} Shell
 *   what the page lends to a mode
 * @typedef {{element: HTMLElement, restore: (link: Options) => void, link: () => Options, player?:
 *   () => ?import("../web/player.js").Player, keep?: () => void, printed?: () => Node[], tools?:
 *   HTMLElement[]}} Mode
 */

export {};
