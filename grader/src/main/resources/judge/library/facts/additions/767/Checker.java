/** Any order without equal neighbours will do. */
class Checker implements judge.kit.Checker {
    public String check(List<?> arguments, Object expected, Object actual) {
        String text = (String) actual;
        if (!Plain.sorted(actual).equals(Plain.sorted(expected))) {
            return expected.equals("") ? "no order keeps equal letters apart" : "that has other letters than s";
        }
        return IntStream.range(1, text.length()).anyMatch(i -> text.charAt(i) == text.charAt(i - 1))
                ? "two equal letters are neighbours"
                : null;
    }
}
