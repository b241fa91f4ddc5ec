class Solution {
    Map<Node, Node> copies = new HashMap<>();

    Node copyGraph(Node start) {
        if (start != null && copies.putIfAbsent(start, new Node(start.val)) == null) {
            for (Node other : start.neighbors) copies.get(start).neighbors.add(copyGraph(other));
        }
        return copies.get(start);
    }
}
