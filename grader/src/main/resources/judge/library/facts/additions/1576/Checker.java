/** Any letters that differ from their neighbours will do. */
class Checker implements judge.kit.Checker {
    public String check(List<?> arguments, Object expected, Object actual) {
        String text = (String) actual;
        boolean fits = text.matches(((String) arguments.get(0)).replace("?", "[a-z]"));
        return fits && IntStream.range(1, text.length()).allMatch(i -> text.charAt(i) != text.charAt(i - 1))
                ? null
                : "only each ? may change, to a letter unlike its neighbours";
    }
}
