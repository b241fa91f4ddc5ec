/** Words over a few letters, so that many are one step apart. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int round = 0; round < 64; round++) {
            int length = round < 4 ? 7 + round / 2 * 3 : dice.between(2, 4);
            int letters = round < 2 ? 4 : 3;
            Supplier<String> word = () -> Arrays.stream(dice.array(length, 0, letters - 1))
                    .mapToObj(letter -> Character.toString('a' + letter))
                    .collect(Collectors.joining());
            List<String> words = Stream.generate(word)
                    .limit(round < 4 ? 5000 : dice.between(2, 8 * length))
                    .distinct()
                    .toList();
            inputs.add(
                    round < 4 ? "large" : "small",
                    dice.until(word, begin -> !begin.equals(words.get(0))),
                    words.get(0),
                    words);
        }
    }
}
