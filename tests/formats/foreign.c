/* Trees in the formats of other programs. Each expected tree was worked out from the text. */
#include "support/trees.h"

typedef struct {
  const char *text, *result; /* a tree, or the start of a message */
} Case;

static void
check_cases (gconstpointer cases)
{
  for (const Case *one = cases; one->text; one++)
    (g_str_has_prefix (one->result, "t:") ? assert_refused : assert_reads_as) (one->text,
                                                                               one->result);
}

#define PASTED "A(max B(min D=-inf E=1/3) C=inf)"

static const Case lists[] = {
  { "tree = [[-float('inf'), 1/3,], float(\"inf\"),]", PASTED },
  { "import math\nfrom fractions import Fraction\n\nt: list = [[-math.inf, Fraction(1, 3)],  # a, "
    "b\n math.inf]",
    PASTED },
  { "t: list = np.array([[float(‘−inf’), '1/3'], np.inf])", PASTED },
  { "// 3,5 and more\nconst t: number[][] = [[-Infinity, /* ] */ 1/3// x\n], "
    "Number.POSITIVE_INFINITY];\n",
    PASTED },
  { ";; a tree\n(define tree '((-inf.0 1/3) ; left\n +inf.0)) ; done", PASTED },
  { "(list (list -inf 1/3) inf)", PASTED },
  { "(quote ((-inf 1/3) inf))", PASTED },
  { "[[\"-inf\", \"1/3\"], \"inf\"]", PASTED },
  { "[3 5; 2 9]", "t:1:5: a ';' cannot part" },
  { "a = [1, 2]; b = [3]", "t:1:13: there is more" },
  { "[1, float('nan')]", "t:1:11: 'nan' is not a number" },
  { "[Fraction(1, 0)]", "t:1:11: a fraction needs" },
  { "[1, None]", "t:1:5: 'None' is not a number" },
  { 0 },
};

#define NAMED "R(max N(min a=7 b=4) e=9)"

static const Case names[] = {
  { "['R', ['N', ('a', 7), ('b', 4)], ('e', 9)]", NAMED },
  { "tree = ('R', [('N', [('a', 7), ('b', 4)]), ('e', 9)])", NAMED },
  { "(\"R\", None, (\"N\", None, (\"a\", 7), (\"b\", 4)), (\"e\", 9))", NAMED },
  { "('R', None, [('N', None, [('a', 7, []), ('b', 4, [])]), ('e', 9, [])])", NAMED },
  { "('R', 0, [('N', 0, [('a', 7, []), ('b', 4, [])]), ('e', 9, [])])", NAMED },
  { "['R', 5, ['N', 2, ['a', 7], ['b', 4]], ['e', 9]]", NAMED },
  { "[R, [N, [a, 7], [b, 4]], [e, 9]]", NAMED },
  { "(defparameter *tree* '(R nil (N nil (a 7) (b 4)) (e 9)))", NAMED },
  { "(R(N(a . 7)(b . 4))(e . 9))", NAMED },
  { "(list 'R (list 'N '(a 7) '(b 4)) (list 'e 9))", NAMED },
  { "{'R': {'N': {'a': 7, 'b': 4}, 'e': 9}}", NAMED },
  { "{R: [{N: [{a: 7}, {b: {value: 4}}]}, ['e', 9]]}", NAMED },
  { "[[('a', 7), ('b', 4)], ('e', 9)]", "A(max B(min a=7 b=4) e=9)" },
  { "(((a 7) (b 4)) (e 9))", "A(max B(min a=7 b=4) e=9)" },
  { "['R', 3, ['N', 4, 5]]", "R(max A=3 N(min B=4 C=5))" },
  { "['R', 3, ['N', ('a', 4)], ['Q', ('b', 5)]]", "R(max A=3 N(min a=4) Q(min b=5))" },
  { "(nil (nil 3 5) 2)", "A(max B(min D=3 E=5) C=2)" },
  { "(None, [(3, []), (5, [])])", "A(max B=3 C=5)" },
  { "(MIN (MIN 3) (chance 1 2))", "A(min B(min D=3) C(chance 1/2:E=1 1/2:F=2))" },
  { "{'L': {'L': 3, 'R': 5}, 'R': 2}", "A(max B(min D=3 E=5) C=2)" },
  { "{'o': 1, 'p': 2}", "A(max o=1 p=2)" },
  { "['R', ['x', 1], ['x', 2]]", "R(max x=1 x_2=2)" },
  { "[[None, 3], [2, 4]]", "t:1:3: 'None' is not a number" },
  { "['R', ['N']]", "t:1:7: this node has neither" },
  { "{'val': 0, 'kids': [1, 2]}", "t:1:1: this node has neither" },
  { 0 },
};

