/** How often each number is there. */
class Tally {
    static Collection<Integer> of(int[] numbers) {
        Map<Integer, Integer> counts = new HashMap<>();
        for (int number : numbers) {
            counts.merge(number, 1, Integer::sum);
        }
        return counts.values();
    }
}
