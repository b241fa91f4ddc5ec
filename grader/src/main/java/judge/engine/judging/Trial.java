package judge.engine.judging;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import judge.engine.language.CompileError;
import judge.engine.language.Entry;
import judge.engine.language.Language;
import judge.engine.language.MarkedRegion;
import judge.engine.language.NearCopies;
import judge.engine.language.Outcome;
import judge.engine.language.Program;
import judge.engine.language.Use;
import judge.engine.model.Case;
import judge.engine.model.Group;
import judge.engine.model.JudgeFault;
import judge.engine.model.Limits;
import judge.engine.model.Source;
import judge.engine.model.Value;
import judge.engine.model.Verdict;
import judge.engine.sandbox.Watchdog;
import org.jspecify.annotations.Nullable;

/** A submission that is ready to run on cases. Answers are compared here, outside the sandbox. */
public final class Trial implements AutoCloseable {
    /** A run with no more time than this holds nobody up, and need not wait for a core. */
    private static final long BRIEF_MILLIS = 250;

    private final Language.CompileRequest request;
    private final Language language;
    private final ProblemCode code;
    private final AnswerChecker answers;
    private final Cores.Turn turn;
    private @Nullable Program program;
    private @Nullable Outcome unrun;
    private @Nullable Entry entry;
    private @Nullable ParallelRun parallelRun;
    private Optional<MarkedRegion> region = Optional.empty();

    /** How far judging goes after a failure. The verdict is the same for all. A group that can still earn points does not end. */
    public enum Extent {
        EVERY_CASE,
        EACH_GROUP_TO_FIRST_FAILURE,
        TO_FIRST_FAILURE,
        /** A group goes on after a wrong answer or a crash, and ends at a case that overruns a limit, or after a few stack overflows in a row. */
        EACH_GROUP_TO_FIRST_OVERRUN
    }

    /** A source that the problem has an objection to is not compiled. */
    Trial(
            Language language,
            Language.CompileRequest request,
            ProblemCode code,
            Cores.Turn turn,
            Optional<String> objection) {
        this.turn = turn;
        this.request = request;
        this.code = code;
        this.language = language;
        this.answers = new AnswerChecker(request.problem(), language, code);
        if (objection.isPresent()) {
            unrun = Outcome.failed(Verdict.CE, objection.get(), "", Outcome.Usage.NONE);
            return;
        }
        turn.take();
        try {
            program = language.compile(request);
        } catch (CompileError e) {
            unrun = Outcome.notCompiled(e, request.source(), Outcome.Usage.NONE);
        } catch (JudgeFault e) {
            unrun = Judgement.fault(e.getMessage());
        } finally {
            turn.giveBack();
        }
    }

    /** A fault of the judge's says nothing against a source, and must not hand the verdict to another reading of it. */
    boolean starts() {
        List<Case> examples = request.problem().examples();
        if (unrun != null || examples.isEmpty()) {
            return unrun == null || unrun.verdict() == Verdict.JE;
        }
        try {
            Verdict verdict = run(examples.get(0).arguments(), request.limits()).verdict();
            return verdict != Verdict.CE && verdict != Verdict.RE && verdict != Verdict.SV;
        } catch (JudgeFault metAgainByTheFirstCase) {
            return true;
        }
    }

    /** The verdict that it has without any run, as for a compile error. */
    Optional<Verdict> unrunVerdict() {
        return Optional.ofNullable(unrun).map(Outcome::verdict);
    }

    /** Has the judgement say that this is only a part of the file. */
    void noteRegion(MarkedRegion marked) {
        region = Optional.of(marked);
    }

    public Language.CompileRequest request() {
        return request;
    }

    /** Runs the groups in the problem's order. The listener hears of each case in that order, but perhaps on another thread. */
    public Judgement judge(List<Case> cases, Extent extent, Consumer<CaseResult> listener) {
        if (unrun != null) {
            return Judgement.unrun(request, unrun);
        }
        List<Case> ordered = new ArrayList<>();
        Map<String, GroupResult> byName = new LinkedHashMap<>();
        for (Group group : request.problem().groups()) {
            int before = ordered.size();
            for (Case one : cases) {
                if (one.group().equals(group.name())) {
                    ordered.add(one);
                }
            }
            byName.put(group.name(), new GroupResult(group, ordered.size() - before, new ArrayList<>(), List.of()));
        }
        try {
            if (!ordered.isEmpty()) {
                awaitHelpers();
                parallelRun = new ParallelRun(
                        compiled(entry()),
                        new CaseSchedule(ordered, extent, request.problem().groups()),
                        turn,
                        request.limits(),
                        result -> {
                            requireNonNull(byName.get(result.testCase().group()))
                                    .cases()
                                    .add(result);
                            listener.accept(result);
                        });
                parallelRun.run();
            }
        } catch (JudgeFault e) {
            return Judgement.unrun(request, Judgement.fault(e.getMessage()));
        }
        return Judgement.of(request, byName, this::notes);
    }

    public CaseResult attempt(Case one, Limits limits) {
        return answers.judgeRun(one, run(one.arguments(), limits));
    }

    /** Whether a value has the type of an answer to this input. */
    public boolean isAnswer(List<Value> input, Value value) {
        return AnswerChecker.isAnswer(value, request.problem().signature(), input);
    }

    /** Holds a run's answer against a case's. */
    public CaseResult check(Case one, Outcome outcome) {
        return answers.judge(one, outcome);
    }

