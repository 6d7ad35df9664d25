// The searches that a student can write, each with the code that they start from.

/** @type {Record<string, {title: string, skeleton: string}>} */
export const SEARCHES = {
  minimax: {
    title: "Minimax",
    skeleton: `def minimax(node, maximizing):
    # A node is a number, or a list of nodes,
    # such as [[3, 12], [2, 4]].
    if not isinstance(node, list):
        return node

    # MAX moves here if maximizing is True,
    # and otherwise MIN. Return the value of
    # the child that is best for that player.
    return 0
`,
  },
  alphabeta: {
    title: "Alpha-beta",
    skeleton: `def alphabeta(node, alpha, beta, maximizing):
    # A node is a number, or a list of nodes,
    # such as [[3, 12], [2, 4]].
    if not isinstance(node, list):
        return node

    # MAX moves here if maximizing is True,
    # and otherwise MIN. Search the children
    # from left to right, stop when the rest
    # cannot matter, and return the value.
    return 0
`,
  },
  expectimax: {
    title: "Expectimax",
    skeleton: `def expectimax(node, maximizing):
    # A node is a number, or a list of nodes,
    # such as [[3, 12], [2, 4]].
    if not isinstance(node, list):
        return node

    # MAX moves here if maximizing is True.
    # Otherwise each child is equally likely.
    # Return the value that MAX can expect.
    return 0
`,
  },
};
