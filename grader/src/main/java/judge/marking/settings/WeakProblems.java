package judge.marking.settings;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import judge.engine.model.Case;
import judge.engine.model.Group;
import judge.engine.model.LanguageId;
import judge.engine.model.Lists;
import judge.engine.model.Notation;
import judge.engine.model.Value;
import judge.engine.problem.CaseFiles;
import judge.engine.problem.CheckerFiles;
import judge.engine.problem.Problem;
import judge.engine.problem.inputs.SmallInputs;

/** Problems whose marks say little, since they can be earned without solving anything. */
public final class WeakProblems {
    /** A table of so many answers fits in a screen or two. */
    private static final int SMALL_TABLE = 1000;

    private static final long GUESSABLE = 10_000_000_000L;

    private WeakProblems() {}

    /** A sentence for each that has a shortcut. */
    public static List<String> of(List<Problem> problems) {
        return problems.stream()
                .filter(problem -> !problem.listing().isFamily())
                .flatMap(
                        problem -> problem
                                .listing()
                                .caution(problem.slug())
                                .or(() -> constant(problem))
                                .or(() -> table(problem))
                                .stream())
                .toList();
    }

    /** A sentence for each way in which an assignment's rules can be got round. */
    public static List<String> ofRules(AssignmentSettings settings) {
        Set<LanguageId> ruled = settings.creditRules().forbidden().keySet();
        List<String> free =
                LanguageId.titles(language -> settings.languages().contains(language) && !ruled.contains(language));
        return Lists.joined(
                ofSeed(settings),
                ruled.isEmpty() || free.isEmpty()
                        ? List.of()
                        : List.of("Nothing is forbidden in " + Notation.listed(free, "or")
                                + ". Name the calls there too, or allow fewer languages."));
    }

    /** Whoever guesses the seed can draw their own game, with its reference. */
    private static List<String> ofSeed(AssignmentSettings settings) {
        return !settings.families().isEmpty()
                        && settings.seed().stream().anyMatch(seed -> seed > -GUESSABLE && seed < GUESSABLE)
                ? List.of(
                        "A student could guess so small a seed, and then draw their own game with its solution. Use one of 12 digits or more.")
                : List.of();
    }

    private static Optional<String> constant(Problem problem) {
        if (problem.examples().stream().map(Case::expected).distinct().count() > 1 && problem.hasGenerator()) {
            return Optional.empty();
        }
        List<Value> answers = CaseFiles.load(problem).stream()
                .filter(one -> !one.group().equals(Group.SAMPLE))
                .map(Case::expected)
                .distinct()
                .limit(2)
                .toList();
        // What a validator reads as the answer may be a mere placeholder.
        return answers.size() != 1 || CheckerFiles.isValidator(problem.folder())
                ? Optional.empty()
                : Optional.of(
                        problem.slug() + " is solved by a constant: always answering " + Notation.brief(answers.get(0))
                                + " earns full marks. Choose another problem, or mark the reasoning by hand.");
    }

    private static Optional<String> table(Problem problem) {
        int inputs = problem.signature().isClass()
                ? 0
                : SmallInputs.first(problem, SMALL_TABLE + 1).size();
        return inputs == 0 || inputs > SMALL_TABLE
                ? Optional.empty()
                : Optional.of(
                        problem.slug() + " has only " + Notation.count(inputs, "possible input")
                                + ", so a small table of answers solves it. Work that plainly is one gets no mark until you have looked.");
    }
}
