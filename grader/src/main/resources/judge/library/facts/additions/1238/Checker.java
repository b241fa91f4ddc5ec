/** Any Gray code from the start will do. */
class Checker implements judge.kit.Checker {
    public String check(List<?> arguments, Object expected, Object actual) {
        return GrayCode.check((Long) arguments.get(1), expected, actual);
    }
}