static const Case unknowns[] = {
  { "[3, [x, 1]]", "A(max B=3 C(min D=x E=1))" },
  { "[x, 4, 6]", "A(max B=x C=4 D=6)" },
  { "[[x, 1], [y, ?]]", "A(max B(min D=x E=1) C(min F=y G=?))" },
  { "['R', ['N', x, 1], ('e', '?')]", "R(max N(min A=x B=1) e=?)" },
  { "(R (N x y))", "R(max N(min A=x B=y))" },
  { "max(x1, min(α, 2))", "A(max B=x1 C(min D=α E=2))" },
  { "r\n = x\n b = ?", "r(max A=x b=?)" },
  { "branching: 2\nleaves: 1 ? ? 4", "A(max B(min D=1 E=?) C(min F=? G=4))" },
  { "R: a ?\na = x", "R(max a=x A=?)" },
  { "digraph { r -> a; r -> b; a [label=\"?\"]; b [label=\"E = x\"] }", "r(max a=? E=x)" },
  { "branching: 2\nleaves: 1 2 x 4", "t:2:13: 'x' is not a number" },
  { "[1, 2x]", "t:1:5: '2x' is not a number" },
  { "[1, NaN]", "t:1:5: 'NaN' is not a number" },
  { "r = x\n 1", "t:1:1: only a leaf can be unknown" },
  { 0 },
};

static const Case payoffs[] = {
  { "payoffs: 3\n[[[(1, 2, 3)]], [[[[4, 5, 6]]]]]",
    "A(p1 B(p2 D(p3 F=(1, 2, 3))) C(p2 E(p3 G(p1 H=(4, 5, 6)))))" },
  { "payoffs: 2\nlayers: 2 chance p2\n[[[(1,2)]]]", "A(p2 B(chance 1:C(p2 D=(1, 2))))" },
  { "payoffs: 3\np2\n chance\n  n\n   (1 2 3)\n   b = 4, 5, 6",
    "A(p2 B(chance 1:n(p3 C=(1, 2, 3) b=(4, 5, 6))))" },
  { "payoffs: 2\n['R', ('a', (1, 2)), ['N', ('b', [3, 4])]]", "R(p1 a=(1, 2) N(p2 b=(3, 4)))" },
  { "payoffs: 2\nbranching: 2\nleaves: (1, 2) (3, 4)", "A(p1 B=(1, 2) C=(3, 4))" },
  { "payoffs: 2\n{'R': ['a', (3, 4)], 'a': (1, 2)}", "R(p1 a=(1, 2) A=(3, 4))" },
  { "digraph { payoffs=2; r -> a; r -> b; a [label=\"1, 2\"]; b [label=\"E: (3, 4)\"] }",
    "r(p1 a=(1, 2) E=(3, 4))" },
  { "[(1, 2), (3, 4)]", "A(max B(min D=1 E=2) C(min F=3 G=4))" },
  { "p1\n p2 = 1", "p1(max p2=1)" },
  { "payoffs: 3\n[(1, 2, 3), (1, 2)]", "t:2:13: there are 3 players" },
  { "payoffs: 2\n[(1, inf)]", "t:2:2: a payoff must be finite" },
  { "payoffs: 2\nlayers: 1 3\n[(1, 2)]", "t:2:11: unknown kind of layer" },
  { "r\n = (1, 2)", "t:2:4: '(1, 2)' is not a number" },
  { 0 },
};

