/** Any peak will do. */
class Checker implements judge.kit.Checker {
    public String check(List<?> arguments, Object expected, Object actual) {
        int[] nums = Plain.ints(arguments.get(0));
        long peak = (Long) actual;
        boolean isPeak = peak >= 0
                && peak < nums.length
                && (peak == 0 || nums[(int) peak - 1] < nums[(int) peak])
                && (peak == nums.length - 1 || nums[(int) peak + 1] < nums[(int) peak]);
        return isPeak ? null : "there is no peak at that index";
    }
}
