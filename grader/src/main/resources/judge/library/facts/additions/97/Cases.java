/** Two strings and a mix of them, often with one letter changed. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int round = 0; round < 86; round++) {
            StringBuilder[] parts = {new StringBuilder(), new StringBuilder()};
            StringBuilder mixed = new StringBuilder();
            for (int part : dice.shuffled(IntStream.range(0, round < 6 ? 200 : dice.between(1, 14))
                    .map(i -> i < 2 ? i : i % 2)
                    .toArray())) {
                char letter = round < 4 ? 'a' : (char) ('a' + dice.between(0, 1));
                parts[part].append(letter);
                mixed.append(letter);
            }
            if (round % 2 == 1) {
                int place = round < 4 ? mixed.length() - round : dice.between(0, mixed.length() - 1);
                mixed.setCharAt(place, mixed.charAt(place) == 'a' ? 'b' : 'a');
            }
            inputs.add(round < 6 ? "large" : "small", parts[0].toString(), parts[1].toString(), mixed.toString());
        }
    }
}
