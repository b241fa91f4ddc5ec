import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import judge.engine.judging.Author;
import judge.engine.judging.ProblemCode;
import judge.engine.judging.Trial;
import judge.engine.language.Outcome;
import judge.engine.language.ProblemSources;
import judge.engine.language.java.Mutations;
import judge.engine.model.Case;
import judge.engine.model.LanguageDescriptor;
import judge.engine.model.LanguageId;
import judge.engine.model.Limits;
import judge.engine.model.Source;
import judge.engine.model.Value;
import judge.engine.model.Verdict;
import judge.engine.model.bounds.Shapes;
import judge.engine.problem.CaseFiles;
import judge.engine.problem.Problem;
import judge.engine.problem.Solutions;
import judge.engine.problem.inputs.StrongInputs;

/** Judges small edits of a problem's Java reference. */
record Mutants(Sample sample) {
    private static final int MUTANTS_OF_EACH = 8;

    /** One that passes counts as missed only where a further legal input shows it wrong, by two solutions' word. */
    void judge(Problem problem) {
        Source reference = ProblemSources.of(Solutions.reference(problem));
        List<Case> cases = CaseFiles.load(problem);
        List<Mutations.Mutant> mutants =
                new ArrayList<>(reference.language() == LanguageId.JAVA ? Mutations.of(reference) : List.of());
        Collections.shuffle(mutants, new Random(1));
        List<Case> further = new ArrayList<>();
        for (Mutations.Mutant mutant : mutants.subList(0, Math.min(MUTANTS_OF_EACH, mutants.size()))) {
            try (Trial trial = sample.judge().open(problem, mutant.source(), "", Author.OTHERS)) {
                Verdict verdict = trial.judge(cases, Trial.Extent.TO_FIRST_FAILURE, result -> {})
                        .verdict();
                if (verdict != Verdict.AC) {
                    sample.count(verdict == Verdict.CE ? "did not compile" : "caught");
                    continue;
                }
                further.addAll(further.isEmpty() ? furtherCases(problem, reference, cases) : List.of());
                further.stream()
                        .filter(one -> List.of(Verdict.WA, Verdict.RE)
                                .contains(trial.attempt(one, trial.request().limits())
                                        .verdict()))
                        .limit(5)
                        .filter(one -> isConfirmed(problem, one))
                        .findFirst()
                        .ifPresentOrElse(
                                one -> sample.report(
                                        problem,
                                        "missed",
                                        mutant.change() + ", on "
                                                + problem.signature().describe(one.arguments())),
                                () -> sample.count("no difference found"));
            }
        }
    }

    private boolean isConfirmed(Problem problem, Case one) {
        return Solutions.of(problem).stream()
                .filter(filed -> filed.language().is(LanguageDescriptor.Trait.BOUNDLESS_INTEGERS))
                .limit(1)
                .allMatch(filed -> sample.judged(problem, ProblemSources.of(filed), List.of(one))
                                .verdict()
                        == Verdict.AC);
    }

    /** Some thousands, of every size, from another seed than the build's. */
    private List<Case> furtherCases(Problem problem, Source reference, List<Case> cases) {
        StrongInputs inputs = new StrongInputs(problem, -1);
        List<Optional<List<Value>>> drawn = new ArrayList<>();
        for (int number = 0; number < 1500; number++) {
            drawn.add(inputs.next(
                    number % 5 == 0 ? Shapes.Scale.EDGES : number % 37 == 1 ? Shapes.Scale.MIDDLE : Shapes.Scale.SMALL,
                    number % 160));
            List<Value> stored = cases.get(number % Math.min(150, cases.size())).arguments();
            drawn.add(
                    new Value.Seq(stored).notation().length() < 500 ? inputs.edited(stored, stored) : Optional.empty());
        }
        IntStream.range(0, 18).forEach(number -> drawn.add(inputs.large(number, 20_000)));
        List<Case> further = new ArrayList<>();
        try (ProblemCode code = sample.judge().code(problem);
                Trial trial = sample.judge().open(problem, reference, "", Author.OTHERS)) {
            Limits limits = trial.request().limits().withCpuMillis(200);
            long spentNanos = 0;
            for (List<Value> input : code.valid(
                    drawn.stream().flatMap(Optional::stream).distinct().toList())) {
                Outcome outcome = trial.run(input, limits);
                if (outcome.hasAnswer()) {
                    further.add(new Case("sample", 1, input, outcome.answer()));
                }
                spentNanos += outcome.usage().cpuNanos();
                if (spentNanos > 2e9) {
                    break;
                }
            }
        }
        return further;
    }
}
