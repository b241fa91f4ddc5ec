/** Letters that are as frequent may come in any order. */
class Checker implements judge.kit.Checker {
    public String check(List<?> arguments, Object expected, Object actual) {
        if (!Plain.sorted(actual).equals(Plain.sorted(expected))) {
            return "that has other letters than s";
        }
        List<Integer> runs = new ArrayList<>();
        String text = (String) actual;
        for (int start = 0, end = 0; start < text.length(); start = end) {
            while (end < text.length() && text.charAt(end) == text.charAt(start)) {
                end++;
            }
            runs.add(start - end);
        }
        return runs.size() == text.chars().distinct().count()
                        && runs.equals(runs.stream().sorted().toList())
                ? null
                : "equal letters must stand together, the most frequent first";
    }
}
