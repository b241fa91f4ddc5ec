/** Any shortest window will do. */
class Checker implements judge.kit.Checker {
    public String check(List<?> arguments, Object expected, Object actual) {
        String window = (String) actual;
        if (window.length() != ((String) expected).length()) {
            return "a shortest window is \"" + expected + "\"";
        }
        int[] spare = new int[128];
        window.chars().forEach(letter -> spare[letter % 128]++);
        boolean covers = ((String) arguments.get(1)).chars().allMatch(letter -> spare[letter]-- > 0);
        return covers && ((String) arguments.get(0)).contains(window)
                ? null
                : "that is no part of s with all the letters of t";
    }
}
