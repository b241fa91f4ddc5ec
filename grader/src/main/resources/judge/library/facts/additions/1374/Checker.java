/** Any such string will do. */
class Checker implements judge.kit.Checker {
    public String check(List<?> arguments, Object expected, Object actual) {
        String text = (String) actual;
        boolean odd = text.chars()
                .distinct()
                .allMatch(letter -> letter >= 'a'
                        && letter <= 'z'
                        && text.chars().filter(other -> other == letter).count() % 2 == 1);
        return odd && arguments.get(0).equals((long) text.length())
                ? null
                : "that is not n letters, each an odd number of times";
    }
}
