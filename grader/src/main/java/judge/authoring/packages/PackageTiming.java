package judge.authoring.packages;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;
import judge.engine.judging.Author;
import judge.engine.judging.Judge;
import judge.engine.judging.Judgement;
import judge.engine.judging.Trial;
import judge.engine.language.ProblemSources;
import judge.engine.model.Case;
import judge.engine.model.Verdict;
import judge.engine.problem.CaseFiles;
import judge.engine.problem.Problem;
import judge.engine.problem.Solutions;

/** The time limit of a package that states none, which both formats derive from its slowest solution that must not be too slow. */
final class PackageTiming {
    /** A solution that needs longer was written for a faster runtime, such as PyPy, and would make any limit meaningless. */
    static final long PATIENCE_MILLIS = 10_000;

    private PackageTiming() {}

    /** Empty if none of them passes here. */
    static OptionalLong millis(
            Judge judge, Problem problem, PackageFiles files, Set<String> timed, Consumer<String> progress) {
        List<Case> cases = CaseFiles.load(problem);
        OptionalLong slowest = Solutions.of(problem).stream()
                .filter(filed -> timed.contains(filed.name())
                        && judge.isInstalled(filed.language())
                        && judge.objection(filed.language(), Author.OTHERS).isEmpty()
                        && judge.objectionToProblem(problem, filed.language()).isEmpty())
                .map(filed -> {
                    progress.accept("Timing " + filed.name() + ", since the package states no time limit");
                    try (Trial trial = judge.open(problem, ProblemSources.of(filed), "", Author.OTHERS)) {
                        Trial.Extent extent = filed.shelf().isRight()
                                ? Trial.Extent.TO_FIRST_FAILURE
                                : Trial.Extent.EACH_GROUP_TO_FIRST_OVERRUN;
                        Judgement judgement = trial.judge(cases, extent, result -> {});
                        boolean isRight = filed.shelf().isRight();
                        boolean counts = judgement.cases().stream()
                                .allMatch(one -> isRight ? one.passed() : one.verdict() != Verdict.TLE);
                        return counts && !judgement.cases().isEmpty()
                                ? OptionalLong.of(judgement.cpuNanos())
                                : OptionalLong.empty();
                    }
                })
                .flatMapToLong(OptionalLong::stream)
                .max();
        if (slowest.isEmpty()) {
            return slowest;
        }
        JsonNode limits = files.settings().path("limits");
        double margin = files.isLegacy()
                ? limits.path("time_multiplier").asDouble(5)
                : limits.path("time_multipliers").path("ac_to_time_limit").asDouble(2);
        double step = Math.max(0.001, limits.path("time_resolution").asDouble(1));
        double seconds = margin * (double) slowest.getAsLong() / 1e9 / judge.timeScale();
        return OptionalLong.of(Math.round(1000 * step * Math.max(1, Math.ceil(seconds / step))));
    }
}
