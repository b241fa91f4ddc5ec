class Game implements Rules<Game.Search>, Drawn<Game.Search> {
    // With a guess made, it is the hider's turn to reply; otherwise the guess is 0.
    record Search(int low, int high, int guess) {}

    public Search start(int n) {
        return new Search(1, n, 0);
    }

    public Style style() {
        return Style.COST;
    }

    public List<Move<Search>> moves(Search at) {
        if (at.guess == 0) {
            return IntStream.rangeClosed(at.low, at.high)
                    .mapToObj(x -> new Move<>("" + x, "guess " + x, 0, new Search(at.low, at.high, x)))
                    .toList();
        }
        List<Move<Search>> replies = new ArrayList<>();
        if (at.guess > at.low) {
            replies.add(new Move<>("lower", "say lower", at.guess, new Search(at.low, at.guess - 1, 0)));
        }
        if (at.guess < at.high) {
            replies.add(new Move<>("higher", "say higher", at.guess, new Search(at.guess + 1, at.high, 0)));
        }
        replies.add(new Move<>("right", "say right", 0, new Search(1, 0, 0)));
        return replies;
    }

    public String describe(Search at) {
        String range = at.low > at.high ? "found" : at.low == at.high ? "only " + at.low : at.low + " to " + at.high;
        return at.guess == 0 ? range : range + ", guessed " + at.guess;
    }

    public Layout layout(Search at) {
        return Layout.tiles(IntStream.rangeClosed(at.low, at.high));
    }

    public Object answer(Search start, long lead) {
        return -lead;
    }
}