    /** Runs one input, and again if it ends just over the limit. */
    public Outcome run(List<Value> arguments, Limits limits) {
        if (unrun != null) {
            return unrun;
        }
        Outcome outcome = run(entry(), arguments, limits);
        for (int repeats = 0; CompiledEntry.isWorthRepeating(outcome, repeats); repeats++) {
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
                ? Optional.of(IntStream.range(0, inputs.size())
                        .mapToObj(i ->
                                answers.normalised(inputs.get(i), Outcome.returned(list.at(i), Outcome.Usage.NONE)))
                        .toList())
                : Optional.empty();
    }

    public boolean isWholeProgram() {
        return unrun == null && entry().wholeProgram();
    }

    /** The line at which the source does not compile; 0 if it does, or if the fault is at no line. */
    public long errorLine() {
        return unrun == null ? 0 : unrun.line();
    }

    /** Where the source uses any of these names of the library, in the order of its lines. Nothing if it does not compile. */
    public List<Use> uses(List<String> names) {
        return program == null || names.isEmpty()
                ? List.of()
                : language.uses(program, names).stream()
                        .sorted(Comparator.comparingLong(Use::line))
                        .toList();
    }

    /** Near copies of a source that compiles, to try on cases. Close it before this trial. */
    public Screen screen(List<Source> copies) {
        awaitHelpers();
        return new Screen(language.nearCopies(requireNonNull(program), entry(), copies));
    }

    /** Weeds out near copies cheaply. One that passes here has yet to be judged. */
    public final class Screen implements AutoCloseable {
        private final NearCopies copies;

        private Screen(NearCopies copies) {
            this.copies = copies;
        }

        /** Runs one copy on a case within limits; empty if it cannot be run. Ask in rising order. */
        public Optional<BiFunction<Case, Limits, CaseResult>> copy(int number) {
            turn.take();
            long start = System.nanoTime();
            try {
                return copies.get(number).map(copy -> (one, limits) -> {
                    List<Value> arguments = new ArrayList<>(one.arguments());
                    arguments.addAll(copy.moreArguments());
                    return checkCopy(
                            one, run(new CompiledEntry(copy.program(), copy.entry(), answers), arguments, limits));
                });
            } finally {
                turn.spend(new Outcome.Usage(System.nanoTime() - start, 0, "", 0, false, 0));
                turn.giveBack();
            }
        }

        /** A copy's answer may be one that the checker never expected, and that must not cost the author a verdict. */
        private CaseResult checkCopy(Case one, Outcome outcome) {
            try {
                return check(one, outcome);
            } catch (JudgeFault checkerFailed) {
                return new CaseResult(one, Verdict.WA, "", outcome);
            }
        }

        @Override
        public void close() {
            copies.close();
        }
    }

    private Outcome run(Entry way, List<Value> arguments, Limits limits) {
        return run(compiled(way), arguments, limits);
    }

    private Outcome run(CompiledEntry compiled, List<Value> arguments, Limits limits) {
        if (limits.cpuMillis() <= BRIEF_MILLIS) {
            return compiled.run(arguments, limits, limits.idleNanos(), Watchdog.NONE)
                    .orElseThrow();
        }
        Optional<Outcome> outcome = Optional.empty();
        while (outcome.isEmpty()) {
            awaitHelpers();
            turn.take();
            try {
                outcome = compiled.run(
                        arguments, limits, limits.idleNanos(), (cpu, idle) -> turn.goesOn(cpu, idle, true));
            } finally {
                turn.giveBack();
            }
        }
        turn.spend(outcome.get().usage());
        return outcome.get();
    }

    private CompiledEntry compiled(Entry way) {
        return new CompiledEntry(requireNonNull(program), way, answers);
    }

    private void awaitHelpers() {
        if (parallelRun != null) {
            parallelRun.awaitHelpers();
        }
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
                    i < entries.size() && most < request.problem().examples().size();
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
        for (Case example : request.problem().examples()) {
            Outcome outcome = run(way, example.arguments(), request.limits());
            if (!outcome.hasAnswer()) {
                return outcome.verdict() == Verdict.CE ? -1 : passed;
            }
            passed += check(example, outcome).passed() ? 1 : 0;
        }
        return passed;
    }

    private List<Judgement.Note> notes(boolean failed) {
        List<Judgement.Note> notes = new ArrayList<>();
        if (request.problem().isHandout()) {
            notes.add(new Judgement.Note(
                    "Only the samples were judged, as this is a handout. The marks come from further, hidden cases."));
        }
        for (String reason :
                failed ? List.<String>of() : request.problem().listing().unchecked()) {
            notes.add(new Judgement.Note("Passing does not show that this is right: " + reason + "."));
        }
        if (failed && !entry().caveat().isEmpty()) {
            notes.add(new Judgement.Note(entry().caveat()));
        }
        if (region.isPresent()) {
            notes.add(new Judgement.Note("Judged lines " + region.get().firstLine() + " to "
                    + region.get().lastLine() + " alone, which are marked as the solution."));
        }
        List<String> candidates = requireNonNull(program).candidates();
        if (candidates.size() > 1) {
            notes.add(new Judgement.Note(
                    "Judged " + candidates.get(0) + ".",
                    "To judge "
                            + String.join(" or ", candidates.subList(1, candidates.size()))
                            + " instead, name it with --class."));
        }
        if (entry != null && entry.wholeProgram() && !request.problem().isProgram()) {
            notes.add(new Judgement.Note(
                    "Judged as a whole program. Each case is sent twice, with t = 2, and needs two equal lines back."));
        }
        return notes;
    }

    /** Makes the next run start in a new process. */
    public void refresh() {
        if (program != null) {
            program.retire();
        }
    }

    @Override
    public void close() {
        awaitHelpers();
        if (program != null) {
            program.close();
        }
        code.close();
    }
}
