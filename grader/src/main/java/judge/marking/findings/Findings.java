package judge.marking.findings;

import judge.engine.model.Source;
import judge.engine.problem.Problem;

/** Where marking gets the finding for a source. One that is not to be had is a judge error. */
public interface Findings {
    Finding examine(Problem problem, Source source);
}