static const Case formulas[] = {
  { "max(min(7,4), 3)", "A(max B(min D=7 E=4) C=3)" },
  { "v = MIN {max[1, -2], min (5), avg(1/2, inf)}",
    "A(min B(max E=1 F=-2) C(min G=5) D(chance 1/2:H=1/2 1/2:I=inf))" },
  { "max([min([7, 4]), 3]);", "A(max B(min D=7 E=4) C=3)" },
  { "V(top) = max(min(7,4), 3) = max(4, 3)\n  = 4", "A(max B(min D=7 E=4) C=3)" },
  { "max(min(7,4), 3) = 4", "A(max B(min D=7 E=4) C=3)" },
  { "max(1, sqrt(4))", "t:1:8: 'sqrt' is no function" },
  { "max(1, -min(2, 3))", "t:1:8: '-min' is no function" },
  { "max(1, 2 + 3)", "t:1:10: expected ',' or ')'" },
  { "max(1, 2", "t:1:4: this '(' is never closed" },
  { 0 },
};

static const Case flat[] = {
  { "branching: 2\nleaves: [1, 2, 3, 4]", "A(max B(min D=1 E=2) C(min F=3 G=4))" },
  { "branching: 1 2\nscores = (('a', 1), ('b', 2))", "A(max B(min a=1 b=2))" },
  { "branching: 2\n1 2\n3 4", "A(max B(min D=1 E=2) C(min F=3 G=4))" },
  { "{\"branching\": 2, \"leaves\": [1, 2, 3, 4]}", "A(max B(min D=1 E=2) C(min F=3 G=4))" },
  { "branching: 2\nint leaves[4] = { 1, 2, 3, 4 };", "A(max B(min D=1 E=2) C(min F=3 G=4))" },
  { "int[][] t = {{1, 2}, {3, 4}};", "A(max B(min D=1 E=2) C(min F=3 G=4))" },
  { "[1, 2, 3, 4]", "A(max B=1 C=2 D=3 E=4)" },
  { "branching: 2\n[[1, 2], [3, 4]]", "t:2:1: a tree is given by" },
  { "branching: 2\n[1, 2, 3]", "t:2:1: 3 leaves are given" },
  { 0 },
};

static const Case tables[] = {
  { "game = {'R': ['N', 'e'], 'N': ['a', 'b'], 'a': 7, 'b': 4, 'e': 9}", NAMED },
  { "{'a': 7, 'N': ['a', 'b'], 'e': 9, 'b': 4, 'R': ('N', 'e')}", NAMED },
  { "tree = {'R': ['N', 'e'], 'N': ['a', 'b'], 'a': []};\n# leaves\nvalues = {'a': 7, 'b': 4, 'e': "
    "9}",
    NAMED },
  { "{'R': {'left': 'N', 'right': 'e'}, 'N': {'children': ['a', 'b']}, 'a': {'value': 7}, 'b': 4, "
    "'e': 9}",
    NAMED },
  { "edges = [('R', 'N'), ('N', 'a'), ('R', 'e'), ('N', 'b')]\nv = [('a', 7), ('b', 4), ('e', 9)]",
    NAMED },
  { "{\"edges\": [[\"R\", \"N\", \"l\"], [\"R\", \"e\"], [\"N\", \"a\"], [\"N\", \"b\"]], "
    "\"values\": {\"a\": 7, \"b\": 4, \"e\": 9}}",
    NAMED },
  { "{nodes: [{id: 'a', value: 7}, {id: 'R', type: 'min'}], links: [{source: 'R', target: 'a'}]}",
    "R(min a=7)" },
  { "{'root': ['N', 9], 'N': [7, 4]}", "root(max N(min B=7 C=4) A=9)" },
  { "[('R', 'N'), ('N', 7), ('N', 4)]", "R(max N(min A=7 B=4))" },
  { "t = {0: [1, 2]}\nv = {1: 2, 2: 1}\nwho = {0: 'MIN'}", "0(min 1=2 2=1)" },
  { "e = [('R', 'a', 0.25), ('R', 'b', 0.75)]\nv = {'a': 1, 'b': 2}", "R(chance 1/4:a=1 3/4:b=2)" },
  { "{'R': ['a', 'b'], 'a': 1}", "t:1:13: b has neither" },
  { "{'R': ['a'], 'a': 1, 'A': 2}", "t:1:22: A would be a second root" },
  { "{'R': ['a', 'N'], 'N': ['a'], 'a': 1}", "t:1:8: a is a shared child" },
  { "{'R': ['N'], 'N': ['R']}", "t:1:2: the edges form a cycle" },
  { "t = {'R': ['a'], 'a': 1}\nv = {'a': 2}", "t:2:11: a has a value above" },
  { "t = {'R': ['a'], 'a': 1}\nprint(t)", "t:2:1: there is more" },
  { 0 },
};

