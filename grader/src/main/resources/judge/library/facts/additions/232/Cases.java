/** Neither pop nor peek is called while it is empty. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        PushesAndPops.add("MyQueue", "peek", inputs, dice);
    }

    public String violation(String[] calls, List<List<Object>> arguments) {
        return PushesAndPops.violation(calls);
    }
}
