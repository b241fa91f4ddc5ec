/** Any such string will do. */
class Checker implements judge.kit.Checker {
    public String check(List<?> arguments, Object expected, Object actual) {
        String text = (String) actual;
        return Plain.sorted(actual).equals(Plain.sorted(expected)) && !text.contains("aaa") && !text.contains("bbb")
                ? null
                : "it must have the right letters, and never three alike in a row";
    }
}