static const Case lines[] = {
  { "R: [N, e]\nN: [a, b]\na=7\nb = 4 # last but one\ne: 9\n", NAMED },
  { "title: t\n\n// edges\nR -> N, e\nN-->a\nN → b;\na = 7\nb = 4\ne = 9", NAMED },
  { "R N\nN a\nR e\nN b\na 7\nb 4\ne 9", NAMED },
  { "R,N\nR,e\nN,a\nN,b\na,7\nb,4\ne,9", NAMED },
  { "a = 7\nb = 4\ne = 9\nN = [a, b]\nR = [N, e]", NAMED },
  { "R -> N -> a\nR -> e\nN -> b\n'a': 7,\n\"b\": 4,\ne: 9", NAMED },
  { "root: min\nR: N, 9\nN (min): 7 4", "R(min N(min B=7 C=4) A=9)" },
  { "root: x y\nx: 1\ny: 2", "root(max x=1 y=2)" },
  { "0: 1 2\n1 = 2\n2 = 1\n0: MIN", "0(min 1=2 2=1)" },
  { "R -> a\nR -> b", "t:1:6: a has neither" },
  { "R a 0.5\na 1", "t:1:5: it is not clear" },
  { "R: a\na 1\na 2", "t:3:3: a has another value" },
  { "R -> a: left\na = 1", "t:1:7: unexpected ': left'" },
  { "R: a\na = 1\nroot: min", "t:3:1: the header 'root' comes after" },
  { "R: a\na: 3,5 2,5", "t:2:9: this comma" },
  { 0 },
};

static const Case json[] = {
  { "{\"root\": \"MIN\", \"tree\": [[3], 5]}", "A(min B(max D=3) C=5)" },
  { "{\"layers\": [\"min\", \"min\"], \"children\": [[3], 5]}", "A(min B(min D=3) C=5)" },
  { "{\"children\":[1,2],\"x\":[1}}", "t:1:25: '}' closes a list" },
  { "{\"children\":[1,2],\"x\":{\"a\" 1}}", "t:1:28: expected ':'" },
  { "{\"children\":[1,2],\"x\":}", "t:1:23: the last key has no value" },
  { "{\"children\": [{\"value\": 0.1}, {\"value\": 12345678901234567890123}, 1e-2], \"name\": "
    "\"\\u00e9\\ud834\\udd1e\"}",
    "é𝄞(max A=1/10 B=12345678901234567890123 C=1/100)" },
  { "tree = {'name': 'r', 'type': 'MIN', 'value': None, 'children': [[1, float('inf')], {name: "
    "'x', value: 2, children: []},]}",
    "r(min A(max B=1 C=inf) x=2)" },
  { "[1, {\"children\": [{\"probability\": 0.25, \"value\": 4}, {\"prob\": \"3/4\", \"value\": "
    "8}]}]",
    "A(max B=1 C(chance 1/4:D=4 3/4:E=8))" },
  { "{\"tree\": {\"name\": \"x\", \"children\": [{\"name\": \"x\", \"value\": 1}, {\"name\": "
    "\"x_2\", \"value\": 2}]}}",
    "x(max x_3=1 x_2=2)" },
  { "{\"name\": \"r\", \"children\": [{\"name\": \"x\"}]}", "t:1:28: x has neither" },
  { "{\"value\": 0, \"left\": {\"value\": 1}}", "t:1:15: unknown key 'left'" },
  { "{\"children\": [{\"value\": 0, \"kids\": [{\"value\": 1}]}]}", "t:1:29: unknown key 'kids'" },
  { "{\"value\": 1, \"value\": 2}", "t:1:15: 'value' repeats" },
  { "var data = [ { name: 'r', children: [1, 2] } ];", "r(max A=1 B=2)" },
  { "{\"value\": 3,5}", "t:1:14: expected ':'" },
  { "{\"children\": [1 2]}", "t:1:17: expected ','" },
  { "{\"children\": [1, 2]", "t:1:1: this '{' is never closed" },
  { "{\"kind\": \"max\", \"children\": [{\"probability\": 1, \"value\": 1}]}",
    "t:1:46: only the children of a chance" },
  { "{\"command\": \"minimax\", \"value\": \"3\"}", "t:1:1: this report holds no tree" },
  { "{\"nodes\": [{\"name\": \"a\"}, {\"name\": \"b\", \"parent\": \"c\"}]}",
    "t:1:51: the parent 'c' is missing" },
  { 0 },
};

