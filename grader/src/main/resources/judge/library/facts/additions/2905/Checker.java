/** Any two such indices will do. */
class Checker implements judge.kit.Checker {
    public String check(List<?> arguments, Object expected, Object actual) {
        return FarApart.check(arguments, expected, actual);
    }
}
