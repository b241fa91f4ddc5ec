/** Any longest palindrome will do. */
class Checker implements judge.kit.Checker {
    public String check(List<?> arguments, Object expected, Object actual) {
        String found = (String) actual;
        if (!((String) arguments.get(0)).contains(found)
                || !new StringBuilder(found).reverse().toString().equals(found)) {
            return "that is not a palindrome in s";
        }
        return found.length() == ((String) expected).length() ? null : "a longest one is \"" + expected + "\"";
    }
}
