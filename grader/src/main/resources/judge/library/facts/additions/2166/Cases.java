/** Many flips and counts of many bits, which are seldom written out. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int round = 0; round < 64; round++) {
            int size = round < 4 ? 100_000 : dice.between(1, 5);
            Script script = new Script("Bitset", size);
            for (int call = round < 4 ? 99_999 : dice.between(1, 25); call > 0; call--) {
                String method =
                        List.of("fix", "unfix", "flip", "all", "one", "count").get(dice.between(round == 0 ? 2 : 0, 5));
                script.call(method, method.endsWith("fix") ? new Object[] {dice.between(0, size - 1)} : new Object[0]);
            }
            script.call("toString");
            script.addTo(inputs, round < 4 ? "large" : "small");
        }
    }

    public String violation(String[] calls, List<List<Object>> arguments) {
        return Collections.frequency(List.of(calls), "toString") <= 5 ? null : "toString is called five times at most";
    }
}
