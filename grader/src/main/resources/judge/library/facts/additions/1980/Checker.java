/** Any missing string will do. */
class Checker implements judge.kit.Checker {
    public String check(List<?> arguments, Object expected, Object actual) {
        String text = (String) actual;
        List<?> given = (List<?>) arguments.get(0);
        return text.matches("[01]{" + given.size() + "}") && !given.contains(text)
                ? null
                : "that is not a binary string of length n that nums lacks";
    }
}
