/** Any order will do in which letters and digits take turns. */
class Checker implements judge.kit.Checker {
    public String check(List<?> arguments, Object expected, Object actual) {
        String text = (String) actual;
        boolean takesTurns = IntStream.range(1, text.length())
                .allMatch(i -> Character.isDigit(text.charAt(i)) != Character.isDigit(text.charAt(i - 1)));
        return takesTurns && Plain.sorted(actual).equals(Plain.sorted(expected))
                ? null
                : "one right answer is \"" + expected + "\"";
    }
}
