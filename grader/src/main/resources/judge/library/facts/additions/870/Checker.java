/** Any order with the greatest advantage will do. */
class Checker implements judge.kit.Checker {
    public String check(List<?> arguments, Object expected, Object actual) {
        int[] other = Plain.ints(arguments.get(1));
        ToLongFunction<int[]> advantage = nums ->
                IntStream.range(0, nums.length).filter(i -> nums[i] > other[i]).count();
        if (!Plain.sorted(actual).equals(Plain.sorted(expected))) {
            return "that is not a permutation of nums1";
        }
        long best = advantage.applyAsLong(Plain.ints(expected));
        return advantage.applyAsLong(Plain.ints(actual)) == best ? null : "the greatest advantage is " + best;
    }
}
