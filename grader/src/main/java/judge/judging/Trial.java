package judge.judging;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import judge.language.CompileError;
import judge.language.Entry;
import judge.language.Language;
import judge.language.Outcome;
import judge.language.Program;
import judge.model.Case;
import judge.model.Group;
import judge.model.JudgeFault;
import judge.model.Limits;
import judge.model.Value;
import judge.model.Verdict;
import org.jspecify.annotations.Nullable;

/** A submission that is ready to run on cases. Answers are compared here, outside the sandbox. */
public final class Trial implements AutoCloseable {
    private static final int REPEATS_NEAR_THE_LIMIT = 2;

    private final Language.Assignment assignment;
    private final ProblemCode code;
    private final AnswerChecker answers;
    private @Nullable Program program;
    private @Nullable Outcome unrun;
    private @Nullable Entry entry;
    private boolean hasRun;

    /** How far judging goes after a failure. The verdict is the same for all. */
    public enum Extent {
        EVERY_CASE,
        EACH_GROUP_TO_FIRST_FAILURE,
        TO_FIRST_FAILURE
    }

    Trial(Language language, Language.Assignment assignment, ProblemCode code) {
        this.assignment = assignment;
        this.code = code;
        this.answers = new AnswerChecker(assignment.problem(), language, code);
        try {
            program = language.compile(assignment);
        } catch (CompileError e) {
            unrun = new Outcome(Verdict.CE, Value.NULL, e.reason(), e.headline(), e.details(), Outcome.Usage.NONE);
        } catch (JudgeFault e) {
            unrun = faulty(e);
        }
    }

    public Language.Assignment assignment() {
        return assignment;
    }

    /** Runs the groups in the problem's order, and tells the listener of each case as it is judged. */
    public Judgement judge(List<Case> cases, Extent extent, Consumer<CaseResult> listener) {
        if (unrun != null) {
            return Judgement.unrun(assignment, unrun);
        }
        List<GroupResult> groups = new ArrayList<>();
        boolean failed = false;
        try {
            for (Group group : assignment.problem().groups()) {
                List<Case> members = new ArrayList<>();
                for (Case one : cases) {
                    if (one.group().equals(group.name())) {
                        members.add(one);
                    }
                }
                if (!members.isEmpty() && !(failed && extent == Extent.TO_FIRST_FAILURE)) {
                    GroupResult result = judge(group, members, extent, listener);
                    if (result.verdict() == Verdict.CE) {
                        return Judgement.unrun(
                                assignment, result.firstFailure().orElseThrow().outcome());
                    }
                    groups.add(result);
                    failed |= result.verdict() != Verdict.AC;
                }
            }
        } catch (JudgeFault e) {
            return Judgement.unrun(assignment, faulty(e));
        }
        return Judgement.of(assignment, groups, notes(failed));
    }

    private GroupResult judge(Group group, List<Case> members, Extent extent, Consumer<CaseResult> listener) {
        List<CaseResult> results = new ArrayList<>();
        for (Case one : members) {
            CaseResult result = attempt(one, assignment.limits());
            results.add(result);
            listener.accept(result);
            if (!result.passed() && (extent != Extent.EVERY_CASE || result.verdict() == Verdict.CE)) {
                break;
            }
        }
        return new GroupResult(group, members.size(), results);
    }

    /** Code that has once been found and run cannot fail to compile, so a later claim of that is a forged reply. */
    public CaseResult attempt(Case one, Limits limits) {
        Outcome outcome = run(one.arguments(), limits);
        if (outcome.verdict() == Verdict.CE && hasRun) {
            outcome = Outcome.failed(
                    Verdict.RE, "wrote to the judge's own channel, or lost its method", "", outcome.usage());
        }
        hasRun |= outcome.verdict() != Verdict.CE;
        return check(one, outcome);
    }

    /** Holds a run's answer against a case's. */
    public CaseResult check(Case one, Outcome outcome) {
        return answers.judge(one, outcome);
    }

