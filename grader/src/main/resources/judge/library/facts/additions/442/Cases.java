/** No number is there three times. */
class Cases {
    public String violation(int[] nums) {
        Map<Integer, Integer> counts = new HashMap<>();
        for (int number : nums) {
            counts.merge(number, 1, Integer::sum);
        }
        return Collections.max(counts.values()) <= 2 ? null : "no number may be there three times";
    }
}
