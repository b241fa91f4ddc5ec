/** Any order will do that keeps equal letters apart. */
class Checker implements judge.kit.Checker {
    public String check(List<?> arguments, Object expected, Object actual) {
        String letters = (String) actual;
        if (!Plain.sorted(actual).equals(Plain.sorted(expected))) {
            return "one right answer is \"" + expected + "\"";
        }
        Map<Character, Integer> last = new HashMap<>();
        for (int place = 0; place < letters.length(); place++) {
            Integer before = last.put(letters.charAt(place), place);
            if (before != null && place - before < (Long) arguments.get(1)) {
                return "the letters at " + before + " and " + place + " are too close";
            }
        }
        return null;
    }
}
