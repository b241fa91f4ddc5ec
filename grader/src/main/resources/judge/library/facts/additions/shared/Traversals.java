/** Two traversals of one tree, which may be a path. */
class Traversals {
    /** Takes the values with each root first, and the values from left to right. */
    interface Receiver {
        void add(String group, List<Integer> preorder, List<Integer> inorder);
    }

    static void draw(Dice dice, Receiver receiver) {
        for (int round = 0; round < 64; round++) {
            int[] inorder = dice.shuffled(IntStream.range(0, round < 4 ? 3000 : dice.between(1, 12))
                    .map(i -> i - 5)
                    .toArray());
            List<Integer> preorder = new ArrayList<>();
            traverse(inorder, 0, inorder.length, round, preorder, dice);
            receiver.add(
                    round < 4 ? "large" : "small",
                    preorder,
                    Arrays.stream(inorder).boxed().toList());
        }
    }

    private static void traverse(int[] inorder, int from, int to, int round, List<Integer> preorder, Dice dice) {
        if (from < to) {
            int root = round == 0 ? from : round == 1 ? to - 1 : dice.between(from, to - 1);
            preorder.add(inorder[root]);
            traverse(inorder, from, root, round, preorder, dice);
            traverse(inorder, root + 1, to, round, preorder, dice);
        }
    }

    /** They are of one tree if a stack can turn the first into the second. */
    static String violation(int[] pushed, int[] popped) {
        Deque<Integer> stack = new ArrayDeque<>();
        int next = 0;
        for (int value : pushed) {
            stack.push(value);
            while (!stack.isEmpty() && stack.peek() == popped[next]) {
                stack.pop();
                next++;
            }
        }
        return stack.isEmpty() ? null : "the two arrays must be traversals of one tree";
    }
}
