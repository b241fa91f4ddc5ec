/** Each of the two lists may be in any order. */
class Checker implements judge.kit.Checker {
    public String check(List<?> arguments, Object expected, Object actual) {
        List<?> lists = (List<?>) actual;
        return lists.size() == 2
                        && IntStream.range(0, 2)
                                .allMatch(i ->
                                        Plain.sorted(lists.get(i)).equals(Plain.sorted(((List<?>) expected).get(i))))
                ? null
                : "one right answer is " + expected;
    }
}
