import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.engine.files.TextFiles;
import judge.engine.judging.Judgement;
import judge.engine.model.Case;
import judge.engine.model.LanguageId;
import judge.engine.model.Notation;
import judge.engine.model.Source;
import judge.engine.model.Verdict;
import judge.engine.model.bounds.Shapes;
import judge.engine.problem.CaseFiles;
import judge.engine.problem.Problem;

/** Judges those of NeetCode's approaches that are a class too slow for the constraints. */
record BruteForces(Sample sample) {
    private static final double TOO_MANY_STEPS = 5e9;

    /** An article is about the problem that has its last solution's method and accepts that on the first cases. */
    void judge(Path articles) throws InterruptedException {
        List<List<Approach>> all = TextFiles.list(articles).stream()
                .map(file -> Approach.in(TextFiles.read(file)))
                .filter(approaches -> approaches.size() > 1)
                .toList();
        sample.withEachFull(problem -> {
            List<Case> cases = CaseFiles.load(problem);
            all.stream()
                    .filter(approaches -> isAbout(approaches.get(approaches.size() - 1), problem, cases))
                    .limit(1)
                    .flatMap(approaches -> tooSlow(approaches, largest(problem)))
                    .forEach(approach -> judge(approach, problem, cases));
        });
    }

    /** Its number of calls, or else its longest argument, or else its first number. */
    private static double largest(Problem problem) {
        if (problem.signature().isClass()) {
            return problem.shapes().of(Shapes.CALLS).length().in(Map.of()).max();
        }
        return IntStream.range(0, problem.bounds().size())
                .filter(i -> problem.signature().parameters().get(i).type().hasLength())
                .mapToLong(i -> problem.bounds().get(i).length().max())
                .max()
                .orElseGet(() -> problem.bounds().get(0).value().max());
    }

    private static Stream<Approach> tooSlow(List<Approach> approaches, double size) {
        double best = approaches.stream().mapToDouble(Approach::degree).min().orElseThrow();
        return approaches.stream()
                .filter(one -> one.title().matches(".*(Brute Force|Recursion).*") && one.degree() > best)
                .filter(one ->
                        Double.isInfinite(one.degree()) ? size >= 40 : Math.pow(size, one.degree()) >= TOO_MANY_STEPS);
    }

    private void judge(Approach approach, Problem problem, List<Case> cases) {
        approach.code().forEach((language, code) -> {
            Judgement judgement = sample.judged(problem, new Source(language.starterFile(), language, code), cases);
            if (judgement.verdict() == Verdict.TLE) {
                sample.count("TLE");
            } else {
                sample.report(
                        problem,
                        judgement.verdict().name(),
                        language.title() + ", " + approach.title() + ", O(" + approach.steps() + "): "
                                + judgement.message() + " in " + Notation.duration(judgement.cpuNanos()));
            }
        });
    }

    private boolean isAbout(Approach approach, Problem problem, List<Case> cases) {
        String code = approach.code().getOrDefault(LanguageId.PYTHON, "");
        Matcher declared = Pattern.compile("(def|class) " + problem.signature().name() + "\\b")
                .matcher(code);
        return declared.find()
                && sample.judged(
                                        problem,
                                        new Source("solution.py", LanguageId.PYTHON, code),
                                        cases.subList(0, Math.min(60, cases.size())))
                                .verdict()
                        == Verdict.AC;
    }
}
