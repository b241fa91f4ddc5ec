class Checker implements judge.kit.Checker {
    public String check(List<?> arguments, Object expected, Object actual) {
        if (((List<?>) arguments.get(0)).stream().noneMatch(line -> ((List<?>) line).contains(actual))) return "that is not one of the words";
        return actual.toString().length() < expected.toString().length() ? "there is a longer word" : null;
    }
}
