/** Many numbers, whose intervals are seldom asked for. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int round = 0; round < 64; round++) {
            Script script = new Script("SummaryRanges");
            for (int call = round < 4 ? 29_999 : dice.between(0, 24); call > 0; call--) {
                if (round < 4 ? call % 3000 == 0 : dice.between(0, 2) == 0) {
                    script.call("getIntervals");
                } else {
                    script.call(
                            "addNum", round < 4 ? (round == 0 ? 2 : 1) * dice.between(0, 5000) : dice.between(0, 9));
                }
            }
            script.call("getIntervals");
            script.addTo(inputs, round < 4 ? "large" : "small");
        }
    }

    public String violation(String[] calls, List<List<Object>> arguments) {
        return Collections.frequency(List.of(calls), "getIntervals") <= 100
                ? null
                : "getIntervals is called 100 times at most";
    }
}
