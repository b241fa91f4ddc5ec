package judge.authoring;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import judge.judging.Author;
import judge.judging.Judge;
import judge.judging.Judgement;
import judge.judging.ProblemCode;
import judge.judging.Reference;
import judge.judging.Trial;
import judge.language.SourceFiles;
import judge.language.java.Mutations;
import judge.model.Case;
import judge.model.JudgeFault;
import judge.model.LanguageId;
import judge.model.Source;
import judge.model.Value;
import judge.model.Verdict;
import judge.problem.CaseFiles;
import judge.problem.Problem;
import judge.problem.SmallInputs;
import judge.problem.Solutions;

/** Looks for gaps in a problem's cases: slightly wrong solutions that pass them all and yet fail on some other input. */
public final class GapSearch {
    private static final int SMALL_INPUTS = 400;
    private static final int OTHER_SEEDS = 2;

    /** A mutant that passed the stored cases, and the smallest input found on which it is wrong. */
    public record Gap(String mutant, List<Value> input) {}

    /** {@code alike} counts the mutants that passed the cases and agreed with the reference on every further input too. */
    public record Result(int caught, int alike, int furtherInputs, List<Gap> gaps) {}

    private record Fate(Verdict verdict, Optional<Gap> gap) {}

    private final Judge judge;
    private final Problem problem;

    public GapSearch(Judge judge, Problem problem) {
        this.judge = judge;
        this.problem = problem;
    }

    public Result run(Consumer<String> progress) {
        List<Case> stored = CaseFiles.load(problem);
        List<Case> further = furtherCases(stored);
        ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try {
            List<CompletableFuture<Fate>> pending = new ArrayList<>();
            for (Solutions.Filed filed : Solutions.of(problem)) {
                if (filed.shelf().verdict() == Verdict.AC && filed.language() == LanguageId.JAVA) {
                    for (Mutations.Mutant mutant : Mutations.of(SourceFiles.read(filed.file()))) {
                        pending.add(CompletableFuture.supplyAsync(
                                () -> fate(filed.name() + ", " + mutant.change(), mutant.source(), stored, further),
                                pool));
                    }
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
            return new Result(compiled - passed, passed - gaps.size(), further.size(), gaps);
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        } finally {
            pool.shutdownNow();
        }
    }

    /** Without a generator nothing says which inputs are valid, so none are invented. */
    private List<Case> furtherCases(List<Case> stored) {
        if (!problem.hasGenerator()) {
            return List.of();
        }
        try (ProblemCode code = judge.code(problem);
                Reference reference = judge.reference(problem)) {
            Set<List<Value>> drawn = new HashSet<>(SmallInputs.first(problem, SMALL_INPUTS));
            for (int i = 1; i <= OTHER_SEEDS; i++) {
                code.generate(CaseBuilder.PUBLISHED_SEED + i).forEach(input -> drawn.add(input.arguments()));
            }
            stored.forEach(one -> drawn.remove(one.arguments()));
            return code.valid(drawn.stream().sorted(SmallInputs.bySize()).toList()).stream()
                    .map(reference::caseOf)
                    .toList();
        }
    }

    private Fate fate(String name, Source mutant, List<Case> stored, List<Case> further) {
        try (Trial trial = judge.open(problem, mutant, "", Author.OWNER)) {
            Judgement judgement = trial.judge(stored, Trial.Extent.TO_FIRST_FAILURE, result -> {});
            if (judgement.verdict() == Verdict.JE) {
                throw new JudgeFault(judgement.message());
            }
            for (Case one : judgement.verdict() == Verdict.AC ? further : List.<Case>of()) {
                Verdict verdict =
                        trial.attempt(one, trial.assignment().limits()).verdict();
                if (verdict == Verdict.WA || verdict == Verdict.RE) {
                    return new Fate(Verdict.AC, Optional.of(new Gap(name, one.arguments())));
                }
            }
            return new Fate(judgement.verdict(), Optional.empty());
        }
    }
}
