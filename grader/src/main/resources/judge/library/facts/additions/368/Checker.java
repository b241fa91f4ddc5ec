/** Any largest such subset will do. */
class Checker implements judge.kit.Checker {
    public String check(List<?> arguments, Object expected, Object actual) {
        int[] subset = Arrays.stream(Plain.ints(actual)).sorted().toArray();
        boolean divides = ((List<?>) arguments.get(0)).containsAll((List<?>) actual)
                && IntStream.range(1, subset.length)
                        .allMatch(i -> subset[i] > subset[i - 1] && subset[i] % subset[i - 1] == 0);
        int largest = ((List<?>) expected).size();
        return divides && subset.length == largest
                ? null
                : "the largest subset in which each number divides the next has " + largest;
    }
}
