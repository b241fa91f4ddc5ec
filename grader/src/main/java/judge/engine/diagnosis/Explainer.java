package judge.engine.diagnosis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import judge.engine.judging.Position;
import judge.engine.judging.ProblemCode;
import judge.engine.model.Lists;
import judge.engine.model.Range;
import judge.engine.model.Value;
import judge.engine.problem.Problem;
import judge.kit.Rules;

/** Explains an input from the game's rules alone. */
public record Explainer(Problem problem, ProblemCode code, long effort) {
    /** Moves of search that take about a second. */
    public static final long FULL_EFFORT = 1_000_000;

    private static final int LONGEST_LINE = 600;
    private static final int STRIP_CELLS = 40;
    private static final int BOARD_CELLS = 15;
    private static final long PICTURE_EFFORT = 50_000;

    /** The answer is the reference's, so that an input too large to search still has one. */
    public Explanation explain(List<Value> input, Value answer) {
        if (!problem.hasRules()) {
            return Explanation.withoutLine(
                    answer, "This problem has no game rules, so there is no line of play to show.", null);
        }
        Match match = Match.start(code, input, effort).orElse(null);
        if (match == null) {
            return Explanation.withoutLine(
                    answer,
                    "This input is too large to search move by move. A smaller one shows a line of best play.",
                    picture(input, false).orElse(null));
        }
        Rules.Style style = match.position().style();
        List<Explanation.Step> line = new ArrayList<>();
        while (!match.isOver() && line.size() < Math.min(LONGEST_LINE, effort / 500)) {
            boolean winning = match.prospect(match.mover()) > 0;
            Match.Turn turn = match.play(match.position().bestMove());
            line.add(new Explanation.Step(
                    turn.player(),
                    turn.before().description(),
                    turn.before().layout(),
                    turn.move().name(),
                    turn.move().description(),
                    turn.move().gain(),
                    List.of(match.score(1), match.score(2)),
                    winning));
        }
        Explanation.End end = match.isOver()
                ? new Explanation.End(
                        match.position().description(),
                        match.position().layout(),
                        match.result("the first player", "the second player"))
                : null;
        String ending = end == null ? "" : end.position() + ": " + end.outcome();
        String note = match.isOver() ? "" : "The game goes on after these " + line.size() + " moves.";
        Explanation.Picture picture = picture(input, true).orElse(null);
        Explanation.Branch tree =
                style == Rules.Style.COST ? branch(input, List.of(), "", 0).orElse(null) : null;
        return new Explanation(answer, line, style, ending, end, note, picture, tree);
    }

    private Optional<Explanation.Branch> branch(List<Value> input, List<Integer> path, String reply, long paid) {
        Position position = code.look(input, path, effort).orElseThrow();
        if (position.moves().isEmpty()) {
            return Optional.empty();
        }
        List<Integer> afterMove =
                Stream.concat(path.stream(), Stream.of(position.bestMove())).toList();
        List<Position.Choice> replies =
                code.look(input, afterMove, effort).orElseThrow().moves();
        List<Explanation.Branch> branches = new ArrayList<>();
        for (int i = 0; i < replies.size(); i++) {
            Position.Choice next = replies.get(i);
            branch(input, Lists.plus(afterMove, i), next.name(), paid + next.gain())
                    .ifPresent(branches::add);
        }
        String move = position.moves().get(position.bestMove()).description();
        return Optional.of(new Explanation.Branch(reply, position.description(), move, paid, branches));
    }

    /** For a win-or-lose game on one or two numbers: the smallest positions, or a strip that ends at a searchable input. */
    private Optional<Explanation.Picture> picture(List<Value> input, boolean searchable) {
        if (input.size() > 2 || !input.stream().allMatch(Value.Int.class::isInstance)) {
            return Optional.empty();
        }
        boolean strip = input.size() == 1;
        Range across = problem.bounds().get(input.size() - 1).value();
        Range down = problem.bounds().get(0).value();
        long firstColumn = strip && searchable
                ? Math.max(across.clamp(0), input.get(0).asLong() - STRIP_CELLS + 1)
                : across.clamp(0);
        List<Long> columns = LongStream.range(firstColumn, firstColumn + (strip ? STRIP_CELLS : BOARD_CELLS))
                .filter(across::contains)
                .boxed()
                .toList();
        List<Long> rows = strip
                ? List.of(0L)
                : LongStream.range(down.clamp(0), down.clamp(0) + BOARD_CELLS)
                        .filter(down::contains)
                        .boxed()
                        .toList();
        List<List<Value>> cells = rows.stream()
                .flatMap(row ->
                        columns.stream().map(column -> (strip ? Value.list(column) : Value.list(row, column)).items()))
                .toList();
        if (code.valid(cells).size() < cells.size()
                || code.look(cells.get(0), List.of(), PICTURE_EFFORT)
                        .filter(first -> first.style() == Rules.Style.WIN_OR_LOSE)
                        .isEmpty()) {
            return Optional.empty();
        }
        List<Long> values = code.values(cells, PICTURE_EFFORT);
        List<List<Long>> grid = IntStream.range(0, values.size() / columns.size())
                .mapToObj(row -> values.subList(row * columns.size(), (row + 1) * columns.size()))
                .toList();
        if (grid.isEmpty()) {
            return Optional.empty();
        }
        List<String> names = problem.signature().parameterNames();
        List<Long> marked = input.stream().map(Value::asLong).toList();
        String rowName = strip ? "" : names.get(0);
        String columnName = names.get(names.size() - 1);
        return Optional.of(new Explanation.Picture(rowName, rows.get(0), columnName, firstColumn, grid, marked));
    }
}