    /** Runs one input. A run that ends just over the limit is repeated, so that one hiccup of the machine is not a TLE. */
    public Outcome run(List<Value> arguments, Limits limits) {
        if (unrun != null) {
            return unrun;
        }
        Outcome outcome = run(entry(), arguments, limits);
        for (int i = 0;
                i < REPEATS_NEAR_THE_LIMIT
                        && outcome.verdict() == Verdict.TLE
                        && !outcome.usage().killed();
                i++) {
            outcome = run(entry(), arguments, limits);
        }
        return outcome;
    }

    /**
     * The answers to many inputs, far faster than one by one, or nothing if any of them fails. A method gets no clean
     * start between them, so a wrong answer found this way must be confirmed by {@link #attempt}.
     */
    public Optional<List<Outcome>> sweep(List<List<Value>> inputs, Limits limits) {
        if (unrun != null) {
            return Optional.empty();
        }
        if (isWholeProgram()) {
            List<Outcome> outcomes = inputs.stream()
                    .map(input -> run(entry(), input, limits))
                    .takeWhile(Outcome::hasAnswer)
                    .toList();
            return outcomes.size() == inputs.size() ? Optional.of(outcomes) : Optional.empty();
        }
        Outcome all = requireNonNull(program).sweep(entry(), inputs, limits);
        return all.answer() instanceof Value.Seq list && list.items().size() == inputs.size()
                ? Optional.of(list.items().stream()
                        .map(answer -> answers.normalised(Outcome.returned(answer, Outcome.Usage.NONE)))
                        .toList())
                : Optional.empty();
    }

    public boolean isWholeProgram() {
        return unrun == null && entry().wholeProgram();
    }

    private Outcome run(Entry way, List<Value> arguments, Limits limits) {
        Program compiled = requireNonNull(program);
        if (way.wholeProgram() && !assignment.problem().isProgram()) {
            return answers.normalised(CountedLines.answer(
                    compiled.run(way, CountedLines.input(arguments), limits),
                    assignment.problem().signature()));
        }
        return answers.normalised(compiled.run(way, arguments, limits));
    }

    /**
     * A file may have code beside the method, such as a main. That may be a leftover, or the method may need it to fill
     * a table first; the examples tell which.
     */
    private Entry entry() {
        if (entry == null) {
            List<Entry> entries = requireNonNull(program).entries();
            Entry best = entries.get(0);
            int most = entries.size() > 1 ? examplesPassed(best) : Integer.MAX_VALUE;
            for (int i = 1;
                    i < entries.size() && most < assignment.problem().examples().size();
                    i++) {
                int passed = examplesPassed(entries.get(i));
                best = passed > most ? entries.get(i) : best;
                most = Math.max(most, passed);
            }
            entry = best;
        }
        return entry;
    }

    /** Counts up to the first example that gives no answer; -1 if the entry turns out not to exist. */
    private int examplesPassed(Entry way) {
        int passed = 0;
        for (Case example : assignment.problem().examples()) {
            Outcome outcome = run(way, example.arguments(), assignment.limits());
            if (!outcome.hasAnswer()) {
                return outcome.verdict() == Verdict.CE ? -1 : passed;
            }
            passed += check(example, outcome).passed() ? 1 : 0;
        }
        return passed;
    }

    private List<Judgement.Note> notes(boolean failed) {
        List<Judgement.Note> notes = new ArrayList<>();
        if (failed && !entry().caveat().isEmpty()) {
            notes.add(new Judgement.Note(entry().caveat()));
        }
        List<String> candidates = requireNonNull(program).candidates();
        if (candidates.size() > 1) {
            notes.add(new Judgement.Note(
                    "Judged " + candidates.get(0) + ".",
                    "To judge "
                            + String.join(" or ", candidates.subList(1, candidates.size()))
                            + " instead, name it with --class."));
        }
        if (entry != null && entry.wholeProgram() && !assignment.problem().isProgram()) {
            notes.add(new Judgement.Note(
                    "Judged as a whole program. Each case is sent twice, with t = 2, and needs two equal lines back."));
        }
        return notes;
    }

    private static Outcome faulty(JudgeFault fault) {
        return Outcome.failed(Verdict.JE, String.valueOf(fault.getMessage()), "", Outcome.Usage.NONE);
    }

    /** Makes the next run start in a new process. */
    public void refresh() {
        if (program != null) {
            program.retire();
        }
    }

    @Override
    public void close() {
        if (program != null) {
            program.close();
        }
        code.close();
    }
}
