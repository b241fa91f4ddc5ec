/** Nothing but push is called on an empty stack. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int round = 0; round < 44; round++) {
            Script script = new Script("MinStack");
            int count = round < 4 ? 30_000 : dice.between(4, 30);
            for (int call = 0, size = 0; call < count; call++) {
                if (size == 0 || (round < 4 ? call < count / 2 : dice.between(0, 2) == 0)) {
                    script.call(
                            "push",
                            round % 4 == 0
                                    ? dice.oneOf(Integer.MIN_VALUE, Integer.MAX_VALUE, 0, -1)
                                    : round < 4
                                            ? dice.between(-count, count)
                                            : dice.between(-3, 3) * (round % 4 == 1 ? 1000 : 1));
                    size++;
                } else {
                    String method = List.of("pop", "top", "getMin", "getMin").get(dice.between(round < 2 ? 2 : 0, 3));
                    script.call(method);
                    size -= method.equals("pop") ? 1 : 0;
                }
            }
            script.addTo(inputs, round < 4 ? "large" : "small");
        }
    }

    public String violation(String[] calls, List<List<Object>> arguments) {
        int size = 0;
        for (int i = 1; i < calls.length; i++) {
            if (size == 0 && !calls[i].equals("push")) {
                return calls[i] + " must not be called on an empty stack";
            }
            size += calls[i].equals("push") ? 1 : calls[i].equals("pop") ? -1 : 0;
        }
        return null;
    }
}
