/** The first call adds a number. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int round = 0; round < 3; round++) {
            Script script = new Script("MedianFinder");
            for (int call = 0; call < 25_000; call++) {
                script.call("addNum", round == 0 ? -call : dice.between(-100_000, 100_000))
                        .call("findMedian");
            }
            script.addTo(inputs, "large");
        }
    }

    public String violation(String[] calls, List<List<Object>> arguments) {
        return calls.length > 1 && calls[1].equals("findMedian")
                ? "a number must be added before findMedian is called"
                : null;
    }
}
