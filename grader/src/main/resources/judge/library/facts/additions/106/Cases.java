/** Read backwards, a tree's preorder is the postorder of its mirror image. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        Traversals.draw(dice, (group, preorder, inorder) -> inputs.add(group, backwards(inorder), backwards(preorder)));
    }

    private static List<Integer> backwards(List<Integer> values) {
        List<Integer> turned = new ArrayList<>(values);
        Collections.reverse(turned);
        return turned;
    }

    public String violation(int[] inorder, int[] postorder) {
        return Traversals.violation(inorder, postorder);
    }
}
