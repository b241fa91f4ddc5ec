package judge.authoring;

import java.util.List;
import judge.judging.Judge;
import judge.judging.ProblemCode;
import judge.judging.Reference;
import judge.model.Case;
import judge.problem.Problem;

/** Runs every check on a problem, and reports all that it finds. */
public final class Verifier {
    private Verifier() {}

    public static void verify(Judge judge, Problem problem, Findings findings) {
        if (!problem.has("statement.md")) {
            findings.fault("statement.md is missing");
        }
        List<Case> cases;
        try (ProblemCode code = judge.code(problem)) {
            CaseChecks checks = new CaseChecks(problem, code, findings);
            cases = checks.load();
            findings.attempt(() -> {
                try (Reference reference = judge.reference(problem)) {
                    findings.attempt(() -> checks.checkAgainst(reference));
                    findings.attempt(() -> checks.checkFresh(reference));
                    if (problem.hasRules()) {
                        checks.checkRules(reference);
                    }
                }
            });
        }
        if (!cases.isEmpty()) {
            new SolutionChecks(judge, problem, cases, findings).checkAll();
        }
    }
}
