/** Any search tree of the right values will do. */
class Checker implements judge.kit.Checker {
    public String check(List<?> arguments, Object expected, Object actual) {
        return Plain.inOrder(actual).equals(Plain.inOrder(expected))
                ? null
                : "that is not a search tree of the values " + Plain.inOrder(expected);
    }
}
