/** Any longest happy string will do. */
class Checker implements judge.kit.Checker {
    public String check(List<?> arguments, Object expected, Object actual) {
        String text = (String) actual;
        boolean happy = text.matches("[abc]*")
                && IntStream.range(0, 3)
                        .allMatch(i ->
                                !text.contains(Character.toString('a' + i).repeat(3))
                                        && text.chars()
                                                        .filter(letter -> letter == 'a' + i)
                                                        .count()
                                                <= (Long) arguments.get(i));
        return happy && text.length() == ((String) expected).length()
                ? null
                : "a longest happy string is \"" + expected + "\"";
    }
}
