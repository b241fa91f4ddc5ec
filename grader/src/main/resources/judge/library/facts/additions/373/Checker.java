/** Pairs with one sum may stand in for each other. */
class Checker implements judge.kit.Checker {
    public String check(List<?> arguments, Object expected, Object actual) {
        Map<Object, Long> first = ((List<?>) arguments.get(0))
                .stream().collect(Collectors.groupingBy(number -> number, Collectors.counting()));
        Map<Object, Long> second = ((List<?>) arguments.get(1))
                .stream().collect(Collectors.groupingBy(number -> number, Collectors.counting()));
        Map<Object, Long> used = new HashMap<>();
        for (Object item : (List<?>) actual) {
            List<?> pair = (List<?>) item;
            if (pair.size() != 2
                    || used.merge(pair, 1L, Long::sum)
                            > first.getOrDefault(pair.get(0), 0L) * second.getOrDefault(pair.get(1), 0L)) {
                return "the arrays do not have the pair " + pair + " that often";
            }
        }
        return sums(actual).equals(sums(expected)) ? null : "those are not the k least sums";
    }

    private static List<Long> sums(Object pairs) {
        return ((List<?>) pairs)
                .stream()
                        .map(pair ->
                                Arrays.stream(Plain.ints(pair)).asLongStream().sum())
                        .sorted()
                        .toList();
    }
}
