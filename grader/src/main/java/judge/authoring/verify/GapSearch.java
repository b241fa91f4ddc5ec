package judge.authoring.verify;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.Stream;
import judge.engine.cases.CaseBuilder;
import judge.engine.cases.DrawnCases;
import judge.engine.judging.Author;
import judge.engine.judging.Judge;
import judge.engine.judging.Judgement;
import judge.engine.judging.ProblemCode;
import judge.engine.judging.Reference;
import judge.engine.judging.Trial;
import judge.engine.language.Outcome;
import judge.engine.language.ProblemSources;
import judge.engine.language.java.Mutations;
import judge.engine.model.Case;
import judge.engine.model.JudgeFault;
import judge.engine.model.LanguageId;
import judge.engine.model.Source;
import judge.engine.model.Value;
import judge.engine.model.Verdict;
import judge.engine.problem.CaseFiles;
import judge.engine.problem.Problem;
import judge.engine.problem.Solutions;
import judge.engine.problem.inputs.SmallInputs;

/** Looks for gaps in a problem's cases: slightly wrong solutions that pass them all and yet fail on some other input. */
public record GapSearch(Judge judge, Problem problem) {
    private static final int OTHER_SEEDS = 2;
    private static final int MOST_SUSPECTS = TinyInputs.BATCH;

    /**
     * What became of the mutants.
     *
     * @param alike those that passed the cases, and agreed with the reference on every further input too
     * @param idle the expensive cases that caught nothing which cheaper ones did not
     */
    public record Result(int caught, int alike, int furtherInputs, List<Gap> gaps, List<Case> idle) {}

    private record Fate(Verdict verdict, Optional<Gap> gap, Optional<Case> caughtBy) {}

    /** The stored cases by cost, and the further ones: the tiny, which are many, and those of other seeds. */
    private record Inputs(List<Case> cheap, List<Case> expensive, List<Case> tiny, List<Case> drawn) {}

    public Result run(Consumer<String> progress) {
        List<Case> stored = CaseFiles.load(problem);
        ExpensiveCases expensive = new ExpensiveCases(judge, problem, stored);
        Inputs inputs = inputs(stored, expensive.all());
        ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try {
            List<CompletableFuture<Fate>> pending = new ArrayList<>();
            for (Solutions.Filed filed : MissingCases.acceptedJava(problem)) {
                for (Mutations.Mutant mutant : Mutations.of(ProblemSources.of(filed))) {
                    pending.add(CompletableFuture.supplyAsync(
                            () -> fate(filed.name() + ", " + mutant.change(), mutant.source(), inputs), pool));
                }
            }
            List<Fate> fates = new ArrayList<>();
            for (CompletableFuture<Fate> fate : pending) {
                progress.accept("mutant " + (fates.size() + 1) + " of " + pending.size());
                fates.add(fate.join());
            }
            List<Gap> gaps = fates.stream().flatMap(fate -> fate.gap().stream()).toList();
            int passed = (int)
                    fates.stream().filter(fate -> fate.verdict() == Verdict.AC).count();
            int compiled = (int)
                    fates.stream().filter(fate -> fate.verdict() != Verdict.CE).count();
            Set<Case> catching = new HashSet<>();
            fates.forEach(fate -> fate.caughtBy().ifPresent(catching::add));
            for (Solutions.Filed filed : Solutions.of(problem)) {
                if (!filed.shelf().isRight()
                        && filed.language() == LanguageId.JAVA
                        && !inputs.expensive().isEmpty()) {
                    fate(filed.name(), ProblemSources.of(filed), inputs)
                            .caughtBy()
                            .ifPresent(catching::add);
                }
            }
            int further = inputs.tiny().size() + inputs.drawn().size();
            return new Result(compiled - passed, passed - gaps.size(), further, gaps, expensive.idle(catching));
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        } finally {
            pool.shutdownNow();
        }
    }

    /** Without a generator nothing says which inputs are valid, so none are invented. */
    private Inputs inputs(List<Case> stored, List<Case> expensive) {
        List<Case> cheap =
                stored.stream().filter(one -> !expensive.contains(one)).toList();
        if (!problem.hasGenerator()) {
            return new Inputs(cheap, expensive, List.of(), List.of());
        }
        try (ProblemCode code = judge.code(problem);
                Reference reference = judge.reference(problem)) {
            Set<List<Value>> known = new HashSet<>();
            stored.forEach(one -> known.add(one.arguments()));
            List<Case> tiny = TinyInputs.of(problem, code, reference).stream()
                    .filter(one -> known.add(one.arguments()))
                    .toList();
            List<List<Value>> drawn = new ArrayList<>();
            for (int i = 1; i <= OTHER_SEEDS; i++) {
                long seed = CaseBuilder.PUBLISHED_SEED + i;
                Stream<List<Value>> generated = code.generate(seed).stream().map(ProblemCode.Input::arguments);
                Stream<List<Value>> ofBounds = new DrawnCases(problem, code, reference)
                        .of(seed).stream().map(Case::arguments);
                Stream.concat(generated, ofBounds).filter(known::add).forEach(drawn::add);
            }
            drawn.sort(SmallInputs.bySize());
            List<Case> answered =
                    code.valid(drawn).stream().map(reference::caseOf).toList();
            return new Inputs(cheap, expensive, tiny, answered);
        }
    }

    private Fate fate(String name, Source mutant, Inputs inputs) {
        try (Trial trial = judge.open(problem, mutant, "", Author.PROBLEM)) {
            Judgement judgement = trial.judge(inputs.cheap(), Trial.Extent.TO_FIRST_FAILURE, result -> {});
            if (judgement.verdict() == Verdict.JE) {
                throw new JudgeFault(judgement.message());
            }
            if (judgement.verdict() != Verdict.AC) {
                return new Fate(judgement.verdict(), Optional.empty(), Optional.empty());
            }
            for (Case one : inputs.expensive()) {
                Verdict verdict = trial.attempt(one, trial.request().limits()).verdict();
                if (verdict != Verdict.AC) {
                    return new Fate(verdict, Optional.empty(), Optional.of(one));
                }
            }
            return new Fate(
                    Verdict.AC,
                    firstWrong(trial, suspects(trial, inputs.tiny()))
                            .or(() -> firstWrong(trial, inputs.drawn()))
                            .map(one -> Gap.wrongOn(name, problem.signature(), one.arguments())),
                    Optional.empty());
        }
    }

    /** The inputs on which a quick sweep goes wrong, or all of a batch in which it breaks off. */
    private static List<Case> suspects(Trial trial, List<Case> tiny) {
        List<Case> suspects = new ArrayList<>();
        for (int from = 0; from < tiny.size() && suspects.size() < MOST_SUSPECTS; from += TinyInputs.BATCH) {
            List<Case> batch = tiny.subList(from, Math.min(tiny.size(), from + TinyInputs.BATCH));
            Optional<List<Outcome>> answers = trial.sweep(
                    batch.stream().map(Case::arguments).toList(),
                    trial.request().limits());
            for (int i = 0; i < batch.size() && suspects.size() < MOST_SUSPECTS; i++) {
                if (answers.isEmpty()
                        || !trial.check(batch.get(i), answers.get().get(i)).passed()) {
                    suspects.add(batch.get(i));
                }
            }
        }
        return suspects;
    }

    private static Optional<Case> firstWrong(Trial trial, List<Case> cases) {
        return cases.stream()
                .filter(one -> EnumSet.of(Verdict.WA, Verdict.RE)
                        .contains(trial.attempt(one, trial.request().limits()).verdict()))
                .findFirst();
    }
}
