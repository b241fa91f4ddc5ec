/** Any balanced search tree of the values will do. */
class Checker implements judge.kit.Checker {
    public String check(List<?> arguments, Object expected, Object actual) {
        if (!Plain.inOrder(actual).equals(arguments.get(0))) {
            return "that is not a search tree of the values";
        }
        return Plain.isBalanced(actual) ? null : "that tree is not balanced";
    }
}
