# The terms that can be tapped in the playground. Each must be defined in a lesson, between
# asterisks, before any other use. docs/lessons.md has the format.
game tree:
  forms: [game trees]
  meaning: All the ways in which a game can go on, with each position drawn below the one that it came from.
node:
  forms: [nodes]
  meaning: One position in a game tree.
edge:
  forms: [edges]
  meaning: The line from a node to one of its children, which stands for a move.
root:
  meaning: The node at the top of the tree. It is the position in which a move has to be chosen.
child:
  forms: [children]
  meaning: A node that is one move below another, which is its parent.
leaf:
  forms: [leaves]
  meaning: A node with no children. The game ends there, or the search looks no further.
value:
  forms: [values]
  meaning: A number that says how good a node is. High is good for MAX and low for MIN, except that a negamax or UCT value is from the side of the player who chooses.
MAX:
  meaning: The player who wants a high value. MAX moves at the triangles that point up.
MIN:
  meaning: The player who wants a low value. MIN moves at the triangles that point down.
backing up:
  forms: [back up, backs up, backed up, back-up]
  meaning: Passing a result from a node to its parent, and so on towards the root.
minimax:
  meaning: The search that gives each MAX node the highest of its children’s values, and each MIN node the lowest.
pruning:
  forms: [prune, prunes, pruned]
  meaning: Skipping a part of the tree, because nothing in it could change the choice at the root.
cutoff:
  forms: [cutoffs, cut, cuts]
  meaning: The moment when a search stops at a node, and prunes the children that it has not yet seen. Their edges are marked as cut.
bound:
  forms: [bounds]
  meaning: A limit on a value that is not known exactly. An upper bound means “at most”, and a lower bound “at least”.
α:
  meaning: Alpha, the most that MAX is already sure of, at this node or above it. Each node copies it from its parent, and only MAX raises it. In negamax, every player takes the part of MAX.
β:
  meaning: Beta, the least that MIN can already hold the value down to, at this node or above it. Each node copies it from its parent, and only MIN lowers it. In negamax, it stands for the other player.
window:
  forms: [windows]
  meaning: The values between α and β, which are the only ones that can still matter. If α reaches β, there is a cutoff.
alpha-beta:
  meaning: Minimax that keeps a window, and prunes when it closes. It finds the same value for the root with less work.
v:
  meaning: The best value that a node has got from its children so far. The node hands it to its parent at the end.
deep cutoff:
  forms: [deep cutoffs]
  meaning: A cutoff whose α or β comes from further up the tree than the node’s parent.
move ordering:
  forms: [ordering, orderings]
  meaning: The order in which a search tries the children. Trying each player’s best move first prunes much more.
depth:
  meaning: How many moves ahead a search looks.
misère:
  meaning: A game turned round, so that what would win it counts against you.
chance node:
  forms: [chance nodes]
  meaning: A node at which luck picks the child. It is drawn as a circle.
expected value:
  forms: [expected values]
  meaning: The average result in the long run. Multiply each child’s value by its probability, and add these up.
expectimax:
  meaning: The search that gives each chance node its expected value, and each player’s node its best child’s value.
bandit:
  forms: [bandits]
  meaning: A choice, made over and over, among moves whose chances of winning can only be learnt by trying them.
win rate:
  forms: [win rates]
  meaning: The wins that a move has had, divided by the times that it has been tried.
exploitation:
  meaning: Choosing the move that has done best so far.
exploration:
  meaning: Trying a move because little is known about it.
bonus:
  forms: [bonuses]
  meaning: What UCB adds to a win rate. It shrinks when that move is tried, and grows slowly while others are.
UCB:
  meaning: Upper confidence bound, the rule that tries the move whose win rate plus bonus is highest.
exploration constant:
  meaning: The number c, by which the bonus is multiplied. A larger c means more exploration.
Monte Carlo tree search:
  forms: [MCTS]
  meaning: A search that grows its tree a node at a time, and judges moves by games that are played at random.
visit:
  forms: [visits]
  meaning: One time that a search comes to a node. In MCTS, “3/5” on a node means 3 wins in 5 visits.
selection:
  meaning: The first phase of MCTS, which goes down from the root by UCT until a node has a move left to try.
UCT:
  meaning: UCB applied at each node of a tree. A child’s UCT value is its win rate plus its bonus.
expansion:
  meaning: The second phase of MCTS, which adds a node for a move that has not been tried.
playout:
  forms: [playouts]
  meaning: The third phase of MCTS, in which random moves finish the game. It is also called a simulation or a rollout.
iteration:
  forms: [iterations]
  meaning: One round of MCTS, which is selection, expansion, a playout and the back-up.
