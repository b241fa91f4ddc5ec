package judge.practice;

import java.util.List;
import java.util.Optional;
import judge.engine.diagnosis.Explainer;
import judge.engine.diagnosis.Match;
import judge.engine.judging.Position;
import judge.engine.judging.ProblemCode;
import judge.engine.model.Case;
import judge.engine.model.Value;
import judge.engine.problem.CaseFiles;
import judge.engine.problem.Problem;
import judge.engine.problem.inputs.SmallInputs;
import judge.kit.Rules;

/** What is said to someone who plays a match as player {@code you}. */
public record Commentary(Match match, int you) {
    /** The largest of the first group's inputs that the player's side wins. */
    public static List<Value> winnable(Problem problem, ProblemCode code, int you) {
        List<List<Value>> inputs = CaseFiles.load(
                        problem, problem.groups().get(1).name())
                .stream()
                .map(Case::arguments)
                .sorted(SmallInputs.bySize().reversed())
                .toList();
        return inputs.stream()
                .limit(30)
                .filter(one -> Match.start(code, one, Explainer.FULL_EFFORT / 10)
                        .filter(game -> game.prospect(you) > 0)
                        .isPresent())
                .findFirst()
                .orElse(inputs.get(0));
    }

    public String hint() {
        Position position = match.position();
        String best = "Hint: " + position.moves().get(position.bestMove()).description() + ". ";
        if (position.style() == Rules.Style.COST) {
            return best + "With best play from here, " + Math.abs(position.value()) + " more is paid.";
        }
        int prospect = match.prospect(you);
        return best
                + (prospect > 0
                        ? "You can force a win."
                        : prospect == 0 ? "Best play ends with no winner." : "Even so, your opponent can force a win.");
    }

    /** Empty in a game without points. */
    public String score() {
        return switch (match.position().style()) {
            case WIN_OR_LOSE -> "";
            case SCORE -> "you " + match.score(you) + ", opponent " + match.score(3 - you);
            case COST -> "paid " + match.score(2);
        };
    }

    public String result() {
        return "Game over: " + (you == 2 ? match.result("your opponent", "you") : match.result("you", "your opponent"))
                + ".";
    }

    /** For a game that is over. */
    public String review() {
        Optional<Match.Turn> thrown = match.throwAway(you);
        Match.Turn blunder = thrown.or(() -> match.blunders(you).findFirst()).orElse(null);
        if (blunder == null) {
            return "You played perfectly."
                    + (match.prospect(you) > 0 || match.position().style() == Rules.Style.COST
                            ? ""
                            : " This game could not be won from your side.");
        }
        return "Move " + blunder.number() + (thrown.isPresent() ? " threw the game away" : " was your first mistake")
                + ": at "
                + blunder.before().description() + " you chose to "
                + blunder.move().description() + ". The best move was to "
                + blunder.best().description() + ".";
    }
}
