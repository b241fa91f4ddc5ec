package judge.practice.cli;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import judge.engine.diagnosis.Explanation;
import judge.engine.model.Notation;
import judge.platform.cli.Terminal;

/** An explanation, drawn in text. */
record ExplanationView(Terminal out, Explanation explanation) {
    private static final int SHOWN_FIRST = 30;
    private static final int SHOWN_LAST = 6;

    void print() {
        if (!explanation.line().isEmpty() || !explanation.ending().isEmpty()) {
            line();
        }
        if (!explanation.note().isEmpty()) {
            out.line("\n" + explanation.note());
        }
        Optional.ofNullable(explanation.picture()).ifPresent(this::picture);
        Optional.ofNullable(explanation.tree()).ifPresent(root -> {
            out.line(Terminal.Ink.BOLD, "\nThe best move after every reply");
            branch(root, "  ", "  ");
        });
    }

    private void line() {
        out.line(Terminal.Ink.BOLD, "\nBest play");
        List<Explanation.Step> line = explanation.line();
        int positionWidth =
                line.stream().mapToInt(step -> step.position().length()).max().orElse(0) + 2;
        int moveWidth = line.stream()
                        .mapToInt(step -> step.description().length())
                        .max()
                        .orElse(0)
                + 2;
        for (int i = 0; i < line.size(); i++) {
            Explanation.Step step = line.get(i);
            if (i < SHOWN_FIRST || i >= line.size() - SHOWN_LAST) {
                out.add(Terminal.Ink.DIM, Terminal.rightAligned(i + 1 + ". ", 6))
                        .add(Terminal.padded(step.position(), positionWidth))
                        .add(Terminal.Ink.CYAN, step.player() == 1 ? "first:  " : "second: ")
                        .add(Terminal.padded(step.description(), moveWidth))
                        .line(Terminal.Ink.DIM, standing(step));
            } else if (i == SHOWN_FIRST) {
                out.line(
                        Terminal.Ink.DIM,
                        "      ... " + Notation.count(line.size() - SHOWN_FIRST - SHOWN_LAST, "more move"));
            }
        }
        if (!explanation.ending().isEmpty()) {
            out.line("      " + explanation.ending());
        }
    }

    private String standing(Explanation.Step step) {
        return switch (explanation.style()) {
            case WIN_OR_LOSE -> step.winning() ? "a winning move" : "no move wins";
            case SCORE -> step.scores().get(0) + " : " + step.scores().get(1);
            case COST -> "paid " + step.scores().get(1);
        };
    }

    private void picture(Explanation.Picture picture) {
        boolean strip = picture.rowName().isEmpty();
        String ties = picture.values().stream().anyMatch(row -> row.contains(0L)) ? "   = nobody wins" : "";
        String input = picture.showsInput() ? "   [ ] this input" : "";
        out.add(Terminal.Ink.BOLD, "\nWinning and losing positions")
                .line(Terminal.Ink.DIM, "  . the mover wins   L the mover loses" + ties + input);
        int count = picture.values().get(0).size();
        int width = Math.max(3, Long.toString(picture.firstColumn() + count - 1).length() + 1);
        int perLine = strip ? (width <= 3 ? 20 : 10) : count;
        out.line(
                Terminal.Ink.DIM,
                strip
                        ? "  by " + picture.columnName()
                        : "  " + picture.rowName() + " down, " + picture.columnName() + " across");
        for (int from = 0; from < count; from += perLine) {
            int to = Math.min(count, from + perLine);
            String columns = IntStream.range(from, to)
                    .mapToObj(i -> Terminal.rightAligned(Long.toString(picture.firstColumn() + i), width))
                    .collect(joining());
            out.line(Terminal.Ink.DIM, "    " + columns);
            for (int row = 0; row < picture.values().size(); row++) {
                out.add(
                        Terminal.Ink.DIM,
                        Terminal.rightAligned(strip ? "" : Long.toString(picture.firstRow() + row), 4) + " ");
                for (int column = from; column < to; column++) {
                    long value = picture.values().get(row).get(column);
                    long across = picture.firstColumn() + column;
                    boolean marked = picture.marked()
                            .equals(strip ? List.of(across) : List.of(picture.firstRow() + row, across));
                    String cell = value > 0 ? "." : value < 0 ? "L" : "=";
                    out.add(
                            value < 0 ? Terminal.Ink.RED : Terminal.Ink.PLAIN,
                            Terminal.rightAligned(marked ? "[" + cell + "]" : cell + " ", width));
                }
                out.line();
            }
        }
    }

    private void branch(Explanation.Branch branch, String lead, String indent) {
        out.add(Terminal.Ink.DIM, lead)
                .add(branch.reply().isEmpty() ? "" : branch.reply() + ": ")
                .add(Terminal.Ink.CYAN, branch.move())
                .line(
                        Terminal.Ink.DIM,
                        "  (" + branch.position() + (branch.paid() > 0 ? "; paid " + branch.paid() : "") + ")");
        for (int i = 0; i < branch.branches().size(); i++) {
            boolean last = i == branch.branches().size() - 1;
            branch(branch.branches().get(i), indent + (last ? "`- " : "|- "), indent + (last ? "   " : "|  "));
        }
    }
}
