class Family implements Inventor {
    /** A move beside the list, as code and in words. {@code take} gives its size from the stones and the mover, or 0. */
    private record Extra(String when, String amount, String words, IntBinaryOperator take) {}

    /** With a step, its one total is the first of a series. */
    private record Ban(int[] totals, int step) {
        boolean forbids(int left) {
            return step > 0 ? left % step == totals[0] : Arrays.binarySearch(totals, left) >= 0;
        }
    }

    private record Rulebook(int[] takes, List<Extra> extras, Ban ban, boolean stuckWins) {}

    private static final Ban NO_BAN = new Ban(new int[0], 0);

    public void invent(Blanks blanks, Dice dice) {
        int kind = dice.between(0, 3);
        boolean isSeries = !dice.oneIn(3);
        Rulebook rules = dice.until(() -> rulebook(dice, kind, isSeries), this::isLively);

        blanks.fill(
                "title",
                List.of("Private Moves", "Multiples", "Remainders", "Odds, Evens")
                                .get(kind)
                        + (isSeries ? " and Trapdoors" : " and Three Traps"));
        blanks.fill("takes", rules.takes).fill("takesInWords", Blanks.listed("or", rules.takes));
        blanks.fill("partisan", kind == 0).fill("stuckWins", rules.stuckWins);
        rules.extras.forEach(extra -> blanks.add("extras")
                .fill("when", extra.when)
                .fill("amount", extra.amount)
                .fill("words", extra.words));
        int first = rules.ban.totals[0];
        int step = rules.ban.step;
        IntStream.of(rules.ban.totals)
                .forEach(total ->
                        blanks.add("bans").fill("when", "left" + (isSeries ? " % " + step : "") + " == " + total));
        blanks.fill(
                "forbidden",
                isSeries
                        ? first + ", " + (first + step) + ", " + (first + 2 * step) + " and so on, in steps of " + step
                        : Blanks.listed("and", rules.ban.totals));

        blanks.mistake(
                        "Leaves out the further moves",
                        "The list of " + Blanks.listed("and", rules.takes)
                                + " is not every move. One further move can turn a lost heap into a won one.")
                .fill("extras", false);
        blanks.mistake(
                        "Allows the forbidden totals",
                        "A turn that would leave a forbidden total is no move at all, however good it looks.")
                .fill("bans", false);
        blanks.mistake(
                        "Mistakes who wins at the end",
                        "Whoever has no move " + (rules.stuckWins ? "wins" : "loses")
                                + " this game, and every other position follows from that.")
                .fill("stuckWins", !rules.stuckWins);
        blanks.slow("Plain search, which remembers nothing").fill("plain", true);
    }

    private Rulebook rulebook(Dice dice, int kind, boolean isSeries) {
        int[] sizes = dice.shuffled(dice.distinct(5, 1, 18));
        int step = dice.between(7, 25);
        Ban ban = isSeries ? new Ban(new int[] {dice.between(1, step - 1)}, step) : new Ban(dice.distinct(3, 2, 40), 0);
        return new Rulebook(
                IntStream.of(sizes).limit(3).sorted().toArray(),
                extras(dice, kind, sizes[3], sizes[4]),
                ban,
                dice.oneIn(2));
    }

    private List<Extra> extras(Dice dice, int kind, int one, int other) {
        int divisor = kind == 1 ? dice.between(3, 9) : dice.between(5, 17);
        String stones = "If the number of stones before the turn is ";
        String may = ", the player may instead take exactly ";
        return switch (kind) {
            case 0 ->
                List.of(
                        new Extra(
                                "mover == 0",
                                "" + one,
                                "Alice, but not Bob, may instead take exactly " + one + ".",
                                (n, mover) -> mover == 0 ? one : 0),
                        new Extra(
                                "mover == 1",
                                "" + other,
                                "Bob, but not Alice, may instead take exactly " + other + ".",
                                (n, mover) -> mover == 1 ? other : 0));
            case 1 ->
                List.of(new Extra(
                        "stones % " + divisor + " == 0",
                        "" + one,
                        stones + "a multiple of " + divisor + may + one + ".",
                        (n, mover) -> n % divisor == 0 ? one : 0));
            case 2 ->
                List.of(new Extra(
                        "stones % " + divisor + " > 0",
                        "stones % " + divisor,
                        stones + "not a multiple of " + divisor + may
                                + "as many stones as the remainder when that number is divided by " + divisor + ".",
                        (n, mover) -> n % divisor));
            default ->
                List.of(
                        new Extra(
                                "stones % 2 == 0",
                                "" + one, stones + "even" + may + one + ".", (n, mover) -> n % 2 == 0 ? one : 0),
                        new Extra(
                                "stones % 2 == 1",
                                "" + other, stones + "odd" + may + other + ".", (n, mover) -> n % 2 == 1 ? other : 0));
        };
    }

    // The judge would turn six in seven of these games down, each after compiling it. A short table spots most of them.
    private boolean isLively(Rulebook rules) {
        BitSet wins = aliceWins(rules);
        BitSet losses = new BitSet();
        losses.set(1, 401);
        losses.andNot(wins);
        return isCommon(wins)
                && isCommon(losses)
                && Stream.of(
                                new Rulebook(rules.takes, List.of(), rules.ban, rules.stuckWins),
                                new Rulebook(rules.takes, rules.extras, NO_BAN, rules.stuckWins),
                                new Rulebook(rules.takes, rules.extras, rules.ban, !rules.stuckWins))
                        .map(this::aliceWins)
                        .allMatch(misread -> {
                            misread.xor(wins);
                            return misread.get(300, 400).cardinality() >= 10;
                        });
    }

    private boolean isCommon(BitSet heaps) {
        return heaps.get(1, 65).cardinality() >= 12 && heaps.get(300, 400).cardinality() >= 22;
    }

    private BitSet aliceWins(Rulebook rules) {
        BitSet[] wins = {new BitSet(), new BitSet()};
        int[] takes = Arrays.copyOf(rules.takes, 3 + rules.extras.size());
        for (int position = 0; position <= 2 * 400 + 1; position++) {
            int stones = position / 2;
            int mover = position % 2;
            for (int i = 3; i < takes.length; i++) {
                takes[i] = rules.extras.get(i - 3).take.applyAsInt(stones, mover);
            }
            boolean stuck = true;
            boolean won = false;
            for (int take : takes) {
                if (take > 0 && take <= stones && !rules.ban.forbids(stones - take)) {
                    stuck = false;
                    won |= !wins[1 - mover].get(stones - take);
                }
            }
            wins[mover].set(stones, stuck ? rules.stuckWins : won);
        }
        return wins[0];
    }
}