static const Case dot[] = {
  { "digraph { y [label=9]; z [label=1]; x [label=5]; r -> q; r -> x; q -> z; q -> y }",
    "r(max q(min z=1 y=9) x=5)" },
  { "graph g { a [label=1]; b [label=2]; c [label=3]; r -- { c a b } }", "r(max c=3 a=1 b=2)" },
  { "/* */ strict DiGraph \"a b\" { r -> 3; r -> -1.5; r -> \"E: 1/3\"; r -> 1e2 }",
    "r(max A=3 B=-3/2 E=1/3 C=100)" },
  { "digraph { r [shape=invtriangle]; a [shape=invtriangle]; c [shape=circle]; r -> a -> c -> { 1 "
    "2 } }",
    "r(min a(min c(chance 1/2:A=1 1/2:B=2)))" },
  { "digraph { node [shape=polygon, sides=3]; r [orientation=60]; a [orientation=\"-180.00\"]; b "
    "[orientation=120]; c [shape=invtriangle, orientation=300]; r -> a -> b -> c -> 1 }",
    "r(min a(min b(max c(max A=1))))" },
  { "digraph { r -> a; a [label=<2<sup>3</sup>>] }", "t:1:16: '2^3' is not a number" },
  { "digraph { r -> a; a [label=<x<sub>1</sub><br/>4<!-- 5 -->>] }", "r(max x1=4)" },
  { "digraph { r -> a; r -> b; a [label=\"1.0, -1.0\"]; b [label=\"(-0.5,0.5)\"] }",
    "r(max a=1 b=-1/2)" },
  { "digraph { r -> a; a [label=\"1.0, 2.0\"] }", "t:1:16: '1.0, 2.0' is not a number" },
  { "digraph { node [shape=circle]; r -> a -> 1 }", "r(max a(min A=1))" },
  { "digraph { r -> 1 [label=\"p = 0.25\"]; r -> 2 [label=\"75%\"] }",
    "r(chance 1/4:A=1 3/4:B=2)" },
  { "digraph { n0 [label=\"MIN\\nTop\"]; n1 [label=\"v=1\"]; n2 [label=<<b>&minus;2</b><br/>low>]; "
    "n0 -> n1, n2 }",
    "Top(min n1=1 low=-2)" },
  { "digraph { a [label=\"go\\n1\"]; b [label=\"go\\n2\"]; r -> a; r -> b; a -> b [style=invis]; "
    "MAX [shape=plaintext] }",
    "r(max a=1 b=2)" },
  { "digraph {\u00A0r →\u00A0a; a [label=“−3”]; r -> b; b [label=−4] }", "r(max a=-3 b=-4)" },
  { "digraph { r -> a; a -> b;\nb -> a }",
    "t:1:16: the edges form a cycle, so this is not a tree: a -> b -> a" },
  { "digraph { r -> r }", "t:1:11: the edges form a cycle, so this is not a tree: r -> r" },
  { "digraph { r -> a; r -> b; a -> 3; b -> 3 }", "t:1:32: 3 is a shared child, of a and of b" },
  { "digraph { r -> { a b } -> c }", "t:1:27: c is a shared child" },
  { "digraph { r -> { 1 2 }; { 1 2 } -> r [style=invis] }", "r(max A=1 B=2)" },
  { "digraph { subgraph s { 1 } r -> subgraph s { 2 } }", "r(max A=1 B=2)" },
  { "digraph { 1; a -> b -> c -> a; c -> 1 }",
    "t:1:24: the edges form a cycle, so this is not a tree: c -> a -> b -> c" },
  { "digraph { r -> a; a [label=3\\n] }", "t:1:29: unexpected '\\n'" },
  { "/*\n*/ digraph {\n r -> 1 // ;\n\n r -> = }", "t:5:7: this is not valid DOT" },
  { "digraph { r -> 1; s -> 2 }", "t:1:19: s would be a second root" },
  { "digraph { node [label=\"\"]; 0 -> 1 }", "t:1:33: 1 has neither" },
  { "digraph { r -> a; a [label=\"\", xlabel=4] }", "r(max a=4)" },
  { "digraph { r -> a:n; a [shape=record, LABEL=\"{x|4}\"] }", "r(max x=4)" },
  { "digraph { r -> a }", "t:1:16: a has neither" },
  { "digraph { r -> a; a [label=\"3,5\"] }", "t:1:16: '3,5' is not a number" },
  { "digraph { r -> a; a [label=\"3|5\"] }", "t:1:16: it is not clear" },
  { "digraph {\n r -- a }", "t:2:4: this is not valid DOT" },
  { "digraph { a [label=\"3] }", "t:1:20: this quote is never closed" },
  { "digraph { r -> 1 } digraph { }", "t:1:20: there is more" },
  { "digraph { r -> 1 [label=0.5]; r -> 2 [label=0.4] }",
    "t:1:11: the probabilities under this chance node sum to 0.9" },
  { 0 },
};

