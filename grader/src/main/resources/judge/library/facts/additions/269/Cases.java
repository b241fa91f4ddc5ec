/** Words that are sorted by a shuffled alphabet, and some with two of them swapped. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int round = 0; round < 64; round++) {
            int letters = round < 4 ? 26 : dice.between(2, 6);
            int longest = round < 4 ? 100 : 4;
            int[] alphabet = dice.shuffled(IntStream.range(0, 26).toArray());
            List<String> words = Stream.generate(() -> dice.array(dice.between(1, longest), 0, letters - 1))
                    .limit(round < 4 ? 100 : dice.between(2, 7))
                    .sorted(Arrays::compare)
                    .map(word -> Arrays.stream(word)
                            .mapToObj(place -> Character.toString('a' + alphabet[place]))
                            .collect(Collectors.joining()))
                    .collect(Collectors.toList());
            if (round % 4 == 3) {
                Collections.swap(words, words.size() - 2, words.size() - 1);
            }
            inputs.add(round < 4 ? "large" : "small", words);
        }
    }
}
