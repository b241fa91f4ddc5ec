/** Strings that can be cut in very many ways, until a letter that no word has. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        List<String> runs = IntStream.rangeClosed(1, 20).mapToObj("a"::repeat).toList();
        inputs.add("large", "a".repeat(299) + "b", runs);
        inputs.add("large", "a".repeat(150) + "b" + "a".repeat(149), runs);
        for (int round = 0; round < 60; round++) {
            List<String> words = Stream.generate(() -> Integer.toBinaryString(dice.between(2, 31))
                            .substring(1)
                            .replace('0', 'a')
                            .replace('1', 'b'))
                    .limit(4)
                    .distinct()
                    .toList();
            String joined = Arrays.stream(dice.array(dice.between(1, 5), 0, words.size() - 1))
                    .mapToObj(words::get)
                    .collect(Collectors.joining());
            inputs.add("small", round % 2 == 0 ? joined : joined + "a", words);
        }
    }
}
