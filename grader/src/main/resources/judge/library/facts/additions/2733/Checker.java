/** Any number between the least and the greatest will do. */
class Checker implements judge.kit.Checker {
    public String check(List<?> arguments, Object expected, Object actual) {
        IntSummaryStatistics range = Arrays.stream(Plain.ints(arguments.get(0))).summaryStatistics();
        long number = (Long) actual;
        return ((List<?>) arguments.get(0)).contains(actual) && number > range.getMin() && number < range.getMax()
                ? null
                : "one right answer is " + expected;
    }
}