static const Case mermaid[] = {
  { "graph TD\naccDescr {\n a --> tree\n}\nR---oN\nR x1@--> e[9]\nN ===xa(7)\nN---xb(4)", NAMED },
  { "graph TD\nR[\"6, 6\"] --> N[\"[-inf, 4]\"]\nR --> e[9]\nN --> a(7) & b(4)", NAMED },
  { "graph TD\nR[≥ 6] --> N[\"<4\"]\nR --> e[9]\nN --> a(7) & b(4)", NAMED },
  { "flowchart TD\n R[MAX] --> N[MIN]\n R --> e[9]\n N --> a(7)\n N --> b((4))", NAMED },
  { "# Notes\n\nA tree:\n\n```mermaid\n%%{init: {'theme': 'dark'}}%%\ngraph LR;R-->N;R-.->e;N==>a "
    "& b; %% all\n a>7]; b{{\"4\"}}; e[(9)]\n```\n\nMore.",
    NAMED },
  { "---\ntitle: T\nconfig:\n  look: neo\n---\ngraph TB\n subgraph top [Top]\n direction LR\n R\n "
    "end\n R -- left --> N -- a-side --- a[\"v = 7\"]\n R -->|\"right; |\"| e[\"`**9**`\"]\n N -. "
    "b .-> b[#52;]\n style R fill:#f9f\n linkStyle 0 stroke:red\n classDef good fill:#0f0\n a ~~~ "
    "b",
    NAMED },
  { "graph TD\n A[\\ /] --> B[/x\\] --> C((c)) --> 1 & -2.5",
    "A(min x(max c(chance 1/2:B=1 1/2:C=-5/2)))" },
  { "graph TD\n A:::minNode --> B --> C@{ shape: flip-tri, label: \"c\" } --> D[1]\n class B "
    "min-player",
    "A(min B(min c(min D=1)))" },
  { "flowchart\n A -->|0.25| B[1]\n A -->|tails 75%| C[2]", "A(chance 1/4:B=1 3/4:C=2)" },
  { "graph TD\n A --> B[3]\n A --> C[3]\n L[MAX]", "A(max B=3 C=3)" },
  { "graph TD\n A --> B[2<sup>3</sup>]", "t:2:10: '2^3' is not a number" },
  { "graph TD\n A --> B", "t:2:8: B has neither" },
  { "graph TD\n A --> B[3", "t:2:9: this '[' is never closed" },
  { "graph TD\n A <--> B[3]", "t:2:4: this edge points both ways" },
  { "graph TD\n A -- B[3]", "t:2:4: this edge has no end" },
  { "graph TD\n A --> 3\n B --> 3", "t:2:8: 3 is a shared child" },
  { "graph TD\n A B", "t:2:4: unexpected 'B'" },
  { 0 },
};

#define EFG "EFG 2 R \"\" { \"A\" \"B\" }\n"

