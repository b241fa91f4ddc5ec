package judge.marking.findings;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.LongPredicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.engine.diagnosis.Coach;
import judge.engine.diagnosis.Counterexample;
import judge.engine.diagnosis.CounterexampleSearch;
import judge.engine.diagnosis.OwnCode;
import judge.engine.diagnosis.Slowness;
import judge.engine.families.DrawnGame;
import judge.engine.judging.CaseResult;
import judge.engine.judging.GroupResult;
import judge.engine.judging.Judgement;
import judge.engine.judging.Trial;
import judge.engine.judging.WrongAnswers;
import judge.engine.language.Outcome;
import judge.engine.language.ProblemSources;
import judge.engine.model.Case;
import judge.engine.model.Group;
import judge.engine.model.JudgeFault;
import judge.engine.model.Notation;
import judge.engine.model.Points;
import judge.engine.model.Refusal;
import judge.engine.model.Source;
import judge.engine.model.Value;
import judge.engine.model.Verdict;
import judge.engine.problem.InputText;

/**
 * Judges one source, and looks into it as closely as is asked. Whatever can change a mark must succeed; the rest may fail.
 *
 * @param constantsByGroup keeps what a constant passes, for the problem's other sources.
 */
public record Inspection(
        Trial trial, List<Case> cases, Coach coach, InspectionOptions options, Map<String, Integer> constantsByGroup) {
    static final String ON_THE_INPUT = "On the input ";

    private static final Duration SEARCH = Duration.ofSeconds(3);

    /** How many of a group's commonest answers are tried as the constant. */
    private static final int CONSTANTS = 12;

    /** A class's findings are held in memory, so a longer one is kept as text alone. */
    private static final int LONGEST_EXAMPLE = 5000;

    public Finding finding() {
        Trial.Extent extent = options.everyCase()
                ? Trial.Extent.EACH_GROUP_TO_FIRST_OVERRUN
                : Trial.Extent.EACH_GROUP_TO_FIRST_FAILURE;
        Judgement judgement = trial.judge(cases, extent, result -> {});
        Optional<Counterexample> found = !CounterexampleSearch.isWrong(judgement.verdict())
                ? Optional.empty()
                : ifPossible(() -> Optional.of(coach.counterexample(judgement, SEARCH)));
        Optional<CaseResult> smallest = found.map(Counterexample::result);
        String input = smallest.filter(result -> judgement.problem().isProgram())
                .map(result -> ON_THE_INPUT
                        + Notation.brief(result.testCase().arguments().get(0)) + ": ")
                .orElse("");
        long limit = judgement.request().limits().cpuNanos();
        return new Finding(
                judgement.verdict(),
                percent(judgement.groups().stream()
                        .mapToDouble(GroupResult::score)
                        .sum()),
                judgement.groups().stream().map(this::groupScore).toList(),
                judgement.message(),
                judgement.details(),
                judgement
                        .failure()
                        .filter(failure -> failure.testCase().group().equals(Group.SAMPLE))
                        .isPresent(),
                input + smallest.map(CaseResult::message).orElse(""),
                Stream.concat(
                                judgement.remarks().stream().map(Judgement.Note::fact),
                                ifPossible(() -> coach.stuck(judgement)).map(Slowness::words).stream())
                        .toList(),
                judgement.cpuNanos(),
                judgement.cases().stream()
                        .map(result -> result.outcome().usage())
                        .anyMatch(usage -> !usage.killed() && 3 * usage.cpuNanos() > 2 * limit),
                input + smallest.map(CaseResult::cause).orElse(judgement.cause()),
                judgement.verdict() == Verdict.JE ? Diagnosis.NONE : diagnosis(judgement, found),
                judgement.isPartlyChecked() ? judgement.title() : null);
    }

    private static <T> Optional<T> ifPossible(Supplier<Optional<T>> extra) {
        try {
            return extra.get();
        } catch (Refusal | JudgeFault costsOnlyTheExtra) {
            return Optional.empty();
        }
    }

    private Points percent(double points) {
        double most = trial.request().problem().groups().stream()
                .mapToDouble(Group::points)
                .sum();
        return Points.of(most == 0 ? 0 : 100 * points / most);
    }

    private Finding.GroupScore groupScore(GroupResult group) {
        String name = group.group().name();
        int byConstant = group.size();
        if (options.everyCase()
                && group.group().aggregation() == Group.Aggregation.ALL
                && group.score() == 0
                && group.barredBy().stream().allMatch(other -> other.equals(Group.SAMPLE) || other.equals(name))) {
            byConstant = constantsByGroup.computeIfAbsent(name, this::passedByAConstant);
            // A checker may take a constant that is nobody's expected answer.
            Stream<Value> answers =
                    group.cases().stream().map(result -> result.outcome().answer());
            boolean constant =
                    group.cases().size() == group.size() && answers.distinct().count() == 1;
            byConstant = constant ? Math.max(byConstant, group.passedCount()) : byConstant;
        }
        Points score = percent(group.score());
        Points most = percent(group.group().points());
        return new Finding.GroupScore(
                name, group.verdict(), score, most, group.passedCount(), group.size(), byConstant);
    }

    private int passedByAConstant(String group) {
        List<Case> members =
                cases.stream().filter(one -> one.group().equals(group)).toList();
        return members.stream()
                .collect(Collectors.groupingBy(Case::expected, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .sorted(Map.Entry.<Value, Long>comparingByValue().reversed())
                .limit(CONSTANTS)
                .map(common -> Outcome.returned(common.getKey(), Outcome.Usage.NONE))
                .mapToInt(answer -> (int) members.stream()
                        .filter(one -> trial.check(one, answer).passed())
                        .count())
                .max()
                .orElse(0);
    }

    private Diagnosis diagnosis(Judgement judgement, Optional<Counterexample> found) {
        Optional<CaseResult> smallest = found.map(Counterexample::result);
        Source source = trial.request().source();
        LongPredicate isOwn = ProblemSources.ownLines(judgement.problem(), source);
        List<Diagnosis.Offence> offences = trial.uses(options.forbidden()).stream()
                .filter(use -> isOwn.test(use.line()))
                .map(use -> new Diagnosis.Offence(
                        use.name(),
                        source.place(use.line()).file(),
                        source.place(use.line()).line()))
                .toList();
        OwnCode own = OwnCode.of(trial);
        OptionalInt table = own.tableLine();
        OptionalInt copied = judgement.groups().isEmpty()
                ? OptionalInt.empty()
                : new CopiedCases(judgement.problem(), cases, own).line(judgement.verdict() == Verdict.AC);
        String inFull = smallest.map(this::inFull).orElse("");
        return new Diagnosis(
                judgement.cases().stream()
                        .allMatch(result -> !result.passed() && result.outcome().answer() instanceof Value.Null),
                table.isPresent() ? source.place(table.getAsInt()) : null,
                copied.isPresent() ? source.place(copied.getAsInt()) : null,
                ifPossible(() -> coach.mistake(judgement)).orElse(null),
                options.seeksFix() && offences.isEmpty()
                        ? coach.fix(judgement, options.forbidden()).orElse(null)
                        : null,
                offences,
                inFull,
                smallest.filter(any -> inFull.length() <= LONGEST_EXAMPLE)
                        .map(this::counterexample)
                        .orElse(null),
                found.filter(Counterexample::isHiddenCase).isPresent(),
                judgement
                        .failure()
                        .map(CaseResult::judgeMessage)
                        .filter(text -> !text.isEmpty())
                        .orElse(null),
                judgement.verdict() == Verdict.WA
                                && judgement.problem().listing().isDrawn()
                        ? fingerprint(judgement).orElse(null)
                        : null);
    }

    /** Empty unless it answers all the cases that a family's games share. Also for a known mistake, which may be right in another game by chance. */
    private Optional<String> fingerprint(Judgement judgement) {
        List<Case> shared = DrawnGame.shared(judgement.problem(), cases);
        Judgement whole = options.everyCase()
                ? judgement
                : trial.judge(shared, Trial.Extent.EACH_GROUP_TO_FIRST_OVERRUN, result -> {});
        List<CaseResult> answered = whole.cases().stream()
                .filter(result -> result.testCase().group().equals(shared.get(0).group())
                        && result.outcome().hasAnswer())
                .toList();
        boolean isAKnownMistake = WrongAnswers.of(judgement.problem()).stream()
                .anyMatch(known -> answered.stream()
                        .allMatch(
                                result -> known.on(result.testCase()).equals(Optional.of(WrongAnswers.word(result)))));
        return answered.size() < shared.size() || isAKnownMistake
                ? Optional.empty()
                : Optional.of(DrawnGame.fingerprintOf(answered.stream()
                        .map(result -> result.outcome().answer())
                        .toList()));
    }

    private Diagnosis.Counterexample counterexample(CaseResult result) {
        return new Diagnosis.Counterexample(
                trial.request().problem().signature().byName(result.testCase().arguments()),
                result.testCase().expected(),
                result.outcome().answer(),
                result.message());
    }

    private String inFull(CaseResult result) {
        Case one = result.testCase();
        Value actual = result.outcome().answer();
        boolean cut = Stream.concat(one.arguments().stream(), Stream.of(one.expected(), actual))
                .anyMatch(value -> !Notation.brief(value).equals(value.notation()));
        return !cut
                ? ""
                : "Input: " + InputText.format(trial.request().problem(), one.arguments()) + "\nExpected: "
                        + one.expected().notation()
                        + (result.outcome().hasAnswer() ? "\nYours: " + actual.notation() : "");
    }
}
