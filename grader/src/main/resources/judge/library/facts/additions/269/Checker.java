/** Any order of the letters that sorts the words will do. */
class Checker implements judge.kit.Checker {
    public String check(List<?> arguments, Object expected, Object actual) {
        String order = (String) actual;
        String right = (String) expected;
        if (right.isEmpty()) {
            return "no order of the letters sorts the words, so the answer is \"\"";
        }
        if (order.length() != right.length() || right.chars().anyMatch(letter -> order.indexOf(letter) < 0)) {
            return "each letter of the words must be in it once";
        }
        List<int[]> words = ((List<?>) arguments.get(0))
                .stream()
                        .map(word -> ((String) word).chars().map(order::indexOf).toArray())
                        .toList();
        for (int i = 1; i < words.size(); i++) {
            if (Arrays.compare(words.get(i - 1), words.get(i)) > 0) {
                return "in that order, word " + (i + 1) + " comes before word " + i;
            }
        }
        return null;
    }
}