static const Case efg[] = {
  { EFG "\"two\nlines\" p \"\" 2 1 \"\" { \"l\" \"r\" } 1 \"\" { 10, -10 } p \"x\" 2 2 \"\" { "
        "\"l\" } 1 t \"x\" 2 \"\" { .5 -.5 } t \"\\\"\" 0",
    "A(min x(min x_2=41/2) \"=10)" },
  { EFG "c \"\" 1 \"\" { \"h\" 1/3 \"t\" 2/3 } 0 c \"\" 1 0 t \"\" 1 \"\" { 1 4 } t \"\" 2 \"\" { "
        "5 0 } t \"\" 1",
    "A(chance 1/3:B(chance 1/3:D=1 2/3:E=5) 2/3:C=1)" },
  { EFG "p \"\" 1 1 \"\" { \"a\" \"b\" } 0 p \"\" 2 1 \"\" { \"a\" } 1 \"\" { 1 0 } t \"\" 2 \"\" "
        "{ 0 1 } t \"\" 3 \"\" { 2 0 }",
    "A(max B(min D=1) C=2)" },
  { "EFG 2 R \"\" { \"A\" \"B\" \"C\" } p \"\" 3 1 \"\" { \"a\" } 1 \"\" { 1 1 1 } t \"\" 2 \"\" { "
    "0 1 2 }",
    "A(p3 B=(1, 2, 3))" },
  { "EFG 2 R \"\" { \"A\" } p \"\" 1 1 \"\" { \"a\" } 0 p \"\" 1 2 \"\" { \"a\" } 0 t \"\" 1 \"\" "
    "{ 5 }",
    "A(max B(max C=5))" },
  { "EFG 2 R \"\" { } t \"\" 0", "t:1:12: the game must have from 1" },
  { EFG "p \"\" 1 1 \"\" { \"a\" \"b\" } 0\nt \"\" 1 \"\" { 1 0 }\nt \"\" 0",
    "A(p1 B=(1, 0) C=(0, 0))" },
  { EFG "p \"\" 1 1 \"\" { \"a\" \"b\" } 0\np \"\" 2 1 \"\" { \"a\" } 0 t \"\" 0\np \"\" 2 1 0 t "
        "\"\" 0",
    "t:4:8: the game does not have perfect information" },
  { EFG "p \"\" 1 1 \"\" { \"a\" \"b\" } 0 t \"\" 0", "t:2:1: the file ends before" },
  { EFG "p \"\" 1 1 \"\" { \"a\" \"b\" } 1 \"\" { 1 1 } t \"\" 1 \"\" { 2 0 }",
    "t:2:43: outcome 1 has other payoffs" },
  { EFG "t \"\" 7", "t:2:6: outcome 7 has no payoffs" },
  { EFG "t \"\" 1 \"\" { 3,5 -3,5 }", "t:2:17: expected '}'" },
  { EFG "t \"\" 0 t \"\" 0", "t:2:8: there is more" },
  { "NFG 1 R \"\" { \"A\" \"B\" }", "t:1:1: a Gambit game tree starts with" },
  { 0 },
};

static const Case forest[] = {
  { "\\documentclass{article}% \\begin{forest}[1]\n\\begin{forest} for tree={edge "
    "label={node[a]{}}} [[[3][$-\\frac{1}{2}$]] % ]\n[\\textbf{--4}]{\\draw[x];}] \\end{forest}",
    "A(max B(min D=3 E=-1/2) C=-4)" },
  { "[A [B [3] [$+\\infty$]] [{$x=5$}, name=n, minimum size=1cm]]", "A(max B(min C=3 D=inf) x=5)" },
  { "[, min node [$\\bigtriangledown$ [, label={[red]below:$7$}]]]", "A(min B(min C=7))" },
  { "\\Forest{[[1, edge label={node[midway]{$\\frac14$}}] [2, edge "
    "label={node[left,font=\\tiny]{75\\%}}]]}",
    "A(chance 1/4:B=1 3/4:C=2)" },
  { "[r [3,5]]", "t:1:7: in forest a comma starts" },
  { "[r [$2\\frac12$]]", "t:1:5: '2 1/2' is not a number" },
  { "[r [$\\sqrt{2}$]]", "t:1:5: '\\sqrt2' is not a number" },
  { "[r [x]]", "t:1:4: x has neither" },
  { "\\begin{forest}[r [1]\\end{forest}", "t:1:15: this '[' is never closed" },
  { "[r [1]] [2]", "t:1:9: there is more" },
  { 0 },
};

