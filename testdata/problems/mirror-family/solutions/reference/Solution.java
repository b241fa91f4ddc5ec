class Solution {
    Node mirror(Node root) {
        if (root != null) {
            Collections.reverse(root.children);
            root.children.forEach(this::mirror);
        }
        return root;
    }
}
