package judge.authoring.verify;

import java.util.List;
import judge.engine.judging.Judge;
import judge.engine.judging.ProblemCode;
import judge.engine.judging.Reference;
import judge.engine.model.Case;
import judge.engine.problem.Problem;

/** Runs every check on a problem, and reports all that it finds. */
public final class Verifier {
    private Verifier() {}

    public static void verify(Judge judge, Problem problem, CheckLog log) {
        if (!problem.has("statement.md")) {
            log.fault("statement.md is missing");
        }
        List<Case> cases;
        try (ProblemCode code = judge.code(problem)) {
            CaseChecks checks = new CaseChecks(problem, code, log);
            cases = checks.load();
            log.attempt(() -> {
                try (Reference reference = judge.reference(problem)) {
                    log.attempt(() -> checks.checkAgainst(reference));
                    log.attempt(() -> checks.checkFresh(reference));
                    if (problem.hasRules()) {
                        checks.checkRules(reference);
                    }
                }
            });
        }
        if (!cases.isEmpty()) {
            new SolutionChecks(judge, problem, cases, log).checkAll();
        }
    }
}
