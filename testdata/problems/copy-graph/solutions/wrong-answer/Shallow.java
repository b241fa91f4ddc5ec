class Solution {
    Node copyGraph(Node start) {
        return start;
    }
}
