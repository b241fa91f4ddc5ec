package judge.kit;

import java.util.ArrayList;
import java.util.List;

/** Reads the plain values that a {@link Checker} is given. */
public final class Plain {
    private Plain() {}

    public static int[] ints(Object list) {
        return ((List<?>) list)
                .stream().mapToInt(number -> ((Long) number).intValue()).toArray();
    }

    /** A list's items or a string's characters in one fixed order, so that two can be compared whatever their own. */
    public static List<String> sorted(Object listOrString) {
        return items(listOrString).stream().map(String::valueOf).sorted().toList();
    }

    /** Of two lists, or of two strings. */
    public static boolean isSubsequence(Object part, Object whole) {
        List<?> wanted = items(part);
        int found = 0;
        for (Object item : items(whole)) {
            found += found < wanted.size() && item.equals(wanted.get(found)) ? 1 : 0;
        }
        return found == wanted.size();
    }

    private static List<?> items(Object listOrString) {
        return listOrString instanceof String text
                ? text.chars().mapToObj(Character::toString).toList()
                : (List<?>) listOrString;
    }

    /** A binary tree's values from left to right. */
    public static List<Object> inOrder(Object tree) {
        List<Object> values = new ArrayList<>();
        new Tree((List<?>) tree).walk(0, values);
        return values;
    }

    /** Whether the heights of each node's two sides differ by one at most. */
    public static boolean isBalanced(Object tree) {
        Tree walked = new Tree((List<?>) tree);
        walked.walk(0, new ArrayList<>());
        return walked.isBalanced;
    }

    private static final class Tree {
        private final List<?> items;

        /** The place of each node's left child. The right one's is next. */
        private final int[] children;

        private boolean isBalanced = true;

        Tree(List<?> items) {
            this.items = items;
            this.children = new int[items.size()];
            for (int place = 0, next = 1; place < children.length; place++) {
                children[place] = next;
                next += items.get(place) == null ? 0 : 2;
            }
        }

        /** Returns the height. */
        int walk(int place, List<Object> values) {
            if (place >= items.size() || items.get(place) == null) {
                return 0;
            }
            int left = walk(children[place], values);
            values.add(items.get(place));
            int right = walk(children[place] + 1, values);
            isBalanced &= Math.abs(left - right) <= 1;
            return 1 + Math.max(left, right);
        }
    }
}
