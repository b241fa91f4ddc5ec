/** A tree with one of its own subtrees, which half the time has lost its last node. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int round = 0; round < 80; round++) {
            List<TreeNode> nodes = new ArrayList<>(List.of(new TreeNode(1)));
            for (int count = dice.between(2, 14); nodes.size() < count; ) {
                TreeNode parent = nodes.get(dice.between(0, nodes.size() - 1));
                TreeNode child = new TreeNode(dice.oneOf(1, 1, 2, 12, -1));
                if (parent.left == null && dice.between(0, 1) == 0) {
                    parent.left = child;
                    nodes.add(child);
                } else if (parent.right == null) {
                    parent.right = child;
                    nodes.add(child);
                }
            }
            inputs.add(
                    "small",
                    nodes.get(0),
                    copy(
                            nodes.get(dice.between(0, nodes.size() / 2 - 1)),
                            round % 2 == 0 ? null : nodes.get(nodes.size() - 1)));
        }
    }

    private static TreeNode copy(TreeNode node, TreeNode without) {
        return node == null || node == without
                ? null
                : new TreeNode(node.val, copy(node.left, without), copy(node.right, without));
    }
}
