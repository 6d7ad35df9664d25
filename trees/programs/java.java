// Connects a search in Java to plytree test. Put yours in place of search(), and run:
//   plytree test alphabeta --run 'java Mine.java'
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

class Mine {
    /** A leaf has no children. */
    static class Node {
        List<Node> children = new ArrayList<>();
        int value;
    }

    static List<Integer> leaves = new ArrayList<>();

    /** Call this for each leaf that your search evaluates. */
    static int read(Node leaf) {
        leaves.add(leaf.value);
        return leaf.value;
    }

    /** Plain minimax. */
    static double search(Node node, boolean isMax) {
        if (node.children.isEmpty()) return read(node);
        double best = isMax ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        for (Node child : node.children) {
            double value = search(child, !isMax);
            best = isMax ? Math.max(best, value) : Math.min(best, value);
        }
        return best;
    }

    /** Reads the node that starts with a bracket or a number, FIRST. */
    static Node parse(String first, Scanner rest) {
        Node node = new Node();
        if (!first.equals("[")) node.value = Integer.parseInt(first);
        else for (String word; !(word = word(rest)).equals("]"); ) node.children.add(parse(word, rest));
        return node;
    }

    static String word(Scanner rest) {
        return rest.findInLine("\\[|\\]|-?[0-9]+");
    }

    public static void main(String[] args) {
        for (Scanner input = new Scanner(System.in); input.hasNextLine(); ) {
            String line = input.nextLine();
            Scanner rest = new Scanner(line);
            leaves.clear();
            double value = search(parse(word(rest), rest), line.contains("\"max\""));
            System.out.println("{\"value\": " + value + ", \"leaves\": " + leaves + "}");
        }
    }
}
