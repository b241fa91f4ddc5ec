/** Any Gray code will do. */
class Checker implements judge.kit.Checker {
    public String check(List<?> arguments, Object expected, Object actual) {
        return GrayCode.check(0, expected, actual);
    }
}
