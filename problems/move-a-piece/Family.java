class Family implements Inventor {
    public void invent(Blanks blanks, Dice dice) {
        boolean slides = dice.oneIn(3);
        blanks.fill("slides", slides);
        // Every step lowers the sum of the row and the column, so a game ends. One that stops at an edge must too.
        List<int[]> steps = new ArrayList<>();
        for (int down = -3; down <= (slides ? 0 : 2); down++) {
            for (int across = -3; across <= (slides ? 0 : 2); across++) {
                if (down + across < 0 && down + across >= -4) {
                    steps.add(new int[] {down, across});
                }
            }
        }
        for (int chosen : dice.distinct(4, 0, steps.size() - 1)) {
            int[] step = steps.get(chosen);
            blanks.add("steps")
                    .fill("down", step[0])
                    .fill("across", step[1])
                    .fill("words", "(" + shifted("r", step[0]) + ", " + shifted("c", step[1]) + ")");
        }
        blanks.fill("title", (slides ? "Walls and " : "Cliffs and ") + holes(blanks, dice));
        boolean stuckWins = dice.oneIn(2);
        blanks.fill("stuckWins", stuckWins);

        blanks.mistake(
                        "Lands on the holes",
                        "A move that would end on a hole is no move at all, however good it looks.")
                .fill("hole", false);
        blanks.mistake(
                        "Mistakes who wins at the end",
                        "Whoever has no move " + (stuckWins ? "wins" : "loses")
                                + " this game, and every other square follows from that.")
                .fill("stuckWins", !stuckWins);
        if (slides) {
            blanks.mistake(
                            "Drops the moves that reach an edge",
                            "A move past the edge is still a move here: the row or the column stops at 1.")
                    .fill("slides", false);
        }
        blanks.slow("Plain search, which remembers nothing").fill("plain", true);
    }

    private String shifted(String name, int by) {
        return by == 0 ? name : name + (by < 0 ? " - " : " + ") + Math.abs(by);
    }

    /** Returns a word for the title. */
    private String holes(Blanks blanks, Dice dice) {
        int kind = dice.between(1, 4);
        String measure = switch (kind) {
            case 1 -> "r * c";
            case 2 -> "r * r + " + times(dice, "c");
            // With a factor on both, two formulas could give the same holes.
            default -> "r + " + times(dice, "c");
        };
        int divisor = dice.between(7, 19);
        int remainder = dice.between(1, divisor - 1);
        blanks.add("hole")
                .fill("when", "(" + measure + ") % " + divisor + " == " + remainder)
                .fill("measure", measure)
                .fill("divisor", divisor)
                .fill("remainder", remainder);
        return kind == 1 ? "Craters" : kind == 2 ? "Potholes" : "Trenches";
    }

    private String times(Dice dice, String name) {
        int factor = dice.between(1, 6);
        return factor == 1 ? name : factor + " * " + name;
    }
}
