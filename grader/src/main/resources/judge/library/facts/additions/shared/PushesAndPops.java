/** Calls of a stack or a queue, which never look into it while it is empty. */
class PushesAndPops {
    static void add(String name, String look, Inputs inputs, Dice dice) {
        for (int round = 0; round < 60; round++) {
            Script script = new Script(name);
            for (int call = 0, size = 0, count = round < 4 ? 100 : dice.between(2, 20); call < count; call++) {
                String method = List.of("push", "push", "empty", "pop", look).get(dice.between(0, size == 0 ? 2 : 4));
                script.call(method, method.equals("push") ? new Object[] {dice.between(1, 9)} : new Object[0]);
                size += method.equals("push") ? 1 : method.equals("pop") ? -1 : 0;
            }
            script.addTo(inputs, round < 4 ? "large" : "small");
        }
    }

    static String violation(String[] calls) {
        long size = 0;
        for (String call : calls) {
            if (size == 0 && List.of("pop", "top", "peek").contains(call)) {
                return "nothing is there to " + call;
            }
            size += call.equals("push") ? 1 : call.equals("pop") ? -1 : 0;
        }
        return null;
    }
}
