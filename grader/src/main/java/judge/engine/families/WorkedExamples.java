package judge.engine.families;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import judge.engine.diagnosis.Match;
import judge.engine.judging.Position;
import judge.engine.judging.ProblemCode;
import judge.engine.model.Case;
import judge.engine.model.Group;
import judge.engine.model.Value;
import judge.engine.problem.Problem;
import judge.engine.problem.inputs.SmallInputs;
import judge.kit.Rules;

/** Chooses a game's examples, and plays some of them out for its statement. */
record WorkedExamples(Problem outline, ProblemCode code) {
    private static final int LEAST = 3;
    private static final int PLAYED = 2;
    private static final int LONGEST_LINE = 8;
    private static final long EFFORT = 300_000;

    /**
     * Small ones on which each wrong solution fails, so that a misread rule shows before anything is handed in.
     *
     * @param wrongAnswers of each wrong solution, in the order of {@code shared}
     */
    static List<Case> choose(List<Case> shared, Collection<List<Value>> wrongAnswers) {
        List<Case> bySize = shared.stream()
                .sorted(Comparator.comparing(Case::arguments, SmallInputs.bySize()))
                .toList();
        // The very smallest say little, so they come last.
        List<Case> preferred = new ArrayList<>(bySize);
        Collections.rotate(preferred, -bySize.size() / 5);
        Set<Case> chosen = new HashSet<>();
        for (List<Value> answers : wrongAnswers) {
            Predicate<Case> fails = one -> !answers.get(shared.indexOf(one)).equals(one.expected());
            if (chosen.stream().noneMatch(fails)) {
                preferred.stream().filter(fails).findFirst().ifPresent(chosen::add);
            }
        }
        for (Case one : preferred) {
            boolean allAnswerAlike =
                    chosen.stream().map(Case::expected).distinct().count() < 2;
            if (allAnswerAlike
                    ? chosen.stream().noneMatch(other -> other.expected().equals(one.expected()))
                    : chosen.size() < LEAST) {
                chosen.add(one);
            }
        }
        List<Case> examples = new ArrayList<>();
        bySize.stream()
                .filter(chosen::contains)
                .forEach(one ->
                        examples.add(new Case(Group.SAMPLE, examples.size() + 1, one.arguments(), one.expected())));
        return examples;
    }

    /** In Markdown: the longest games that are short enough to follow, with different answers. */
    String played(List<Case> examples) {
        Map<Case, List<String>> lines = new LinkedHashMap<>();
        examples.forEach(example -> lines.put(example, line(example)));
        Set<Value> answers = new HashSet<>();
        List<Case> told = examples.stream()
                .sorted(Comparator.comparingInt(
                        example -> Math.abs(requireNonNull(lines.get(example)).size() - LONGEST_LINE + 2)))
                .filter(example -> answers.add(example.expected()))
                .limit(PLAYED)
                .sorted(Comparator.comparingInt(Case::index))
                .toList();
        return told.stream()
                .map(example -> "\nFor `" + outline.signature().describe(example.arguments()) + "` the answer is `"
                        + example.expected().notation() + "`. With perfect play, a game can go like this:\n\n"
                        + String.join("\n", requireNonNull(lines.get(example))) + "\n")
                .collect(joining("", "\n## Worked examples\n", ""));
    }

    private List<String> line(Case example) {
        Match match = Match.start(code, example.arguments(), EFFORT).orElseThrow();
        List<String> steps = new ArrayList<>();
        while (!match.isOver()) {
            Position position = match.position();
            // The last of the best moves tends to be the largest, which keeps the line short.
            Match.Turn turn = match.play(position.moves().stream()
                    .map(Position.Choice::value)
                    .toList()
                    .lastIndexOf(position.value()));
            boolean scores = turn.before().style() == Rules.Style.SCORE;
            steps.add(turn.number() + ". Position: `" + turn.before().inFull() + "`. " + nameOf(turn.player())
                    + " chooses to " + turn.move().description()
                    + (scores
                            ? ", and scores " + turn.move().gain()
                            : turn.move().gain() != 0
                                    ? ", which costs Alice " + turn.move().gain()
                                    : "")
                    + ".");
        }
        steps.add((steps.size() + 1) + ". Position: `" + match.position().inFull() + "`. The game is over"
                + (match.position().style() == Rules.Style.WIN_OR_LOSE
                        ? ", as " + nameOf(match.mover()) + " cannot move"
                        : "")
                + ": " + match.result(nameOf(1), nameOf(2)) + ".");
        return steps;
    }

    private static String nameOf(int player) {
        return player == 1 ? "Alice" : "Bob";
    }
}
