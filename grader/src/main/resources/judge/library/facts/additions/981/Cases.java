/** The times of set rise. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int round = 0; round < 62; round++) {
            Script script = new Script("TimeMap");
            int count = round < 2 ? 80_000 : dice.between(4, 24);
            for (int call = 0, time = 1; call < count; call++) {
                String key = round < 2 ? "k" : "k" + dice.between(0, 2);
                if (round < 2 ? call < count / 2 : dice.between(0, 1) == 0) {
                    time += dice.between(1, 3);
                    script.call("set", key, "v" + call % 100, time);
                } else {
                    script.call("get", key, dice.between(1, time + 2));
                }
            }
            script.addTo(inputs, round < 2 ? "large" : "small");
        }
    }

    public String violation(String[] calls, List<List<Object>> arguments) {
        long last = 0;
        for (int i = 1; i < calls.length; i++) {
            if (calls[i].equals("set")) {
                long time = (Long) arguments.get(i).get(2);
                if (time <= last) {
                    return "the timestamps of set must rise";
                }
                last = time;
            }
        }
        return null;
    }
}
