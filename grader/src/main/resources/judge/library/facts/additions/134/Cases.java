/** One station at most is a start. In the large ones, each other start fails late. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int start : new int[] {99_999, 50_000, -1}) {
            int[] gas = new int[100_000];
            int[] cost = new int[100_000];
            Arrays.fill(gas, 2);
            Arrays.fill(cost, 2);
            gas[Math.max(0, start)] += start < 0 ? 0 : 1;
            cost[start < 0 ? 99_999 : start - 1]++;
            inputs.add("large", gas, cost);
        }
    }

    /** A start works if the tank, summed from station 0, is never lower later on, the second lap included. */
    public String violation(int[] gas, int[] cost) {
        long[] tank = new long[2 * gas.length + 1];
        for (int i = 1; i < tank.length; i++) {
            tank[i] = tank[i - 1] + gas[(i - 1) % gas.length] - cost[(i - 1) % gas.length];
        }
        int starts = 0;
        long lowest = Long.MAX_VALUE;
        for (int i = tank.length - 1; i >= 0; i--) {
            starts += i < gas.length && tank[i] <= lowest ? 1 : 0;
            lowest = Math.min(lowest, tank[i]);
        }
        return starts <= 1 ? null : "at most one station may be a start";
    }
}