#define TEST(agents, depth, wins)                                                                  \
  "num_agents: \"" agents "\" # note\n" depth                                                      \
  "diagram: \"\"\"\n \"a\" # \\\n\"\"\"\nstart_state: \"max\"\nwin_states: \"" wins "\"\n"         \
  "successors: \"\"\"\nmax L a\nmax R A\na L b\nb L c\nc L d\nlost L "                             \
  "nowhere\n\"\"\"\nevaluation: \"\"\"\nA 1.0\nb 2\nc 3\nd -4.5\n\"\"\"\n"
#define LOOP "num_agents: \"1\"\nstart_state: \"a\"\nsuccessors: \"a go a\"\nevaluation: \"a 1\"\n"

static const Case pacman[] = {
  { TEST ("2", "depth: \"1\"\n", "A"), "max(max a(min b=2) A=1)" },
  { TEST ("3", "depth: \"1\"\n", "A"), "max(max a(min b(min c=3)) A=1)" },
  { TEST ("2", "depth: \"9\"\n", "A c"), "max(max a(min b(max c=3)) A=1)" },
  { TEST ("3", "", ""), "max(max a(min b(min c(max d=-9/2))) A=1)" },
  { TEST ("1", "depth: \"1\"\n", ""), "t:9:7: the search stops at a" },
  { LOOP "depth: \"2\"", "a(max a_2(max a_3=1))" },
  { LOOP, "t:3:19: the moves form a cycle through a" },
  { "class: \"PacmanGameTreeTest\"\nseed: \"0\"", "t:1:1: this test has no 'start_state'" },
  { "start_state: \"a\"\nnum_agents: \"2\"\nevaluation: \"\"\nsuccessors: \"a b\"",
    "t:4:14: a line here is" },
  { 0 },
};

/* These only look like another format. */
static const Case tree_files[] = {
  { "graph\n digraph = 1\n EFG = 2", "graph(max digraph=1 EFG=2)" },
  { "title: \"start_state: \\begin{forest}\"\n[1] # {\"a\": 1}", "A(max B=1)" },
  { "[[3] [5]]", "A(max B(min D=3) C(min E=5))" },
  { "[inf [5]]", "A(max B=inf C(min D=5))" },
  { "  R\n / \\\n3   5", "t:1:3: this is not a tree in any form" },
  { "    A\n  B   C\n 3 5 2 9", "t:1:5: this is not a tree in any form" },
  { "R\n  +-- S\n  |   +-- 3\n  +-- 5", "t:1:1: this is not a tree in any form" },
  { "| Node | Visits |\n|---|---|\n| A | 4 |\n| B | 3 |", "t:1:1: this is not a tree in any form" },
  { "R\n  a = 1\n  b = 2 | 3\n  c = 3\n  d = 4", "t:3:7: " },
  { 0 },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  g_test_add_data_func ("/foreign/gives-the-tree-or-the-error/lists", lists, check_cases);
  g_test_add_data_func ("/foreign/gives-the-tree-or-the-error/names", names, check_cases);
  g_test_add_data_func ("/foreign/gives-the-tree-or-the-error/unknowns", unknowns, check_cases);
  g_test_add_data_func ("/foreign/gives-the-tree-or-the-error/payoffs", payoffs, check_cases);
  g_test_add_data_func ("/foreign/gives-the-tree-or-the-error/formulas", formulas, check_cases);
  g_test_add_data_func ("/foreign/gives-the-tree-or-the-error/flat", flat, check_cases);
  g_test_add_data_func ("/foreign/gives-the-tree-or-the-error/tables", tables, check_cases);
  g_test_add_data_func ("/foreign/gives-the-tree-or-the-error/lines", lines, check_cases);
  g_test_add_data_func ("/foreign/gives-the-tree-or-the-error/json", json, check_cases);
  g_test_add_data_func ("/foreign/gives-the-tree-or-the-error/dot", dot, check_cases);
  g_test_add_data_func ("/foreign/gives-the-tree-or-the-error/mermaid", mermaid, check_cases);
  g_test_add_data_func ("/foreign/gives-the-tree-or-the-error/efg", efg, check_cases);
  g_test_add_data_func ("/foreign/gives-the-tree-or-the-error/forest", forest, check_cases);
  g_test_add_data_func ("/foreign/gives-the-tree-or-the-error/pacman", pacman, check_cases);
  g_test_add_data_func ("/foreign/gives-the-tree-or-the-error/tree-files", tree_files, check_cases);
  return g_test_run ();
}
