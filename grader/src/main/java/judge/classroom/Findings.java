package judge.classroom;

import judge.model.Source;
import judge.problem.Problem;

/** Where marking gets the finding for a source. One that is not to be had is a judge error. */
public interface Findings {
    Finding examine(Problem problem, Source source);
}
