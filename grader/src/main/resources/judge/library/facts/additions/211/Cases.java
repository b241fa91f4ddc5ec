/** Only a word that is searched for has dots. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int round = 0; round < 62; round++) {
            Script script = new Script("WordDictionary");
            for (int call = 0, count = round < 2 ? 10_000 : dice.between(4, 24); call < count; call++) {
                StringBuilder word = new StringBuilder();
                for (int letter : dice.array(round < 2 ? 25 : dice.between(1, 3), 0, round < 2 ? 25 : 1 + round % 2)) {
                    word.append((char) ('a' + letter));
                }
                boolean adds = round < 2 ? call < count / 2 : dice.between(0, 2) == 0;
                for (int dots = adds ? 0 : dice.between(0, 2); dots > 0; dots--) {
                    word.setCharAt(dice.between(0, word.length() - 1), '.');
                }
                script.call(adds ? "addWord" : "search", word.toString());
            }
            script.addTo(inputs, round < 2 ? "large" : "small");
        }
    }

    public String violation(String[] calls, List<List<Object>> arguments) {
        return IntStream.range(1, calls.length)
                        .anyMatch(i -> calls[i].equals("addWord")
                                && arguments.get(i).get(0).toString().contains("."))
                ? "a word that is added has no dots"
                : null;
    }
}
