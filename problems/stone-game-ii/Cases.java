class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int i = 0; i < 56; i++) {
            inputs.add("small", dice.array(1 + i / 4, 1, i % 2 == 0 ? 9 : 100));
        }
        for (int length : new int[] {1, 2, 3, 7, 31, 64, 99, 100}) {
            inputs.add("edges", dice.arrayOf(length, length % 2 == 0 ? 10_000 : 1));
            // Rising piles reward holding M down, and falling ones reward raising it.
            inputs.add("edges", IntStream.rangeClosed(1, length).map(i -> i * i).toArray());
            inputs.add(
                    "edges",
                    IntStream.rangeClosed(1, length).map(i -> 10_000 / i).toArray());
            inputs.add(
                    "edges",
                    IntStream.rangeClosed(1, length)
                            .map(i -> i == length ? 10_000 : 1)
                            .toArray());
            inputs.add("edges", dice.runs(length, 12, 1, 10_000));
        }
        for (int i = 0; i < 40; i++) {
            int length = i < 8 ? 100 : dice.between(20, 99);
            inputs.add("large", i % 4 == 3 ? dice.arrayOf(length, 1, 2, 3, 10_000) : dice.array(length, 1, 10_000));
        }
    }
}
