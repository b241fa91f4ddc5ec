/** Any longest repeated substring will do. */
class Checker implements judge.kit.Checker {
    public String check(List<?> arguments, Object expected, Object actual) {
        String whole = (String) arguments.get(0);
        String part = (String) actual;
        return part.length() == ((String) expected).length() && whole.indexOf(part) < whole.lastIndexOf(part)
                ? null
                : "a longest one has " + ((String) expected).length() + " letters, and is in s twice";
    }
}
