/** The two traversals of one tree. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        Traversals.draw(dice, (group, preorder, inorder) -> inputs.add(group, preorder, inorder));
    }

    public String violation(int[] preorder, int[] inorder) {
        return Traversals.violation(preorder, inorder);
    }
}
